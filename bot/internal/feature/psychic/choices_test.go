package psychic

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
)

func TestChoicesAreButtonsUntilTheyDoNotFit(t *testing.T) {
	t.Parallel()
	some := func(n int, label, call string) (k choices) {
		for i := range n {
			k.options = append(k.options, dealer.Option(label, "", dealer.Call(call+strconv.Itoa(i))))
		}
		return k
	}
	long := strings.Repeat("x", 96)
	for name, c := range map[string]struct {
		kinds       []choices
		menus, rows []int
	}{
		"a row for each kind":     {[]choices{some(5, "a", "a"), some(2, "b", "b")}, nil, []int{4, 1, 2}},
		"kinds share rows":        {[]choices{some(5, "a", "a"), some(7, "b", "b")}, nil, []int{4, 4, 4}},
		"the largest is a menu":   {[]choices{some(5, "a", "a"), some(8, "b", "b")}, []int{8}, []int{4, 1}},
		"both are menus":          {[]choices{some(10, "a", "a"), some(9, "b", "b")}, []int{10, 9}, nil},
		"a label is too long":     {[]choices{some(1, long, "a"), some(2, "b", "b")}, []int{1}, []int{2}},
		"an id would be too long": {[]choices{some(1, "a", long), {}}, []int{1}, nil},
	} {
		s := fit(dealer.Control{}, 3, c.kinds...)
		var menus []int
		for _, m := range s.Menus {
			menus = append(menus, len(m.Options))
		}
		rows := kit.Each(s.Buttons, func(row []discord.Button) int { return len(row) })
		if !slices.Equal(menus, c.menus) || !slices.Equal(rows, c.rows) {
			t.Errorf("%s: menus of %v and rows of %v, want %v and %v", name, menus, rows, c.menus, c.rows)
		}
	}
}
