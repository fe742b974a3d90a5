package bot_test

import (
	"strings"
	"testing"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func dealtForDice(t *testing.T) *transcript.Table {
	t.Helper()
	table := transcript.Open(t, local.Options{Seed: 1})
	table.Do("alice /game new opponent:bob", "alice /psyker add name:Tigurius type:librarian mastery:3", "alice /game ready", "bob /game ready")
	return table
}

func TestAPoolsSuccessesAreRolledOnceFromTheSealedStream(t *testing.T) {
	t.Parallel()
	table := dealtForDice(t)
	wantText(t, table.Do("alice dm /roll dice:30d6 1+"), "roll the 30 successes again")
	wantText(t, table.Do("carol [3+]"), "no seat")
	wantText(t, table.Do("restart", "bob dm [2+]"), "bob rolls 30D6 at 2+")
	wantText(t, table.Do("again"), "already done")
	wantText(t, table.Do("alice channel [3+]"), "at 3+")
	wantText(t, table.Do("again"), "already done")
	if out := table.Do("alice dm [Keep]"); strings.Contains(out, "[2+]") {
		t.Errorf("the scores outlast a play:\n%s", out)
	}
	table.Do("alice /roll dice:d66, 2 sustained fire, scatter+artillery, 2d6x2.5", "bob /game end result:concede")
	report, err := bot.Verify(lastFile(t, table, "alice", ".json"))
	if err != nil || !strings.Contains(report, "was replayed") || strings.Count(report, "D6 at ") != 3 {
		t.Errorf("%v\n%s", err, report)
	}
}

// The stand-in fails the test for any message past Discord's limits.
func TestTheLargestRollsKeepWithinDiscordsLimits(t *testing.T) {
	t.Parallel()
	table := dealtForDice(t)
	table.Do("locale carol fr")
	label := " for:" + strings.Repeat("*", 200)
	for _, dice := range []string{"100d1000 2+", "100d26 1+", "100 artillery", "50 scatter", "100 sustained", strings.Repeat("(10d999+9)x999.99 ", 10)} {
		wantText(t, table.Do("alice dm /roll dice:"+dice+label), "alice rolls")
		wantText(t, table.Do("carol /roll dice:"+dice+label), "carol jette")
	}
}
