package bot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/testing/transcript"
)

// The stand-in fails the test for any message past Discord's limits.
func TestTheLargestGameKeepsWithinDiscordsLimits(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /game new opponent:bob flux:10", "alice /game rules", "alice [Two sets]")
	types := []string{"librarian", "inquisitor", "adeptus", "weirdboy", "farseer", "hive-tyrant", "squat-ancestor", "daemon god:nurgle", "daemon god:slaanesh"}
	// Each character of these names doubles when it is escaped.
	name := func(i int) string { return fmt.Sprintf("%s%02d", strings.Repeat("*", 38), i) }
	for i := range 20 {
		table.Do(fmt.Sprintf("alice /psyker add name:%s type:%s mastery:4 models:99", name(i), types[i%len(types)]))
		table.Do(fmt.Sprintf("bob /psyker add name:%s type:%s mastery:%d", name(20+i), types[i%len(types)], 1+i%4))
	}
	if out := table.Do("alice /psyker add name:One more type:adeptus mastery:1"); !strings.Contains(out, "20 psykers at most") {
		t.Errorf("a 21st psyker got:\n%s", out)
	}
	table.Do("alice /game ready cut:"+strings.Repeat("_", 200), "bob /game ready cut:"+strings.Repeat("|", 200))
	if out := table.Do("alice /hand", "alice [Page 2]"); !strings.Contains(out, "Page") {
		t.Errorf("the second page is:\n%s", out)
	}
	table.Do("alice dm /hand", "alice dm [Card…]", "alice dm [Smite]", "alice dm [My note…]", "alice submit note:"+strings.Repeat("*", 200), "alice dm [Card…]")
	if out := table.Do("alice dm [Smite]"); !strings.Contains(out, "(your note)") || !strings.Contains(out, "cards.png") {
		t.Errorf("the card is:\n%s", out)
	}
	table.Do("alice dm [Back]", "alice [Keep]", "bob [Keep]")
	autoplay(t, table, 1, 1, nil)
	table.Do("alice /roll dice:100d1000+10000", "alice dm /game status", "alice [More…]")

	status := table.Do("carol /game status")
	for i := range 40 {
		if !strings.Contains(status, name(i)) {
			t.Errorf("the status lacks %s", name(i))
		}
	}
}

func TestANameIsOnlyEverText(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /game new opponent:bob")
	cursor := table.Discord.Cursor()
	table.Do("alice /psyker add name:@everyone **x** type:adeptus mastery:1",
		"alice /psyker add name:<@"+table.UserID("alice")+"> type:adeptus mastery:1")
	for _, change := range table.Discord.Changes(cursor) {
		if len(change.Message.Pinged) > 0 {
			t.Errorf("%q pings %v", change.Message.Content, change.Message.Pinged)
		}
	}
	table.Do("alice [Ready]", "bob [Ready]", "alice [Keep]")
	posts := table.Discord.Messages(table.ChannelID("table-1"), table.UserID("bob"))
	last := posts[len(posts)-1]
	if want := `\@everyone \*\*x\*\* (1)`; !slices.ContainsFunc(posts, func(m standin.Message) bool { return !m.Ephemeral && strings.Contains(m.Content, want) }) {
		t.Errorf("no post has %q", want)
	}
	if label := last.Controls()[0].Options[0].Label; label != "@everyone **x** dies" {
		t.Errorf("the menu has %q", label)
	}
}
