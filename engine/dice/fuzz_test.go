package dice

import (
	"errors"
	"reflect"
	"testing"
)

func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		"", "0", "D3", "2d6+1", "d6 + d12 - 2", "-d6−1–d2", "100d1000+10000", "-100d1000-10000",
		"101d6", "50d6+51d6", "0d6", "d1", "d1001", "10000+1", "99999999999999999999d6", "d6+-1", "2d", "\xff",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		e, err := Parse(text)
		if err != nil {
			if _, named := errors.AsType[Error](err); !named || !reflect.DeepEqual(e, Expr{}) {
				t.Fatalf("refused with %#v, %v", e, err)
			}
			return
		}
		if again, err := Parse(e.String()); err != nil || !reflect.DeepEqual(again, e) {
			t.Fatalf("%#v came back from %q as %#v, %v", e, e, again, err)
		}
		count, least, most := 0, e.Bonus, e.Bonus
		for _, g := range e.Groups {
			if g.Count < 1 || g.Sides < 2 || g.Sides > MaxSides {
				t.Fatalf("accepted %+v", g)
			}
			count += g.Count
			if g.Minus {
				least, most = least-g.Count*g.Sides, most-g.Count
			} else {
				least, most = least+g.Count, most+g.Count*g.Sides
			}
		}
		if count > MaxDice || max(e.Bonus, -e.Bonus) > MaxBonus {
			t.Fatalf("accepted %v", e)
		}
		// A die and its opposite face fall equally far from the two bounds.
		rolled := 0
		ones, tops := e.Roll(func(int) int { rolled++; return 1 }), e.Roll(func(sides int) int { return sides })
		if rolled != count || ones.Total < least || ones.Total > most || ones.Total+tops.Total != least+most {
			t.Fatalf("%v rolled %d dice for %d and %d; want %d dice within %d to %d", e, rolled, ones.Total, tops.Total, count, least, most)
		}
	})
}
