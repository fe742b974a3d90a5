package bot_test

import (
	"fmt"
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
		"bob /resolve hit strength:5 hits:d6 toughness:4", "bob /resolve vehicle strength:8 damage:d6 attack:template locations:10",
		"alice /game end result:win", "bob [Agree]")
	report, err := bot.Verify(lastFile(t, table, "bob", ".json"))
	check(t, err)
	for _, want := range []string{"scatter die", "artillery die", "For: cover", "Field save 4+", "tests for under 3", "Location 10", "To wound T4, 3+"} {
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

func TestARollInADMReachesTheDealtGame(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	seen := func(channel, text string) bool {
		return strings.Contains(fmt.Sprint(table.Discord.Messages(table.ChannelID(channel), table.UserID("erin"))), text)
	}
	const loose, which = "not part of any game's record", "Which one"
	for _, before := range []string{"alice /help", "alice #second /hulk new opponent:carol"} {
		if out := table.Do(before, "alice dm /roll dice:d6"); !strings.Contains(out, loose) {
			t.Errorf("after %s:\n%s", before, out)
		}
	}
	table.Do("alice #first /hulk new opponent:bob", "alice #first /game ready", "bob #first /game ready",
		"alice dm /roll dice:d6 for:Aegis", "alice dm /trader aim intelligence:7")
	if !seen("first", "Aegis") || !seen("first", "aims a robot") || seen("second", "Aegis") {
		t.Error("the rolls did not reach the one dealt game")
	}
	table.Do("alice #second /game ready", "carol #second /game ready")
	if out := table.Do("alice dm /roll dice:d6 for:Cover"); !strings.Contains(out, which) || seen("first", "Cover") || seen("second", "Cover") {
		t.Errorf("with two games:\n%s", out)
	}
	if table.Do("alice [alice against carol]"); seen("first", "Cover") || !seen("second", "Cover") {
		t.Error("the roll did not reach the game that was picked")
	}
	// Of alice's three games, only the psychic one knows /resolve.
	table.Do("alice #table-1 /help", "bob #table-1 /help")
	table.Do(dealt()...)
	if table.Do("alice dm /resolve test characteristic:8 pass:under dice:2"); !seen("table-1", "under 8") {
		t.Error("the test did not reach the psychic game")
	}
	table.Do("bob #first /game end result:concede", "bob #table-1 /game record game:2")
	if report, err := bot.Verify(lastFile(t, table, "bob", ".json")); err != nil || !strings.Contains(report, "Aegis") {
		t.Errorf("the record: %v\n%s", err, report)
	}
}
