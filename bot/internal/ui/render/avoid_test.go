package render

import (
	"strings"
	"testing"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
)

func TestNoPlayStandsWhereTheLastTapLanded(t *testing.T) {
	t.Parallel()
	card := func(label string) discord.Button {
		return discord.Button{Label: label, Style: discord.Primary, Commits: true}
	}
	pass, menu := discord.Button{Label: "Pass", Commits: true, Free: true}, discord.Button{Label: "More…"}
	for want, c := range map[string]struct {
		row []discord.Button
		tap discord.Place
	}{
		"✓ Nullify / More…":     {[]discord.Button{card("Nullify")}, discord.Place{Row: 1, Label: "Nullify"}},
		"✓ Pass / More…":        {[]discord.Button{pass}, discord.Place{Row: 1, Label: "Let it through"}},
		"Pass / More…":          {[]discord.Button{pass}, discord.Place{Row: 1, Label: "Pass"}},
		"Scan / More…":          {[]discord.Button{card("Scan")}, discord.Place{Label: "Back"}},
		"e / a b ✓ c d / More…": {kit.Each(strings.Split("abcde", ""), card), discord.Place{Row: 1, Column: 2, Label: "c"}},
	} {
		rows := kit.Each(Screen{Buttons: [][]discord.Button{c.row, {menu}}}.Avoid(c.tap).Buttons, func(row []discord.Button) string {
			return strings.Join(kit.Each(row, func(b discord.Button) string { return strings.TrimRight(b.Label, "\u2800") }), " ")
		})
		if got := strings.Join(rows, " / "); got != want {
			t.Errorf("after a tap on %v: %q, want %q", c.tap, got, want)
		}
	}
}
