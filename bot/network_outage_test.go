package bot_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

func TestAnOutageCostsNoMove(t *testing.T) {
	t.Parallel()
	together(t, map[string]bool{"a silent link": true, "a host that sleeps": false}, func(t *testing.T, silent bool) {
		clock := transcript.NewClock()
		table := transcript.Open(t, local.Options{Now: clock.Now})
		table.Do(append(dealt(), "alice /game clock seconds:30", "bob channel [Agree]", "alice /phase")...)
		o := table.App()
		o.Stepped = false
		discord, channel, user := table.Discord, table.ChannelID("table-1"), table.UserID("bob")
		bot := replaceBot(t, table, o)
		told := func() string { return strings.Join(contents(discord.Messages(channel, "")), "\n") }
		// A command is a sign of life that the test can wait for.
		hear := func() {
			in, err := discord.As(user, channel).Run("help", nil)
			check(t, err)
			check(t, bot.Settle(t.Context(), in.ID))
		}

		if silent {
			discord.SilenceGateway()
			for range 35 {
				clock.Advance(2 * time.Second)
				check(t, bot.Settle(t.Context(), ""))
			}
			discord.DropGateway()
			check(t, discord.WaitReadyAfter(t.Context(), 0))
		} else {
			clock.Advance(time.Minute)
		}
		hear()
		for range 14 {
			clock.Advance(2 * time.Second)
			hear()
		}
		wantTimes(t, []string{told()}, "I was offline", 1)
		wantTimes(t, []string{told()}, "Time is up for", 0)
		clock.Advance(2 * time.Second) // which only a probe can confirm
		eventually(t, "the clock to run out", func() bool { return strings.Contains(told(), "Time is up for alice") })
	})
}

func TestATapInAGapActsOnlyIfItCanBeAcknowledged(t *testing.T) {
	t.Parallel()
	together(t, map[string]int{"in time": 1, "too old": 0}, func(t *testing.T, rolls int) {
		clock := transcript.NewClock()
		table := transcript.Open(t, local.Options{Discord: standin.Options{Now: clock.Now, AckWindow: 3 * time.Second}})
		table.Do(dealt()...)
		table.Discord.SilenceGateway()
		in := fire(t, table, "alice", "table-1", "roll", standin.Args{"dice": "7d6"})
		if rolls == 0 {
			clock.Advance(4 * time.Second)
		}
		table.Discord.DropGateway()
		check(t, table.Discord.WaitReadyAfter(t.Context(), 0))
		table.Do("bob /hand", "restart") // waits for the handlers
		wantTimes(t, posts(table, "table-1"), "7D6", rolls)
		if ack, err := in.Wait(t.Context()); (ack.Type == standin.DeferReply) != (rolls == 1) || errors.Is(err, standin.ErrNoAnswer) != (rolls == 0) {
			t.Errorf("the first answer was %v, %v", ack.Type, err)
		}
	})
}
