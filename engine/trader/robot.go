package trader

import (
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// RobotAim is the Procedure for a robot with a friend nearer than its target (X2).
type RobotAim struct {
	table.IsAction
	Intelligence int `json:"intelligence"`
}

// RobotAimed is whom the robot shoots.
type RobotAimed struct {
	table.IsFact
	Side         table.Side  `json:"side"`
	Intelligence int         `json:"intelligence"`
	Roll         dice.Result `json:"roll"`
	Mistaken     bool        `json:"mistaken,omitempty"`
}

// Run rolls 2D6 against the robot's Intelligence.
func (a RobotAim) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !within(a.Intelligence, 1, MaxCharacteristic) {
		return nil, errOutOfRange
	}
	r := roll(die.Of(by), 2, 6, 0)
	return RobotAimed{Side: by, Intelligence: a.Intelligence, Roll: r, Mistaken: r.Total > a.Intelligence}, nil
}

// Effect is a result of the robots' damage table (X3).
type Effect string

// The effects, from the lowest roll to the highest.
const (
	Arm          Effect = "arm"
	coordination Effect = "coordination"
	power        Effect = "power"
	jam          Effect = "jam"
	Weapon       Effect = "weapon"
	halt         Effect = "halt"
	control      Effect = "control"
	burning      Effect = "burning"
	explosion    Effect = "explosion"
)

// Fault is one roll on the damage table.
type Fault struct {
	Roll   dice.Result `json:"roll"`
	Effect Effect      `json:"effect"`
	// Further is the die that the effect calls for at once, if any: which arm
	// (1 is the left), the inches of the next move, the Initiative lost, which weapon.
	Further dice.Result `json:"further,omitzero"`
}

func rollFault(die func(int) int, bonus, weapons int) Fault {
	// The numbers are a ruling: the text gives only the order, and 9 for Control.
	byRoll := []Effect{Arm, Arm, Arm, coordination, power, jam, Weapon, halt, control, burning, explosion}
	f := Fault{Roll: roll(die, 1, 10, bonus)}
	f.Effect = byRoll[min(f.Roll.Total, len(byRoll))-1]
	further := map[Effect]int{Arm: 2, coordination: 6, power: 4, Weapon: weapons}
	if sides := further[f.Effect]; sides > 1 {
		f.Further = roll(die, 1, sides, 0)
	}
	return f
}

// RobotDamage is the Procedure for a robot that took damage this turn (X3).
type RobotDamage struct {
	table.IsAction
	Points int `json:"points"`
	// Weapons is how many are built in, or 0 if the players did not say.
	Weapons int `json:"weapons,omitempty"`
}

// RobotDamaged is the roll for special damage. Fault is zero if there is none.
type RobotDamaged struct {
	table.IsFact
	Side    table.Side  `json:"side"`
	Points  int         `json:"points"`
	Weapons int         `json:"weapons,omitempty"`
	Roll    dice.Result `json:"roll"`
	Fault   Fault       `json:"fault,omitzero"`
}

// Run rolls once, however many points were lost.
func (d RobotDamage) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !within(d.Points, 1, MaxDamagePoints) || !within(d.Weapons, 0, MaxWeapons) {
		return nil, errOutOfRange
	}
	bonus := d.Points - 1
	f := RobotDamaged{Side: by, Points: d.Points, Weapons: d.Weapons, Roll: roll(die.Of(by), 1, 6, bonus)}
	if f.Roll.Total >= 6 {
		f.Fault = rollFault(die.Of(by), bonus, d.Weapons)
	}
	return f, nil
}

// UsualOneIn is the chance of a malfunction that the book suggests.
const UsualOneIn = 6

// RobotMalfunction is the Procedure for a turn's chance of a malfunction (X3).
type RobotMalfunction struct {
	table.IsAction
	OneIn int `json:"one_in"`
	// Weapons is as in RobotDamage.
	Weapons int `json:"weapons,omitempty"`
}

// RobotChecked is the roll for a malfunction. Fault is zero if there is none.
type RobotChecked struct {
	table.IsFact
	Side    table.Side  `json:"side"`
	OneIn   int         `json:"one_in"`
	Weapons int         `json:"weapons,omitempty"`
	Roll    dice.Result `json:"roll"`
	Fault   Fault       `json:"fault,omitzero"`
}

// Run rolls a die of OneIn sides. Its top face is the bad one, as with damage.
func (m RobotMalfunction) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !within(m.OneIn, MinOneIn, MaxOneIn) || !within(m.Weapons, 0, MaxWeapons) {
		return nil, errOutOfRange
	}
	f := RobotChecked{Side: by, OneIn: m.OneIn, Weapons: m.Weapons, Roll: roll(die.Of(by), 1, m.OneIn, 0)}
	if f.Roll.Total == m.OneIn {
		f.Fault = rollFault(die.Of(by), 0, m.Weapons)
	}
	return f, nil
}
