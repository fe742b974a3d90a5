package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

const (
	// rowButtons is as many buttons as a phone shows side by side.
	rowButtons = 4
	// questionRows is the rows that a question has above Back.
	questionRows = 4
	// playRows is the rows that a panel has above its last, less one for a consent request.
	playRows = 3
	// maxLabel is the longest label that a button shows whole.
	maxLabel = 80
)

// opens ends the label of whatever opens a question, and no other.
const opens = "…"

// choices are options of one kind. A button shows no description, so a label
// must be enough to choose by.
type choices struct {
	// menu is the placeholder, should they need a menu.
	menu    string
	style   discord.ButtonStyle
	options []discord.Option
}

// fit lays choices out in some rows: as buttons if it can, and otherwise with
// menus for the most numerous kinds.
func fit(c dealer.Control, rows int, kinds ...choices) render.Screen {
	var s render.Screen
	var left []choices
	for _, k := range kinds {
		tooLong := func(o discord.Option) bool {
			return length(text.Plain(o.Label)) > maxLabel || length(c.ID(dealer.Call(o.Value))) > discord.MaxValue
		}
		if slices.ContainsFunc(k.options, tooLong) {
			s.Menus = append(s.Menus, c.Menu(k.menu, k.options))
		} else if len(k.options) > 0 {
			left = append(left, k)
		}
	}
	for len(left) > 0 {
		buttons := kit.Each(left, func(k choices) []discord.Button {
			return kit.Each(k.options, func(o discord.Option) discord.Button { return c.Styled(k.style, o.Label, dealer.Call(o.Value)) })
		})
		for _, layout := range [][][]discord.Button{inRows(buttons...), inRows(slices.Concat(buttons...))} {
			if len(s.Menus)+len(layout) <= rows {
				s.Buttons = layout
				return s
			}
		}
		sizes := kit.Each(left, func(k choices) int { return len(k.options) })
		most := slices.Index(sizes, slices.Max(sizes))
		s.Menus = append(s.Menus, c.Menu(left[most].menu, left[most].options))
		left = slices.Delete(left, most, most+1)
	}
	return s
}

// free marks a button whose play spends nothing.
func free(b discord.Button) discord.Button {
	b.Free = true
	return b
}

// inRows starts a row for each list of buttons.
func inRows(lists ...[]discord.Button) [][]discord.Button {
	var rows [][]discord.Button
	for _, list := range lists {
		rows = slices.AppendSeq(rows, slices.Chunk(list, rowButtons))
	}
	return rows
}

// question is a private screen that asks one thing about the side's prompt, with the way back.
func (h private) question(asked string, kinds ...choices) render.Screen {
	s := fit(h.Prompt(h.own.Side), questionRows, kinds...)
	s.Lines = []string{asked}
	s.Row(game.BackButton(h.GameView, h.own.Side))
	return s
}

// submenu is a private screen with some menus, and the way back.
func (h private) submenu(question string, menus ...render.Menu) render.Screen {
	return game.Submenu(h.GameView, h.own.Side, question, menus...)
}
