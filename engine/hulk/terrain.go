package hulk

import (
	"cmp"
	"slices"

	"warpdealer/engine/table"
)

// Terrain names a roll that the board or an objective calls for.
type Terrain string

// Outcome names what such a roll gives.
type Outcome string

// squashed is the one outcome that adds to the kill count.
const squashed Outcome = "squashed"

// band is an outcome, and the lowest die that gives it.
type band struct {
	from    int
	outcome Outcome
}

// terrainRule is read on the highest die, or if each is set on every die by itself.
type terrainRule struct {
	name Terrain
	by   table.Side
	dice int
	// counted rolls its dice once for each square or crate.
	counted, each bool
	bands         []band
}

// terrainRules is S26 to S30.
func terrainRules() []terrainRule {
	return []terrainRule{
		{name: "crate", by: Marines, dice: 1, counted: true, each: true, bands: []band{{1, "stands"}, {6, "burnt"}}},
		{name: "rubble", by: Genestealers, dice: 1, counted: true, bands: []band{{1, "through"}, {5, "deflected"}}},
		{name: "toxin", by: Genestealers, dice: 3, bands: []band{{1, "lives"}, {3, "dies"}}},
		{name: "cat-roams", by: Marines, dice: 1, bands: []band{{1, "genestealers-move"}, {4, "marines-move"}}},
		{name: "cat-won", by: Marines, dice: 1, bands: []band{{1, "damaged"}, {2, "unharmed"}}},
		{name: "cat-lost", by: Marines, dice: 1, bands: []band{{1, "destroyed"}, {2, "damaged"}, {4, "unharmed"}}},
		{name: "pit", by: Marines, dice: 1, bands: []band{{1, "falls"}, {2, "stays-up"}}},
		{name: "pit-empty", by: Marines, dice: 1, bands: []band{{1, "prone"}, {5, "upright"}}},
		{name: "pit-genestealer", by: Genestealers, dice: 1, bands: []band{{1, squashed}, {3, "dodges"}}},
		{name: "pit-marine", by: Marines, dice: 1, bands: []band{{1, "crushed"}, {4, "knocked-down"}}},
		{name: "pit-grenade", by: Marines, dice: 1, bands: []band{{1, "drops"}, {3, "stays-up"}}},
	}
}

// RollTerrain is a roll for terrain or an objective. Either side may ask for it.
type RollTerrain struct {
	table.IsAction
	Terrain Terrain `json:"terrain"`
	// Count is how many squares of rubble or crates, and 0 for any other roll.
	Count int `json:"count,omitempty"`
}

// TerrainRolled has an outcome for each crate, and otherwise one.
type TerrainRolled struct {
	table.IsFact
	Terrain  Terrain   `json:"terrain"`
	Dice     []int     `json:"dice"`
	Outcomes []Outcome `json:"outcomes"`
}

// Teleport takes a Marine off the board for good (S25).
type Teleport struct {
	table.IsAction
	Fighter Fighter `json:"fighter"`
}

// Teleported is a Marine that is safe.
type Teleported struct {
	table.IsFact
	Fighter Fighter `json:"fighter"`
}

// TerrainRolls lists every roll, those that take a Count with each from 1 to most.
func TerrainRolls(most int) []RollTerrain {
	var all []RollTerrain
	for _, rule := range terrainRules() {
		if !rule.counted {
			all = append(all, RollTerrain{Terrain: rule.name})
		}
		for n := 1; rule.counted && n <= most; n++ {
			all = append(all, RollTerrain{Terrain: rule.name, Count: n})
		}
	}
	return all
}

func (rule terrainRule) read(die int) (outcome Outcome) {
	for _, b := range rule.bands {
		if die >= b.from {
			outcome = b.outcome
		}
	}
	return outcome
}

func (a RollTerrain) apply(r referee) error {
	rules := terrainRules()
	i := slices.IndexFunc(rules, func(rule terrainRule) bool { return rule.name == a.Terrain })
	if i < 0 || rules[i].counted != (a.Count != 0) || a.Count < 0 || a.Count > MaxTargets {
		return errOutOfRange
	}
	rule, rolled := rules[i], TerrainRolled{Terrain: a.Terrain}
	for range rule.dice * max(a.Count, 1) {
		rolled.Dice = append(rolled.Dice, r.Roll(forTerrain, rule.by, 6))
	}
	read := rolled.Dice
	if !rule.each {
		read = []int{slices.Max(read)}
	}
	for _, die := range read {
		rolled.Outcomes = append(rolled.Outcomes, rule.read(die))
	}
	r.Tell(rolled)
	if rolled.Outcomes[0] == squashed {
		r.countKill(models)
	}
	return nil
}

func (a Teleport) apply(r referee) error {
	if err := cmp.Or(r.only(Marines), a.Fighter.check(r.game, Marines)); err != nil {
		return err
	} else if r.Stage != StageMarines {
		return errNotYourPart
	}
	r.kill(a.Fighter)
	r.Tell(Teleported{Fighter: a.Fighter})
	r.Retractable()
	return nil
}
