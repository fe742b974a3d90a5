package deckfile

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
)

// BOM starts what Write returns. Without it, Excel misreads accents.
const BOM = "\uFEFF"

// cells is a card, a discipline or a type in the clean form.
type cells map[column]string

// Write returns a set and any traits in the clean form: CSV, in UTF-8 with a BOM.
func Write(set *cards.Set, traits ...armies.Trait) []byte {
	header := kit.Each(columns(), func(c column) string { return string(c) })
	lines := [][]string{header}
	builtin := entries(cards.Builtin())
	for _, entry := range append(entries(set), traitCells(traits)...) {
		if i := slices.IndexFunc(builtin, entry.sameEntry); i >= 0 {
			entry.spellOutCleared(builtin[i])
		}
		var line []string
		for _, c := range columns() {
			cell := entry[c]
			if number := isFigure(c) && strings.Trim(cell, "0123456789") == ""; c != colForce && c != colRange && !number {
				cell = escapeFormula(cell)
			}
			line = append(line, cell)
		}
		lines = append(lines, line)
	}
	out := bytes.NewBufferString(BOM)
	_ = csv.NewWriter(out).WriteAll(lines) // a buffer takes every write
	return out.Bytes()
}

func (c cells) sameEntry(o cells) bool { return c[colKind] == o[colKind] && c[colID] == o[colID] }

// spellOutCleared makes an export a full copy: a blank cell would let the
// built-in value stand.
func (c cells) spellOutCleared(builtin cells) {
	for col, was := range builtin {
		switch {
		case was == "" || c[col] != "" || col == colDurationOK:
		case canBeUnknown(col):
			c[col] = "unknown"
		case was == "yes":
			c[col] = "no"
		default:
			c[col] = "none"
		}
	}
}

// A spreadsheet runs text that starts like a formula, also after a semicolon
// where that is its separator, and makes numbers and dates of text that starts
// with a digit. An apostrophe stops both.
var (
	risky   = regexp.MustCompile(`^()('*[-=+@\d])|(; *)('*[-=+@])`)
	escaped = regexp.MustCompile(`^()'('*[-=+@\d])|(; *)'('*[-=+@])`)
)

func escapeFormula(cell string) string   { return risky.ReplaceAllString(cell, "$1$3'$2$4") }
func unescapeFormula(cell string) string { return escaped.ReplaceAllString(cell, "$1$3$2$4") }

func entries(set *cards.Set) []cells {
	c := set.Contents()
	return slices.Concat(kit.Each(c.Cards, cardCells), kit.Each(c.Disciplines, disciplineCells), kit.Each(c.Types, typeCells))
}

func cardCells(c cards.Card) cells {
	out := cells{
		colKind: string(kindCard), colID: string(c.ID), colDiscipline: string(c.Discipline),
		colName: c.Name.English, colFrench: c.Name.French, colNameOK: yesOrNo(c.NameConfirmed),
		colDuration: string(c.Duration), colOnly: string(c.Only), colHint: c.Hint,
		colOutlives: yesOrBlank(c.OutlivesCaster), colMoves: yesOrBlank(c.Moves), colTarget: string(c.Target),
		colHintFrench: c.HintFrench,
	}
	for _, col := range effectColumns() {
		out[col.column] = col.write(c.Effect)
	}
	switch {
	case c.Cost.Min != c.Cost.Max:
		out[colForce] = fmt.Sprintf("%d to %d", c.Cost.Min, c.Cost.Max)
	case c.Priced():
		out[colForce] = strconv.Itoa(c.Cost.Min)
	}
	if c.Range > 0 {
		out[colRange] = strconv.Itoa(c.Range)
	}
	if c.Duration != "" {
		out[colDurationOK] = yesOrNo(c.DurationConfirmed)
	}
	return out
}

func disciplineCells(d cards.Discipline) cells {
	return cells{
		colKind: string(kindDiscipline), colID: string(d.ID),
		colName: d.Name.English, colFrench: d.Name.French, colGod: yesOrBlank(d.God),
	}
}

func typeCells(t cards.Type) cells {
	secondary := kit.Each(t.Secondary, func(id cards.DisciplineID) string { return string(id) })
	return cells{
		colKind: string(kindType), colID: string(t.ID), colName: t.Name.English, colFrench: t.Name.French,
		colDiscipline: string(t.Primary), colSecondary: strings.Join(secondary, " "),
		colGod: string(t.Worship), colResists: yesOrBlank(t.ResistsDaemons),
	}
}

func yesOrBlank(b bool) string { return kit.Either(b, "yes", "") }
func yesOrNo(b bool) string    { return kit.Either(b, "yes", "no") }
