package bot_test

import (
	"fmt"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestAPlayerKeepsTwentyTraitsUntilTheyAreErased(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	sees := func(line, want string) {
		t.Helper()
		if got := table.Do(line); !strings.Contains(got, want) {
			t.Fatalf("%s: want %q in\n%s", line, want, got)
		}
	}
	table.Do("alice /game new opponent:bob")
	for n := range 21 {
		if n%11 == 0 {
			table.Do(fmt.Sprintf("alice /psyker add name:Bearer%d type:librarian mastery:1", n))
		}
		table.Do("alice [Own trait]", "alice [Its side goes first]")
		sees(fmt.Sprintf("alice submit name:Charm%02d", n), map[bool]string{true: "is kept", false: "for this game only"}[n < 20])
	}
	sees("alice /privacy", "20 traits that you made")
	table.Do("alice /game end result:concede", "alice /privacy", "alice [Erase]", "alice [Erase]")
	if got := table.Do("alice /privacy"); strings.Contains(got, "trait") {
		t.Error(got)
	}
}
