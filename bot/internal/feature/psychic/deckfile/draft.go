package deckfile

import (
	"cmp"
	"fmt"
	"slices"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/cards"
)

// kind is what a row is about.
type kind string

const (
	kindCard       kind = "card"
	kindDiscipline kind = "discipline"
	kindType       kind = "type"
	kindTrait      kind = "trait"
)

// draft is a set with some rows applied.
type draft struct {
	cards.Contents
	index map[kind]index
	// stated is what rows have said so far, to catch two that disagree.
	stated map[place]statement
	// touched is the last row about each entry.
	touched map[place]*row
}

// place is an entry, or one column of it.
type place struct {
	kind   kind
	at     int
	column column
}

type statement struct {
	value string
	row   *row
}

func apply(base *cards.Set, rows []*row) (*cards.Set, error) {
	d := newDraft(base)
	byKind := map[kind][]*row{}
	for _, r := range rows {
		k := r.kind()
		if r.err != nil {
			return nil, r.err
		}
		byKind[k] = append(byKind[k], r)
	}
	// In this order, a row can refer to what any other row adds.
	for _, step := range []struct {
		kind kind
		do   func(*row)
	}{
		{kindDiscipline, d.applyDiscipline}, {kindCard, d.implyDiscipline}, {kindType, d.applyType}, {kindCard, d.applyCard},
	} {
		for _, r := range byKind[step.kind] {
			if step.do(r); r.err != nil {
				return nil, r.err
			}
		}
	}
	if err := cmp.Or(d.checkNames(), d.checkDecks(), d.checkSteps()); err != nil {
		return nil, err
	}
	set, err := cards.NewSet(d.Contents)
	if err != nil {
		return nil, fmt.Errorf("apply card data: %w", err)
	}
	return set, nil
}

func newDraft(base *cards.Set) *draft {
	d := &draft{base.Contents(), map[kind]index{}, map[place]statement{}, map[place]*row{}}
	for _, c := range d.Cards {
		d.index[kindCard] = append(d.index[kindCard], newEntry(string(c.ID), c.Discipline, c.Name))
	}
	for _, deck := range d.Disciplines {
		d.index[kindDiscipline] = append(d.index[kindDiscipline], newEntry(string(deck.ID), "", deck.Name))
	}
	for _, t := range d.Types {
		d.index[kindType] = append(d.index[kindType], newEntry(string(t.ID), "", t.Name))
	}
	return d
}

// kind also refuses a cell that this kind of row has no use for.
func (r *row) kind() kind {
	k := kit.Either(r.cells[colMechanism] == "", kindCard, kindTrait)
	choose(r, colKind, &k, "deckfile.kind", []spelling[kind]{
		{kindCard, "card power carte pouvoir"},
		{kindDiscipline, "discipline deck paquet"},
		{kindType, "type psyker psykertype typedepsyker"},
		{kindTrait, "trait wargear item equipement objet"},
	})
	used := map[kind][]column{
		kindCard: {
			colDiscipline, colNameOK, colForce, colRange, colDuration, colDurationOK, colOnly, colOutlives, colMoves, colHint, colTarget,
			colHits, colStrength, colDamage, colSave, colTest, colSpecial, colHintFrench,
		},
		kindDiscipline: {colGod},
		kindType:       {colDiscipline, colSecondary, colGod, colResists},
		kindTrait:      {colBearer, colMechanism, colFigures, colLimit, colHint, colHintFrench},
	}[k]
	used = append(used, colKind, colID, colName, colFrench)
	for _, c := range columns() {
		if r.cells[c] != "" && !slices.Contains(used, c) {
			r.refuse(c, "deckfile.wrong-kind")
		}
	}
	return k
}

// record notes what a row has made of the entry at i, which may be new.
func (d *draft) record(r *row, k kind, i int, now cells) {
	e := newEntry(now[colID], "", cards.Name{English: now[colName], French: now[colFrench]})
	if k == kindCard {
		e.deck = now[colDiscipline]
	}
	if i == len(d.index[k]) {
		d.index[k] = append(d.index[k], e)
	}
	d.index[k][i], d.touched[place{kind: k, at: i}] = e, r
	if len(d.Cards) > maxCards {
		r.refuseWith(colName, "deckfile.too-many-cards", maxCards)
	}
	if max(len(d.Disciplines), len(d.Types)) > maxKinds {
		r.refuseWith(colName, "deckfile.too-many-kinds", maxKinds)
	}
	for _, c := range columns() {
		if r.cells[c] == "" || c == colNameOK || c == colDurationOK {
			continue
		}
		if earlier, ok := d.stated[place{k, i, c}]; ok && earlier.value != now[c] {
			r.refuseWith(c, "deckfile.disagree", earlier.row.number)
		}
		d.stated[place{k, i, c}] = statement{now[c], r}
	}
}

// checkNames comes last, so that two cards can swap names.
func (d *draft) checkNames() error {
	for _, k := range []kind{kindCard, kindDiscipline, kindType} {
		for i, e := range d.index[k] {
			for j, o := range d.index[k][:i] {
				if e.english != o.english || e.deck != o.deck {
					continue
				}
				if r := cmp.Or(d.touched[place{kind: k, at: i}], d.touched[place{kind: k, at: j}]); r != nil {
					return &fault{cause: "deckfile.name-taken", row: r.number, column: r.headings[colName], value: cmp.Or(r.cells[colName], e.id)}
				}
			}
		}
	}
	return nil
}

// checkDecks refuses a discipline that nothing could be dealt from.
func (d *draft) checkDecks() error {
	for i, deck := range d.Disciplines {
		if slices.ContainsFunc(d.Cards, func(c cards.Card) bool { return c.Discipline == deck.ID }) {
			continue
		}
		f := &fault{cause: "deckfile.empty-discipline", value: deck.Name.English}
		if r := d.touched[place{kind: kindDiscipline, at: i}]; r != nil {
			f.row = r.number
		}
		return f
	}
	return nil
}
