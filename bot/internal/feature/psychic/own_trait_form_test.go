package psychic

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
)

func TestEveryMechanismHasAFormWhoseEveryChoiceMakesATrait(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range []string{text.English, "fr"} {
		r := &dealer.Request{Printer: catalog.For(language)}
		for _, m := range armies.Mechanisms() {
			form, err := traitFormOf(m)
			fields := form.fields(r.Printer)
			if title := r.T("own-trait.mechanism." + string(m)); err != nil || len(fields) > 5 || utf8.RuneCountInString(title) > 45 || strings.Contains(fmt.Sprint(fields), text.Missing) {
				t.Fatalf("%s: %v, %v", title, fields, err)
			}
			answers := dealer.Form{"name": "Amulet"}
			for _, f := range fields {
				if utf8.RuneCountInString(f.Label) > 45 || len(f.Options) > render.MaxOptions {
					t.Errorf("%s: %q has %d options", m, f.Label, len(f.Options))
				}
				if f.Required && len(f.Options) > 0 {
					answers[f.ID] = f.Options[0].Value
				}
			}
			if _, err := form.read(r, answers); err != nil {
				t.Errorf("%s refuses %v", m, answers)
			}
			for _, f := range fields {
				for _, o := range f.Options {
					answers[f.ID] = o.Value
					if _, err := form.read(r, answers); err != nil {
						t.Errorf("%s refuses %v", m, answers)
					}
				}
			}
		}
	}
}
