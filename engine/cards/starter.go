package cards

import _ "embed" // for starter.csv

//go:embed starter.csv
var starterCSV string

// Starter returns warpdealer's own 60 powers, in the disciplines and for the psyker
// types of Builtin. Each is complete. They are model-made and not play-tested.
func Starter() *Set {
	return must(NewSet(Contents{
		Disciplines: readRows(disciplinesCSV, readDiscipline),
		Cards:       readRows(starterCSV, readInvented),
		Types:       readRows(typesCSV, readType),
	}))
}

func readInvented(r row) Card {
	c := readCard(r)
	// No slug has a dot, so a club's card never shares an id, and with it a note, with one of these.
	c.ID = "starter." + c.ID
	c.NameConfirmed, c.DurationConfirmed, c.Invented = true, true, true
	return c
}

// Invented reports whether the set is the starter deck. A club's cards never are.
func (s *Set) Invented() bool { return len(s.contents.Cards) > 0 && s.contents.Cards[0].Invented }
