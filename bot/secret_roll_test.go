package bot_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

// secretRolls has every command that can roll in secret, and the longest results.
func secretRolls() []string {
	return []string{
		"/roll dice:d6", "/roll dice:scatter", "/roll dice:off", "/roll dice:100d1000 for:" + strings.Repeat("*", 200),
		"/roll dice:" + strings.Repeat("10 sustained,", 10) + " for:" + strings.Repeat("*", 200),
		"/roll dice:" + strings.Repeat("(10d999+9)x999.99 ", 10) + "for:" + strings.Repeat("*", 200),
		"/trader aim intelligence:7", "/trader damage points:5", "/trader malfunction one-in:2",
		"/trader hero rank:major", "/trader drop altitude:20", "/trader crash altitude:20",
	}
}

func TestASecretRollOpensAsItsRollerSawItAndChecks(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	for _, roll := range secretRolls() {
		made := table.Do("alice " + roll + " secret:true")
		seen, _, found := strings.Cut(strings.TrimPrefix(made, "only alice  "), "-# Only you")
		if !found || !strings.Contains(seen, "**") {
			t.Fatalf("%s: its roller is not shown a result:\n%s", roll, made)
		}
		checkSealed(t, made, sealedSays(t, table, "alice [Open]", strings.TrimSpace(seen)))
	}
}

func TestASecretRollTellsOthersOnlyThatItWasMade(t *testing.T) {
	t.Parallel()
	const inDM = "alice dm "
	seen := func(rolls ...string) string {
		table := transcript.Open(t, local.Options{})
		table.Do("alice /hulk new opponent:bob", "alice [Ready]", "bob [Ready]", "alice /roll dice:d6")
		var all string
		for _, roll := range rolls {
			out := table.Do(roll + " secret:true")
			all += regexp.MustCompile(`(?m)^#table-1 .*\n( .*\n)*`).FindString(out)
		}
		table.Do("restart")
		// The next open roll shows that the game's own dice have not moved.
		for _, line := range []string{"bob channel [Open]", "bob /seal list", "bob /seal open note:?", "bob /hand", "bob /game status", "bob /roll dice:9d6"} {
			all += table.Do(line)
		}
		return regexp.MustCompile(sealedHash).ReplaceAllString(all, "HASH")
	}
	a := seen("alice /roll dice:d6", inDM+"/roll dice:d3")
	b := seen("alice /trader hero rank:major", inDM+"/roll dice:50d100 for:mines")
	if diff := cmp.Diff(a, b); diff != "" || strings.Count(a, "alice rolls in secret") != 2 {
		t.Errorf("want the same messages, which tell of 2 rolls:\n%s\n%s", diff, a)
	}
}

func TestASecretRollThatCannotBeKeptIsNotShown(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	for range 25 {
		table.Do("alice /roll dice:d6 secret:true")
	}
	if out := sealedSays(t, table, "alice /roll dice:d6 secret:true", "the most"); strings.Contains(out, "rolls") {
		t.Errorf("a roll was told:\n%s", out)
	}
	sealedSays(t, table, "alice /privacy", "25 sealed notes")
}
