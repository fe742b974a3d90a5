package deckfile

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// Changes returns a line for each card, discipline and type that differs. What
// is new comes first, so that a misspelt name shows even in a shortened list.
func Changes(p text.Printer, was, now *cards.Set) []string {
	var added, changed []string
	before := entries(was)
	for _, entry := range entries(now) {
		i := slices.IndexFunc(before, entry.sameEntry)
		if i < 0 {
			added = append(added, addition(p, now, entry))
			continue
		}
		if parts := differences(p, before[i], entry); len(parts) > 0 {
			changed = append(changed, p.T("deckfile.changed."+entry[colKind],
				"name", nameOf(p, before[i]), "changes", strings.Join(parts, p.T("deckfile.separator"))))
		}
		before = slices.Delete(before, i, i+1)
	}
	for _, gone := range before {
		changed = append(changed, p.T("deckfile.removed."+gone[colKind], "name", nameOf(p, gone)))
	}
	return append(added, changed...)
}

func nameOf(p text.Printer, c cells) string {
	return cardtext.Name(p, cards.Name{English: c[colName], French: c[colFrench]})
}

func addition(p text.Printer, set *cards.Set, entry cells) string {
	deck, _ := set.Discipline(cards.DisciplineID(entry[colDiscipline]))
	parts := []string{p.T("deckfile.new."+entry[colKind], "name", nameOf(p, entry), "discipline", cardtext.Name(p, deck.Name))}
	for _, c := range columns() {
		said := slices.Contains([]column{colKind, colID, colName, colNameOK, colDurationOK}, c) ||
			c == colDiscipline && entry[colKind] == string(kindCard)
		if !said && entry[c] != "" {
			parts = append(parts, label(p, c)+" "+shown(p, c, entry[c]))
		}
	}
	return strings.Join(parts, p.T("deckfile.separator"))
}

func differences(p text.Printer, was, now cells) []string {
	var parts []string
	for _, c := range columns() {
		switch {
		case was[c] == now[c]:
		case c == colNameOK || c == colDurationOK:
			of := column(strings.TrimSuffix(string(c), "_confirmed"))
			if was[of] == now[of] {
				parts = append(parts, p.T("deckfile.confirmed."+now[c], "what", label(p, of), "value", shown(p, of, now[of])))
			}
		default:
			parts = append(parts, p.T("deckfile.change", "what", label(p, c), "was", shown(p, c, was[c]), "now", shown(p, c, now[c])))
		}
	}
	return parts
}

func label(p text.Printer, c column) string { return p.T("deckfile.label." + string(c)) }

func shown(p text.Printer, c column, cell string) string {
	switch {
	case cell == "" && isFigure(c):
		return p.T("deckfile.value.not-given")
	case cell == "" && canBeUnknown(c):
		return p.T("deckfile.value.unknown")
	case cell == "" && (c == colOutlives || c == colMoves || c == colResists || c == colGod):
		return p.T("deckfile.value.no")
	case cell == "":
		return p.T("deckfile.value.none")
	case c == colForce:
		return strings.Replace(cell, " to ", "–", 1)
	case c == colRange:
		inches, _ := strconv.Atoi(cell) // entries wrote it
		return p.Distance(inches)
	case c == colDuration || c == colOutlives || c == colMoves || c == colResists || c == colGod:
		return p.T("deckfile.value." + cell)
	case c == colTarget:
		return p.T("deckfile.aimed." + cell)
	case c == colHint || c == colHintFrench:
		return p.T("deckfile.quoted", "text", text.User(cell))
	}
	for _, col := range effectColumns() {
		if col.column == c {
			var card cards.Card
			col.read(&row{cells: cells{c: cell}}, &card) // entries wrote it
			return col.word(p, card.Effect)
		}
	}
	return text.User(cell)
}
