package armylist

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// maxRead is how much of a name is looked at, in bytes. The longest in the catalogues has 91.
const maxRead = 200

func head[T ~string](name T) string {
	s := strings.TrimSpace(string(name))
	return strings.ToValidUTF8(s[:min(len(s), maxRead)], "")
}

// fold keeps a name's letters and digits. The catalogues have no accents, and text.Fold
// is too slow over them for a file that is full of them.
func fold[T ~string](name T) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, head(name))
}

// Line makes any text fit to be a name.
func Line[T ~string](name T) string {
	return clip(strings.Join(strings.Fields(text.Plain(text.User(head(name)))), " "), table.MaxName)
}

func clip(s string, most int) string {
	runes := []rune(s)
	return strings.TrimSpace(string(runes[:min(len(runes), most)]))
}

// Numbered is a name with the first number from 2 up that is not taken.
func Numbered(name string, taken func(string) bool) string {
	for n := 2; ; n++ {
		suffix := fmt.Sprint(" ", n)
		if numbered := clip(name, table.MaxName-len(suffix)) + suffix; !taken(numbered) {
			return numbered
		}
	}
}

// shortName leaves off a character's titles.
func shortName[T ~string](name T) string {
	short, _, _ := strings.Cut(string(name), ",")
	return Line(short)
}

// number tells a second Warlock from the first.
func number(entries []Entry) {
	in := func(some []Entry, name string) bool {
		return slices.ContainsFunc(some, func(e Entry) bool { return strings.EqualFold(e.Add.Name, name) })
	}
	for i := range entries {
		if a := &entries[i].Add; in(entries[:i], a.Name) {
			a.Name = Numbered(a.Name, func(name string) bool { return in(entries, name) })
		}
	}
}
