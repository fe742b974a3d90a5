package bot_test

import (
	"os"
	"strings"
	"testing"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

// The samples are a psychic game and a Space Hulk game of the first release, and are never made again.
func TestReleasedRecordsWithEachTraderRollReplay(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"game-1.json", "game-2.json"} {
		record, err := os.ReadFile("testdata/trader-released/" + name)
		check(t, err)
		if report, err := bot.Verify(record); err != nil || !strings.Contains(report, "was replayed") {
			t.Errorf("%s: %v\n%s", name, err, report)
		}
	}
}

func TestX8_EachTurnRollsForABurningRobotUntilItExplodes(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /hulk new opponent:bob", "alice [Ready]", "bob [Ready]")
	// A point at a time climbs the table, and can only skip burning by starting above it.
	for burning := false; !burning; {
		table.Do("alice /trader robot name:R intelligence:9")
		for out := ""; !burning && !strings.Contains(out, "It explodes"); {
			out = sealedSays(t, table, "alice /trader damage robot:R points:1", "Our ruling")
			burning = strings.Contains(out, "**Burning:**")
		}
	}
	table.Do("restart")
	for out := ""; !strings.Contains(out, "It explodes"); {
		out = sealedSays(t, table, "alice /trader turn", "follows no orders", "o'clock", "explodes on 6")
	}
	sealedSays(t, table, "alice /trader robots", "no robot")
	table.Do("alice /trader hero advances:2d6 psyker:true", "alice /trader hero rank:minor standard:true", "alice /trader rearm",
		"alice /trader drop altitude:10 strength:3", "alice /game end result:concede")
	if report, err := bot.Verify(lastFile(t, table, "alice", ".json")); err != nil || !strings.Contains(report, "was replayed") {
		t.Errorf("%v\n%s", err, report)
	}
}

func TestX8_AMalfunctionIsNotKept(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /trader robot name:R intelligence:9 one-in:2")
	for out := ""; !strings.Contains(out, "A malfunction"); {
		table.Do("alice /trader order robot:R direction:1")
		out = sealedSays(t, table, "alice /trader turn", "malfunctions on 2")
	}
	sealedSays(t, table, "alice /trader robots", "**R** (Intelligence 9, 90° arc)\n", "needs an order")
}

func TestAHerosAdvancesAreReadAsRollReadsASum(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	for _, typed := range []string{"2W6+1", "2dé6 + 1", "２ｄ６＋１"} {
		wantText(t, table.Do("alice /trader hero advances:"+typed), "2D6+1")
	}
	for _, typed := range []string{"d66", "d6x2", "3d6 4+", "d6, d6", "scatter", "off", "d6 each"} {
		wantText(t, table.Do("alice /trader hero advances:"+typed), "as a number or dice")
	}
}
