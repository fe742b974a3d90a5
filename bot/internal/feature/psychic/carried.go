package psychic

import (
	"slices"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
)

// carried is a bearer's gear and traits as they stand, or "". Its stores share their
// cards (G5), which are shown on the first. A trait that is only a power is left to the powers.
func (v wording) carried(p psychic.PsykerView) string {
	var names []string
	stored := p.Stored
	add := func(name string, stores, spent bool) {
		switch {
		case spent:
			name = v.T("gear.spent", "item", name)
		case stores && stored > 0:
			name, stored = v.T("gear.holding", "item", name, "force", stored), 0
		}
		names = append(names, name)
	}
	for _, i := range items(p.Gear) {
		add(v.item(i, p.Gear), i == item(p.Gear.Weapon), i == runes && p.RunesUsed || i == stone && p.StoneUsed)
	}
	for _, t := range kit.Only(p.Traits, isMoreThanPower) {
		add(v.name(t.Name), psychic.Sheet{Traits: []armies.Trait{t}}.Capacity() > 0, slices.Contains(p.Spent, t.ID))
	}
	return commas(names)
}

func isMoreThanPower(t armies.Trait) bool {
	return len(t.Rules) > 1 || t.Rules[0].Mechanism != armies.FixedPower
}
