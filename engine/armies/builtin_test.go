package armies

import (
	"slices"
	"testing"

	"warpdealer/engine/cards"
)

func TestEveryPsykerHasKnownTraitsAndAKnownType(t *testing.T) {
	t.Parallel()
	traits, set := Traits(), cards.Builtin()
	if len(traits) != 60 || len(Psykers()) != 68 {
		t.Errorf("%d traits and %d psykers", len(traits), len(Psykers()))
	}
	for _, p := range Psykers() {
		if _, known := set.Type(p.Type); !known && p.Type != "" {
			t.Errorf("%s has the unknown type %s", p.Name, p.Type)
		}
		for _, id := range p.Traits {
			if !slices.ContainsFunc(traits, func(trait Trait) bool { return trait.ID == id }) {
				t.Errorf("%s has the unknown trait %s", p.Name, id)
			}
		}
	}
}

func TestEveryTraitIsInBothLanguages(t *testing.T) {
	t.Parallel()
	for _, trait := range Traits() {
		if trait.Name.French == "" || slices.ContainsFunc(trait.Rules, func(r Rule) bool { return r.Text.English == "" || r.Text.French == "" }) {
			t.Errorf("%s lacks a name or a text", trait.ID)
		}
	}
}
