package bot_test

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/store"
)

func TestPlayResumesAfterTheGatewayGoes(t *testing.T) {
	t.Parallel()
	steady := tableAfter(t, dealt()...)
	together(t, map[string]func(*standin.Server){
		"op 7": (*standin.Server).RequestReconnect,
		"drop": (*standin.Server).DropGateway,
	}, func(t *testing.T, interrupt func(*standin.Server)) {
		table := tableAfter(t, dealt()[:7]...)
		interrupt(table.Discord)
		check(t, table.Discord.WaitReadyAfter(t.Context(), 0))
		table.Do(dealt()[7:]...)
		wantSameMessages(t, steady, table)
		if n := table.Discord.Identifies(); n != 1 {
			t.Errorf("%d identifies, so the session was not resumed", n)
		}
	})
}

// runLogged starts app.Run, and returns once its log holds a text.
func runLogged(ctx context.Context, t *testing.T, o app.Options, until string) <-chan error {
	t.Helper()
	var log logbook
	o.Log = zerolog.New(&log)
	ended := make(chan error, 1)
	go func() { ended <- app.Run(ctx, o) }()
	eventually(t, "the log to say "+until, func() bool { return strings.Contains(log.String(), until) })
	return ended
}

func TestAFatalCloseCodeEndsTheRunWithItsCause(t *testing.T) {
	t.Parallel()
	table := tableAfter(t)
	check(t, table.Stop())
	ended := runLogged(t.Context(), t, table.App(), `"message":"ready"`)
	table.Discord.CloseGateway(4004)
	err := <-ended
	if err == nil {
		t.Fatal("the run ended without an error")
	}
	wantText(t, err.Error(), "4004", "token")
	table.Do("restart") // the database was let go
}

func TestTheIdentifyBudgetCountsEarlierRuns(t *testing.T) {
	t.Parallel()
	const unpaced = 600
	table := tableAfter(t, "restart")
	check(t, table.Stop())
	db, err := store.Open(table.App().DB)
	check(t, err)
	for range unpaced - table.Discord.Identifies() - 1 {
		check(t, db.Identified(time.Now()))
	}
	check(t, db.Close())
	table.Do("restart") // the last that need not wait
	check(t, table.Stop())

	before := table.Discord.Identifies()
	ctx, stop := context.WithCancel(t.Context())
	ended := runLogged(ctx, t, table.App(), "slowing down")
	stop()
	check(t, <-ended)
	if got := table.Discord.Identifies(); got != before {
		t.Errorf("%d identifies past the budget", got-before)
	}
}

func TestAnInteractionDeliveredTwiceActsOnce(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()...)
	// The rules would allow a second roll, so only its id can stop it.
	in := fire(t, table, "alice", "table-1", "roll", standin.Args{"dice": "7d6"})
	check(t, in.Redeliver())
	for range 2 {
		table.Do("bob /hand", "restart") // waits for the handlers, and forgets all but the database
		check(t, in.Redeliver())
	}
	table.Do("bob /hand", "restart")
	wantTimes(t, posts(table, "table-1"), "7D6", 1)
}

func TestAFailedAckStopsWhatNeedsTheNetwork(t *testing.T) {
	t.Parallel()
	table := tableAfter(t)
	var refused atomic.Bool
	table.Discord.SetFaults(func(r standin.Request) standin.Fault {
		if isAck(r) && !refused.Swap(true) {
			return standin.Fault{Kind: standin.Failure, Status: 404, Code: 10062}
		}
		return standin.Fault{}
	})
	fire(t, table, "alice", "table-1", "game new", standin.Args{"thread": "true"})
	eventually(t, "the ack", refused.Load)
	table.Do("restart")
	if sent := table.Discord.Changes(0); len(sent) > 0 {
		t.Errorf("the bot sent %v", sent)
	}
	wantText(t, table.Do("alice /game new thread:true"), "Game 1 is open")
}
