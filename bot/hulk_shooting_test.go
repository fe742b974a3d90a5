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
	if strings.Contains(out, "Blip 3 is turned over") {
		t.Errorf("a killed blip is shown:\n%s", out)
	}
	for _, want := range []string{"Blip 1 is turned over", "Blip 2 is turned over", "Blip 3 is killed."} {
		wantText(t, out, want)
	}
}
