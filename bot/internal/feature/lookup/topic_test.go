package lookup

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/hulk"
	"warpdealer/bot/internal/feature/psychic"
	"warpdealer/bot/internal/feature/trader"
	"warpdealer/bot/internal/ui/text"
)

func load(t *testing.T) *text.Catalog {
	t.Helper()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	return catalog
}

func everyTopic() []topic {
	return topics([]dealer.Feature{psychic.Feature(), hulk.Feature(), trader.Feature()})
}

// ruleRows is the rows of a manual's tables that begin with a rule's number.
func ruleRows(t *testing.T, manual string) [][]string {
	t.Helper()
	page, err := os.ReadFile("../../../../docs/" + manual)
	if err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(?m)^\| ([A-Z]\d+)\b.*`).FindAllStringSubmatch(string(page), -1)
}

func TestTheManualsAndTheLookUpHaveTheSameRules(t *testing.T) {
	t.Parallel()
	catalog, all := load(t), everyTopic()
	ruling := regexp.MustCompile(`\*\*Ruling|Rulings?:`)
	var documented []topic
	for _, row := range slices.Concat(ruleRows(t, "rules.md"), ruleRows(t, "other-games.md")) {
		rule := topic(row[1])
		documented = append(documented, rule)
		if found := search(catalog, all, nil, strings.ToLower(row[1])); len(found) == 0 || found[0] != rule {
			t.Errorf("%s finds %v: add it to its feature's Topics, and to the catalog", rule, found)
		}
		if ruling.MatchString(row[0]) && rule.part(catalog.For(), "ruling") == "" {
			t.Errorf("%s lacks its ruling", rule)
		}
	}
	for _, rule := range all {
		if !slices.Contains(documented, topic(rule.number())) {
			t.Errorf("%s is in no manual", rule)
		}
		if rule.part(catalog.For(), "title") == "" || rule.part(catalog.For(), "text") == "" {
			t.Errorf("%s lacks a title or a text", rule)
		}
	}
}

func TestR6_GuidanceIsFoundByAFewLetters(t *testing.T) {
	t.Parallel()
	catalog := load(t)
	for typed, want := range map[string]topic{
		"targ": "R6-targets", "RANGE": "R6-range", "vehic": "R6-vehicles", "moral": "R6-morale", "split sq": "R6-split-squads",
		"hand to hand": "R6-hand-to-hand", "melee": "R6-hand-to-hand", "hedges": "R6-shots", "woods hills": "R6-shots",
		"R6 · Morale": "R6-morale",
	} {
		if found := search(catalog, everyTopic(), nil, typed); len(found) == 0 || found[0] != want {
			t.Errorf("%q finds %v, want %s first", typed, found, want)
		}
	}
}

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
		{[]string{"blip", "BLIPS", "sac de blips"}, "S4 · Blips", "S4 · Blips"},
		{[]string{"psychic storm", "tempete psy"}, "S8 · Librarians' powers", "S8 · Pouvoirs des Archivistes"},
		{[]string{"malfunction", "panne"}, "X3 · Robot damage and malfunctions", "X3 · Dégâts et pannes des robots"},
	} {
		for _, typed := range c.typed {
			found := search(catalog, everyTopic(), nil, typed)
			if len(found) == 0 || found[0].name(catalog.For("en-GB")) != c.english || found[0].name(catalog.For("fr")) != c.french {
				t.Errorf("%q finds %v, want %q first, in French %q", typed, found, c.english, c.french)
			}
		}
	}
}

func TestAGameMeetsAnothersRulesOnlyByAsking(t *testing.T) {
	t.Parallel()
	catalog, own := load(t), topics([]dealer.Feature{psychic.Feature()})
	for _, typed := range []string{"", "s", "x", "bl", "psi", "force", "librarian", "patriarch", "turn", "damage", "W1"} {
		found := search(catalog, everyTopic(), own, typed)
		if len(found) == 0 || slices.ContainsFunc(found, func(t topic) bool { return !slices.Contains(own, t) }) {
			t.Errorf("%q finds %v, want psychic rules alone", typed, found)
		}
	}
	for typed, want := range map[string]topic{"s8": "S8", "X3 · Robot damage and malfunctions": "X3", "ambush": "S5"} {
		if found := search(catalog, everyTopic(), own, typed); len(found) == 0 || found[0] != want {
			t.Errorf("%q finds %v, want %s first", typed, found, want)
		}
	}
}
