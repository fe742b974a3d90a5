package deckfile

import (
	"cmp"
	"errors"
	"fmt"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
)

// fault is why a file or an edit is refused.
type fault struct {
	cause  string // a message id
	row    int    // as a spreadsheet numbers it; 0 for none
	column string // as the file heads it
	value  string
	other  int    // another row, or a limit
	about  column // another column
	// allowed lists what the cell could hold, unless it is about one figure.
	allowed string
	figure  armies.Figure
}

func (f *fault) Error() string { return fmt.Sprintf("%s at row %d", f.cause, f.row) }

// Explain words an error of this package, and returns "" for any other.
func Explain(p text.Printer, err error) string {
	f, ok := errors.AsType[*fault](err)
	if !ok {
		return ""
	}
	why := p.T(f.cause, "value", quote(f.value), "number", f.other, "about", string(f.about),
		"allowed", cmp.Or(f.allowed, cardtext.Allowed(p, f.figure)), "key", f.figure.Key)
	switch {
	case f.row > 0 && f.column != "":
		return p.T("deckfile.at-cell", "row", f.row, "column", quote(f.column), "why", why)
	case f.row > 0:
		return p.T("deckfile.at-row", "row", f.row, "why", why)
	case f.column != "":
		return p.T("deckfile.at-column", "column", quote(f.column), "why", why)
	}
	return why
}

// quote is enough of a cell to recognise it by.
func quote(cell string) string {
	const most = 60
	if short := clip(cell, most); short != cell {
		cell = short + "…"
	}
	return text.User(cell)
}

func clip(s string, most int) string {
	runes := []rune(s)
	return string(runes[:min(len(runes), most)])
}
