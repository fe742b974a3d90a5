package bot_test

import (
	"strings"
	"testing"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestARecordWithSeatsAndUndosVerifies(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do(dealt()...)
	table.Do("alice /game seat user:carol", "carol [Join]", "carol /phase", "carol /undo", "bob [Agree]",
		"mod /game seat user:dave replacing:bob", "dave [Join]", "carol /game seat action:leave")
	if shown := table.Do("dave /phase"); strings.Contains(shown, "DM carol") || strings.Contains(shown, "DM bob") || !strings.Contains(shown, "DM dave") {
		t.Errorf("only those who are seated get a hand:\n%s", shown)
	}
	table.Do("dave /game end result:concede")
	verify := func(record []byte, wants ...string) {
		t.Helper()
		report, err := bot.Verify(record)
		check(t, err)
		for _, want := range append(wants, "was replayed", "(undone)") {
			if !strings.Contains(report, want) {
				t.Errorf("no %q in:\n%s", want, report)
			}
		}
	}
	verify(lastFile(t, table, "alice", ".json"), "bob adds Gobzag", "Team alice undoes", "dave concedes, and alice wins")

	table.Do("carol /privacy", "carol [Erase my data…]", "carol [Erase it]", "alice /game record")
	erased := lastFile(t, table, "alice", ".json")
	verify(erased, "? leaves the table")
	if strings.Contains(string(erased), "carol") {
		t.Error("an erased player is still in the record")
	}
}
