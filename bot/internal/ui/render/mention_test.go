package render

import (
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/ui/text"
)

func TestLengthsCountMentionsInFull(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	const id, times = "1234567890123456789", 200
	catalog.MentionCommands("fr", []text.Command{{Name: "hulk turn", Local: "hulk tour", ID: id}})
	lines := slices.Repeat([]string{catalog.For("fr").T("hulk.refusal.no-turn")}, times)
	for _, screen := range []Screen{Say(lines...), Say(strings.Join(lines, " "))} {
		whole := 0
		for _, post := range screen.Posts() {
			whole += strings.Count(post.Message().Content, "</hulk turn:"+id+">") // Message clips what is too long
		}
		if whole != times {
			t.Errorf("%d of %d mentions are whole", whole, times)
		}
	}
}
