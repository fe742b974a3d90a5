package bot_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/psychic"
	"warpdealer/store"
)

// night is a league that its players have joined.
type night struct {
	*transcript.Table
	t *testing.T
}

func openLeague(t *testing.T, options string, players ...string) night {
	t.Helper()
	t.Parallel()
	c := night{transcript.Open(t, local.Options{}), t}
	c.Do("mod /league new name:Winter " + options)
	for _, name := range players {
		c.Do(name + " /league join")
	}
	return c
}

// expect runs a line, whose output must hold each of the texts.
func (c night) expect(line string, texts ...string) string {
	c.t.Helper()
	shown := c.Do(line)
	for _, want := range texts {
		if !strings.Contains(shown, want) {
			c.t.Fatalf("%s: no %q in:\n%s", line, want, shown)
		}
	}
	return shown
}

func (c night) home() standin.Channel {
	home, _ := c.Discord.Channel(c.ChannelID("table-1"))
	return home
}

// failThreads gives the nth request for a thread, from 1, the fault chosen for it.
func (c night) failThreads(choose func(n int32) standin.Fault) {
	var count atomic.Int32
	c.Discord.SetFaults(func(r standin.Request) standin.Fault {
		if !strings.HasSuffix(r.Route, "/threads") {
			return standin.Fault{}
		}
		return choose(count.Add(1))
	})
}

// expectTables stops the bot, and checks for exactly n threads with a game each.
func (c night) expectTables(n int) {
	c.t.Helper()
	threads := c.Discord.Threads(c.home().GuildID)
	if err := c.Stop(); err != nil || len(threads) != n {
		c.t.Fatalf("%d threads, want %d (%v)", len(threads), n, err)
	}
	db, err := store.Open(c.App().DB, psychic.Ruleset())
	if err != nil {
		c.t.Fatal(err)
	}
	defer db.Close()
	if err := db.View(func(tx *store.Tx) error {
		for _, thread := range threads {
			if _, err := tx.GameIn(thread.ID); err != nil {
				return fmt.Errorf("%s: %w", thread.Name, err)
			}
		}
		if _, err := tx.Game(store.GameID(n + 1)); err == nil {
			return fmt.Errorf("more than %d games", n)
		}
		return nil
	}); err != nil {
		c.t.Fatal(err)
	}
}

func sixPlayers() []string { return []string{"alice", "bob", "carol", "dave", "erin", "frank"} }

func TestLeagueSurvivesALostReplyAndAPassingFailure(t *testing.T) {
	c := openLeague(t, "", sixPlayers()...)
	c.failThreads(func(n int32) standin.Fault {
		return standin.Fault{Kind: map[int32]standin.FaultKind{2: standin.DropReply, 3: standin.Failure}[n]}
	})
	c.expect("mod /league round", "opening its 3 tables")
	c.expectTables(3)
}

func TestLeagueThreadLosesTheNamesThatAFilterRefuses(t *testing.T) {
	c := openLeague(t, "", "alice", "bob")
	c.failThreads(func(n int32) standin.Fault {
		return map[int32]standin.Fault{1: {Kind: standin.Failure, Status: 400, Code: 200000}}[n]
	})
	c.Do("mod /league round")
	c.expectTables(1)
	if name := c.Discord.Threads(c.home().GuildID)[0].Name; strings.Contains(name, "alice") {
		t.Errorf("the thread is named %q", name)
	}
}

// halfOpen leaves things as a crash would: one table open, a thread that the
// database has not heard of, and a table with nothing.
func halfOpen(t *testing.T) night {
	t.Helper()
	c := openLeague(t, "", sixPlayers()...)
	var threads atomic.Int32
	c.Discord.SetFaults(func(r standin.Request) standin.Fault {
		switch {
		case strings.HasSuffix(r.Route, "/threads") && threads.Add(1) == 2:
			return standin.Fault{Kind: standin.DropReply}
		case strings.Contains(r.Route, "/threads") && threads.Load() >= 2:
			return standin.Fault{Kind: standin.Failure, Status: 400}
		}
		return standin.Fault{}
	})
	c.expect("mod /league round", "Discord did not open the threads of 2 tables")
	if status := c.Do("mod #table-1 /league status"); strings.Count(status, "not open yet") != 2 {
		t.Fatalf("want two tables missing:\n%s", status)
	}
	c.Discord.SetFaults(nil)
	return c
}

func TestLeagueRoundAgainFinishesAHalfOpenRound(t *testing.T) {
	c := halfOpen(t)
	c.expect("mod /league round", "Round 1 was already paired")
	c.expectTables(3)
}

func TestLeagueRestartFinishesAHalfOpenRound(t *testing.T) {
	c := halfOpen(t)
	c.Do("restart")
	for deadline := time.Now().Add(30 * time.Second); strings.Contains(c.Do("mod #table-1 /league status"), "not open yet"); {
		if time.Now().After(deadline) {
			t.Fatal("the round is still half open")
		}
		time.Sleep(10 * time.Millisecond)
	}
	c.expectTables(3)
}

func TestLeagueDoubleTapPairsOnce(t *testing.T) {
	c := openLeague(t, "", "alice", "bob")
	c.Do("mod /league round")
	c.expect("mod /league round", "1 table has no result")
	c.expect("mod [Score them as draws]", "Ruling", "Round 2 is paired")
	c.expect("again", "Round 2 is already paired")
	c.expectTables(2)
}

func TestLeagueRoundNeedsThreadsBeforeAnythingChanges(t *testing.T) {
	c := openLeague(t, "", "alice", "bob")
	c.Discord.UpdateChannel(c.home().ID, func(ch *standin.Channel) { ch.Permissions &^= standin.CreatePublicThreads })
	c.expect("mod /league round", "Create Public Threads")
	c.expect("mod /league status", "No round has been paired")
	c.expectTables(0)
}

func TestLeagueOrganiserNeverRulesOnTheirOwnGame(t *testing.T) {
	c := openLeague(t, "", "mod", "bob")
	c.Do("mod /league round")
	c.expect("mod /league result player:bob result:loss reason:late", "You cannot rule")
	c.expect("mod /league end", "you play in it")
	c.expect("mod /league round", "stays open whatever you choose")
	c.Do("mod [Void them]")
	c.expect("mod /league standings", "2 tables have no result")
}

func TestLeagueOrganiserNeverRulesWhereTheyHadASeat(t *testing.T) {
	c := openLeague(t, "", "carol", "bob")
	c.Do("mod /league round", "bob /game seat user:mod", "mod 1", "mod /game seat action:leave")
	c.expect("mod /league result player:bob result:win reason:mine", "You cannot rule")
}

func TestLeagueRoleMakesOrganisers(t *testing.T) {
	t.Parallel()
	c := night{transcript.Open(t, local.Options{}), t}
	role := c.Discord.AddRole("judge")
	c.Do("mod /league new name:Winter role:"+role.ID, "alice [Join]", "bob [Join]")
	c.expect("carol /league round", "Only an organiser")
	c.Discord.UpdateUser(c.UserID("carol"), func(u *standin.User) { u.Roles = []string{role.ID} })
	c.expect("carol /league round", "Round 1 is paired")
}

func TestLeagueFixesItsRules(t *testing.T) {
	c := openLeague(t, "flux:3", "alice", "bob")
	c.expect("mod /league round", "Flux 3D6", "owns this bot")
	if shown := c.Do("alice /flux dice:4"); strings.Contains(shown, "4D6") {
		t.Fatalf("a player changed the flux:\n%s", shown)
	}
}

func TestLeagueContradictoryReportsAreADispute(t *testing.T) {
	c := openLeague(t, "", "alice", "bob")
	c.Do("mod /league round", "alice /game end result:win points:12")
	const pending = "Not agreed yet. alice reports: alice wins, 12 to 0"
	c.expect("mod /league status", pending)
	c.expect("mod /league round", "1 table has no result", pending)
	c.expect("bob /game end result:win", "Dispute", "alice reports: alice wins", "bob reports: bob wins")
	if shown := c.Do("alice /game end result:draw"); strings.Contains(shown, "Dispute") {
		t.Fatalf("the dispute was posted again:\n%s", shown)
	}
	c.expect("bob [Agree]", "Drawn")
}

func TestLeagueManagerWhoReportsAResultEndsNothing(t *testing.T) {
	c := openLeague(t, "", "alice", "bob")
	c.Do("mod /league round")
	c.expect("mod /game end result:win points:12", "/league result")
	c.expect("bob /game end result:concede", "alice wins")
}

func TestLeagueIsToldOfASubstitute(t *testing.T) {
	c := openLeague(t, "", "alice", "bob")
	c.Do("mod /league round", "alice /game seat user:carol replacing:alice")
	c.expect("carol [Join]", "carol takes a seat there, and plays for alice")
}

func TestLeagueOrganiserSpeaksForAnAbsentPlayer(t *testing.T) {
	c := openLeague(t, "", "alice", "bob", "carol", "dave")
	c.expect("alice /league leave player:bob", "Only an organiser")
	c.expect("mod /league leave player:erin", "erin is not in this league")
	c.expect("mod /league leave player:carol", "carol leaves the league", "Entered by mod")
	c.expect("mod /league sit-out player:dave", "dave sits out", "Entered by mod")
	c.expect("mod /league round", "opening its table")
}

func TestLeagueAWithdrawnReportIsNoDispute(t *testing.T) {
	c := openLeague(t, "", "alice", "bob")
	c.Do("mod /league round", "alice /game end result:win")
	if shown := c.Do("alice /hand", "alice [Withdraw]", "bob /game end result:draw"); strings.Contains(shown, "Dispute") {
		t.Fatalf("a withdrawal is no dispute:\n%s", shown)
	}
	c.expect("alice [Decline]", "Dispute")
	c.expect("bob /game end result:concede", "alice wins", "/game record `game:1`")
}

func TestLeagueGameClosedByAManagerWaitsForARuling(t *testing.T) {
	c := openLeague(t, "", "alice", "bob")
	c.Do("mod /league round")
	c.expect("mod /game end", "closed with no result")
	c.expect("mod /league result player:bob result:both-absent reason:snow", "A loss each")
}

func TestLeagueForgetsOnlyThoseWhoAreOut(t *testing.T) {
	c := openLeague(t, "", "carol", "bob")
	c.Do("mod /league round", "carol /game end result:concede")
	erase := func(want string) {
		c.expect("carol /privacy", "in the league **Winter**")
		c.Do("carol 1")
		c.expect("carol 2", want)
	}
	erase("still running")
	c.Do("carol /league leave")
	erase("")
	if shown := c.expect("bob /league standings", "a former player"); strings.Contains(shown, "carol") {
		t.Fatalf("the name is still there:\n%s", shown)
	}
	c.expect("mod /league result player:bob result:loss reason:oops", "its result is final")
}
