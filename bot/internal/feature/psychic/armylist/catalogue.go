package armylist

import (
	"regexp"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
)

// catalogue is what the reader knows of BSData's names. Its keys are folded.
type catalogue struct {
	set     *cards.Set
	psykers map[string]armies.Psyker
	traits  map[string]armies.Trait
	byID    map[armies.TraitID]armies.Trait
	marks   map[string]cards.DisciplineID
	powers  map[string]bool
	// ranked holds the selections that stand for one psyker, whose rank or character
	// is a child, with the type of one that has no such child.
	ranked map[string]cards.TypeID
	// homes holds the traits whose name also belongs to a rule that does not touch the phase.
	homes map[armies.TraitID]home
}

// home is a word in the name of a trait's catalogue, or of its bearer.
type home struct{ catalogue, bearer string }

func newCatalogue() catalogue {
	c := catalogue{
		set: cards.Builtin(), psykers: map[string]armies.Psyker{}, traits: map[string]armies.Trait{},
		byID: map[armies.TraitID]armies.Trait{}, marks: map[string]cards.DisciplineID{}, powers: map[string]bool{},
		ranked: map[string]cards.TypeID{
			"librarian": "librarian", "runepriest": "librarian", "warlock": "warlock", "inquisitor": "inquisitor",
			"chaosspacemarinesorcerer": "chaos-sorcerer", "chaosmagus": "chaos-magus", "adeptusastratelepathica": "adeptus",
			"greaterdaemon": "", "daemonprince": "",
		},
		homes: map[armies.TraitID]home{"assassin-dodge": {catalogue: "assassins"}, "abaddon-armour": {bearer: "abaddon"}},
	}
	for _, p := range armies.Psykers() {
		c.psykers[fold(p.Name)] = p
	}
	for _, t := range armies.Traits() {
		c.byID[t.ID], c.traits[fold(t.Name.English)] = t, t
		for _, alias := range t.Aliases {
			c.traits[fold(alias)] = t
		}
	}
	for _, d := range c.set.Disciplines() {
		if d.God {
			c.marks["markof"+fold(d.ID)] = d.ID
		}
		for _, card := range c.set.Deck(d.ID) {
			c.powers[fold(card.Name.English)] = true
		}
	}
	return c
}

// soundsPsychic matches the names that are worth a note when they are not known.
var soundsPsychic = regexp.MustCompile(`(?i)\b(psyk|psychic|null\b|nullif|force (sword|axe|rod|staff|weapon))`)
