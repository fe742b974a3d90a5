// Package deckfile reads a club's card data from a spreadsheet, however it was
// saved, and writes it back in one clean form.
package deckfile

import (
	"maps"
	"slices"

	"warpdealer/engine/cards"
)

// MaxSize is the largest file that Read takes, in bytes.
const MaxSize = 1 << 20

const (
	maxCards = 500
	maxKinds = 100 // disciplines, and psyker types
	maxDecks = 4
	maxName  = 40 // an id, too
	maxHint  = 200
	maxRange = 200
)

// Read returns base with the rows of a CSV or .xlsx file applied: all of them,
// or none and an error that Explain words.
func Read(data []byte, base *cards.Set) (*cards.Set, error) {
	if len(data) > MaxSize {
		return nil, &fault{cause: "deckfile.too-big"}
	}
	lines, err := readLines(data)
	if err != nil {
		return nil, err
	}
	fixAccents(lines)
	rows, err := readRows(lines)
	if err != nil {
		return nil, err
	}
	return apply(base, rows)
}

// Edit returns base with one card changed by cells, which are keyed by column
// name and read as a file's are.
func Edit(base *cards.Set, card cards.ID, cells map[string]string) (*cards.Set, error) {
	if _, ok := base.Card(card); !ok {
		return nil, &fault{cause: "deckfile.no-card", value: string(card)}
	}
	r := &row{cells: map[column]string{}}
	for _, heading := range slices.Sorted(maps.Keys(cells)) {
		c, ok := columnOf(heading)
		if !ok || c == colKind || c == colID {
			return nil, &fault{cause: "deckfile.column", value: heading}
		}
		r.put(c, heading, cells[heading])
	}
	r.cells[colID] = string(card)
	return apply(base, []*row{r})
}
