package trader

import (
	"slices"

	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// RobotTurn is the Procedure for all that a robot leaves to chance in one turn (X8).
type RobotTurn struct {
	table.IsAction
	Robot string `json:"robot"`
	// OneIn is its chance of a malfunction, or 0 if it has none.
	OneIn int `json:"one_in,omitempty"`
	// Weapons is as in RobotDamage.
	Weapons int     `json:"weapons,omitempty"`
	Effects Effects `json:"effects,omitempty"`
}

// RobotActed is how a robot's turn goes. What was not rolled is zero.
type RobotActed struct {
	table.IsFact
	Side    table.Side `json:"side"`
	Robot   string     `json:"robot"`
	OneIn   int        `json:"one_in,omitempty"`
	Weapons int        `json:"weapons,omitempty"`
	// Check is the roll for a malfunction, and Fault the one that it has this turn.
	Check dice.Result `json:"check,omitzero"`
	Fault Fault       `json:"fault,omitzero"`
	// Hour is its random direction, and Move its random distance in inches.
	Hour int         `json:"hour,omitempty"`
	Move dice.Result `json:"move,omitzero"`
	// Fire is the roll for burning, by which it Explodes as the turn ends.
	Fire     dice.Result `json:"fire,omitzero"`
	Explodes bool        `json:"explodes,omitempty"`
}

// Rolls reports whether the turn has any dice.
func (t RobotTurn) Rolls() bool {
	return t.OneIn > 0 || t.Effects.wanders() || t.Effects.stumbles() || t.Effects.has(Burning)
}

// Run rolls the malfunction first, since it counts as damage for the rest of the turn.
func (t RobotTurn) Run(by table.Side, die table.Die) (table.Fact, error) {
	malfunction := RobotMalfunction{OneIn: t.OneIn, Weapons: t.Weapons}
	unknown := slices.ContainsFunc(t.Effects, func(e Effect) bool { return !slices.Contains(effectsByRoll(), e) })
	if unknown || !t.Rolls() || !short(t.Robot) || t.OneIn != 0 && !malfunction.valid() {
		return nil, errOutOfRange
	}
	f := RobotActed{Side: by, Robot: t.Robot, OneIn: t.OneIn, Weapons: t.Weapons}
	if t.OneIn > 0 {
		f.Check, f.Fault = malfunction.check(die.Of(by))
	}
	now := t.Effects.With(f.Fault.Effect)
	if now.wanders() {
		f.Hour = die(by, clockHours)
	}
	if now.stumbles() && f.Fault.Effect != Coordination { // which has rolled the distance
		f.Move = roll(die.Of(by), 1, 6, 0)
	}
	if now.has(Burning) {
		f.Fire = roll(die.Of(by), 1, 6, 0)
		f.Explodes = f.Fire.Total == 6
	}
	return f, nil
}
