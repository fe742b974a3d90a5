package table

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// IsLine reports whether text is one line of at most limit characters, with none
// that would reorder the words around it.
func IsLine(text string, limit int) bool {
	return utf8.ValidString(text) && utf8.RuneCountInString(text) <= limit &&
		!strings.ContainsFunc(text, func(r rune) bool {
			return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
		})
}
