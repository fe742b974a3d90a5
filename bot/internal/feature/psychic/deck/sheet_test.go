package deck

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

func TestAnInventedCardIsCreditedToWarpdealerAlone(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	card := cards.Card{
		ID: "zap", Discipline: "ork", Name: cards.Name{English: "Zap"}, Cost: cards.Cost{Min: 1, Max: 1},
		Target: cards.TargetEnemy, Effect: cards.Effect{Hits: "D3"}, Invented: true,
	}
	got := text.Bare(strings.Join(sheet{Printer: catalog.For(text.English), set: builtin(), card: card}.lines(), "\n"))
	if !strings.Contains(got, "Effect: hits D3\n") || !strings.Contains(got, "model-made, and not play-tested") || strings.Contains(got, "(") {
		t.Errorf("the sheet is:\n%s", got)
	}
}
