package text

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a text to its letters and digits, with no case or accents, for
// searching.
func Fold(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(s))
}

// Matches reports whether any of the names holds what was typed.
func Matches(typed string, names ...string) bool {
	typed = Fold(typed)
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(Fold(name), typed) })
}
