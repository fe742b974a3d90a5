package trader

import (
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// RobotDamage is the Procedure for a robot that took damage this turn (X3, X7).
type RobotDamage struct {
	table.IsAction
	Points int `json:"points"`
	// Weapons is how many are built in, or 0 if the players did not say.
	Weapons int `json:"weapons,omitempty"`
	// Direction asks where it goes if it loses control. The first release never did,
	// and its records must draw the same dice.
	Direction bool `json:"direction,omitempty"`
	// Robot names one whose moves are left to RobotTurn. It may be empty.
	Robot string `json:"robot,omitempty"`
	// Left is the damage points that it had, or 0 if they are not counted.
	Left int `json:"left,omitempty"`
	// Earlier is what it had already taken this turn.
	Earlier TurnDamage `json:"earlier,omitzero"`
}

// TurnDamage is the points that a robot has lost in one turn, and the faces that they
// rolled. A die that has not been rolled is 0.
type TurnDamage struct {
	Points int `json:"points"`
	D6     int `json:"d6"`
	D10    int `json:"d10,omitempty"`
	// Arm is 1 for the left and 2 for the right.
	Arm int `json:"arm,omitempty"`
}

// Effect is the special damage that it comes to, if any.
func (t TurnDamage) Effect() Effect {
	if t.D10 == 0 {
		return ""
	}
	return lookUp(dice.Result{Total: t.D10 + t.Points - 1}).Effect
}

func (t TurnDamage) valid() bool {
	return within(t.Points, 0, MaxDamagePoints) && within(t.D6, 0, 6) && within(t.D10, 0, 10) && within(t.Arm, 0, 2)
}

// RobotDamaged is the roll for special damage. Fault is zero if there is none.
type RobotDamaged struct {
	table.IsFact
	Side    table.Side `json:"side"`
	Points  int        `json:"points"`
	Weapons int        `json:"weapons,omitempty"`
	// Roll has no faces if the robot is Wrecked.
	Roll    dice.Result `json:"roll"`
	Fault   Fault       `json:"fault,omitzero"`
	Robot   string      `json:"robot,omitempty"`
	Earlier TurnDamage  `json:"earlier,omitzero"`
	// Left is the damage points that it still has, if they are counted.
	Left int `json:"left,omitempty"`
	// Wrecked says that it has lost the last of them.
	Wrecked bool `json:"wrecked,omitempty"`
}

// Destroyed reports whether the robot is gone.
func (f RobotDamaged) Destroyed() bool { return f.Wrecked || f.Fault.Effect == explosion }

// SoFar is the Earlier of the robot's next damage this turn.
func (f RobotDamaged) SoFar() TurnDamage {
	face := func(r dice.Result) int { return r.Total - r.Expr.Bonus }
	t := TurnDamage{Points: f.Earlier.Points + f.Points, D6: face(f.Roll), D10: face(f.Fault.Roll)}
	if f.Fault.Effect == Arm {
		t.Arm = f.Fault.Further.Total
	}
	return t
}

// Run rolls each die once a turn, however many points are lost: later ones only add to it.
func (d RobotDamage) Run(by table.Side, die table.Die) (table.Fact, error) {
	if !within(d.Points, 1, MaxDamagePoints) || !within(d.Weapons, 0, MaxWeapons) || !within(d.Left, 0, MaxDamagePoints) ||
		!d.Earlier.valid() || !short(d.Robot) {
		return nil, errOutOfRange
	}
	f := RobotDamaged{Side: by, Points: d.Points, Weapons: d.Weapons, Robot: d.Robot, Earlier: d.Earlier, Left: max(d.Left-d.Points, 0)}
	if f.Wrecked = d.Left > 0 && f.Left == 0; f.Wrecked {
		return f, nil
	}
	bonus := d.Earlier.Points + d.Points - 1
	if f.Roll = roll(once(d.Earlier.D6, die.Of(by)), 1, 6, bonus); f.Roll.Total < 6 {
		return f, nil
	}
	switch f.Fault = lookUp(roll(once(d.Earlier.D10, die.Of(by)), 1, 10, bonus)); {
	case f.Fault.Effect == Arm:
		f.Fault = f.Fault.detail(once(d.Earlier.Arm, die.Of(by)), d.Weapons, d.Direction)
	case f.Fault.Effect != Coordination || d.Robot == "":
		f.Fault = f.Fault.detail(die.Of(by), d.Weapons, d.Direction)
	}
	return f, nil
}

// once is a die that shows its earlier face, if it has one.
func once(face int, die func(int) int) func(int) int {
	if face == 0 {
		return die
	}
	return func(int) int { return face }
}
