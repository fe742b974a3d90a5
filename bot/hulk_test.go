package bot_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestSpaceHulksSecretsChangeNothingThatOthersAreSent(t *testing.T) {
	t.Parallel()
	for keeper, change := range map[string]func(map[string]json.RawMessage){
		"alice": func(state map[string]json.RawMessage) { state["command"] = []byte("2") },
		"bob": func(state map[string]json.RawMessage) {
			state["blips"] = bytes.ReplaceAll(state["blips"], []byte(`"token":"1"`), []byte(`"token":"3"`))
		},
	} {
		t.Run(keeper, func(t *testing.T) {
			t.Parallel()
			tables := [2]*transcript.Table{transcript.Open(t, local.Options{}), transcript.Open(t, local.Options{})}
			for _, table := range tables {
				table.Do("alice /hulk new opponent:bob", "alice /hulk setup librarians:2 broodlord:true ambush:true reinforcements:2 kills:1", "alice [Ready]", "bob [Ready]",
					"bob /hulk blips count:4", "alice /hulk turn")
			}
			tamper(t, tables[1], change)
			if tables[0].Do(keeper+" /hand") == tables[1].Do(keeper+" /hand") {
				t.Fatal("the two games do not differ")
			}
			for _, line := range []string{
				"alice /game status", "carol /game status", "alice /help", "bob /help", "bob channel [Start the Marines]",
				"alice dm [More…]", "alice [Squads…]", "alice [Marine with chainfist]", "alice channel [Close combat…]", "alice [Door or bulkhead]", "alice [Marine (chainfist)]",
				"bob channel [Close combat…]", "bob [Door or bulkhead]",
				"alice dm [More…]", "alice [Flames on 2 crates]", "alice channel [Spend 1]", "alice dm [Prescience]", "alice dm [Blip seen…]", "alice [Blip 1]", "bob channel [Decline]",
				"alice dm [Blip killed…]", "alice [Blip 2]", "bob channel [Agree]", "alice dm [End the Marines]", "bob channel [Draw 1]",
				"bob channel /undo", "alice channel [Decline]", "alice channel /game record", "bob /game record",
			} {
				if diff := cmp.Diff(sentTo(t, tables[0], line, keeper), sentTo(t, tables[1], line, keeper)); diff != "" {
					t.Fatalf("%s gives %s's secret away:\n%s", line, keeper, diff)
				}
			}
		})
	}
}

func TestALeagueCanPlaySpaceHulk(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	out := table.Do("mod /league new name:Derelict game:hulk language:fr", "bob /league join", "carol /league join", "mod /league round")
	if !strings.Contains(out, "Space Hulk. Marines :") {
		t.Fatalf("the table opened with:\n%s", out)
	}
	table.Do("bob [Prêt]", "carol [Prêt]", "bob /hulk turn", "carol /trader aim intelligence:7", "bob /game end result:win points:3", "carol [Accepter]")
	if out := table.Do("mod #table-1 /league standings"); !strings.Contains(out, "bob: **3** points") {
		t.Errorf("the standings are:\n%s", out)
	}
	table.Do("bob #table-1 /game record game:1")
	if report, err := bot.Verify(lastFile(t, table, "bob", ".json")); err != nil || !strings.Contains(report, "was replayed") {
		t.Errorf("%v\n%s", err, report)
	}
}

// opensQuestion matches the calls of Space Hulk that ask something.
var opensQuestion = regexp.MustCompile(`\bhulk-(ask|fight|storm|more|missions|plan-form)\b`)

func TestSpaceHulksControlsFitAPhoneAndSayWhenTheyAsk(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /hulk new opponent:bob", "alice /hulk setup librarians:\"4 1\" knights:9 captains:2 ambush:true", "alice [Ready]", "bob [Ready]",
		"bob /hulk blips count:3", "alice /hulk turn", "alice dm [Spend…]", "alice [Spend 4]", "alice dm [Power…]", "alice [Psychic Storm · Librarian 2]",
		"alice [A section of 13]", "alice dm [Blip seen…]", "alice [Blip 2]", "bob channel [Agree]", "alice dm [More…]", "alice [Captain is killed]",
		"alice /hulk psi psyker:2 points:0", "alice dm [End the Marines]", "bob /hulk blips count:12", "bob dm [Convert…]", "bob [Blip 15]",
		"bob dm [Close combat…]", "bob [Genestealer against Librarian 1]", "bob [From the front]", "alice channel [More psi…]")
	if out := table.Do("alice [+17 psi]"); !strings.Contains(out, "spends 17 psi") {
		t.Errorf("the psi points were not spent:\n%s", out)
	}
	for _, change := range table.Discord.Changes(0) {
		m := change.Message
		for _, row := range m.Components {
			if len(row.Components) > 4 {
				t.Errorf("a row has %d buttons, under: %s", len(row.Components), m.Content)
			}
		}
		for _, c := range m.Controls() {
			labels := map[string]string{c.CustomID: c.Label}
			for _, o := range c.Options {
				labels[o.Value] = o.Label
			}
			for call, label := range labels {
				if strings.Contains(call, "hulk-") && opensQuestion.MatchString(call) != strings.HasSuffix(label, "…") {
					t.Errorf("%q calls %s", label, call)
				}
			}
			if len(c.Options) > 0 && len(c.Options) <= 12 {
				t.Errorf("a menu has only %d options, under: %s", len(c.Options), m.Content)
			}
		}
	}
}
