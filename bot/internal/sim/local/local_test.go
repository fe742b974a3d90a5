package local_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestAutoplayerFinishesPhases(t *testing.T) {
	for name, setup := range map[string][]string{
		"by DM":           {"alice /game new opponent:bob"},
		"with DMs closed": {"dms alice closed", "dms bob closed", "alice /game new opponent:bob"},
		"after joining":   {"alice /game new", "bob [Join]"},
		"in a thread":     {"alice /game new opponent:bob thread:true"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			table := transcript.Open(t, local.Options{})
			table.Do(setup...)
			table.Do("alice /psyker add name:Tigurius type:librarian mastery:3", "bob /psyker add name:Gobzag type:weirdboy mastery:2")
			random, last := rand.New(rand.NewPCG(1, 0)), ""
			for phases := 0; phases < 3; {
				line, ok := table.Next("alice", random)
				if !ok {
					line, ok = table.Next("bob", random)
				}
				if !ok || table.Count().Taps > 200 {
					t.Fatalf("stuck after %d taps, at:\n%s", table.Count().Taps, last)
				}
				if strings.Contains(line, "[Start phase") {
					phases++
				}
				last = line + "\n" + table.Do(line)
			}
		})
	}
}
