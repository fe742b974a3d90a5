package dealer

import (
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// The results that a player can report.
const (
	resultWin     = "win"
	resultLoss    = "loss"
	resultDraw    = "draw"
	resultConcede = "concede"
)

// MaxPoints is more victory points than any battle gives.
const MaxPoints = 100_000

func endCommand() Command {
	return Command{
		Name: "game end", Seated: true, Handler: Handler{Act: end},
		Options: []Param{
			OneOf("result", "result", resultWin, resultLoss, resultDraw, resultConcede), gameParam(),
			Number("points", 0, MaxPoints), Number("their-points", 0, MaxPoints),
		},
	}
}

func end(r *Request) (render.Screen, error) {
	g, err := r.Find()
	if err != nil {
		return render.Screen{}, err
	}
	s, err := r.sitAt(g)
	if err != nil && r.Manages() && g.Server == r.Guild {
		if g.League != "" && r.Option("result")+r.Option("points")+r.Option("their-points") != "" {
			return render.Screen{}, r.Refuse("refusal.ruling-needed")
		}
		me := r.Player()
		err := r.Apply(r.Tx, g, table.Input{User: me.ID, Action: table.Close{By: me}})
		return render.Say(r.T("end.closed", "game", g.ID)), err
	} else if err != nil {
		return render.Screen{}, err
	}
	if result := r.Option("result"); (result == "" || result == resultConcede) && r.Option("points")+r.Option("their-points") != "" {
		return render.Screen{}, r.Refuse("refusal.points-need-result")
	}
	var points table.BySide[int]
	points[s.Side], points[s.Side.Other()] = r.Number("points", 0), r.Number("their-points", 0)
	var action table.Action
	switch r.Option("result") {
	case resultConcede:
		action = table.Concede{}
	case resultWin:
		action = table.End{Result: table.WonBy(s.Side), Points: points}
	case resultLoss:
		action = table.End{Result: table.WonBy(s.Side.Other()), Points: points}
	case resultDraw:
		action = table.End{Result: table.Drawn, Points: points}
	default:
		action = table.End{}
	}
	return s.Play(action)
}

func outcome(s Scene, o table.Outcome) string {
	if o.Points == (table.BySide[int]{}) {
		return result(s, o)
	}
	return s.T("outcome.points", "outcome", result(s, o), "first", o.Points[table.First], "firstSide", s.SideName(table.First),
		"second", o.Points[table.Second], "secondSide", s.SideName(table.Second))
}

func result(s Scene, o table.Outcome) string {
	winner, won := o.Result.Winner()
	switch {
	case won && o.Conceded:
		return s.T("outcome.conceded", "winner", s.SideName(winner), "loser", s.SideName(winner.Other()))
	case won:
		return s.T("outcome.won", "winner", s.SideName(winner))
	case o.Result == table.Drawn:
		return s.T("outcome.drawn")
	case o.ClosedBy != nil:
		return s.T(kit.Either(s.inLeague, "outcome.closed-league", "outcome.closed"), "name", text.User(o.ClosedBy.Name))
	}
	return s.T("outcome.none")
}
