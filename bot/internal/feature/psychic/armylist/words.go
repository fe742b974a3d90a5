package armylist

import (
	"errors"
	"slices"
	"strings"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
)

// fault is why a file is refused.
type fault struct {
	cause string // a message id
	value string
	limit int // or a line, or a count
}

func (f fault) Error() string { return f.cause }

// Explain words an error of this package, and returns "" for any other.
func Explain(p text.Printer, err error) string {
	if f, ok := errors.AsType[fault](err); ok {
		return p.T(f.cause, "value", text.User(f.value), "number", f.limit)
	}
	return ""
}

// Note is something in a list that was not understood, or was left out.
type Note struct {
	Message string `json:"message"`
	Name    string `json:"name,omitempty"`
	Value   string `json:"value,omitempty"`
}

const (
	noteUnknown   = "armylist.note.unknown"
	noteNewPsyker = "armylist.note.new-psyker"
	noteNoLevel   = "armylist.note.no-level"
	noteLevel     = "armylist.note.level"
	noteNumber    = "armylist.note.number"
	noteNoPsyker  = "armylist.note.no-psyker"
	noteTraits    = "armylist.note.traits"
	noteFull      = "armylist.note.full"
	noteMore      = "armylist.note.more"
)

const maxNotes = 15

func (f *finder) note(message string, name, value scalar) {
	if len(f.notes) > maxNotes {
		return
	}
	if n := (Note{message, Line(name), Line(value)}); !slices.Contains(f.notes, n) {
		f.notes = append(f.notes, kit.Either(len(f.notes) < maxNotes, n, Note{Message: noteMore}))
	}
}

// Preview says what was found, what it lacks and what was not understood.
func (l List) Preview(p text.Printer, set *cards.Set) []string {
	var lines []string
	section := func(heading string, items []string) {
		if len(items) > 0 {
			lines = append(append(lines, p.T(heading)), kit.Each(items, func(item string) string { return "- " + item })...)
		}
	}
	entries := func(psykers bool) []string {
		return kit.Each(kit.Only(l.Entries, func(e Entry) bool { return e.IsPsyker == psykers }), func(e Entry) string { return e.line(p, set) })
	}
	if len(l.Entries) == 0 {
		lines = append(lines, p.T("armylist.nothing"))
	}
	section("armylist.psykers", entries(true))
	section("armylist.bearers", entries(false))
	section("armylist.notes", kit.Each(l.Notes, func(n Note) string {
		return p.T(n.Message, "name", text.User(n.Name), "value", text.User(n.Value))
	}))
	return lines
}

func (e Entry) line(p text.Printer, set *cards.Set) string {
	a := e.Add
	parts := []string{text.User(a.Name)}
	if a.Mastery > 0 {
		parts[0] = p.T("psyker.ref", "name", parts[0], "mastery", int(a.Mastery))
	}
	if kind, known := set.Type(a.Type); known {
		parts = append(parts, cardtext.Name(p, kind.Name))
	}
	if god, known := set.Discipline(a.God); known {
		parts = append(parts, cardtext.Name(p, god.Name))
	}
	if a.Models > 1 {
		parts = append(parts, p.T("armylist.models", "number", a.Models))
	}
	if a.Figures.Toughness > 0 && a.Figures.Leadership > 0 {
		parts = append(parts, p.T("armylist.figures", "toughness", a.Figures.Toughness, "leadership", a.Figures.Leadership))
	}
	line := strings.Join(parts, ", ")
	if len(a.Traits) > 0 {
		line = p.T("armylist.with", "entry", line, "traits", p.List(kit.Each(a.Traits, func(t armies.Trait) string { return cardtext.Name(p, t.Name) })))
	}
	if gaps := e.Gaps(set); len(gaps) > 0 {
		line = p.T("armylist.lacks", "entry", line, "gaps", p.List(kit.Each(gaps, func(g Gap) string { return p.T("armylist.gap." + string(g)) })))
	}
	return line
}
