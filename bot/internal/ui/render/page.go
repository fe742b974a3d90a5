package render

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/text"
)

// keptRows is how many rows of buttons are on every page, however crowded.
const keptRows = 2

// Posts cuts a screen into messages to be read one after the other. The last
// has the foot, the buttons, the files and the mentions.
func (s Screen) Posts() []Screen {
	lines, menus := s.flow(), s.spread(maxRows-len(s.Buttons))
	var posts []Screen
	for _, page := range lines[:len(lines)-1] {
		posts = append(posts, Screen{Head: s.Head, Lines: page})
	}
	s.Lines = lines[len(lines)-1]
	for _, page := range menus[:len(menus)-1] {
		posts = append(posts, Screen{Head: s.Head, Lines: s.Lines, Menus: page})
		s.Lines = nil
	}
	s.Menus = menus[len(menus)-1]
	return append(posts, s)
}

// Page is one page of a screen that must stay a single message. If there are
// several, turn makes the button that leads to the next; pages count from 0.
func (s Screen) Page(n int, turn func(next, of int) discord.Button) Screen {
	lines, controls := s.flow(), s.controlPages(maxRows)
	var turning [][]discord.Button
	if len(lines) > 1 || len(controls) > 1 {
		controls = s.controlPages(maxRows - 1)
		pages := max(len(lines), len(controls))
		n %= pages
		turning = [][]discord.Button{{turn((n+1)%pages, pages)}}
	}
	shown := controls[min(n, len(controls)-1)]
	s.Lines, s.Menus, s.Buttons = lines[min(n, len(lines)-1)], shown.Menus, slices.Concat(turning, shown.Buttons)
	return s
}

// controlPages shares the controls among pages of some rows. Each has every button if
// there is room, and otherwise the last keptRows.
func (s Screen) controlPages(rows int) (pages []Screen) {
	hasMenus := len(s.spread(1)[0]) > 0
	kept := s.Buttons
	if len(kept) > rows || len(kept) == rows && hasMenus {
		upper := len(kept) - keptRows
		kept = kept[upper:]
		for page := range slices.Chunk(s.Buttons[:upper], rows-keptRows) {
			pages = append(pages, Screen{Buttons: slices.Concat(page, kept)})
		}
	}
	if hasMenus || len(pages) == 0 {
		for _, menus := range s.spread(rows - len(kept)) {
			pages = append(pages, Screen{Menus: menus, Buttons: kept})
		}
	}
	return pages
}

// flow shares the lines among one or more pages.
func (s Screen) flow() [][]string {
	room := max(maxContent-width(s.Head...)-width(s.Foot...), maxContent/4)
	pages, used := [][]string{nil}, 0
	for _, line := range s.Lines {
		for _, piece := range wrap(line, room) {
			if used += width(piece); used > room {
				pages, used = append(pages, nil), width(piece)
			}
			pages[len(pages)-1] = append(pages[len(pages)-1], piece)
		}
	}
	return pages
}

// wrap breaks a line that no page could hold, between the dealer's own words.
func wrap(line string, room int) []string {
	if width(line) <= room {
		return []string{line}
	}
	var pieces []string
	var piece strings.Builder
	used := 0
	for _, word := range text.Words(line) {
		if used += width(word); used > room && piece.Len() > 0 {
			pieces, used = append(pieces, piece.String()), width(word)
			piece.Reset()
		}
		piece.WriteString(word)
	}
	return append(pieces, piece.String())
}

// width counts lines as Discord will, each with its line break.
func width(lines ...string) int {
	n := 0
	for _, line := range lines {
		n += text.Length(text.Markdown(line)) + 1
	}
	return n
}

// spread cuts the menus into selects, and shares those among one or more pages.
func (s Screen) spread(rows int) [][]Menu {
	var selects []Menu
	for _, menu := range s.Menus {
		for options := range slices.Chunk(menu.Options, MaxOptions) {
			part := menu
			if part.Options = options; len(menu.Options) > MaxOptions {
				part.Placeholder += " " + options[0].Label + " → " + options[len(options)-1].Label
			}
			selects = append(selects, part)
		}
	}
	if len(selects) == 0 {
		return [][]Menu{nil}
	}
	return slices.Collect(slices.Chunk(selects, max(rows, 1)))
}
