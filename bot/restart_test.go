package bot_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestRestartingBeforeEveryTapChangesNothing(t *testing.T) {
	t.Parallel()
	steady, shaky := transcript.Open(t, local.Options{}), transcript.Open(t, local.Options{})
	for _, line := range dealt() {
		steady.Do(line)
		shaky.Do("restart", line)
	}
	want := autoplay(t, steady, 1, 2, nil)
	got := autoplay(t, shaky, 1, 2, func(string) { shaky.Do("restart") })
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("restarts changed the game (-steady +restarted):\n%s", diff)
	}
}
