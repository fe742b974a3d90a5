package cards

import (
	"cmp"
	_ "embed" // for the three tables below
	"encoding/csv"
	"fmt"
	"net/url"
	"strconv"
	"strings"
	"unicode"
)

var (
	//go:embed disciplines.csv
	disciplinesCSV string
	//go:embed cards.csv
	cardsCSV string
	//go:embed types.csv
	typesCSV string
)

// Builtin returns the ten disciplines, 60 cards and 14 psyker types of Dark
// Millennium. The French names of disciplines and types are model-made.
func Builtin() *Set {
	return must(NewSet(Contents{
		Disciplines: readRows(disciplinesCSV, readDiscipline),
		Cards:       readRows(cardsCSV, readCard),
		Types:       readRows(typesCSV, readType),
	}))
}

// Slug makes an ID out of a name: "Tzeentch's Fire Storm" gives
// "tzeentchs-fire-storm".
func Slug(name string) ID {
	plain := strings.ToLower(strings.ReplaceAll(name, "'", ""))
	words := strings.FieldsFunc(plain, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return ID(strings.Join(words, "-"))
}

// must panics on an error in the embedded tables, which only a bad build has.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("built-in cards: %w", err))
	}
	return value
}

// row is one line of an embedded table, by column.
type row map[string]string

// name reads the column "name", and one such as "name_de" for each other language.
func (r row) name() Name {
	others := url.Values{}
	for column, cell := range r {
		if language, ok := strings.CutPrefix(column, "name_"); ok && len(language) == 2 && language != "fr" && cell != "" {
			others.Set(language, cell)
		}
	}
	return Name{English: r["name"], French: r["name_fr"], Others: others.Encode()}
}

func (r row) yes(column string) bool { return r[column] == "yes" }

func number(cell string) int { return must(strconv.Atoi(cmp.Or(cell, "0"))) }

func readRows[T any](text string, read func(row) T) []T {
	lines := must(csv.NewReader(strings.NewReader(text)).ReadAll())
	values := make([]T, 0, len(lines))
	r := row{}
	for _, line := range lines[1:] {
		for i, column := range lines[0] {
			r[column] = line[i]
		}
		values = append(values, read(r))
	}
	return values
}

func readDiscipline(r row) Discipline {
	return Discipline{ID: DisciplineID(r["discipline"]), Name: r.name(), God: r.yes("god")}
}

func readCard(r row) Card {
	least, most, _ := strings.Cut(r["force"], "-")
	return Card{
		ID:                Slug(r["name"]),
		Discipline:        DisciplineID(r["discipline"]),
		Name:              r.name(),
		NameConfirmed:     r.yes("name_confirmed"),
		Cost:              Cost{Min: number(least), Max: number(cmp.Or(most, least))},
		Range:             number(r["range"]),
		Duration:          Duration(r["duration"]),
		DurationConfirmed: r.yes("duration_confirmed"),
		Only:              TypeID(r["only"]),
		OutlivesCaster:    r.yes("outlives_caster"),
		Moves:             r.yes("moves"),
		Hint:              r["hint"],
		HintFrench:        r["hint_fr"],
		Target:            Target(r["target"]),
		Effect: Effect{
			Hits: Figure(r["hits"]), Strength: Figure(r["strength"]), Damage: Figure(r["damage"]), Save: Figure(r["save"]),
			Test: readTest(r["test"]), Special: Special(r["effect"]),
		},
	}
}

// readTest reads "leadership 2 at-or-under", of which the last words may be left out.
func readTest(cell string) Test {
	words := append(strings.Fields(cell), "", "", "")
	return Test{Characteristic(words[0]), number(words[1]), Pass(words[2])}
}

func readType(r row) Type {
	t := Type{
		ID:             TypeID(r["type"]),
		Name:           r.name(),
		Primary:        DisciplineID(r["primary"]),
		Worship:        Worship(r["god"]),
		ResistsDaemons: r.yes("resists_daemons"),
	}
	for id := range strings.FieldsSeq(r["secondary"]) {
		t.Secondary = append(t.Secondary, DisciplineID(id))
	}
	return t
}
