package armylist

import (
	"fmt"
	"strings"

	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// maxRead is how much of a name is looked at, in bytes. The longest in the catalogues has 91.
const maxRead = 200

func head[T ~string](name T) string {
	s := strings.TrimSpace(string(name))
	return strings.ToValidUTF8(s[:min(len(s), maxRead)], "")
}

func fold[T ~string](name T) string { return text.Fold(head(name)) }

// Line makes any text fit to be a name.
func Line[T ~string](name T) string {
	return clip(strings.Join(strings.Fields(text.Plain(text.User(head(name)))), " "), table.MaxName)
}

func clip(s string, most int) string {
	runes := []rune(s)
	return strings.TrimSpace(string(runes[:min(len(runes), most)]))
}

// Numbered is a name with the first number, counting from some, that is not taken.
func Numbered(name string, from int, taken func(string) bool) string {
	for n := from; ; n++ {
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

// number tells apart the entries that share a name.
func number(entries []Entry) {
	count := func(name string) (n int) {
		for _, e := range entries {
			if strings.EqualFold(e.Add.Name, name) {
				n++
			}
		}
		return n
	}
	var repeated []*Entry
	for i := range entries {
		if count(entries[i].Add.Name) > 1 {
			repeated = append(repeated, &entries[i])
		}
	}
	for _, e := range repeated {
		e.Add.Name = Numbered(e.Add.Name, 1, func(name string) bool { return count(name) > 0 })
	}
}
