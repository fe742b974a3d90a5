package script

import (
	"strings"
	"testing"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"help", "dms bob closed", "locale bob en-GB", "@Al #t /game new flux:2d6", "bob dm [Pass]", "bob 1, 2", `bob submit a:"b c"`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := parse(text)
		switch {
		case err != nil:
			if l.who != "" || err.Error() == "" {
				t.Fatalf("%+v beside the error %q", l, err)
			}
		case l.verb >= verbDMs && !namePattern.MatchString(l.who), l.verb == verbNumbers && len(l.numbers) == 0,
			l.verb == verbLabel && l.rest == "", !strings.Contains(text, l.rest):
			t.Fatalf("read as %+v", l)
		}
	})
}
