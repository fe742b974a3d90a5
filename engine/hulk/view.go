package hulk

import (
	"slices"

	"warpdealer/engine/table"
)

// PublicView is what anyone at the table knows. Its slices must not be changed.
type PublicView struct {
	Mission Mission
	// Fixed says that the mission cannot be changed, and Kills is its kill count so far.
	Fixed bool
	Kills int
	Stage Stage
	Turn  int

	Forces   Forces
	Fighters table.BySide[[]Fighter]
	Psykers  []Psyker
	Counters []Counter
	// Powers lists what the Librarians could use now. A storm may be given a Section.
	Powers  []UsePower
	Barrier bool

	Points Points
	Timer  Timer
	// Allowance is the seconds that the clock would be started with, and Deadline
	// the key of the alarm that ends it.
	Allowance int
	Deadline  string

	Blips []Blip
	// Bag is how many blips could still be drawn, and Ambush whether an ambush blip can.
	Bag    int
	Ambush bool
	// Draws is the most blips that the Genestealer side can now draw without consent.
	Draws int
	// Combat is open if it has a Step.
	Combat Combat
	Squads []Model
}

// SideView is what one side knows beyond that.
type SideView struct {
	Side table.Side
	// Counter and PointsLeft are the Marines' command points.
	Counter, PointsLeft int
	// Blips are the Genestealers'.
	Blips []OwnBlip
}

// OwnBlip is a blip, and the figure that it could be revealed as, if any (S6).
type OwnBlip struct {
	Face
	Lord Figure
}

// Public returns the view of a table that was opened with this package's game.
func Public(t table.Table) PublicView {
	g := t.Game().(*game)
	free := g.checkFree() == nil
	v := PublicView{
		Fixed: g.Fixed, Kills: g.Tally.Kills, Draws: g.draws(),
		Mission: g.Mission, Stage: g.Stage, Turn: g.Turn, Forces: g.Forces, Psykers: g.Psykers, Counters: g.Counters,
		Fighters: table.BySide[[]Fighter]{g.fighters(Marines), g.fighters(Genestealers)}, Barrier: g.Barrier,
		Points: g.Points, Timer: g.Timer, Allowance: g.allowance(), Deadline: g.deadline(),
		Bag: g.Bag.size(), Ambush: free && g.checkAmbush() == nil && g.checkDraw(true) == nil && !g.dealt(), Combat: g.Combat, Squads: g.Squads,
	}
	for _, b := range g.Blips {
		v.Blips = append(v.Blips, b.Blip)
	}
	for _, p := range g.Psykers {
		for _, power := range powers() {
			v.Powers = append(v.Powers, UsePower{Psyker: p.ID, Power: power})
		}
	}
	v.Powers = slices.DeleteFunc(v.Powers, func(a UsePower) bool { return !free || a.check(g) != nil })
	return v
}

// Private returns one side's view of such a table.
func Private(t table.Table, side table.Side) SideView {
	g, v := t.Game().(*game), SideView{Side: side}
	if side == Marines {
		v.Counter, v.PointsLeft = g.Command, g.pointsLeft()
		return v
	}
	for _, b := range g.Blips {
		v.Blips = append(v.Blips, OwnBlip{b, g.uniqueFigure(b.Token)})
	}
	return v
}
