package deckfile

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Nothing that fits the limits on cards comes near these.
const (
	maxLines = 5000
	maxWidth = 1024
)

// line is a row of a sheet that is not blank.
type line struct {
	number int
	cells  []string
	// unclosedQuote says that a stray quote made one cell of the rows after it.
	unclosedQuote bool
}

func blank(cells []string) bool { return strings.TrimSpace(strings.Join(cells, "")) == "" }

// readLines returns a file's lines from its header on.
func readLines(data []byte) ([]line, error) {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data)
	case bytes.HasPrefix(data, []byte("\xD0\xCF\x11\xE0")): // .xls, or a workbook with a password
		return nil, &fault{cause: "deckfile.format"}
	}
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	if err != nil || bytes.IndexByte(decoded, 0) >= 0 {
		return nil, &fault{cause: "deckfile.format"}
	}
	content := strings.NewReplacer("\r\n", "\n", "\r", "\n", BOM, "", "\x1A", "").Replace(string(decoded))
	separators := ",;\t|"
	if m := sepLine.FindStringSubmatch(content); m != nil {
		// Excel hides this line, so rows are numbered without it.
		content, separators = content[len(m[0]):], m[1]+separators
	}
	for _, separator := range separators {
		if lines := fromHeader(split(content, separator)); lines != nil {
			return lines, nil
		}
	}
	return nil, &fault{cause: "deckfile.no-header"}
}

var sepLine = regexp.MustCompile(`^(?i)"?sep=(.)"?[ ,;\t]*\n`)

func encodingOf(data []byte) encoding.Encoding {
	switch {
	case len(data) < 2:
	case data[0] == 0xFE && data[1] == 0xFF, data[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case data[0] == 0xFF && data[1] == 0xFE, data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case !utf8.Valid(data) && !bytes.HasPrefix(data, []byte(BOM)):
		return charmap.Windows1252
	}
	return unicode.UTF8
}

// fixAccents undoes a spreadsheet's opening of an export as Windows-1252,
// which shows in what it made of the BOM. Cells typed since then stay.
func fixAccents(lines []line) {
	first, misread := strings.CutPrefix(lines[0].cells[0], "ï»¿")
	if !misread {
		return
	}
	lines[0].cells[0] = first
	for _, l := range lines {
		for i, cell := range l.cells {
			l.cells[i] = asUTF8(cell)
		}
	}
}

func asUTF8(misread string) string {
	var raw []byte
	for _, r := range misread {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b, ok = charmap.ISO8859_1.EncodeRune(r)
		}
		if !ok {
			return misread
		}
		raw = append(raw, b)
	}
	if !utf8.Valid(raw) {
		return misread
	}
	return string(raw)
}

// split stops one line past maxLines.
func split(content string, separator rune) []line {
	// Spaces around a quoted cell would hide its quotes from the reader.
	edge := regexp.QuoteMeta(string(separator))
	padded := regexp.MustCompile(`(?m)(^|` + edge + `)[ \x{A0}]*("(?:[^"]|"")*")[ \x{A0}]*`)
	content = padded.ReplaceAllString(content, "$1$2")
	r := csv.NewReader(strings.NewReader(content))
	r.Comma, r.FieldsPerRecord = separator, -1
	r.LazyQuotes = true // for 18"
	var lines []line
	wrapped := 0 // line breaks inside cells, which start no row
	for len(lines) <= maxLines {
		from := r.InputOffset()
		cells, err := r.Read()
		if err != nil { // with lazy quotes, only the end or an unusable separator
			break
		}
		all := strings.Join(cells, "")
		if at, _ := r.FieldPos(0); !blank(cells) {
			unclosedQuote := strings.Contains(strings.TrimSpace(all), "\n") && !wellQuoted(content[from:r.InputOffset()], separator)
			lines = append(lines, line{at - wrapped, cells, unclosedQuote})
		}
		wrapped += strings.Count(all, "\n")
	}
	return lines
}

func wellQuoted(record string, separator rune) bool {
	r := csv.NewReader(strings.NewReader(record))
	r.Comma = separator
	_, err := r.Read()
	return err == nil
}

// fromHeader drops any title, and returns nil if there is no header.
func fromHeader(lines []line) []line {
	const longestTitle = 50
	for i, l := range lines[:min(len(lines), longestTitle)] {
		if isHeader(l.cells) {
			return lines[i:]
		}
	}
	return nil
}

// isHeader asks for a column that says which card is meant, and one more.
func isHeader(cells []string) bool {
	found := map[column]bool{}
	for _, cell := range cells[:min(len(cells), maxWidth)] {
		if c, ok := columnOf(cell); ok {
			found[c] = true
		}
	}
	return len(found) > 1 && (found[colID] || found[colName] || found[colFrench])
}
