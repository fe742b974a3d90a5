package league

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

// victoryPoints is a command's two options for them. Either may be left out.
type victoryPoints struct {
	own, theirs           int
	ownGiven, theirsGiven bool
}

func (o *victoryPoints) params() []dealer.Param {
	return []dealer.Param{
		dealer.Number("points", &o.own, 0, game.MaxPoints).Given(&o.ownGiven),
		dealer.Number("their-points", &o.theirs, 0, game.MaxPoints).Given(&o.theirsGiven),
	}
}

// carry fills in the victory points that a correction leaves out, from the score that it
// replaces, and returns a line that says so. If the winner changes, the table was most
// likely reported backwards, so they change sides.
func (o victoryPoints) carry(p text.Printer, score *league.Score, was *league.Score, side table.Side) []string {
	if was == nil || was.Points == (table.BySide[int]{}) || score.Result == table.NoResult || score.Forfeit || o.ownGiven && o.theirsGiven {
		return nil
	}
	old, id := was.Points, "league.points.kept"
	if winner, won := was.Result.Winner(); won && score.Result == table.WonBy(winner.Other()) {
		old, id = table.BySide[int]{old[table.Second], old[table.First]}, "league.points.swapped"
	}
	if !o.ownGiven {
		score.Points[side] = old[side]
	}
	if !o.theirsGiven {
		score.Points[side.Other()] = old[side.Other()]
	}
	return []string{p.T(kit.Either(o.ownGiven || o.theirsGiven, "league.points.one-kept", id))}
}
