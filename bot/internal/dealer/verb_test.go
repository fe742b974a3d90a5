package dealer

import (
	"reflect"
	"strings"
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

type pair struct{ A, B int }

type everyKind struct {
	table.IsAction
	Number int
	Side   table.Side
	Flag   bool
	Card   cards.Warp
	Nested [2]pair
	Form   Form
	Word   string `call:"omitempty"`
	Rest   []pair
}

func TestArgumentsTravelInTheOrderOfTheirFields(t *testing.T) {
	t.Parallel()
	form := Form{"text": "typed"}
	for want, args := range map[Call]everyKind{
		".0.0.0.none.0.0.0.0":                 {Form: form},
		".-3.1.1.nullify.1.2.3.4.a":           {Number: -3, Side: table.Second, Flag: true, Card: cards.Nullify, Nested: [2]pair{{1, 2}, {3, 4}}, Form: form, Word: "a"},
		".0.0.0.none.0.0.0.0..5.6.7.0":        {Form: form, Rest: []pair{{5, 6}, {7, 0}}},
		".0.0.0.none.0.0.0.0.50%25 %231%2E2x": {Form: form, Word: "50% #1.2x"},
	} {
		if got := Args(args); got != want {
			t.Errorf("%+v is written as %q, want %q", args, got, want)
		}
		_, _, words, _ := parseControl(Control{}.ID("v"+want), nil)
		if got, err := readArgs[everyKind](words, form); err != nil || !reflect.DeepEqual(got, args) {
			t.Errorf("%q reads as %+v, %v; want %+v", want, got, err, args)
		}
	}
}

func TestAnOlderControlLeavesLaterArgumentsZero(t *testing.T) {
	t.Parallel()
	if got, err := readArgs[everyKind]([]string{"7"}, nil); err != nil || !reflect.DeepEqual(got, everyKind{Number: 7}) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestMalformedArgumentsAreRefused(t *testing.T) {
	t.Parallel()
	for _, call := range []string{"x", "4294967296", "0.-1", "0.256", "0.0.0.joker"} {
		if got, err := readArgs[everyKind](strings.Split(call, "."), nil); err == nil {
			t.Errorf("%q reads as %+v", call, got)
		}
	}
}
