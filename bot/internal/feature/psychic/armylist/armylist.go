// Package armylist finds the psykers and other bearers of traits in a BattleScribe or
// New Recruit list, made with BSData's wh40k-2nd-edition catalogues.
//
// It goes by names, since the catalogues reuse ids for different things.
package armylist

import (
	"cmp"
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

// The game system of BSData's catalogues.
const (
	systemID   = "9ea8-c89d-9104-ed03"
	systemName = "Warhammer 40k 2nd Edition"
)

// List is what an army list brings to the psychic phase.
type List struct {
	Name string `json:"name"`
	// Entries has the psykers first.
	Entries []Entry `json:"entries"`
	Notes   []Note  `json:"notes,omitempty"`
}

// Entry is a psyker or another bearer, which may still lack something.
type Entry struct {
	Add psychic.AddPsyker `json:"add"`
	// IsPsyker tells a mastery that is not known from that of a bearer who has none.
	IsPsyker bool `json:"is_psyker,omitempty"`
	// Marks lists the gods to choose from, if it has the Marks of several.
	Marks []cards.DisciplineID `json:"marks,omitempty"`
}

// Gap is something that a list does not say about a psyker.
type Gap string

// The gaps, in the order in which they are asked.
const (
	NoMastery Gap = "mastery"
	NoType    Gap = "type"
	NoGod     Gap = "god"
)

// Gaps lists what must be asked before the entry can join a game with these cards.
func (e Entry) Gaps(set *cards.Set) (gaps []Gap) {
	if !e.IsPsyker {
		return nil
	}
	if e.Add.Mastery == 0 {
		gaps = append(gaps, NoMastery)
	}
	switch kind, known := set.Type(e.Add.Type); {
	case !known && !hasRule(e.Add.Traits, dealsNothing):
		gaps = append(gaps, NoType)
	case e.Add.God == "" && (kind.Worship == cards.GodRequired || kind.Worship == cards.GodOptional && len(e.Marks) > 1):
		gaps = append(gaps, NoGod)
	}
	return gaps
}

// SetType gives the entry a type, and drops a god that the type cannot serve.
func (e *Entry) SetType(kind cards.Type) {
	if e.Add.Type = kind.ID; kind.Worship == cards.NoGod {
		e.Add.God = ""
	}
}

func dealsNothing(r armies.Rule) bool {
	return r.Mechanism == armies.PowerCount && r.Replaces && r.Change == 0
}

func hasRule(traits []armies.Trait, match func(armies.Rule) bool) bool {
	return slices.ContainsFunc(traits, func(t armies.Trait) bool { return slices.ContainsFunc(t.Rules, match) })
}

// Read takes a .ros, .rosz or .json file, whatever it is called. Explain words its errors.
func Read(data []byte) (List, error) {
	doc, err := decode(data)
	switch {
	case err != nil:
		return List{}, err
	case doc.SystemID == "" && doc.SystemName == "":
		return List{}, fault{cause: "armylist.no-list"}
	case fold(doc.SystemID) != fold(systemID) && fold(doc.SystemName) != fold(systemName):
		return List{}, fault{cause: "armylist.other-game", value: head(cmp.Or(doc.SystemName, doc.SystemID))}
	}
	f := newFinder()
	if err := f.forces(doc.Forces, 0); err != nil {
		return List{}, err
	}
	entries := f.fielded()
	return List{Name: Line(doc.Name), Entries: entries, Notes: f.notes}, nil
}
