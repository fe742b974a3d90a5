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
