package deckfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// row is a line under the header. Reading a cell that makes no sense leaves
// the first such fault in err.
type row struct {
	number   int // 0 for an edit
	cells    cells
	headings map[column]string // every column that the file has, as it heads it
	err      error
}

func readRows(lines []line) ([]*row, error) {
	if len(lines) > maxLines {
		return nil, &fault{cause: "deckfile.too-many-rows", other: maxLines}
	}
	header := lines[0]
	if !blank(header.cells[min(len(header.cells), maxWidth):]) {
		return nil, &fault{cause: "deckfile.too-many-columns", other: maxWidth}
	}
	layout, err := layoutOf(header, lines[1:])
	if err != nil {
		return nil, err
	}
	var rows []*row
	for _, l := range lines[1:] {
		if slices.Equal(l.cells, header.cells) {
			continue
		}
		r, err := readRow(header, layout, l)
		if err != nil {
			return nil, err
		}
		if len(r.cells) > 0 {
			rows = append(rows, r)
		}
	}
	if len(rows) == 0 {
		return nil, &fault{cause: "deckfile.no-rows"}
	}
	return rows, nil
}

func readRow(header line, layout []column, l line) (*row, error) {
	r := &row{number: l.number, cells: cells{}}
	for i, cell := range l.cells {
		switch {
		case i < len(layout) && layout[i] != "":
			r.put(layout[i], header.cells[i], cell)
		case tidy(cell) == "":
		case i < len(layout) && tidy(header.cells[i]) != "":
			return nil, &fault{cause: "deckfile.column", row: header.number, value: header.cells[i]}
		default:
			return nil, &fault{cause: "deckfile.no-heading", row: l.number, value: cell}
		}
	}
	if l.unclosedQuote && r.err == nil {
		return nil, &fault{cause: "deckfile.quote", row: l.number}
	}
	// A short row still has the file's columns.
	for _, c := range []column{colNameOK, colDurationOK} {
		if i := slices.Index(layout, c); i >= len(l.cells) {
			r.put(c, header.cells[i], "")
		}
	}
	return r, r.err
}

var spreadsheetError = regexp.MustCompile(`^(#(NAME\?|NOM\?|VALUE!|VALEUR!|REF!|ERROR!|DIV/0!|N/A)|Err ?:\d+)$`)

func (r *row) put(c column, heading, cell string) {
	if c == colNotes {
		return
	}
	if r.headings == nil {
		r.headings = map[column]string{}
	}
	r.headings[c] = heading
	if cell = unescapeFormula(tidy(cell)); cell == "" {
		return
	}
	r.cells[c] = cell
	switch {
	case strings.ContainsFunc(cell, isControl):
		r.refuse(c, "deckfile.control")
	case strings.ContainsRune(cell, unicode.ReplacementChar):
		r.refuse(c, "deckfile.garbled")
	case spreadsheetError.MatchString(cell):
		r.refuse(c, "deckfile.formula")
	}
}

func isControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// tidy drops stray spaces, the invisible ones too.
func tidy(cell string) string {
	cell = strings.TrimSpace(strings.NewReplacer("\u200B", "", BOM, "").Replace(cell))
	words := strings.FieldsFunc(cell, func(r rune) bool { return r == '\t' || unicode.Is(unicode.Zs, r) })
	return norm.NFC.String(strings.Join(words, " "))
}

func (r *row) refuse(c column, cause string) { r.refuseWith(c, cause, 0) }

func (r *row) refuseWith(c column, cause string, other int) {
	if r.err == nil {
		r.err = &fault{cause: cause, row: r.number, column: cmp.Or(r.headings[c], string(c)), value: r.cells[c], other: other}
	}
}

// text returns a cell of at most so many characters.
func (r *row) text(c column, most int) string {
	if clip(r.cells[c], most) != r.cells[c] {
		r.refuseWith(c, "deckfile.too-long", most)
	}
	return r.cells[c]
}

// choose sets a value from a cell that must be blank or one of the spellings.
func choose[T any](r *row, c column, value *T, cause string, spellings []spelling[T]) {
	if r.cells[c] == "" {
		return
	}
	if v, ok := lookUp(r.cells[c], spellings); ok {
		*value = v
	} else {
		r.refuse(c, cause)
	}
}
