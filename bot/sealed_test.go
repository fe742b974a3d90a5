package bot_test

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

const sealedHash = `[0-9a-f]{64}`

// sealedSays runs a line whose output must hold some texts.
func sealedSays(t *testing.T, table *transcript.Table, line string, wants ...string) string {
	t.Helper()
	out := table.Do(line)
	for _, want := range wants {
		if !strings.Contains(out, want) {
			t.Fatalf("%s: no %q in:\n%s", line, want, out)
		}
	}
	return out
}

// checkSealed follows the posted recipe, with nothing but what was shown.
func checkSealed(t *testing.T, written, opened string) {
	t.Helper()
	line := regexp.MustCompile(`\b[0-9a-f]{32} .*\n`).FindString(opened)
	got, want := fmt.Sprintf("%x", sha256.Sum256([]byte(line))), regexp.MustCompile(sealedHash).FindString(written)
	if got != want {
		t.Errorf("%q hashes to %s, but %s was posted", line, got, want)
	}
}

func TestASealedNoteChecksFromWhatIsShownAfterARestart(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	for _, words := range []string{"- it's  *a* `b` \\ <@1> $HOME", "été\u202e \u00a0\x03x", strings.Repeat("*", 200)} {
		written := table.Do("alice /seal write text:" + words)
		checkSealed(t, written, table.Do("restart", "alice [Open]"))
		sealedSays(t, table, "again", "already opened")
	}
}

func TestSealedTextsChangeNothingButTheHashForOthers(t *testing.T) {
	t.Parallel()
	seen := func(words, direction string) string {
		table := transcript.Open(t, local.Options{})
		var all string
		for _, line := range []string{
			"alice /seal write text:" + words, "bob [Open]", "bob /seal list", "bob /seal open note:?", "bob /seal open note:1",
			"bob /seal write text:mine", "alice /seal open with:bob", "bob [Choose my note…]", "bob [Back out]",
			"alice /trader robot name:R intelligence:9", "alice /trader order robot:R direction:" + direction,
			"bob /trader robots", "bob /trader turn", "alice /trader remove robot:R",
		} {
			all += table.Do(line)
		}
		all = regexp.MustCompile(`(?m)^only alice .*\n( .*\n)*`).ReplaceAllString(all, "")
		return regexp.MustCompile(sealedHash).ReplaceAllString(all, "HASH")
	}
	a, b := seen("left", "stay"), seen("far on the right", "3 turret:9")
	if diff := cmp.Diff(a, b); diff != "" || strings.Count(a, "HASH") != 3 {
		t.Errorf("want the same messages, with 3 hashes:\n%s\n%s", diff, a)
	}
}

func TestSealedNotesOpenTogetherOnlyWhileTheOfferStands(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /seal write text:north", "bob /seal write text:south",
		"alice /seal open with:bob", "bob [Choose my note…]", "alice [Back out]", "alice /seal open with:bob")
	sealedSays(t, table, "bob [#2: south]", "no longer stands")
	sealedSays(t, table, "mod [Back out]", "Only the two")
	table.Do("restart", "bob /seal open with:alice")
	sealedSays(t, table, "bob [#2: south]", "> north", "> south")
	sealedSays(t, table, "again", "no longer stands")
}

func TestSealedNotesAreCappedListedAndErased(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	for range 25 {
		table.Do("alice /seal write text:same")
	}
	sealedSays(t, table, "alice /seal write text:more", "the most")
	sealedSays(t, table, "alice /seal open", "several")
	sealedSays(t, table, "alice /privacy", "25 sealed notes")
	table.Do("alice [Erase my data…]", "alice [Erase it]")
	sealedSays(t, table, "alice /seal list", "no sealed note")
}

func TestX1_OrdersAreWrittenAheadByIntelligenceAndShownWhenDue(t *testing.T) {
	t.Parallel()
	for intelligence, lead := range map[int]int{8: 1, 7: 2, 6: 2, 5: 3} {
		table := transcript.Open(t, local.Options{})
		table.Do(fmt.Sprint("alice /trader robot name:R intelligence:", intelligence))
		var written []string
		for turn := 1; turn <= 3; turn++ {
			for len(written) < turn-1+lead {
				sealedSays(t, table, "alice /trader turn", "cannot start", "**R** needs")
				written = append(written, table.Do(fmt.Sprint("alice /trader order robot:R direction:", len(written)+1)))
			}
			sealedSays(t, table, "alice /trader order robot:R direction:stay", "cannot be changed")
			table.Do("restart")
			out := sealedSays(t, table, "alice /trader turn", fmt.Sprintf("Turn %d: %[1]d o'clock.", turn), "may still decline")
			checkSealed(t, written[turn-1], out)
			if strings.Contains(out, fmt.Sprint(turn+1, " o'clock")) {
				t.Errorf("an order was shown early:\n%s", out)
			}
		}
	}
}

func TestX1_ARobotWithoutOrdersHoldsUpTheOthersUntilRemoved(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /trader robot name:Able intelligence:9", "alice /trader robot name:Baker intelligence:5",
		"alice /trader order robot:Able direction:stay turret:4")
	sealedSays(t, table, "alice /trader turn", "**Baker** needs orders for turns 1, 2 and 3.")
	table.Do("alice /trader remove robot:Baker")
	sealedSays(t, table, "alice /trader turn", "Turn 1: stay. Turret: 4 o'clock.")
	sealedSays(t, table, "alice /trader robot name:Late intelligence:9", "**Late** needs an order for turn 2.")
}
