package trader

import (
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// Arc is a robot's arc of fire in degrees (X6).
func Arc(intelligence int) float64 {
	switch {
	case intelligence <= 5:
		return 22.5
	case intelligence <= 7:
		return 45
	}
	return 90
}

// RobotAim is the Procedure for a robot with a friend nearer than its target (X2).
type RobotAim struct {
	table.IsAction
	Intelligence int `json:"intelligence"`
	// Robot is its name, and may be empty.
	Robot string `json:"robot,omitempty"`
}

// RobotAimed is whom the robot shoots.
type RobotAimed struct {
	table.IsFact
	Side         table.Side  `json:"side"`
	Intelligence int         `json:"intelligence"`
	Roll         dice.Result `json:"roll"`
	Mistaken     bool        `json:"mistaken,omitempty"`
	Robot        string      `json:"robot,omitempty"`
}

// Run rolls 2D6 against the robot's Intelligence.
func (a RobotAim) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !within(a.Intelligence, 1, MaxCharacteristic) || !short(a.Robot) {
		return nil, errOutOfRange
	}
	r := roll(die.Of(by), 2, 6, 0)
	return RobotAimed{Side: by, Intelligence: a.Intelligence, Roll: r, Mistaken: r.Total > a.Intelligence, Robot: a.Robot}, nil
}

// UsualOneIn is the chance of a malfunction that the book suggests.
const UsualOneIn = 6

// RobotMalfunction is the Procedure for a turn's chance of a malfunction (X3).
type RobotMalfunction struct {
	table.IsAction
	OneIn int `json:"one_in"`
	// Weapons and Direction are as in RobotDamage.
	Weapons   int  `json:"weapons,omitempty"`
	Direction bool `json:"direction,omitempty"`
	// Robot is its name, and may be empty.
	Robot string `json:"robot,omitempty"`
}

// RobotChecked is the roll for a malfunction. Fault is zero if there is none.
type RobotChecked struct {
	table.IsFact
	Side    table.Side  `json:"side"`
	OneIn   int         `json:"one_in"`
	Weapons int         `json:"weapons,omitempty"`
	Roll    dice.Result `json:"roll"`
	Fault   Fault       `json:"fault,omitzero"`
	Robot   string      `json:"robot,omitempty"`
}

// Run rolls a die of OneIn sides. Its top face is the bad one, as with damage.
func (m RobotMalfunction) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !m.valid() {
		return nil, errOutOfRange
	}
	f := RobotChecked{Side: by, OneIn: m.OneIn, Weapons: m.Weapons, Robot: m.Robot}
	f.Roll, f.Fault = m.check(die.Of(by))
	return f, nil
}

func (m RobotMalfunction) valid() bool {
	return within(m.OneIn, MinOneIn, MaxOneIn) && within(m.Weapons, 0, MaxWeapons) && short(m.Robot)
}

func (m RobotMalfunction) check(die func(int) int) (dice.Result, Fault) {
	r := roll(die, 1, m.OneIn, 0)
	if r.Total < m.OneIn {
		return r, Fault{}
	}
	return r, lookUp(roll(die, 1, 10, 0)).detail(die, m.Weapons, m.Direction)
}
