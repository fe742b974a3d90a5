package dice

import (
	"errors"
	"reflect"
	"testing"
)

func TestParseAndString(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"2d6+1": "2D6+1", "1D3": "D3", "d6 + d12 - 2": "D6+D12-2", "-d6+3": "-D6+3", "d6−1–d2": "D6-D2-1",
		"+7": "7", "0": "0", "1+d6-1": "D6", "100d1000+10000": "100D1000+10000", "-10000": "-10000",
	} {
		e, err := Parse(text)
		if err != nil || e.String() != want {
			t.Errorf("Parse(%q) = %v, %v; want %s", text, e, err, want)
		}
		if again, err := Parse(e.String()); err != nil || !reflect.DeepEqual(again, e) {
			t.Errorf("%q came back as %#v, %v", text, again, err)
		}
	}
}

func TestParseRefuses(t *testing.T) {
	t.Parallel()
	const huge = "99999999999999999999999"
	for want, texts := range map[Error][]string{
		errUnreadable: {"", "d", "2d", "d6+", "d6--1", "2d6d6", "1 2", "1.5", "six"},
		ErrNoDice:     {"0d6"},
		errTooMany:    {"101d6", "50d6-51d6", huge + "d6"},
		ErrSides:      {"d0", "d1", "d1001", "d" + huge},
		errBonus:      {"10001", "10000+1", "-10000-1", huge + "-" + huge},
	} {
		for _, text := range texts {
			if _, err := Parse(text); !errors.Is(err, want) {
				t.Errorf("Parse(%q) = %v, want %v", text, err, want)
			}
		}
	}
}

func TestRoll(t *testing.T) {
	t.Parallel()
	e := Expr{Groups: []Group{{Count: 2, Sides: 6}, {Count: 1, Sides: 3, Minus: true}}, Bonus: 1}
	got := e.Roll(func(sides int) int { return sides })
	if want := (Result{e, [][]int{{6, 6}, {3}}, 10}); !reflect.DeepEqual(got, want) {
		t.Errorf("rolled %+v, want %+v", got, want)
	}
}

func TestOdds(t *testing.T) {
	t.Parallel()
	atLeast := func(n int) Odds { return OneD6(func(die int) bool { return die >= n }) }
	for name, tt := range map[string]struct {
		got, want Odds
		percent   int
	}{
		"always":         {atLeast(1), Odds{1, 1}, 100},
		"never":          {atLeast(7), Odds{0, 1}, 0},
		"3+":             {atLeast(3), Odds{2, 3}, 67},
		"beats":          {TwoD6(func(a, b int) bool { return a > b }), Odds{5, 12}, 42},
		"half rounds up": {Odds{1, 8}, Odds{1, 8}, 13},
	} {
		if tt.got != tt.want || tt.got.Percent() != tt.percent {
			t.Errorf("%s = %v (%d%%), want %v (%d%%)", name, tt.got, tt.got.Percent(), tt.want, tt.percent)
		}
	}
}
