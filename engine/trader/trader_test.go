package trader

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"testing"

	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// throw is a die that a procedure must ask for, and how it falls.
type throw struct{ sides, face int }

func run[F table.Fact](t *testing.T, p table.Procedure, throws ...throw) F {
	t.Helper()
	fact, err := p.Run(table.First, func(_ table.Side, sides int) int {
		if len(throws) == 0 || throws[0].sides != sides {
			t.Fatalf("%+v rolls a D%d, with %v left", p, sides, throws)
		}
		face := throws[0].face
		throws = throws[1:]
		return face
	})
	f, ok := fact.(F)
	if err != nil || !ok || len(throws) > 0 {
		t.Fatalf("%+v gives %+v, %v, with %v left", p, fact, err, throws)
	}
	return f
}

func same[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestX2_MistakenOnlyOverIntelligence(t *testing.T) {
	t.Parallel()
	for intelligence, want := range map[int]bool{6: true, 7: false, 8: false} {
		same(t, run[RobotAimed](t, RobotAim{Intelligence: intelligence}, throw{6, 3}, throw{6, 4}).Mistaken, want)
	}
}

func TestX3_FurtherPointsAddToBothDice(t *testing.T) {
	t.Parallel()
	same(t, run[RobotDamaged](t, RobotDamage{Points: 1}, throw{6, 5}).Fault, Fault{})
	same(t, run[RobotDamaged](t, RobotDamage{Points: 3}, throw{6, 3}).Fault, Fault{})
	for face, want := range map[int]Effect{8: Burning, 9: explosion, 10: explosion} {
		same(t, run[RobotDamaged](t, RobotDamage{Points: 3}, throw{6, 4}, throw{10, face}).Fault.Effect, want)
	}
}

func TestX3_TableAndFurtherDice(t *testing.T) {
	t.Parallel()
	for i, want := range []struct {
		effect Effect
		sides  int
	}{{Arm, 2}, {Arm, 2}, {Arm, 2}, {Coordination, 6}, {power, 4}, {jam, 0}, {Weapon, 3}, {halt, 0}, {control, 0}, {Burning, 0}} {
		throws := []throw{{6, 6}, {10, i + 1}}
		if want.sides > 0 {
			throws = append(throws, throw{want.sides, want.sides})
		}
		f := run[RobotDamaged](t, RobotDamage{Points: 1, Weapons: 3}, throws...).Fault
		same(t, f.Effect, want.effect)
		same(t, f.Further.Total, want.sides)
	}
	for weapons := range 2 {
		same(t, run[RobotDamaged](t, RobotDamage{Points: 1, Weapons: weapons}, throw{6, 6}, throw{10, 7}).Fault.Effect, Weapon)
	}
}

func TestX3_MalfunctionOnTheTopFace(t *testing.T) {
	t.Parallel()
	same(t, run[RobotChecked](t, RobotMalfunction{OneIn: 20}, throw{20, 19}).Fault, Fault{})
	same(t, run[RobotChecked](t, RobotMalfunction{OneIn: UsualOneIn}, throw{6, 6}, throw{10, 9}).Fault.Effect, control)
}

func TestX4_D20Table(t *testing.T) {
	t.Parallel()
	for i, want := range []Characteristic{
		"ws", "ws", "ws", "bs", "bs", "bs", "s", "t", "w", "w", "i", "i", "i", "a", "a", "ld", "ld", "int", "cl", "wp",
	} {
		same(t, run[HeroRolled](t, RandomHero{Rank: champion}, throw{6, 1}, throw{20, i + 1}).Gains, []Gain{{want, []int{i + 1}}})
	}
}

func TestX4_RollsAgainPastTheMaximum(t *testing.T) {
	t.Parallel()
	f := run[HeroRolled](t, RandomHero{Rank: champion}, throw{6, 2}, throw{20, 7}, throw{20, 7}, throw{20, 2})
	same(t, f.Gains, []Gain{{"ws", []int{2}}, {"s", []int{7}}})
	same(t, f.Rerolled, []int{7})
}

func TestX4_NumberOfAdvances(t *testing.T) {
	t.Parallel()
	source := rand.New(rand.NewPCG(1, 2))
	sixes := func(_ table.Side, sides int) int {
		if sides == 6 {
			return 6
		}
		return 1 + source.IntN(sides)
	}
	for hero, want := range map[RandomHero][2]int{
		{Rank: champion}: {6, 0}, {Rank: minor}: {23, 1}, {Rank: major}: {23, 19},
		{Rank: champion, Fixed: true}: {4, 0}, {Rank: minor, Fixed: true}: {14, 0}, {Rank: major, Fixed: true}: {23, 0},
	} {
		fact, err := hero.Run(table.First, sixes)
		f, ok := fact.(HeroRolled)
		if !ok {
			t.Fatal(err)
		}
		var profile []int
		kept := 0
		for _, g := range f.Gains {
			profile, kept = append(profile, len(g.Faces)), kept+len(g.Faces)
		}
		same(t, [2]int{kept, f.Lost}, want)
		if kept == MaxAdvances {
			same(t, profile, []int{3, 3, 1, 1, 2, 3, 2, 2, 2, 2, 2})
		}
	}
}

func TestX5_DropHitsOnZeroOrLess(t *testing.T) {
	t.Parallel()
	for altitude, worst := range map[Altitude]throw{attackLevel: {6, 3}, plus10: {6, 2}, plus20: {6, 1}, plus30: {20, 1}, plus40: {20, 1}} {
		drop := AerialDrop{Altitude: altitude}
		same(t, run[AerialDropped](t, drop, worst).Hit, true)
		same(t, run[AerialDropped](t, drop, throw{worst.sides, 1}).Hit, true)
		f := run[AerialDropped](t, drop, throw{worst.sides, worst.face + 1}, throw{12, 9})
		same(t, f.Hit, false)
		same(t, []int{f.Roll.Total, f.Hour}, []int{1, 9})
	}
}

func TestX5_CrashDoesD4PerLevel(t *testing.T) {
	t.Parallel()
	throws := []throw{{12, 11}, {12, 5}}
	for i, altitude := range Altitudes() {
		throws = append([]throw{{4, 3}}, throws...)
		f := run[AerialCrashed](t, AerialCrash{Altitude: altitude, Toughness: 3, TargetToughness: 8}, throws...)
		same(t, []int{f.Damage.Total, f.Distance.Total, f.Hour, f.Impact}, []int{3 * (i + 1), 11, 5, []int{0, 1, 4, 7, 10}[i]})
	}
}

func TestX9_ADroppedObjectGainsStrengthWithEachLevel(t *testing.T) {
	t.Parallel()
	for altitude, want := range map[Altitude]struct{ sides, strength int }{
		attackLevel: {6, 3}, plus10: {6, 4}, plus20: {6, 5}, plus30: {20, 6}, plus40: {20, 7},
	} {
		same(t, run[AerialDropped](t, AerialDrop{Altitude: altitude, Strength: 3}, throw{want.sides, 1}).Strength, want.strength)
	}
}

func TestX10_FlyersComeBackRearmedOnASix(t *testing.T) {
	t.Parallel()
	for face, want := range map[int]bool{1: false, 5: false, 6: true} {
		same(t, run[AerialRearmed](t, AerialRearm{}, throw{6, face}).Back, want)
	}
}

func TestRefusalsRollNothing(t *testing.T) {
	t.Parallel()
	for p, want := range map[table.Procedure]error{
		RobotAim{}: errOutOfRange, RobotDamage{}: errOutOfRange, RobotDamage{Points: 1, Weapons: -1}: errOutOfRange,
		RobotMalfunction{OneIn: 1}: errOutOfRange, RandomHero{Rank: "lord"}: errOutOfRange, AerialDrop{}: errOutOfRange,
		AerialCrash{}: errOutOfRange, AerialCrash{Altitude: plus10, TargetToughness: 4}: errNoToughness,
		RandomHero{}: errNoRank, RandomHero{Rank: minor, Fixed: true, Advances: &dice.Expr{Bonus: 3}}: errTwoCounts,
		RandomHero{Advances: &dice.Expr{Bonus: -1}}: errOutOfRange, RandomHero{Rank: minor, Basic: Profile{4, 11}}: errOutOfRange,
		RobotDamage{Points: 1, Earlier: TurnDamage{D10: 11}}: errOutOfRange, AerialDrop{Altitude: plus10, Strength: 11}: errOutOfRange,
		&RobotTurn{}: errOutOfRange, &RobotTurn{OneIn: 1}: errOutOfRange, &RobotTurn{OneIn: 6, Effects: Effects{"rust"}}: errOutOfRange,
	} {
		if _, err := p.Run(table.First, nil); !errors.Is(err, want) {
			t.Errorf("%+v: got %v, want %v", p, err, want)
		}
	}
}
