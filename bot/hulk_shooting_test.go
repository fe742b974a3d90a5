package bot_test

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestAGunIsFiredEmptyAndReloadedByTaps(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /hulk new opponent:bob", "alice [Ready]", "bob [Ready]", "alice channel [Start turn 1]")
	wantText(t, table.Do("alice channel [Overwatch]"), "Overwatch fires in the other side's part.")
	for range 6 {
		table.Do("alice channel [Flamer]")
	}
	wantText(t, table.Do("alice dm [Flamer]"), "That gun has too few shots left.")
	wantText(t, table.Do("alice dm [Reload]"), "Heavy flamer: 6 shots.")
	wantText(t, table.Do("alice /hulk shoot weapon:heavy-flamer gun:2 target:nobody"), "Heavy flamer 2 at an empty section. 5 shots left.")
	wantText(t, table.Do("alice dm [Flamer…]"), "[No. 1, 6 left]")
}

func TestASecondTapOnAShotFiresNothing(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /hulk new opponent:bob", "alice [Ready]", "bob [Ready]", "alice channel [Start turn 1]")
	table.Do("alice channel [Cannon]", "again")
	wantText(t, table.Do("alice /game status"), "Assault cannon: 9 shots")
}

func TestASecondClaimOnBlipsJoinsTheFirst(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /hulk new opponent:bob", "alice [Ready]", "bob [Ready]", "bob dm [Draw 3 blips]", "alice channel [Start turn 1]",
		"alice dm [Blip seen…]", "alice [Blip 1]", "alice dm [Blip seen…]", "alice [Blip 2]", "alice dm [Blip killed…]", "alice [Blip 3 is killed]")
	out := table.Do("bob channel [Agree]")
	if strings.Contains(out, "lapses") {
		t.Errorf("a claim that was added to has not lapsed:\n%s", out)
	}
	if strings.Contains(out, "Blip 3 is turned over") {
		t.Errorf("a killed blip is shown:\n%s", out)
	}
	for _, want := range []string{"Blip 1 is turned over", "Blip 2 is turned over", "Blip 3 is killed."} {
		wantText(t, out, want)
	}
}

func TestAShotTypedAsARollIsCalled(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{Seed: 3})
	table.Do("alice /hulk new opponent:bob", "alice [Ready]", "bob [Ready]", "alice [Start turn 1]")
	for _, line := range []string{"alice /roll dice:2d6 for:heavy bolter", "bob /roll dice:2d6 for:bolter"} {
		if out := table.Do(line); strings.Contains(out, "instead") {
			t.Errorf("%s is no storm bolter's shot:\n%s", line, out)
		}
	}
	for _, c := range []struct{ roll, want string }{
		{"3d6 for:Canon d'assaut", "Assault cannon at Genestealer needs 5+"},
		{"2d6 for:overwatch", "rolls 4, 4: **miss**. **Jam**"},
		{"2d6 Bolter", "Storm bolter at Genestealer needs 6 and rolls 2, 4: **miss**."},
		{"3d6 for:flamer", "Heavy flamer at Genestealer ×3 needs 2+"},
		{"2d6+1 for:bolter", "Tap **Bolter** instead, and I call"},
		{"2d6 for:cannon", "Tap **Cannon** instead, and I call"},
	} {
		wantText(t, table.Do("alice /roll dice:"+c.roll), c.want)
	}
}
