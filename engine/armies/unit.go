package armies

import (
	_ "embed"
	"slices"
	"strings"

	"warpdealer/engine/cards"
)

var (
	//go:embed units.csv
	unitsCSV string
	//go:embed names.csv
	namesCSV string
	//go:embed armies.csv
	armiesCSV string
)

// Unit is anything that a player can field by its name: a psyker, or a bearer of
// traits that is none.
type Unit struct {
	Psyker
	// Names are all that it goes by, the usual one first.
	Names []string
	// Mundane marks one that is no psyker.
	Mundane bool
	// A side has a Character once. A Squad has several models.
	Character, Squad bool
}

// Units lists [Psykers], and then the built-in bearers that are no psykers.
func Units() []Unit {
	var all []Unit
	for _, p := range Psykers() {
		all = append(all, Unit{Psyker: p})
	}
	for _, row := range rows(unitsCSV) {
		u := Unit{Psyker: Psyker{Army: row["army"], Name: row["name"]}, Mundane: true}
		for id := range strings.SplitSeq(row["traits"], ";") {
			u.Traits = append(u.Traits, TraitID(id))
		}
		all = append(all, u)
	}
	names := rows(namesCSV)
	for i := range all {
		u := &all[i]
		if n := slices.IndexFunc(names, func(row map[string]string) bool { return row["name"] == u.Name }); n >= 0 {
			u.Names = strings.Split(names[n]["short"], ";")
			u.Character, u.Squad = names[n]["kind"] == "character", names[n]["kind"] == "squad"
		}
		u.Names = append(u.Names, u.Name)
	}
	return all
}

// ArmyName is what a unit's army is called.
func (u Unit) ArmyName() cards.Name {
	for _, row := range rows(armiesCSV) {
		if row["name"] == u.Army {
			return cards.Name{English: u.Army, French: row["name_fr"]}
		}
	}
	return cards.Name{English: u.Army}
}
