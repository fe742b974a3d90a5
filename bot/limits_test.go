package bot_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

func TestOneMemberCannotFillAServer(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	for i := range 20 {
		table.Do(fmt.Sprintf("eve #room-%d /game new opponent:bob", i))
	}
	wantText(t, table.Do("eve #extra /game new"), "You have opened 20 games", "Game 1: eve")
	wantText(t, table.Do("bob #table-1 /game new"), "Game 21 is open")
	wantText(t, table.Do("eve /game end game:1 result:concede", "eve /game new"), "Game 22 is open")
}

func TestAServerFullOfPracticeStillPairsItsLeague(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	for i := range 200 {
		table.Do(fmt.Sprintf("p%d #room-%d /game new opponent:p%[1]d", i/20, i))
	}
	wantText(t, table.Do("bob #extra /game new"), "200 open games", "/game clear", "Game 1: p0")
	table.Do("mod #table-1 /league new name:Winter", "alice /league join", "carol /league join")
	wantText(t, table.Do("mod /league round"), "Game 201")
	wantText(t, table.Do("mod /game end game:1", "bob /game new"), "Game 202 is open")
}

func TestOpeningGamesHasARate(t *testing.T) {
	t.Parallel()
	clock := transcript.NewClock()
	table := transcript.Open(t, local.Options{Now: clock.Now})
	table.Do("alice #busy /game new")
	for i := range 40 {
		wantText(t, table.Do("eve #busy /game new"), "Game 1") // a refusal costs nothing
		wantText(t, table.Do("eve #table-1 /hulk new"), fmt.Sprintf("Game %d is open", i+2))
		table.Do("eve /game end")
	}
	cursor := table.Discord.Cursor()
	wantText(t, table.Do("eve /game new thread:true"), "You can open another")
	if when := fmt.Sprintf("<t:%d:R>", clock.Now().Add(5*time.Minute).Unix()); !strings.Contains(fmt.Sprint(table.Discord.Changes(cursor)), when) {
		t.Errorf("the refusal does not say %s", when)
	}
	wantText(t, table.Do("bob #other /game new"), "Game 42 is open")
	clock.Advance(5 * time.Minute)
	wantText(t, table.Do("eve /game new thread:true"), "Game 43 is open")
}

func TestAnOnlookersPostsHaveARateAndAPlayersRollsHaveNone(t *testing.T) {
	t.Parallel()
	clock := transcript.NewClock()
	table := transcript.Open(t, local.Options{Now: clock.Now})
	table.Do("mod /league new name:Winter", "alice /game new opponent:bob")
	for range 60 {
		wantText(t, table.Do("eve /roll dice:d6"), "eve rolls")
		table.Do("alice /game status")
	}
	const refused = "You have posted a lot"
	table.Do("eve /rule topic:hood")
	for _, line := range []string{"eve [Post]", "eve /roll dice:d6", "eve /seal write text:x", "eve /league join", "alice /game status"} {
		if out := table.Do(line); !strings.Contains(out, refused) || strings.Contains(out, "#table-1  ") {
			t.Errorf("%s got:\n%s", line, out)
		}
	}
	wantText(t, table.Do("alice /roll dice:d6"), "alice rolls")
	table.Do(dealt()[1:]...)
	wantText(t, table.Do("alice /roll dice:d6"), "alice rolls")
	wantText(t, table.Do("carol /roll dice:d6"), "carol rolls")
	clock.Advance(3 * time.Second)
	wantText(t, table.Do("eve /seal write text:x"), "note #1")
	wantText(t, table.Do("eve /seal write text:y"), refused)
}

func TestATablesPostGoesBeforeAnOnlookersNotes(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()...)
	before := len(posts(table, "table-1"))
	table.Discord.SetFaults(func(r standin.Request) standin.Fault {
		if r.ChannelID == table.ChannelID("table-1") && !isAck(r) {
			return standin.Fault{Kind: standin.Failure, Status: 403, Code: 50013}
		}
		return standin.Fault{}
	})
	for i := range 5 {
		table.Do(fmt.Sprint("eve /seal write text:", i))
	}
	table.Do("alice /phase")
	table.Discord.SetFaults(nil)
	table.Do("eve /seal list")
	after := posts(table, "table-1")[before:]
	if len(after) != 6 {
		t.Fatalf("the posts are %q", after)
	}
	wantText(t, after[0], "Turn 1")
	for i, post := range after[1:] {
		wantText(t, post, fmt.Sprint("note #", i+1))
	}
}

func TestAnOfferOfASeatDoesNotBlockErasure(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, dealt()...)
	table.Do("alice /game seat user:carol", "alice /game seat user:dave", "dave [Decline]", "alice /phase")
	for _, who := range []string{"dave", "carol"} {
		table.Do(who+" /privacy", who+" [Erase my data…]", who+" [Erase it]")
		if out := table.Do(who + " /privacy"); strings.Contains(out, "game") {
			t.Errorf("%s still has:\n%s", who, out)
		}
		table.Do("bob /game seat user:mate-"+who[:1], "mate-"+who[:1]+" [Join]")
	}
	wantText(t, table.Do("alice /privacy"), "once your open games have ended")
	table.Do("alice /game end result:concede")
	record := lastFile(t, table, "alice", ".json")
	report, err := bot.Verify(record)
	check(t, err)
	wantText(t, report, "was replayed")
	for _, trace := range []string{"carol", "dave", table.UserID("carol"), table.UserID("dave")} {
		if strings.Contains(string(record), trace) {
			t.Errorf("%s is still in the record", trace)
		}
	}
}
