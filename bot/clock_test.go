package bot_test

import (
	"strings"
	"testing"
	"time"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestTheClockSurvivesARestartAndDoesNotCountDowntime(t *testing.T) {
	t.Parallel()
	clock := transcript.NewClock()
	table := transcript.Open(t, local.Options{Now: clock.Now})
	after := func(d time.Duration) string {
		clock.Advance(d)
		out, err := table.Catchup(t.Context())
		check(t, err)
		return out
	}
	table.Do(append(dealt(), "alice /game clock seconds:100", "bob channel [Agree]", "alice /phase")...)
	if out := after(70 * time.Second); !strings.Contains(out, "half your time") {
		t.Fatalf("after 70 s:\n%s", out)
	}
	check(t, table.Stop())
	clock.Advance(24 * time.Hour)
	if out := table.Do("restart"); !strings.Contains(out, "I was offline") || strings.Contains(out, "passes") {
		t.Fatalf("after a day offline:\n%s", out)
	}
	if out := after(29 * time.Second); out != "" {
		t.Fatalf("after 99 s online:\n%s", out)
	}
	if out := after(time.Second); !strings.Contains(out, "Time is up for alice") || !strings.Contains(out, "alice passes") {
		t.Fatalf("after 100 s online:\n%s", out)
	}
	table.Do("alice /undo", "bob channel [Agree]", "alice /game end result:concede")
	if _, err := bot.Verify(lastFile(t, table, "alice", ".json")); err != nil {
		t.Error(err)
	}
}
