package render

import (
	"slices"
	"strings"
	"unicode/utf8"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/text"
)

// Avoid keeps a second tap from making a play: a button that would, and that has come to
// stand where the last tap landed, moves aside for a disabled one of about the same
// width. A free button such as Pass may stay where it was.
func (s Screen) Avoid(tap discord.Place) Screen {
	n := len(s.Buttons) - 1 - tap.Row
	if tap.Label == "" || n < 0 || tap.Column >= len(s.Buttons[n]) {
		return s
	}
	if b := s.Buttons[n][tap.Column]; !b.Commits || b.Free && text.Label(b.Label) == tap.Label {
		return s
	}
	// Discord trims spaces, but not the blank Braille pattern, which is wider than a letter.
	padding := strings.Repeat("\u2800", utf8.RuneCountInString(tap.Label)*2/3)
	row := slices.Insert(slices.Clone(s.Buttons[n]), tap.Column, discord.Button{ID: "spacer", Label: "✓" + padding, Disabled: true})
	s.Buttons = slices.Clone(s.Buttons)
	if s.Buttons[n] = row[:min(len(row), maxButtons)]; len(row) <= maxButtons {
		return s
	}
	if len(s.Buttons)+len(s.Menus) < maxRows {
		s.Buttons = slices.Insert(s.Buttons, n, row[maxButtons:])
	} else {
		s.Buttons[n] = slices.Delete(row, tap.Column, tap.Column+1)
	}
	return s
}

// AvoidLater is Avoid for a change that the tap did not bring about. By then only a
// button that spends a card is worth moving.
func (s Screen) AvoidLater(tap discord.Place) Screen {
	if n := len(s.Buttons) - 1 - tap.Row; n >= 0 && tap.Column < len(s.Buttons[n]) && s.Buttons[n][tap.Column].Free {
		return s
	}
	return s.Avoid(tap)
}
