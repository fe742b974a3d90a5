package bot_test

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestSquadsAreRememberedUntilTheirPlayerIsErased(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	says := func(want string, lines ...string) {
		t.Helper()
		if out := table.Do(lines...); !strings.Contains(out, want) {
			t.Fatalf("%q is not in:\n%s", want, out)
		}
	}
	end := []string{"alice channel [Ready]", "bob channel [Ready]", "alice /game end result:draw", "bob [Agree]"}
	table.Do("alice /hulk new opponent:bob", "alice /hulk setup squads:shield")
	table.Do(end...)
	says("Squads include: Marine (shield).", "alice /hulk new opponent:bob", "alice [Squads…]", "alice [Same as last game]")
	says("Mission: 2 sergeants.\n            -#", "alice channel [Squads…]", "alice [Usual weapons only]")
	table.Do(end...)
	says("The Space Hulk squads that you last listed", "alice /privacy")
	table.Do("alice 1", "alice 2")
	if out := table.Do("alice /hulk new opponent:bob", "alice [Squads…]"); strings.Contains(out, "shield)") {
		t.Errorf("the list outlived its player:\n%s", out)
	}
}
