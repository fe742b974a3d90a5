package dice

import (
	"reflect"
	"slices"
	"testing"
)

// loaded is a D6 that gives some faces in turn.
func loaded(t *testing.T, faces ...int) func(int) int {
	return func(sides int) (face int) {
		if sides != 6 {
			t.Errorf("rolled a D%d", sides)
		}
		face, faces = faces[0], faces[1:]
		return face
	}
}

func TestR8_SustainedFireFaces(t *testing.T) {
	t.Parallel()
	got := Throw{Special: SustainedFire, Count: 6}.Roll(loaded(t, 1, 2, 3, 4, 5, 6))
	if !slices.Equal(got.Faces[0], []int{1, 1, 2, 2, 3, 0}) || got.Total != 9 {
		t.Errorf("rolled %+v", got)
	}
}

func TestAD66IsTensAndUnits(t *testing.T) {
	t.Parallel()
	throw := Throw{Dice: Expr{Groups: []Group{{Count: 2, Sides: 66}, {Count: 1, Sides: 666}}, Bonus: 10}}
	got := throw.Roll(loaded(t, 1, 6, 4, 2, 3, 5, 1))
	if !reflect.DeepEqual(got.Faces, [][]int{{16, 42}, {351}}) || got.Total != 419 || throw.IsSum() {
		t.Errorf("rolled %+v", got)
	}
}

func TestAPoolCountsTheDiceThatReachItsScore(t *testing.T) {
	t.Parallel()
	if got := Pool(5, 6, 4).Roll(loaded(t, 4, 3, 6, 1, 4)); got.Total != 3 {
		t.Errorf("rolled %+v", got)
	}
}

func TestAProductIsNotRounded(t *testing.T) {
	t.Parallel()
	throw := Throw{Dice: Expr{Groups: []Group{{Count: 2, Sides: 6}}, Bonus: 1}, Times: 250, Plus: -3}
	if got := throw.Roll(loaded(t, 2, 4)).Product(); got != 1450 {
		t.Errorf("(2 + 4 + 1) × 2.5 − 3 is %d hundredths", got)
	}
}
