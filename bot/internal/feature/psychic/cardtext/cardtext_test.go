package cardtext

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

func TestHintsAreTranslatedUntilAClubChangesThem(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range cards.Builtin().Contents().Cards {
		if got := Hint(catalog.For(), c); got != c.Hint {
			t.Errorf("hints.en.toml gives %q: write %s = %q, as in cards.csv, and translate it", got, c.ID, c.Hint)
		}
		if got := Hint(catalog.For("fr"), c); c.Hint != "" && (got == c.Hint || strings.Contains(got, text.Missing)) {
			t.Errorf("%s in French is %q", c.ID, got)
		}
		c.Hint = "*ours*"
		if got := text.Markdown(Hint(catalog.For("fr"), c)); got != `\*ours\*` {
			t.Errorf("a club's text for %s became %q", c.ID, got)
		}
	}
}
