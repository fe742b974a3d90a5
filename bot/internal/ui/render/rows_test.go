package render

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/discord"
)

func TestNoPagePassesFiveRowsOrLosesAControl(t *testing.T) {
	for c := range 7 * 4 * 2 {
		rows, menus, long := c%7, c/7%4, c/28
		s := Say(slices.Repeat([]string{strings.Repeat("a", 1500)}, 1+long)...)
		for i := range rows {
			s.Row(discord.Button{ID: fmt.Sprint("button", i)})
		}
		for i := range menus {
			s.Menus = append(s.Menus, Menu{ID: fmt.Sprint("menu", i), Options: []discord.Option{{}}})
		}
		seen := map[string]bool{"turn": true}
		for n, pages := 0, 1; n < pages; n++ {
			page := s.Page(n, func(_, of int) discord.Button { pages = of; return discord.Button{ID: "turn"} })
			if got := len(page.Menus) + len(page.Buttons); got > maxRows {
				t.Errorf("%d rows and %d menus: page %d has %d rows", rows, menus, n, got)
			}
			for _, m := range page.Menus {
				seen[m.ID] = true
			}
			for _, row := range page.Buttons {
				seen[row[0].ID] = true
			}
		}
		if len(seen)-1 != rows+menus {
			t.Errorf("%d rows and %d menus: the pages have %v", rows, menus, seen)
		}
	}
}
