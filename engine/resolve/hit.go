package resolve

import (
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// ModelHit is the Procedure for a hit on a model (R1). A save of 0 is not rolled.
type ModelHit struct {
	table.IsAction
	Strength int `json:"strength"`
	// Armour is the save before its modifier, on ArmourDice D6.
	Armour     int `json:"armour,omitempty"`
	ArmourDice int `json:"armour_dice"`
	Field      int `json:"field,omitempty"`
}

// SavesRolled is a hit's modifier, and each save that was asked for.
type SavesRolled struct {
	table.IsFact
	Side     table.Side `json:"side"`
	Strength int        `json:"strength"`
	Modifier int        `json:"modifier"`
	Armour   Save       `json:"armour,omitzero"`
	Field    Save       `json:"field,omitzero"`
}

// Save is one saving throw. Roll has no faces if its dice could not reach Needs.
type Save struct {
	Base  int         `json:"base"`
	Needs int         `json:"needs"`
	Roll  dice.Result `json:"roll"`
	Saved bool        `json:"saved,omitempty"`
}

// Run rolls each save on its own: how they combine is for the wargear to say.
func (h ModelHit) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !within(h.Strength, 1, MaxStrength) || !within(h.ArmourDice, 1, MaxSaveDice) ||
		h.Armour != 0 && !within(h.Armour, MinSave, MaxSave) || h.Field != 0 && !within(h.Field, MinSave, 6) {
		return nil, errOutOfRange
	}
	f := SavesRolled{Side: by, Strength: h.Strength, Modifier: saveModifier(h.Strength)}
	f.Field = save(h.Field, 0, 1, die.Of(by))
	f.Armour = save(h.Armour, f.Modifier, h.ArmourDice, die.Of(by))
	return f, nil
}

func save(base, modifier, count int, die func(int) int) Save {
	if base == 0 {
		return Save{}
	}
	t := throw(1, base-modifier, count, die)
	s := Save{Base: base, Needs: t.Needs, Roll: dice.Result{Expr: d6(count)}, Saved: t.Successes > 0}
	if len(t.Rolls) > 0 {
		s.Roll = t.Rolls[0]
	}
	return s
}

func d6(count int) dice.Expr { return dice.Expr{Groups: []dice.Group{{Count: count, Sides: 6}}} }
