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
		{"alice /roster save name:army 3", "is now: Seer (2)"},
		{"alice /roster delete name:Army 4", "is deleted"},
		{"alice /roster save name:One more", "Saved as"},
	} {
		if got := table.Do(step[0]); !strings.Contains(got, step[1]) {
			t.Errorf("%s: want %q in\n%s", step[0], step[1], got)
		}
	}
}
