package bot_test

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/psychic"
	"warpdealer/store"
)

// timedLeague is a league whose clock the test moves.
type timedLeague struct {
	night
	clock *transcript.Clock
}

func openTimedLeague(t *testing.T, options string, players ...string) timedLeague {
	t.Helper()
	t.Parallel()
	clock := transcript.NewClock()
	c := timedLeague{night{transcript.Open(t, local.Options{Now: clock.Now}), t}, clock}
	c.Do("mod /league new name:Winter " + options)
	for _, name := range players {
		c.Do(name + " /league join")
	}
	return c
}

// wait lets time pass, after which the output must hold each of the texts.
func (c timedLeague) wait(d time.Duration, texts ...string) string {
	c.t.Helper()
	c.clock.Advance(d)
	shown, err := c.Catchup(c.t.Context())
	if err != nil || slices.ContainsFunc(texts, func(want string) bool { return !strings.Contains(shown, want) }) {
		c.t.Fatalf("after %s, want %q in (%v):\n%s", d, texts, err, shown)
	}
	return shown
}

// silent lets time pass in which nothing may be posted.
func (c timedLeague) silent(d time.Duration) {
	c.t.Helper()
	if shown := strings.TrimSpace(c.wait(d)); shown != "" {
		c.t.Fatalf("after %s, want nothing, got:\n%s", d, shown)
	}
}

// offline stops the bot for some time, and changes the stored league meanwhile.
func (c timedLeague) offline(d time.Duration, change func(league map[string]any)) {
	c.t.Helper()
	if err := c.Stop(); err != nil {
		c.t.Fatal(err)
	}
	db, err := store.Open(c.App().DB, psychic.Ruleset())
	if err != nil {
		c.t.Fatal(err)
	}
	shelf, server := store.ServerShelf[map[string]any]("league"), c.home().GuildID
	if err := errors.Join(db.Update(func(tx *store.Tx) error {
		name := shelf.Names(tx, server)[0]
		league, err := shelf.Get(tx, server, name)
		if err != nil {
			return err
		}
		change(league)
		return shelf.Put(tx, server, name, league)
	}), db.Close()); err != nil {
		c.t.Fatal(err)
	}
	c.clock.Advance(d)
	c.Do("restart")
}

// drawn is the arbiter whom some output mentions.
func (c timedLeague) drawn(shown string) string {
	c.t.Helper()
	found := regexp.MustCompile(`@(\w+), hear both`).FindStringSubmatch(shown)
	if found == nil {
		c.t.Fatalf("nobody is drawn in:\n%s", shown)
	}
	return found[1]
}

// disputedByOrganiser is a table of mod and bob, whose claim bob has contested.
func disputedByOrganiser(t *testing.T) (c timedLeague, arbiter, other string) {
	t.Helper()
	c = openTimedLeague(t, "rounds:1", "mod", "bob")
	c.Do("mod /league round", "carol #table-1 /league join", "dave #table-1 /league join", "mod /league claim result:win points:12 their-points:7")
	arbiter = c.drawn(c.expect("bob [Contest]", "(1) carol, (2) dave", "A D2 rolls"))
	return c, arbiter, map[string]string{"carol": "dave", "dave": "carol"}[arbiter]
}

func TestLeagueArbiterIsRedrawnAndRulesByAButton(t *testing.T) {
	c, first, second := disputedByOrganiser(t)
	c.expect(second+" [Drawn]", "Only the player who was last drawn")
	c.expect("mod [Drawn]", "You cannot rule", "/league claim")
	c.Do("restart")
	if got := c.drawn(c.wait(30*time.Minute, "Nobody has ruled")); got != second {
		t.Fatalf("%s was drawn again", got)
	}
	c.expect(first+" /league result player:bob result:win reason:late", "Only an organiser")
	c.expect(second+" [mod wins]", "**Ruling** by "+second+": mod wins, 12 to 7")
	c.expect("again", "That dispute is over")
	c.expect(second+" /league result player:bob result:win reason:again", "Only an organiser")
	c.expect("mod /league end", "has ended")
}

func TestLeagueArbiterRulesByCommand(t *testing.T) {
	c, arbiter, _ := disputedByOrganiser(t)
	c.expect(arbiter+" /league result player:mod result:no-show reason:Seen", "bob wins by forfeit")
	c.silent(48 * time.Hour)
}

func TestLeagueEndsThoughNoArbiterActs(t *testing.T) {
	c, arbiter, _ := disputedByOrganiser(t)
	c.Do(arbiter+" /league leave", arbiter+" /privacy", arbiter+" [Erase]", arbiter+" 2")
	c.expect("mod /league status", "a former player was drawn")
	c.drawn(c.wait(30 * time.Minute))
	c.wait(30*time.Minute, "any of them may now rule")
	c.wait(24*time.Hour, "the table is void")
	c.expect("mod #table-1 /league end", "has ended")
}

func TestLeagueAsksAnotherOrganiserBeforeDrawing(t *testing.T) {
	c := openTimedLeague(t, "", "carol", "bob")
	role := c.Discord.AddRole("judge")
	c.Do("mod /league end", "mod [End the league]", "mod /league new name:Spring role:"+role.ID, "carol /league join", "bob /league join")
	c.Discord.UpdateUser(c.UserID("carol"), func(u *standin.User) { u.Roles = []string{role.ID} })
	c.Do("carol /league round", "dave #table-1 /league join", "carol /league claim")
	c.expect("bob [Contest]", "another rules with /league result")
	c.drawn(c.wait(24*time.Hour, "(1) dave"))
	c.expect("mod [Drawn]", "**Ruling** by mod")
}

func TestLeagueContestedClaimWaitsForTheOrganiser(t *testing.T) {
	c := openTimedLeague(t, "", "carol", "bob")
	c.Do("mod /league round", "carol /league claim")
	c.expect("bob /game end result:win", "Dispute", "carol wins by forfeit", "an organiser who is not in this game")
	c.expect("carol /league claim", "only if you accept")
	if shown := c.wait(48 * time.Hour); strings.Contains(shown, "stands") {
		t.Fatalf("a disputed claim stood:\n%s", shown)
	}
	c.Do("carol /league claim result:void")
	c.expect("bob /league claim result:void", "Both players agree: Void")
}

func TestLeagueWithdrawnClaimNeverStands(t *testing.T) {
	c := openTimedLeague(t, "", "carol", "bob")
	c.Do("mod /league round", "carol /league claim")
	c.expect("carol [Withdraw claim]", "carol withdraws")
	c.silent(1 * time.Hour)
}

func TestLeagueLeaverForfeits(t *testing.T) {
	c := openTimedLeague(t, "", "a", "b", "c", "d")
	c.Do("mod /league round")
	c.expect("a #table-1 /league leave", "a has left the league", "wins by forfeit")
	c.expect("mod #table-1 /league round", "1 table has no result")
}

func TestLeagueCorrectionKeepsVictoryPoints(t *testing.T) {
	c := openTimedLeague(t, "", "bob", "carol")
	c.Do("mod /league round", "bob /game end result:win points:12 their-points:7", "carol [Agree]")
	rule := func(options string, texts ...string) {
		c.expect("mod #table-1 /league result player:carol reason:Recounted "+options, texts...)
	}
	rule("result:win", "by mod: carol wins, 12 to 7", "I swapped")
	rule("result:win their-points:0", "by mod: carol wins, 12 to 0")
	rule("result:draw", "by mod: Drawn, ", "I kept")
	rule("result:win points:0 their-points:0", "by mod: carol wins.")
}

func TestLeagueClaimDoesNotCountDowntime(t *testing.T) {
	c := openTimedLeague(t, "", "carol", "bob")
	c.Do("mod /league round", "carol /league claim")
	c.silent(20 * time.Minute)
	c.offline(5*time.Hour, func(map[string]any) {})
	c.silent(9 * time.Minute)
	c.wait(time.Minute, "stands: carol wins by forfeit", "The game is over")
}

func TestLeagueWithNoKnownOrganiserDrawsOnceTheyClaim(t *testing.T) {
	c := openTimedLeague(t, "", "mod", "bob")
	c.Do("mod /league round", "carol #table-1 /league join")
	c.offline(0, func(league map[string]any) { delete(league, "organisers") })
	c.Do("bob #round-1-table-1-mod-against-bob /game end result:win")
	c.expect("mod #round-1-table-1-mod-against-bob [Decline]", "an organiser who is not in this game")
	c.drawn(c.expect("mod /league claim result:draw", "(1) carol"))
	c.expect("carol #table-1 [Drawn]", "**Ruling** by carol: Drawn")
}

func TestLeagueRoundDeadlineRemindsOnceAndScoresNothing(t *testing.T) {
	c := openTimedLeague(t, "", "a", "b", "c", "d")
	c.offline(0, func(league map[string]any) { league["round_hours"] = 48 })
	c.expect("mod /league round", "Results are due 2026-01-03 20:00")
	c.Do("a #table-1 /league leave")
	c.silent(35 * time.Hour)
	c.offline(72*time.Hour, func(map[string]any) {})
	if shown := c.wait(time.Hour, "**Reminder.**", "2026-01-06 20:00"); strings.Count(shown, "@") != 2 || strings.Contains(shown, "@a") {
		t.Fatalf("want the open table's two players mentioned:\n%s", shown)
	}
	c.silent(11 * time.Hour)
	c.wait(time.Hour, "Time is up for round 1", "1 table has no result", "(pings mod)")
	c.silent(100 * time.Hour)
	c.expect("mod #table-1 /league standings", "1 table has no result")
}

func TestLeagueForgetsAnOrganiser(t *testing.T) {
	c := openTimedLeague(t, "")
	c.expect("mod /privacy", "you organise the league **Winter**")
	c.Do("mod [Erase]", "mod 2")
	if shown := c.Do("mod /privacy"); strings.Contains(shown, "Winter") {
		t.Fatalf("the organiser is still known:\n%s", shown)
	}
}
