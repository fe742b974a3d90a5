package deckfile

import (
	"slices"
	"strings"

	"warpdealer/engine/cards"
)

func (d *draft) applyDiscipline(r *row) {
	i, id := d.index[kindDiscipline].find(r, "")
	if i < 0 {
		i, d.Disciplines = len(d.Disciplines), append(d.Disciplines, cards.Discipline{ID: cards.DisciplineID(id)})
	}
	deck := &d.Disciplines[i]
	r.rename(&deck.Name)
	was := deck.God
	r.flag(colGod, &deck.God)
	if deck.God != was && (was || d.drawnFrom(deck.ID)) {
		r.refuse(colGod, "deckfile.god-fixed")
	}
	d.record(r, kindDiscipline, i, disciplineCells(*deck))
}

func (d *draft) drawnFrom(deck cards.DisciplineID) bool {
	return slices.ContainsFunc(d.Types, func(t cards.Type) bool { return t.Primary == deck || slices.Contains(t.Secondary, deck) })
}

// implyDiscipline adds the discipline that a card's row names, if it is new.
func (d *draft) implyDiscipline(r *row) {
	name := r.text(colDiscipline, maxName)
	switch {
	case name == "" || d.deck(name) != "":
	case fold(name) == "":
		r.refuse(colDiscipline, "deckfile.no-letters")
	default:
		implied := &row{number: r.number, cells: cells{colName: name}, headings: map[column]string{colName: r.headings[colDiscipline]}}
		d.applyDiscipline(implied)
		if r.err == nil {
			r.err = implied.err
		}
	}
}

// deck returns the discipline that a cell means, or "".
func (d *draft) deck(cell string) cards.DisciplineID {
	if i := d.index[kindDiscipline].refer(cell); i >= 0 {
		return d.Disciplines[i].ID
	}
	return ""
}

func (d *draft) applyCard(r *row) {
	deck := d.deck(r.cells[colDiscipline])
	i, id := d.index[kindCard].find(r, deck)
	if i < 0 {
		i, d.Cards = len(d.Cards), append(d.Cards, cards.Card{ID: cards.ID(id)})
	}
	card := &d.Cards[i]
	was := card.Name
	r.rename(&card.Name)
	confirmed := r.confirms(colNameOK, isEnglish(r.cells[colName], was))
	card.NameConfirmed = card.NameConfirmed || confirmed || card.Name.English != was.English
	if deck != "" {
		card.Discipline = deck
	} else if card.Discipline == "" {
		r.refuse(colName, "deckfile.no-discipline")
	}
	r.cost(card)
	r.distance(&card.Range)
	r.duration(card)
	r.target(&card.Target)
	d.restrict(r, card)
	r.flag(colOutlives, &card.OutlivesCaster)
	r.flag(colMoves, &card.Moves)
	r.hint(colHint, &card.Hint)
	r.hint(colHintFrench, &card.HintFrench)
	r.effect(card)
	d.record(r, kindCard, i, cardCells(*card))
}

// isEnglish tells Teleportation from Téléportation, which confirms no English name.
func isEnglish(cell string, name cards.Name) bool {
	return strings.EqualFold(cell, name.English) || fold(cell) == fold(name.English) && !strings.EqualFold(cell, name.French)
}

func (d *draft) restrict(r *row, card *cards.Card) {
	cell := r.cells[colOnly]
	switch i := d.index[kindType].refer(cell); {
	case i >= 0:
		card.Only = d.Types[i].ID
	case clears(cell):
		card.Only = ""
	case cell != "":
		r.refuse(colOnly, "deckfile.no-type")
	}
}

func (d *draft) applyType(r *row) {
	i, id := d.index[kindType].find(r, "")
	if i < 0 {
		i, d.Types = len(d.Types), append(d.Types, cards.Type{ID: cards.TypeID(id)})
	}
	t := &d.Types[i]
	r.rename(&t.Name)
	r.flag(colResists, &t.ResistsDaemons)
	choose(r, colGod, &t.Worship, "deckfile.worship", []spelling[cards.Worship]{
		{cards.GodRequired, "required obligatoire requis " + yesWords},
		{cards.GodOptional, "optional facultatif optionnel"},
		{cards.NoGod, noWords + " " + noneWords},
	})
	primary := d.decks(r, colDiscipline)
	switch {
	case len(primary) > 1, len(primary) == 1 && t.Worship != cards.NoGod:
		r.refuse(colDiscipline, "deckfile.one-primary")
	case len(primary) == 1:
		t.Primary = primary[0]
	case t.Worship != cards.NoGod || r.cells[colDiscipline] != "":
		t.Primary = ""
	}
	if r.cells[colSecondary] != "" {
		t.Secondary = d.decks(r, colSecondary)
	}
	d.checkType(r, *t)
	d.record(r, kindType, i, typeCells(*t))
}

// decks reads a list of disciplines: names between commas, or ids between spaces.
func (d *draft) decks(r *row, c column) []cards.DisciplineID {
	if clears(r.cells[c]) {
		return nil
	}
	var ids []cards.DisciplineID
	for part := range strings.FieldsFuncSeq(r.text(c, maxHint), func(r rune) bool { return strings.ContainsRune(",;/+", r) }) {
		names := []string{part}
		if d.deck(part) == "" {
			names = strings.Fields(part)
		}
		for _, name := range names {
			ids = append(ids, d.deck(name))
		}
	}
	if slices.Contains(ids, "") {
		r.refuse(c, "deckfile.no-such-discipline")
	}
	return ids
}

// checkType refuses a type that breaks rule P3.
func (d *draft) checkType(r *row, t cards.Type) {
	decks := append([]cards.DisciplineID{t.Primary}, t.Secondary...)
	gods := 0
	if t.Worship != cards.NoGod {
		gods++
	}
	for _, deck := range d.Disciplines {
		if deck.God && slices.Contains(decks, deck.ID) {
			gods++
		}
	}
	switch {
	case t.Worship == cards.NoGod && t.Primary == "", t.Worship == cards.GodOptional && len(t.Secondary) == 0:
		r.refuse(colDiscipline, "deckfile.no-primary")
	case len(decks) > maxDecks:
		r.refuseWith(colSecondary, "deckfile.too-many-decks", maxDecks)
	case len(slices.Compact(slices.Sorted(slices.Values(decks)))) < len(decks):
		r.refuse(colSecondary, "deckfile.deck-twice")
	case gods > 1:
		r.refuse(colSecondary, "deckfile.two-gods")
	}
}
