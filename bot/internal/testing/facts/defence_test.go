package facts_test

import (
	"slices"
	"sync"

	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

var builtinTraits = sync.OnceValue(armies.Traits)

// traits is a few built-in traits, or none.
func traits(c chooser) (picked []armies.Trait) {
	for range c.IntN(5) {
		if t := oneOf(c, builtinTraits()...); !slices.ContainsFunc(picked, func(o armies.Trait) bool { return o.ID == t.ID }) {
			t.Aliases = nil // a game does not store them
			picked = append(picked, t)
		}
	}
	return picked
}

// defences lists the wards, saves, draws and stores that a side's views allow.
func defences(view psychic.PublicView, own psychic.SideView) (plays []table.Action) {
	if own.Answers != nil {
		for _, rule := range own.Answers.Defences {
			plays = append(plays, psychic.Defend{Rule: rule.ID})
		}
	}
	for _, rule := range view.Saves[own.Side].Rules {
		plays = append(plays, psychic.RollSave{Power: view.Saves[own.Side].Power.ID, Rule: rule.ID})
	}
	for _, rule := range own.Draws {
		plays = append(plays, psychic.DrawExtra{Rule: rule.ID})
	}
	for _, store := range own.Stores {
		plays = append(plays, psychic.StoreDealt{Stored: psychic.Stored{Psyker: store.Trait.Bearer.ID, Cards: store.Max}})
	}
	return plays
}
