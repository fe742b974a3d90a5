package bot_test

import (
	"strings"
	"testing"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

func TestEveryKindOfRollIsReplayedFromTheRecord(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do(dealt()...)
	table.Do("alice /roll dice:scatter", "alice /roll dice:artillery", "bob /roll dice:off for:cover",
		"bob /resolve hit strength:5 save:3 field:4", "bob /resolve test characteristic:3 pass:under",
		"bob /resolve vehicle strength:8 damage:d6 attack:template locations:10",
		"alice /game end result:win", "bob [Agree]")
	report, err := bot.Verify(lastFile(t, table, "bob", ".json"))
	check(t, err)
	for _, want := range []string{"scatter die", "artillery die", "For: cover", "Field save 4+", "tests for under 3", "Location 10"} {
		if !strings.Contains(report, want) {
			t.Errorf("%q is not in:\n%s", want, report)
		}
	}
}

func TestARuleTappedTwiceIsPostedOnce(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /rule topic:G2", "alice [Post to the table]", "again")
	if seen := table.Discord.Messages(table.ChannelID("table-1"), table.UserID("bob")); len(seen) != 1 {
		t.Errorf("bob sees %d posts: %v", len(seen), seen)
	}
}

func TestALongRollOutsideAGameIsPublicToItsEnd(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	shown := table.Do("alice /resolve vehicle strength:10 damage:100d6 attack:template locations:10")
	if strings.Count(shown, "#table-1") < 2 || strings.Contains(shown, "only alice") {
		t.Errorf("want several messages, all public:\n%s", shown)
	}
}
