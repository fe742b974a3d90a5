package trader

import "testing"

func TestX6_TheArcNarrowsWithIntelligence(t *testing.T) {
	t.Parallel()
	for intelligence, want := range map[int]float64{10: 90, 8: 90, 7: 45, 6: 45, 5: 22.5, 1: 22.5} {
		same(t, Arc(intelligence), want)
	}
}

func TestX7_ARobotIsDestroyedWithItsLastDamagePoint(t *testing.T) {
	t.Parallel()
	f := run[RobotDamaged](t, RobotDamage{Points: 2, Left: 3}, throw{6, 1})
	same(t, f.Left, 1)
	same(t, f.Destroyed(), false)
	for _, points := range []int{3, 4} {
		same(t, run[RobotDamaged](t, RobotDamage{Points: points, Left: 3}).Destroyed(), true)
	}
	same(t, run[RobotDamaged](t, RobotDamage{Points: 2}, throw{6, 6}, throw{10, 10}).Destroyed(), true)
}

func TestX7_LaterDamageInATurnAddsToTheSameDice(t *testing.T) {
	t.Parallel()
	var earlier TurnDamage
	for _, step := range []struct {
		points int
		throws []throw
		want   Effect
		arm    int
	}{
		{1, []throw{{6, 5}}, "", 0},
		{1, []throw{{10, 1}, {2, 2}}, Arm, 2},
		{1, nil, Arm, 2},
		{1, nil, Coordination, 0},
		{1, []throw{{4, 3}}, power, 0},
		{5, nil, Burning, 0},
		{1, nil, explosion, 0},
	} {
		f := run[RobotDamaged](t, RobotDamage{Robot: "R", Points: step.points, Earlier: earlier}, step.throws...)
		earlier = f.SoFar()
		same(t, Effects{f.Fault.Effect, earlier.Effect()}, Effects{step.want, step.want})
		same(t, earlier.Arm, step.arm)
	}
}

func TestX8_OutOfControlGoesInARandomDirection(t *testing.T) {
	t.Parallel()
	for _, d10 := range []int{9, 10} {
		same(t, run[RobotDamaged](t, RobotDamage{Points: 1, Direction: true}, throw{6, 6}, throw{10, d10}, throw{12, 4}).Fault.Hour, 4)
		same(t, run[RobotChecked](t, RobotMalfunction{OneIn: 6, Direction: true}, throw{6, 6}, throw{10, d10}, throw{12, 4}).Fault.Hour, 4)
	}
	same(t, run[RobotDamaged](t, RobotDamage{Points: 1, Direction: true}, throw{6, 6}, throw{10, 8}).Fault.Hour, 0)
	same(t, run[RobotActed](t, RobotTurn{Effects: Effects{control}}, throw{12, 7}).Hour, 7)
}

func TestX8_ABurningRobotExplodesOnASix(t *testing.T) {
	t.Parallel()
	for face, want := range map[int]bool{1: false, 5: false, 6: true} {
		same(t, run[RobotActed](t, RobotTurn{Effects: Effects{Burning}}, throw{12, 1}, throw{6, face}).Explodes, want)
	}
}

func TestX8_LostCoordinationRollsEachMove(t *testing.T) {
	t.Parallel()
	same(t, run[RobotActed](t, RobotTurn{Effects: Effects{Coordination}}, throw{6, 4}).Move.Total, 4)
}

func TestX8_AHaltedRobotRollsNoMoveButStillBurns(t *testing.T) {
	t.Parallel()
	same(t, RobotTurn{Effects: Effects{control, Coordination, halt}}.Rolls(), false)
	same(t, run[RobotActed](t, RobotTurn{Effects: Effects{halt, Burning}}, throw{6, 6}).Explodes, true)
}

func TestX8_AMalfunctionCountsAsDamageForTheTurn(t *testing.T) {
	t.Parallel()
	turn := RobotTurn{OneIn: 4}
	same(t, run[RobotActed](t, turn, throw{4, 3}).Fault, Fault{})
	same(t, run[RobotActed](t, turn, throw{4, 4}, throw{10, 9}, throw{12, 2}).Hour, 2)
	same(t, run[RobotActed](t, turn, throw{4, 4}, throw{10, 10}, throw{12, 2}, throw{6, 6}).Explodes, true)
	same(t, run[RobotActed](t, turn, throw{4, 4}, throw{10, 4}, throw{6, 3}).Fault.Further.Total, 3)
}

func TestX8_WhichDamageEndsARobotsOrders(t *testing.T) {
	t.Parallel()
	same(t, Effects{Arm, Coordination, power, Weapon}.Obeys(), true)
	for _, effect := range []Effect{jam, halt, control, Burning} {
		same(t, Effects{Arm, effect}.Obeys(), false)
	}
}
