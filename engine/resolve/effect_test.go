package resolve

import (
	"errors"
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

func TestR7_ToWound(t *testing.T) {
	for i, want := range []int{2, 2, 2, 3, 4, 5, 6, 6, 7, 7} {
		if got := toWound(5, i+1); got != want {
			t.Errorf("Strength 5 wounds Toughness %d on %d, want %d", i+1, got, want)
		}
	}
}

func TestAnEffectRollsOnlyTheStepsThatItReaches(t *testing.T) {
	marine := Target{Toughness: 4, Armour: 3, Tested: 4}
	dodge := cards.Test{Characteristic: cards.Initiative, Dice: 1, Pass: cards.Under}
	for name, c := range map[string]struct {
		effect          cards.Effect
		target          Target
		faces           []int
		unsaved, wounds int
	}{
		"every step": {cards.Effect{Hits: "D6", Strength: "5", Damage: "D3", Test: dodge}, Target{Toughness: 4, Armour: 3, Field: 4, Tested: 4},
			[]int{4, 5, 2, 3, 3, 6, 6, 5, 4, 4, 1, 4, 3, 1, 2, 3}, 2, 5},
		"spared":          {cards.Effect{Hits: "1", Strength: "6", Damage: "1", Test: dodge}, marine, []int{3}, 0, 0},
		"only a test":     {cards.Effect{Test: dodge}, marine, []int{5}, 0, 0},
		"too tough":       {cards.Effect{Hits: "3", Strength: "1", Damage: "1"}, Target{Toughness: 5}, nil, 0, 0},
		"no save":         {cards.Effect{Hits: "1", Strength: "auto", Damage: "2", Save: "none"}, marine, nil, 1, 2},
		"field stays":     {cards.Effect{Hits: "1", Strength: "auto", Damage: "2", Save: "none"}, Target{Armour: 3, Field: 2}, []int{2}, 0, 0},
		"card's modifier": {cards.Effect{Hits: "1", Strength: "9", Damage: "1", Save: "0"}, marine, []int{2, 3}, 0, 0},
		"beyond one die":  {cards.Effect{Hits: "1", Strength: "7", Damage: "1"}, marine, []int{2}, 1, 1},
		"on two dice":     {cards.Effect{Hits: "2", Strength: "7", Damage: "1"}, Target{Armour: 3, ArmourDice: 2}, []int{3, 4, 3, 3}, 1, 1},
		"unknown damage":  {cards.Effect{Hits: "1", Strength: "4"}, marine, []int{4, 3}, 1, 0},
	} {
		if f, _ := run[EffectRolled](t, Effect{Effect: c.effect, Target: c.target}, c.faces...); f.Unsaved != c.unsaved || f.Wounds != c.wounds {
			t.Errorf("%s: %+v", name, f)
		}
	}
	f, _ := run[EffectRolled](t, Effect{Effect: cards.Effect{Hits: "2", Strength: "6", Damage: "D3", Test: dodge}, Target: Target{Vehicle: 21}}, 2, 4, 9, 2, 4, 8)
	if p := f.Penetrations; len(p) != 2 || !p[0].Through || p[1].Through {
		t.Errorf("21 and 20 against armour 21: %+v", p)
	}
}

func TestAnEffectInventsNoFigure(t *testing.T) {
	for want, effects := range map[Refusal][]Effect{
		errUnknownFigure: {{}, {Effect: cards.Effect{Hits: "1"}}, {Effect: cards.Effect{Strength: "4"}},
			{Effect: cards.Effect{Test: cards.Test{Characteristic: cards.Strength, Dice: 1}}},
			{Effect: cards.Effect{Hits: "1", Strength: "auto"}, Target: Target{Vehicle: 20}}},
		errOutOfRange: {{Effect: cards.Effect{Hits: "1", Strength: "4/5"}}, {Effect: cards.Effect{Hits: "99", Strength: "4"}},
			{Effect: cards.Effect{Hits: "1", Strength: "4"}, Target: Target{Field: 7}}},
	} {
		for _, e := range effects {
			if _, err := e.Run(table.First, nil); !errors.Is(err, want) {
				t.Errorf("%+v: %v, want %v", e, err, want)
			}
		}
	}
}
