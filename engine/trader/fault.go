package trader

import (
	"slices"

	"warpdealer/engine/dice"
)

// Effect is a result of the robots' damage table (X3).
type Effect string

// The effects, from the lowest roll to the highest.
const (
	Arm          Effect = "arm"
	Coordination Effect = "coordination"
	power        Effect = "power"
	jam          Effect = "jam"
	Weapon       Effect = "weapon"
	halt         Effect = "halt"
	control      Effect = "control"
	Burning      Effect = "burning"
	explosion    Effect = "explosion"
)

// effectsByRoll starts at a roll of 1. The numbers are a ruling: the text gives only the
// order, and 9 for control.
func effectsByRoll() []Effect {
	return []Effect{Arm, Arm, Arm, Coordination, power, jam, Weapon, halt, control, Burning, explosion}
}

// Effects is the special damage that a robot has.
type Effects []Effect

// With adds an effect, unless it is empty or there already.
func (e Effects) With(effect Effect) Effects {
	if effect == "" || e.has(effect) {
		return e
	}
	return append(slices.Clip(e), effect)
}

// Obeys reports whether the robot still moves as it is ordered (X8).
func (e Effects) Obeys() bool { return !e.has(jam, halt, control, Burning) }

func (e Effects) has(oneOf ...Effect) bool {
	return slices.ContainsFunc(e, func(effect Effect) bool { return slices.Contains(oneOf, effect) })
}

// wanders reports whether the robot moves in a random direction.
func (e Effects) wanders() bool { return e.has(control, Burning) && !e.has(halt) }

// stumbles reports whether it moves a random distance.
func (e Effects) stumbles() bool { return e.has(Coordination) && !e.has(halt, jam) }

// Fault is one roll on the damage table.
type Fault struct {
	Roll   dice.Result `json:"roll"`
	Effect Effect      `json:"effect"`
	// Further is the die that the effect calls for at once, if any: which arm
	// (1 is the left), the inches of the next move, the Initiative lost, which weapon.
	Further dice.Result `json:"further,omitzero"`
	// Hour is where a robot that is out of control goes next, if that was rolled.
	Hour int `json:"hour,omitempty"`
}

func lookUp(d10 dice.Result) Fault {
	byRoll := effectsByRoll()
	return Fault{Roll: d10, Effect: byRoll[min(d10.Total, len(byRoll))-1]}
}

// detail rolls the die that the effect calls for, if any.
func (f Fault) detail(die func(int) int, weapons int, direction bool) Fault {
	further := map[Effect]int{Arm: 2, Coordination: 6, power: 4, Weapon: weapons}
	if sides := further[f.Effect]; sides > 1 {
		f.Further = roll(die, 1, sides, 0)
	}
	if direction && (Effects{f.Effect}).wanders() {
		f.Hour = die(clockHours)
	}
	return f
}
