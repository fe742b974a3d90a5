package resolve

import (
	"errors"
	"slices"
	"testing"

	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

type thrown struct {
	by    table.Side
	sides int
}

// run gives a procedure exactly these faces, and returns the dice that it asked for.
func run[F table.Fact](t *testing.T, p table.Procedure, faces ...int) (F, []thrown) {
	t.Helper()
	var asked []thrown
	fact, err := p.Run(table.First, func(by table.Side, sides int) int {
		if asked = append(asked, thrown{by, sides}); len(asked) > len(faces) {
			t.Fatalf("%+v wants more than %d dice", p, len(faces))
		}
		return faces[len(asked)-1]
	})
	if err != nil || len(asked) != len(faces) {
		t.Fatalf("%+v rolled %d of %d dice: %v", p, len(asked), len(faces), err)
	}
	return fact.(F), asked
}

func TestR1_StrengthModifiesArmourButNotFields(t *testing.T) {
	for i, want := range []int{0, 0, 0, -1, -2, -3, -4, -5, -6, -6} {
		if f, _ := run[SavesRolled](t, ModelHit{Strength: i + 1, ArmourDice: 1}); f.Modifier != want {
			t.Errorf("Strength %d gives %d, want %d", i+1, f.Modifier, want)
		}
	}
	for face := 1; face <= 6; face++ {
		f, _ := run[SavesRolled](t, ModelHit{Strength: 6, Armour: 3, ArmourDice: 1, Field: 3}, face, face)
		if f.Armour.Saved != (face == 6) || f.Field.Saved != (face >= 3) {
			t.Errorf("on %d: %+v", face, f)
		}
	}
	none, _ := run[SavesRolled](t, ModelHit{Strength: 7, Armour: 3, ArmourDice: 1})
	two, _ := run[SavesRolled](t, ModelHit{Strength: 7, Armour: 3, ArmourDice: 2}, 3, 4)
	if none.Armour.Saved || !two.Armour.Saved {
		t.Errorf("7+ on one die %+v, on two %+v", none, two)
	}
}

func TestR2_Penetration(t *testing.T) {
	d3 := dice.Expr{Groups: []dice.Group{{Count: 1, Sides: 3}}}
	for armour, want := range map[int]bool{0: false, 21: true, 22: false} {
		f, asked := run[VehicleStruck](t, VehicleHit{Strength: 6, Damage: d3, Armour: armour, Attack: Direct, Locations: 1}, 2, 4, 9)
		if p := f.Locations[0].Penetration; p.Total != 21 || p.Through != want || !slices.Equal(asked, []thrown{{0, 3}, {0, 6}, {0, 12}}) {
			t.Errorf("armour %d: %+v from %v", armour, p, asked)
		}
	}
	for i, want := range []int{0, 0, 0, 6, 6, 12, 12, 20, 20, 20} {
		if got := bonusSides(i + 1); got != want {
			t.Errorf("Strength %d has a D%d, want D%d", i+1, got, want)
		}
	}
}

func TestR3_Locations(t *testing.T) {
	for _, c := range []struct {
		attack Attack
		faces  []int
		chart  int
		hits   []bool
	}{
		{firstModel, []int{2, 1}, 2, []bool{true}},
		{Line, []int{1, 3, 4, 1}, 0, []bool{true, false, true}},
		{Template, []int{3, 4, 1}, 0, []bool{false, true}},
	} {
		f, _ := run[VehicleStruck](t, VehicleHit{Strength: 3, Attack: c.attack, Locations: len(c.hits)}, c.faces...)
		if f.LocationDie != c.chart || !slices.EqualFunc(f.Locations, c.hits, func(l Location, hit bool) bool { return l.Hit == hit }) {
			t.Errorf("%s: %+v", c.attack, f)
		}
	}
}

func TestR4_CharacteristicTests(t *testing.T) {
	for _, c := range []struct {
		value int
		pass  Pass
		faces []int
		want  bool
	}{
		{4, Under, []int{3}, true}, {4, Under, []int{4}, false}, {4, AtOrUnder, []int{4}, true}, {4, AtOrUnder, []int{5}, false},
		{9, AtOrUnder, []int{6}, false}, {9, Under, []int{6, 1}, true}, {9, Under, []int{3, 3}, true},
	} {
		if f, _ := run[CharacteristicTested](t, CharacteristicTest{Characteristic: c.value, Dice: len(c.faces), Pass: c.pass}, c.faces...); f.Passed != c.want {
			t.Errorf("%+v: %+v", c, f)
		}
	}
}

func TestR5_RollOffRepeatsATieWithEachSidesOwnDie(t *testing.T) {
	f, asked := run[table.DisputeSettled](t, table.RollOff{}, 3, 3, 2, 5)
	if f.Winner != table.Second || len(f.Rounds) != 2 || !slices.Equal(asked, []thrown{{0, 6}, {1, 6}, {0, 6}, {1, 6}}) {
		t.Errorf("%+v from %v", f, asked)
	}
	if f, _ := run[table.DisputeSettled](t, table.RollOff{}, 5, 2); f.Winner != table.First {
		t.Errorf("%+v", f)
	}
}

func TestScatterAndArtilleryFaces(t *testing.T) {
	for i, want := range []int{2, 4, 6, 8, 10, 0} {
		if f, _ := run[table.ArtilleryRolled](t, table.RollArtillery{}, i+1); f.Number != want || f.Misfire != (want == 0) {
			t.Errorf("artillery face %d: %+v", i+1, f)
		}
	}
	hit, _ := run[table.ScatterRolled](t, table.RollScatter{}, 5)
	arrow, asked := run[table.ScatterRolled](t, table.RollScatter{}, 4, 11)
	if !hit.Hit || arrow.Hit || arrow.Hour != 11 || asked[1].sides != 12 {
		t.Errorf("%+v, %+v", hit, arrow)
	}
}

func TestBadValuesRollNothing(t *testing.T) {
	for want, procedures := range map[Refusal][]table.Procedure{
		errOutOfRange:  {ModelHit{Strength: 11, ArmourDice: 1}, VehicleHit{Strength: 4, Locations: 1}, CharacteristicTest{Dice: 1}},
		errDamage:      {VehicleHit{Strength: 4, Attack: Line, Locations: 1, Damage: dice.Expr{Bonus: -1}}},
		errOneLocation: {VehicleHit{Strength: 4, Attack: firstModel, Locations: 2}},
	} {
		for _, p := range procedures {
			if _, err := p.Run(table.First, nil); !errors.Is(err, want) {
				t.Errorf("%+v: %v, want %v", p, err, want)
			}
		}
	}
}
