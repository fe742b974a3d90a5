package cardtext

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

func TestASummaryAddsOnlyTheFiguresThatItsTextLacks(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	blast := cards.Effect{Hits: "D3", Strength: "4/5/6", Save: "-2"}
	for _, c := range []struct {
		language, hint, french string
		effect                 cards.Effect
		force                  int
		want                   string
	}{
		{"en", "", "", cards.Effect{}, Uncast, ""},
		{"en", "", "", blast, Uncast, "D3 hits, S4/5/6, save −2"},
		{"en", "", "", blast, 2, "D3 hits, S5, save −2"},
		{"en", "D3 hits at S4/5/6, save -2", "", blast, Uncast, "D3 hits at S4/5/6, save -2"},
		{"en", "D3 hits at S4/5/6, save -2", "", blast, 3, "D3 hits at S4/5/6, save -2 (S6)"},
		{"fr", "fire", "du feu", blast, 1, "du feu (D3 touches, F4, sauvegarde −2)"},
		{"en", "an S10 hit", "", cards.Effect{Hits: "1", Strength: "1"}, 1, "an S10 hit (1 hit, S1)"},
		{"en", "", "", cards.Effect{Strength: cards.Automatic, Damage: "2", Save: cards.NoSave}, 1, "wounds automatically, 2 wounds, no armour save"},
		{"en", "", "", cards.Effect{Test: cards.Test{Characteristic: cards.Leadership, Dice: 2}}, 1, "Leadership test on 2D6"},
	} {
		card := cards.Card{Cost: cards.Cost{Min: 1, Max: 3}, Hint: c.hint, HintFrench: c.french, Effect: c.effect}
		if got := text.Plain(Summary(catalog.For(c.language), card, c.force)); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	for _, p := range []text.Printer{catalog.For(), catalog.For("fr")} {
		for _, c := range cards.Builtin().Contents().Cards {
			if got := Summary(p, c, Uncast); got != Hint(p, c) {
				t.Errorf("%s repeats its figures: %s", c.ID, got)
			}
		}
		for _, c := range cards.Starter().Contents().Cards {
			said := Name(p, c.Name) + Summary(p, c, Uncast)
			if own := map[string]string{"en": c.Hint, "fr": c.HintFrench}[p.Language]; text.Redacted(said) != said || !strings.Contains(said, own) {
				t.Errorf("%s is not in our own words: %q", c.ID, said)
			}
			if c.Hint, c.HintFrench = "*a*", "*a*"; text.Markdown(Hint(p, c)) != `\*a\*` {
				t.Errorf("a club's text for %s is not escaped", c.ID)
			}
		}
	}
}
