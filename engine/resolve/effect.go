package resolve

import (
	"cmp"
	"strconv"

	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// Target is the figures of a model, or of a vehicle.
type Target struct {
	// Toughness is 0 if the players roll to wound themselves: each hit then goes to the saves.
	Toughness int `json:"toughness,omitempty"`
	// Armour is the save before its modifier, on ArmourDice D6, or on one if that is 0.
	// A save of 0 is not rolled.
	Armour     int `json:"armour,omitempty"`
	ArmourDice int `json:"armour_dice,omitempty"`
	Field      int `json:"field,omitempty"`
	// Tested is the value of the characteristic that the effect tests.
	Tested int `json:"tested,omitempty"`
	// Vehicle is a vehicle's armour where it is hit. It is 0 for a model.
	Vehicle int `json:"vehicle,omitempty"`
}

// Effect is the Procedure for all that a power does to one target (R1, R2, R4, R7).
// Each figure has one value, as from Card.EffectAt. Only the damage and the save
// modifier may be unknown. A vehicle takes no test.
type Effect struct {
	table.IsAction
	Effect cards.Effect `json:"effect"`
	Target Target       `json:"target"`
}

// EffectRolled is the arithmetic of an Effect. A step that was not reached is zero.
type EffectRolled struct {
	table.IsFact
	Side   table.Side   `json:"side"`
	Effect cards.Effect `json:"effect"`
	Target Target       `json:"target"`
	// Test spares the target if it is passed.
	Test    CharacteristicTested `json:"test,omitzero"`
	Hits    dice.Result          `json:"hits,omitzero"`
	ToWound Throws               `json:"to_wound,omitzero"`
	// Modifier is that of the armour save.
	Modifier int    `json:"modifier,omitempty"`
	Armour   Throws `json:"armour,omitzero"`
	Field    Throws `json:"field,omitzero"`
	// Unsaved is the hits that wounded and were not saved.
	Unsaved int `json:"unsaved,omitempty"`
	// Damage has a roll for each of those, and Wounds is their sum. Both are zero if the
	// damage is unknown.
	Damage []dice.Result `json:"damage,omitempty"`
	Wounds int           `json:"wounds,omitempty"`
	// Penetrations has a roll for each hit on a vehicle. Unknown damage is left out of it.
	Penetrations []Penetration `json:"penetrations,omitempty"`
}

// Throws is the same throw made for each of several hits. It has no Rolls if its dice
// could not reach Needs.
type Throws struct {
	Needs     int           `json:"needs"`
	Rolls     []dice.Result `json:"rolls,omitempty"`
	Successes int           `json:"successes,omitempty"`
}

func throw(times, needs, count int, die func(int) int) Throws {
	t := Throws{Needs: needs}
	for i := 0; i < times && needs <= 6*count; i++ {
		roll := d6(count).Roll(die)
		if t.Rolls = append(t.Rolls, roll); roll.Total >= needs {
			t.Successes++
		}
	}
	return t
}

// toWound is the least D6 that wounds, or 7 if none does (R7).
func toWound(strength, toughness int) int {
	if toughness-strength == 3 {
		return 6
	}
	return min(max(4+toughness-strength, 2), 7)
}

func saveModifier(strength int) int { return -min(max(strength-3, 0), 6) }

// number is 0 for a figure that is a word, or unknown.
func number(f cards.Figure) int {
	n, _ := strconv.Atoi(string(f))
	return n
}

// expr is 0 for a figure that is unknown.
func expr(f cards.Figure) dice.Expr {
	e, _ := dice.Parse(string(f))
	return e
}

// Check reports whether e can be rolled.
func (e Effect) Check() error {
	c, t := e.Effect, e.Target
	switch {
	case c.Check() != nil, !within(t.Toughness, 0, MaxToughness), !within(t.ArmourDice, 0, MaxSaveDice),
		t.Armour != 0 && !within(t.Armour, MinSave, MaxSave), t.Field != 0 && !within(t.Field, MinSave, 6),
		!within(t.Tested, 0, MaxCharacteristic), !within(t.Vehicle, 0, MaxArmour):
		return errOutOfRange
	case !c.Rolls(), c.Strikes() && (c.Hits == "" || c.Strength == ""), t.Vehicle > 0 && number(c.Strength) == 0,
		t.Vehicle == 0 && c.Test != cards.Test{} && (c.Test.Dice == 0 || c.Test.Pass == ""):
		return errUnknownFigure
	}
	return nil
}

// Run checks the effect, and rolls it.
func (e Effect) Run(by table.Side, die table.Die) (table.Fact, error) {
	if err := e.Check(); err != nil {
		return nil, err
	}
	return e.Roll(by, die), nil
}

// Roll rolls an effect that has been checked: each step, for the hits that the one before has left.
func (e Effect) Roll(by table.Side, die table.Die) EffectRolled {
	f := EffectRolled{Side: by, Effect: e.Effect, Target: e.Target}
	if test := e.Effect.Test; test != (cards.Test{}) && e.Target.Vehicle == 0 {
		f.Test = CharacteristicTest{Characteristic: e.Target.Tested, Dice: test.Dice, Pass: Pass(test.Pass)}.roll(by, die)
	}
	if f.Test.Passed || !e.Effect.Strikes() {
		return f
	}
	f.Hits = expr(e.Effect.Hits).Roll(die.Of(by))
	if e.Target.Vehicle == 0 {
		f.wound(die.Of(by))
		return f
	}
	hit := VehicleHit{Strength: number(e.Effect.Strength), Damage: expr(e.Effect.Damage), Armour: e.Target.Vehicle}
	for range f.Hits.Total {
		f.Penetrations = append(f.Penetrations, hit.penetrate(die.Of(by)))
	}
	return f
}

func (f *EffectRolled) wound(die func(int) int) {
	e, t, left := f.Effect, f.Target, f.Hits.Total
	if f.Modifier = number(e.Save); e.Save == "" {
		f.Modifier = saveModifier(number(e.Strength))
	}
	if left > 0 && t.Toughness > 0 && e.Strength != cards.Automatic {
		f.ToWound = throw(left, toWound(number(e.Strength), t.Toughness), 1, die)
		left = f.ToWound.Successes
	}
	if left > 0 && t.Armour > 0 && e.Save != cards.NoSave {
		f.Armour = throw(left, max(t.Armour-f.Modifier, 1), cmp.Or(t.ArmourDice, 1), die)
		left -= f.Armour.Successes
	}
	if left > 0 && t.Field > 0 {
		f.Field = throw(left, t.Field, 1, die)
		left -= f.Field.Successes
	}
	f.Unsaved = left
	for i := 0; i < left && e.Damage != ""; i++ {
		roll := expr(e.Damage).Roll(die)
		f.Damage, f.Wounds = append(f.Damage, roll), f.Wounds+roll.Total
	}
}
