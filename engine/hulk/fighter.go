package hulk

import (
	"cmp"
	"slices"

	"warpdealer/engine/table"
)

// Figure is a kind of model, as close combat tells them apart (S10).
type Figure string

// The figures.
const (
	figureMarine      Figure = "marine"
	Sergeant          Figure = "sergeant"
	Captain           Figure = "captain"
	figureLibrarian   Figure = "librarian"
	figureGreyKnight  Figure = "grey-knight"
	figureGenestealer Figure = "genestealer"
	figureHybrid      Figure = "hybrid"
	figureMagus       Figure = "magus"
	Broodlord         Figure = "broodlord"
	Patriarch         Figure = "patriarch"
)

// The most that other weapons can add or take away.
const (
	MaxExtraDice = 5
	MaxModifier  = 9
)

// Side is whose figure it is.
func (f Figure) Side() table.Side {
	if slices.Contains([]Figure{figureGenestealer, figureHybrid, figureMagus, Broodlord, Patriarch}, f) {
		return Genestealers
	}
	return Marines
}

// isHybrid counts the Magus, who fights as one (S19).
func (f Figure) isHybrid() bool { return f == figureHybrid || f == figureMagus }

// Fighter is one model in a combat.
type Fighter struct {
	Figure Figure `json:"figure"`
	// Psyker says which, for a figure that has psi points.
	Psyker PsykerID `json:"psyker,omitempty"`
	// Dice and Modifier are what its other weapons add.
	Dice     int `json:"dice,omitempty"`
	Modifier int `json:"modifier,omitempty"`
	// Arms must be in the Marines' list. A hybrid's are declared with each combat.
	Arms Arms `json:"arms,omitempty"`
}

// fighters lists the figures that a side can have in play.
func (g *game) fighters(side table.Side) []Fighter {
	var all []Fighter
	add := func(present bool, f Fighter) {
		if !present || f.Figure.Side() != side {
			return
		}
		all = append(all, f)
		for _, m := range g.Squads {
			if m.Figure == f.Figure {
				all = append(all, Fighter{Figure: m.Figure, Arms: m.Arms})
			}
		}
	}
	add(true, Fighter{Figure: figureMarine})
	add(g.Forces.Sergeants > 0, Fighter{Figure: Sergeant})
	add(g.Forces.Captains > 0, Fighter{Figure: Captain})
	add(true, Fighter{Figure: figureGenestealer})
	add(g.Mission.Hybrids || g.Mission.Magus, Fighter{Figure: figureHybrid})
	add(g.Forces.Magus == InPlay, Fighter{Figure: figureMagus})
	add(g.Forces.Broodlord == InPlay, Fighter{Figure: Broodlord})
	for _, p := range g.Psykers {
		add(!p.Dead && (p.Figure != Patriarch || g.Forces.Patriarch == InPlay), Fighter{Figure: p.Figure, Psyker: p.ID})
	}
	return all
}

func (f Fighter) check(g *game, side table.Side) error {
	switch {
	case !slices.Contains(g.fighters(side), Fighter{Figure: f.Figure, Psyker: f.Psyker}):
		return errNoFighter
	case f.Arms == "":
	case !slices.Contains(f.Figure.Arms(), f.Arms), side == Marines && !slices.Contains(g.Squads, Model{f.Figure, f.Arms}):
		return errNoArms
	}
	return cmp.Or(within(f.Dice, -MaxExtraDice, MaxExtraDice), within(f.Modifier, -MaxModifier, MaxModifier))
}

// profile is how many dice a figure rolls, and what it adds.
func (g *game) profile(f Figure, facing bool) (dice, bonus int) {
	dice = 1
	switch f {
	case Sergeant, figureLibrarian:
		bonus = 1
	case Captain:
		bonus = 2
	case figureGenestealer, Broodlord:
		if dice = 3; !facing {
			dice = 2
		}
	case Patriarch:
		dice, bonus = 4, 3
	case figureHybrid, figureMagus:
		switch {
		case g.Forces.Patriarch == InPlay:
		case g.Forces.Magus == InPlay:
			bonus = -1
		default:
			bonus = -2
		}
	}
	if f.Side() == Genestealers && g.Forces.Patriarch == Dead {
		bonus--
	}
	return dice, bonus
}

// canChannel reports whether a fighter can add psi points in close combat (S9).
func (f Fighter) canChannel(facing bool) bool {
	return f.Figure == figureGreyKnight || f.Figure == figureLibrarian && facing
}

// CanBlast reports whether a fighter can make a Blast (S9).
func (f Fighter) CanBlast() bool { return f.Figure == figureGreyKnight || f.Figure == Patriarch }

// kill records a fighter's death, if it is one that the dealer keeps track of.
func (g *game) kill(f Fighter) {
	switch f.Figure {
	case Sergeant:
		g.Forces.Sergeants--
	case Captain:
		g.Forces.Captains--
	case figureMagus:
		g.Forces.Magus = Dead
	case Broodlord:
		g.Forces.Broodlord = Dead
	case Patriarch:
		g.Forces.Patriarch = Dead
	case figureLibrarian, figureGreyKnight:
		g.psyker(f.Psyker).Dead = true
	}
}
