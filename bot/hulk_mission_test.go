package bot_test

import (
	"bytes"
	"fmt"
	"os"
	"testing"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

// The first release made these samples, so they are never made again.
const hulkEdition1 = "testdata/hulk-edition1/"

func wantReplayed(t *testing.T, record []byte, want ...string) {
	t.Helper()
	report, err := bot.Verify(record)
	check(t, err)
	wantText(t, report, append(want, "was replayed")...)
}

func TestAReleasedHulkRecordVerifies(t *testing.T) {
	t.Parallel()
	record, err := os.ReadFile(hulkEdition1 + "record.json")
	check(t, err)
	wantReplayed(t, record, "Broodlord", "The parry turns", "Blip 2 is killed")
}

func TestAReleasedHulkGamePlaysOnUnderItsOwnRules(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{DB: unpacked(t, hulkEdition1+"warpdealer.db.gz")})
	// The stand-in numbers people and channels as they come, as it did for the sample.
	table.UserID("carol")
	table.UserID("dave")
	table.ChannelID("open")
	wantText(t, table.Do("carol #open /hand", "carol [Parry]"), "The parry turns", "Marine is killed")
	wantText(t, table.Do("dave #open /hulk blips ambush:true"), "New blip: 3 (ambush)")
	table.Do("dave /game end result:concede", "dave #table-1 /game record game:2")
	record := lastFile(t, table, "dave", ".json")
	wantReplayed(t, record, "New blip: 3 (ambush)")
	if !bytes.Contains(record, []byte(`"rules_version":1`)) {
		t.Error("the game left its edition")
	}
}

func TestALeagueFixesAMission(t *testing.T) {
	t.Parallel()
	table := tableAfter(t, "alice /hulk save name:Drill blips:2 reinforcements:1 turns:6")
	wantText(t, table.Do("mod /league new name:Winter mission:Drill"), "`mission`")
	table.Do("mod /league new name:Winter game:hulk mission:Drill", "alice /league join", "bob /league join", "alice /hulk delete mission:Drill")
	wantText(t, table.Do("mod /league round"), "Mission **Drill**", "fixed this mission", "[Squads…]")
	for _, who := range []string{"alice", "bob"} {
		wantText(t, table.Do(who+" dm /hulk setup turns:9"), "fixed by its league")
	}
	wantText(t, table.Do("alice /hulk setup squads:claws"), "Marine (claws)")
	wantText(t, table.Do("alice /game ready", "bob /game ready"), "New blips: 1, 2.")
	table.Do("bob /game end result:concede", "bob #table-1 /game record game:1")
	wantReplayed(t, lastFile(t, table, "bob", ".json"), "New blips: 1, 2.")
}

func TestSavedMissionsAreBounded(t *testing.T) {
	t.Parallel()
	table := tableAfter(t)
	for i := range 10 {
		table.Do(fmt.Sprint("eve /hulk save name:Eve ", i))
	}
	wantText(t, table.Do("eve /hulk save name:More"), "You have saved 10 missions")
	for i := range 15 {
		table.Do(fmt.Sprint("mod /hulk save name:Club ", i))
	}
	wantText(t, table.Do("mod /hulk save name:More"), "This server has 25 missions")
	wantText(t, table.Do("eve /hulk save name:Eve 1 turns:3"), "is saved")
	wantText(t, table.Do("bob /hulk new opponent:eve", "bob [Mission…]", "bob [Eve 1]"), "Mission **Eve 1**: 2 sergeants and 3 turns.")
}
