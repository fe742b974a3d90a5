package hulk

import (
	"slices"

	"warpdealer/engine/table"
)

// Arms is what a model carries for close combat (S18). The zero Arms is its
// figure's usual ones.
type Arms string

const (
	armsSword        Arms = "sword"
	armsClaws        Arms = "claws"
	armsHammerShield Arms = "hammer-shield"
	armsHammer       Arms = "hammer"
	armsShield       Arms = "shield"
	armsChainfist    Arms = "chainfist"
	armsChainsword   Arms = "chainsword"
	armsLaspistol    Arms = "laspistol"
	armsBoltPistol   Arms = "bolt-pistol"
)

// edge is what arms do against an enemy on one side of their bearer.
type edge struct{ dice, bonus, enemyDice int }

// armament is the rules of one kind of Arms.
type armament struct {
	arms            Arms
	marines, hybrid bool
	// covered is for the flank that the arms still protect, if they have one.
	front, covered, flank edge
	parries               bool
	// cuts opens a door or a bulkhead with no roll.
	cuts bool
}

func armaments() []armament {
	return []armament{
		{arms: armsSword, marines: true, hybrid: true, parries: true},
		{arms: armsClaws, marines: true, front: edge{dice: 1, bonus: 2}, flank: edge{bonus: 2}},
		{arms: armsHammerShield, marines: true, front: edge{bonus: 2, enemyDice: -1}, covered: edge{enemyDice: -1}},
		{arms: armsHammer, marines: true, front: edge{bonus: 2}},
		{arms: armsShield, marines: true, front: edge{enemyDice: -1}, covered: edge{enemyDice: -1}},
		{arms: armsChainfist, marines: true, cuts: true},
		{arms: armsChainsword, marines: true, hybrid: true, front: edge{bonus: 1}, flank: edge{bonus: 1}, parries: true, cuts: true},
		{arms: armsLaspistol, hybrid: true, front: edge{bonus: 1}, covered: edge{bonus: 1}},
		{arms: armsBoltPistol, hybrid: true, front: edge{bonus: 1}, covered: edge{bonus: 1}},
	}
}

// Arms lists what a figure may carry instead of its usual ones.
func (f Figure) Arms() []Arms {
	var all []Arms
	for _, a := range armaments() {
		if a.hybrid && f.isHybrid() || a.marines && slices.Contains(listedFigures(), f) && a.arms != f.usualArms() {
			all = append(all, a.arms)
		}
	}
	return all
}

// usualArms counts a Nemesis blade as a power sword. A power glove or a force axe has no row.
func (f Figure) usualArms() Arms {
	if f == Captain || f == figureGreyKnight {
		return armsSword
	}
	return ""
}

func (f Fighter) armament() armament {
	for _, a := range armaments() {
		if a.arms == f.Arms || f.Arms == "" && a.arms == f.Figure.usualArms() {
			return a
		}
	}
	return armament{}
}

// Covers reports whether a fighter's arms protect part of its flank: the left for a
// storm shield, and either side for a pistol.
func (f Fighter) Covers() bool { return f.armament().covered != edge{} }

// edge is what a side's arms do in this combat. Ruling: nothing, in a Blast.
func (c Combat) edge(side table.Side) edge {
	switch a := c.Fighters[side].armament(); {
	case c.Blast:
		return edge{}
	case c.facing(side):
		return a.front
	case c.Covered:
		return a.covered
	default:
		return a.flank
	}
}
