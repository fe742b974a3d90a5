package bot_test

import (
	"bytes"
	"encoding/json"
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
				table.Do("alice /hulk new opponent:bob", "alice /hulk setup librarians:2 broodlord:true", "alice [Ready]", "bob [Ready]",
					"bob /hulk blips count:4", "alice /hulk turn")
			}
			tamper(t, tables[1], change)
			if tables[0].Do(keeper+" /hand") == tables[1].Do(keeper+" /hand") {
				t.Fatal("the two games do not differ")
			}
			for _, line := range []string{
				"alice /game status", "carol /game status", "alice /help", "bob /help", "bob channel [Start the Marines]",
				"alice channel [Spend 1]", "alice dm [Prescience]", "alice dm [A Marine sees blip 1]", "bob channel [Decline]",
				"alice dm [Blip 2 is killed]", "bob channel [Agree]", "alice dm [End the Marines]", "bob channel [Draw 1]",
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
