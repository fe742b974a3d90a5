// Package deckfile reads a club's cards and traits from a spreadsheet, however it was
// saved, and writes it back in one clean form.
package deckfile

import (
	"maps"
	"slices"

	"warpdealer/engine/armies"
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

// Read returns a club's cards and traits with the rows of a CSV or .xlsx file applied:
// all of them, or none and an error that Explain words.
func Read(data []byte, base *cards.Set, traits []armies.Trait) (*cards.Set, []armies.Trait, error) {
	if len(data) > MaxSize {
		return nil, nil, &fault{cause: "deckfile.too-big"}
	}
	lines, err := readLines(data)
	if err != nil {
		return nil, nil, err
	}
	fixAccents(lines)
	rows, err := readRows(lines)
	if err != nil {
		return nil, nil, err
	}
	set, err := apply(base, rows)
	if err != nil {
		return nil, nil, err
	}
	if traits, err = applyTraits(traits, rows); err != nil {
		return nil, nil, err
	}
	return set, traits, nil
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
