package bot_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"warpdealer/bot/internal/testing/transcript"
)

func TestTranscripts(t *testing.T) {
	t.Parallel()
	transcript.Transcripts(t, "testdata/*.txt")
}

// dealt is the lines that bring a small game to its first phase.
func dealt() []string {
	return []string{
		"alice /game new opponent:bob flux:3",
		"alice /psyker add name:Tigurius type:librarian mastery:3",
		"alice /psyker add name:Seer type:adeptus mastery:2",
		"bob /psyker add name:Gobzag type:weirdboy mastery:2",
		"bob /psyker add name:Prince type:hive-tyrant mastery:3",
		"alice [Ready]", "bob [Ready]", "alice [Keep]", "bob [Keep]",
	}
}

// autoplay lets alice and bob play some phases, and returns all that was shown.
// before, if set, is called ahead of each line.
func autoplay(t *testing.T, table *transcript.Table, seed uint64, phases int, before func(line string)) string {
	t.Helper()
	var shown strings.Builder
	random := rand.New(rand.NewPCG(seed, 0))
	for range 2000 {
		line, ok := table.Next("alice", random)
		if !ok {
			line, ok = table.Next("bob", random)
		}
		if !ok {
			break
		}
		if strings.Contains(line, "[Start phase") {
			if phases--; phases < 0 {
				return shown.String()
			}
		}
		if before != nil {
			before(line)
		}
		shown.WriteString("> " + line + "\n" + table.Do(line))
	}
	t.Fatalf("the game is stuck after:\n%s", shown.String())
	return ""
}
