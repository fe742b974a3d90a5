package reference

import (
	"testing"

	"warpdealer/bot/internal/dealer"
)

func TestARuleIsFoundInEitherLanguageAndNamedInTheReaders(t *testing.T) {
	t.Parallel()
	catalog := load(t)
	for _, c := range []struct {
		typed           []string
		english, french string
	}{
		{[]string{"energy dr", "DRAIN D'ÉNERGIE", "drain d energie"}, "W4 · Energy Drain", "W4 · Drain d'énergie"},
		{[]string{"HOOD", "Coiffe", "capuche"}, "G2 · Psychic hood", "G2 · Coiffe psychique"},
		{[]string{"Range", "portée", "PORTEE"}, "R6 · Range", "R6 · Portée"},
		{[]string{"hand to hand", "corps a corps"}, "R6 · Hand-to-hand", "R6 · Corps à corps"},
	} {
		for locale, want := range map[string]string{"en-GB": c.english, "fr": c.french} {
			r := &dealer.Request{Transaction: &dealer.Transaction{Catalog: catalog}, Printer: catalog.For(locale)}
			for _, typed := range c.typed {
				if choices := suggest(r, typed); len(choices) == 0 || choices[0].Name != want {
					t.Errorf("%s: %q suggests %v, want %q first", locale, typed, choices, want)
				}
			}
		}
	}
}
