package bot_test

import (
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
	"warpdealer/engine/armies"
)

func TestEveryUnitIsAddedByItsName(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{})
	table.Do("alice /game new opponent:bob")
	answers := [][2]string{{"What type of", "Librarian"}, {"How many models", "10 models"}, {"What is the mastery", "Mastery 1"}, {"Which god", "Tzeentch"}}
	tried := map[string]bool{}
	for _, u := range armies.Units() {
		if tried[u.Name] {
			continue
		}
		tried[u.Name] = true
		name := strings.ToUpper(u.Names[0])
		out := table.Do("alice /psyker add name:" + name)
		for _, a := range answers {
			if strings.Contains(out, a[0]) {
				if a[1] == "Librarian" && u.Type != "" || a[1] == "Mastery 1" && u.MinMastery > 0 && u.MinMastery == u.MaxMastery || a[1] == "Tzeentch" && u.God != "" {
					t.Errorf("%s is asked what the army list says:\n%s", u.Name, out)
				}
				out = table.Do("alice [" + a[1] + "]")
			}
		}
		if !strings.Contains(out, "Wargear and traits…") {
			t.Fatalf("%s is not added:\n%s", u.Name, out)
		}
		for _, trait := range armies.Traits() {
			if slices.Contains(u.Traits, trait.ID) && !strings.Contains(out, trait.Name.English) {
				t.Errorf("%s lacks %s:\n%s", u.Name, trait.ID, out)
			}
		}
		table.Do("alice /psyker remove name:" + name)
	}
}
