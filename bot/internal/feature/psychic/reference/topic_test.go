package reference

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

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

func TestTheManualAndTheLookUpHaveTheSameRules(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../../../../../docs/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	catalog := load(t)
	var documented []topic
	for _, row := range regexp.MustCompile(`(?m)^\| ([A-Z]\d+)\b.*`).FindAllStringSubmatch(string(manual), -1) {
		rule := topic(row[1])
		documented = append(documented, rule)
		if found := search(catalog, strings.ToLower(row[1])); len(found) == 0 || found[0] != rule {
			t.Errorf("%s finds %v", rule, found)
		}
		if strings.Contains(row[0], "**Ruling") && rule.part(catalog.For(), "ruling") == "" {
			t.Errorf("%s lacks its ruling", rule)
		}
	}
	for _, rule := range topics() {
		if !slices.Contains(documented, rule) && !strings.HasPrefix(string(rule), "R6-") {
			t.Errorf("%s is not in the manual", rule)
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
		if found := search(catalog, typed); len(found) == 0 || found[0] != want {
			t.Errorf("%q finds %v, want %s first", typed, found, want)
		}
	}
}
