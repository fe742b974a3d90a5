package deckfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/cards"
)

// entry is the id and names by which a card, a discipline or a type is found.
type entry struct {
	id, deck        string
	english, french string // folded
}

func newEntry(id string, deck cards.DisciplineID, name cards.Name) entry {
	return entry{id, string(deck), fold(name.English), fold(name.French)}
}

// index has an entry for each of a draft's cards, disciplines or types, in order.
type index []entry

func (x index) withID(id string) int {
	return slices.IndexFunc(x, func(e entry) bool { return e.id == id })
}

// named lists the entries with a name, in one deck or in any.
func (x index) named(name string, deck cards.DisciplineID) []int {
	var english, french []int
	folded := fold(name)
	for i, e := range x {
		switch {
		case folded == "" || deck != "" && e.deck != string(deck):
		case e.english == folded:
			english = append(english, i)
		case e.french == folded:
			french = append(french, i)
		}
	}
	return kit.Either(len(english) > 0, english, french)
}

// refer finds the entry that a cell means by id or name, or returns -1.
func (x index) refer(cell string) int {
	if i := x.withID(string(cards.Slug(cell))); i >= 0 {
		return i
	}
	if found := x.named(cell, ""); len(found) > 0 {
		return found[0]
	}
	return -1
}

// find returns the entry that a row is about, or -1 and the id for a new one.
func (x index) find(r *row, deck cards.DisciplineID) (int, string) {
	if cell := r.text(colID, maxName); cell != "" {
		id := string(cards.Slug(cell))
		if id == "" {
			r.refuse(colID, "deckfile.no-letters")
		}
		return x.withID(id), id
	}
	for _, c := range []column{colName, colFrench} {
		found := x.named(r.cells[c], deck)
		if len(found) > 1 {
			r.refuse(c, "deckfile.ambiguous")
		}
		if len(found) > 0 {
			return found[0], ""
		}
	}
	name := cmp.Or(r.cells[colName], r.cells[colFrench])
	if name == "" {
		r.refuse(colName, "deckfile.no-name")
	}
	return -1, x.freshID(name)
}

func (x index) freshID(name string) string {
	stem := strings.TrimRight(clip(string(cards.Slug(name)), maxName-len("-500")), "-")
	id := stem
	for n := 2; x.withID(id) >= 0; n++ {
		id = fmt.Sprintf("%s-%d", stem, n)
	}
	return id
}
