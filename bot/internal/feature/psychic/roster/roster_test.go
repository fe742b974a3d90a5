package roster_test

import (
	"fmt"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestRostersAreCappedButCanBeReplaced(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /game new opponent:bob", "alice /psyker add name:Seer type:adeptus mastery:2")
	for i := range 24 {
		table.Do(fmt.Sprintf("alice /roster save name:Army %d", i))
	}
	for _, step := range [][2]string{
		{"alice /roster save name:One more", "You have 24 rosters"},
		{"alice /roster save name:army 3", "Replace it?"},
		{"alice [Replace it]", "is now: Seer (2)"},
		{"alice /roster delete name:Army 4", "is deleted"},
		{"alice /roster save name:One more", "Saved as"},
	} {
		if got := table.Do(step[0]); !strings.Contains(got, step[1]) {
			t.Errorf("%s: want %q in\n%s", step[0], step[1], got)
		}
	}
}

func TestADecimalPointMakesAnotherRoster(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /game new opponent:bob", "alice /psyker add name:A type:weirdboy mastery:2", "alice /roster save name:Orks 1.5k",
		"alice /psyker add name:B type:weirdboy mastery:4", "alice /roster save name:Orks 15k")
	for _, step := range [][2]string{
		{"alice /roster list", "**Orks 1.5k**: A (2)\n"},
		{"alice /roster list", "**Orks 15k**: A (2) and B (4)"},
		{"alice /roster delete name:orks 15K", "**Orks 15k** is deleted"},
		{"alice /roster delete name:Orks 15k", "type its whole name"},
		{"alice /roster save name:orks 1,5k", "You already have **Orks 1.5k**: A (2)."},
	} {
		if got := table.Do(step[0]); !strings.Contains(got, step[1]) {
			t.Errorf("%s: want %q in\n%s", step[0], step[1], got)
		}
	}
}
