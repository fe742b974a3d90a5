package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

func TestLeagueOfSixHasNoRematchUntilItMust(t *testing.T) {
	t.Parallel()
	c := night{transcript.Open(t, local.Options{Seed: 3}), t}
	c.Do("mod /league new name:W")
	for _, name := range strings.Fields("a b c d e f") {
		c.Do(name + " /league join")
	}
	c.Do("mod /league round")
	for _, winners := range []string{"e c b", "e b d", "e d f"} {
		for _, name := range strings.Fields(winners) {
			c.Do("mod #table-1 /league result result:win reason:x player:" + name)
		}
		shown := c.Do("mod /league round")
		if strings.Contains(shown, "no result yet") {
			shown = c.Do("mod [Void them]")
		}
		if !strings.Contains(shown, "is paired") || strings.Contains(shown, "rematch") {
			t.Fatalf("want a round with no rematch:\n%s", shown)
		}
	}
	if shown := c.Do("mod /league round", "mod [Void them]"); !strings.Contains(shown, "Round 5 is paired") || strings.Contains(shown, "rematch") {
		t.Fatalf("want a round with no rematch:\n%s", shown)
	}
	if shown := c.Do("mod /league round", "mod [Void them]"); strings.Count(shown, "is a rematch") != 3 {
		t.Fatalf("want three rematches announced:\n%s", shown)
	}
}

func TestLeagueOpensTheRestAtATap(t *testing.T) {
	c := halfOpen(t)
	c.expect("alice #table-1 [Open the tables]", "opening the missing tables")
	c.expect("again", "Every table is open")
	c.expectTables(3)
}

func TestLeagueChallengeWithNoThreadHoldsUpNoRound(t *testing.T) {
	c := openLeague(t, "challenges:true", "alice", "bob")
	c.failThreads(func(int32) standin.Fault { return standin.Fault{Kind: standin.Failure, Status: 403, Code: 50013} })
	c.Do("alice /league challenge player:bob")
	c.expect("bob [Accept]", "Give me Create Public Threads")
	c.Discord.SetFaults(nil)
	c.expect("mod /league round", "Round 1 is paired")
	c.expectTables(2)
}

func TestLeagueOfferLapsesWithItsPlayer(t *testing.T) {
	c := openLeague(t, "challenges:true", "alice", "bob")
	c.Do("alice /league challenge player:bob", "alice /league leave", "alice /league join")
	c.expect("bob [Accept]", "has lapsed")
}

// crowd is a league whose threads open side by side.
func crowd(tb testing.TB, players int, o local.Options) *transcript.Table {
	tb.Helper()
	table := transcript.Open(tb, o)
	table.Do("mod /league new name:Winter")
	for n := range players {
		table.Do(fmt.Sprintf("p%d /league join", n))
	}
	return table
}

func TestLeagueRepliesFirstAndOpensThreadsSideBySide(t *testing.T) {
	t.Parallel()
	c := night{crowd(t, 14, local.Options{SideBySide: true}), t}
	cursor, third := c.Discord.Cursor(), make(chan struct{})
	c.failThreads(func(n int32) standin.Fault {
		if !slices.ContainsFunc(c.Discord.Changes(cursor), func(c standin.Change) bool { return strings.Contains(c.Message.Content, "is paired") }) {
			t.Error("the reply waits for a thread")
		}
		if n == 3 {
			close(third)
		}
		select {
		case <-third:
		case <-time.After(20 * time.Second):
			t.Error("no other thread was started meanwhile")
		}
		return standin.Fault{Kind: map[int32]standin.FaultKind{1: standin.DropReply, 3: standin.DropReply, 4: standin.Failure}[n]}
	})
	c.Do("mod /league round")
	c.expectTables(7)
}

func TestLeagueRestartUsesEveryThreadThatWasLeftWithoutAGame(t *testing.T) {
	t.Parallel()
	c := night{crowd(t, 14, local.Options{SideBySide: true}), t}
	var lists atomic.Int32
	c.Discord.SetFaults(func(r standin.Request) standin.Fault {
		switch {
		case strings.HasSuffix(r.Route, "/threads"):
			return standin.Fault{Kind: standin.DropReply}
		case strings.Contains(r.Route, "/threads") && lists.Add(1) > 1:
			return standin.Fault{Kind: standin.Failure, Status: 400}
		}
		return standin.Fault{}
	})
	c.expect("mod /league round", "the threads of 7 tables")
	c.Discord.SetFaults(nil)
	c.Do("restart", "mod #table-1 /league status")
	c.expectTables(7)
}

// BenchmarkOpen32Tables times a round until its last post, when each call takes 120 ms.
func BenchmarkOpen32Tables(b *testing.B) {
	for _, c := range []struct {
		name                   string
		sideBySide, rateLimits bool
	}{{"in-order", false, false}, {"side-by-side", true, false}, {"rate-limited", true, true}} {
		b.Run(c.name, func(b *testing.B) {
			for range b.N {
				b.StopTimer()
				var began atomic.Pointer[time.Time]
				table := crowd(b, 0, local.Options{SideBySide: c.sideBySide, Discord: standin.Options{
					RateLimits: c.rateLimits,
					OnChange: func(c standin.Change) {
						if strings.Contains(c.Message.Content, "is paired") {
							b.ReportMetric(time.Since(*began.Load()).Seconds()*1000, "reply-ms")
						}
					},
				}})
				table.Do("mod /league check-in")
				for n := range 64 {
					table.Do(fmt.Sprintf("p%d [Check in]", n))
				}
				table.Discord.SetFaults(func(standin.Request) standin.Fault { return standin.Fault{Delay: 120 * time.Millisecond} })
				began.Store(new(time.Now()))
				b.StartTimer()
				table.Do("mod /league round")
			}
		})
	}
}
