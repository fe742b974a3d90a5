package armies

import (
	"cmp"
	_ "embed"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"

	"warpdealer/engine/cards"
)

var (
	//go:embed traits.csv
	traitsCSV string
	//go:embed psykers.csv
	psykersCSV string
)

// Psyker is a character or a rank from an army list.
type Psyker struct {
	Army, Name string
	Type       cards.TypeID
	God        cards.DisciplineID
	// MinMastery and MaxMastery differ if its owner chooses. Both are 0 if the list does
	// not say, or if a trait has it follow the models.
	MinMastery, MaxMastery int
	Toughness, Leadership  int
	Traits                 []TraitID
}

// Traits reads the built-in traits.
func Traits() []Trait {
	var traits []Trait
	for _, row := range rows(traitsCSV) {
		rule := must(ReadRule(Mechanism(row["mechanism"]), row["figures"]))
		rule.Limit, rule.Text = Limit(row["limit"]), cards.Name{English: row["text"], French: row["text_fr"]}
		if id, names := TraitID(row["id"]), strings.Split(row["name"], ";"); len(traits) == 0 || traits[len(traits)-1].ID != id {
			traits = append(traits, Trait{ID: id, Name: cards.Name{English: names[0], French: row["name_fr"]}, Aliases: names[1:], Bearer: Bearer(row["bearer"])})
		}
		last := &traits[len(traits)-1]
		last.Rules = append(last.Rules, rule)
	}
	return traits
}

// Psykers reads the built-in characters and ranks. A rank is listed once for each army.
func Psykers() []Psyker {
	var all []Psyker
	number := func(cell string) int { return must(strconv.Atoi(cmp.Or(cell, "0"))) }
	for _, row := range rows(psykersCSV) {
		least, most, _ := strings.Cut(row["mastery"], "-")
		p := Psyker{
			Army: row["army"], Name: row["name"], Type: cards.TypeID(row["type"]), God: cards.DisciplineID(row["god"]),
			MinMastery: number(least), MaxMastery: number(cmp.Or(most, least)), Toughness: number(row["toughness"]), Leadership: number(row["leadership"]),
		}
		for id := range strings.FieldsFuncSeq(row["traits"], func(r rune) bool { return r == ';' }) {
			p.Traits = append(p.Traits, TraitID(id))
		}
		all = append(all, p)
	}
	return all
}

func rows(table string) (all []map[string]string) {
	lines := must(csv.NewReader(strings.NewReader(table)).ReadAll())
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, column := range lines[0] {
			row[column] = line[i]
		}
		all = append(all, row)
	}
	return all
}

// must panics on an error in the embedded tables, which only a bad build has.
func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("built-in armies: %w", err))
	}
	return value
}
