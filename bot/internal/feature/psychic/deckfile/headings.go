package deckfile

import (
	"slices"
)

// layoutOf gives the column under each heading, or "" for one that it does not know.
func layoutOf(header line, lines []line) ([]column, error) {
	width := min(len(header.cells), maxWidth) // the rest is blank
	layout, folded := make([]column, width), make([]string, width)
	for i, heading := range header.cells[:width] {
		layout[i], _ = columnOf(heading)
		folded[i] = fold(heading)
	}
	headed := func(words ...string) int {
		return slices.IndexFunc(folded, func(heading string) bool { return slices.Contains(words, heading) })
	}
	if i := headed("effect", "effet"); i >= 0 && holdsSpecials(i, layout, lines) {
		layout[i] = colSpecial
	}
	// Force is also the French for Strength.
	if i := headed("force"); i >= 0 && !slices.Contains(layout, colStrength) {
		switch {
		case headed("cout", "coutenforce", "cartesdeforce") >= 0:
			layout[i] = colStrength
		case headed("touches", "degats", "dommages", "sauvegarde", "svg") >= 0:
			return nil, &fault{cause: "deckfile.force-or-strength", row: header.number, value: header.cells[i]}
		}
	}
	for i, c := range layout {
		if c != "" && c != colNotes && slices.Contains(layout[:i], c) {
			return nil, &fault{cause: "deckfile.column-twice", row: header.number, value: header.cells[i]}
		}
	}
	return layout, nil
}

// holdsSpecials tells what a column headed "effect" is. In a file that the first
// release could read it is the card's text, and must stay so.
func holdsSpecials(at int, layout []column, lines []line) bool {
	others := slices.Concat(layout[:at], layout[at+1:])
	if slices.Contains(others, colSpecial) {
		return false
	}
	return slices.ContainsFunc(others, func(c column) bool { return c == colHint || c == colTest || isFigure(c) }) ||
		slices.ContainsFunc(lines, func(l line) bool {
			if at >= len(l.cells) {
				return false
			}
			special, _ := lookUp(l.cells[at], specials())
			return special != ""
		})
}
