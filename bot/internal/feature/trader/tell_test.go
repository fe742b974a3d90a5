package trader

import (
	"slices"
	"strings"
	"testing"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

func TestX3_EveryResultIsToldWithTheRuling(t *testing.T) {
	t.Parallel()
	catalog, err := text.Load()
	if err != nil {
		t.Fatal(err)
	}
	for _, language := range catalog.Languages() {
		s := dealer.GameView{Printer: catalog.For(language)}
		s.Players = table.BySide[[]table.Player]{{{Name: "alice"}}, {{Name: "bob"}}}
		for n := range 60 {
			damage := trader.RobotDamage{Points: 1 + n%2, Weapons: n / 2 % 3}
			fact, err := damage.Run(table.First, func(_ table.Side, sides int) int {
				if sides == 10 {
					return 1 + n/6
				}
				return sides - n%2
			})
			told := strings.Join(tell(s, fact), "\n")
			if err != nil || strings.Contains(told, text.Missing) || !strings.HasSuffix(told, s.T("trader.ruling")) {
				t.Errorf("%+v: %v\n%s", damage, err, told)
			}
		}
	}
}

func TestX4_ManyRerollsStayShort(t *testing.T) {
	t.Parallel()
	if got, want := tally(append(slices.Repeat([]int{12, 7}, 500), 3)), "3, 7 ×500, 12 ×500"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
