package game

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

// report is a result as a player gives it.
type report string

const (
	resultWin     report = "win"
	resultLoss    report = "loss"
	resultDraw    report = "draw"
	resultConcede report = "concede"
)

// MaxPoints is more victory points than any battle gives.
const MaxPoints = 100_000

type endOptions struct {
	result              report
	points, theirPoints int
	hasPoints           bool
}

func endCommand() dealer.Route {
	return dealer.Command[endOptions]{Name: "game end", Handler: dealer.Writes(end), Options: func(o *endOptions) []dealer.Param {
		return []dealer.Param{
			dealer.OneOf("result", "result", &o.result, resultWin, resultLoss, resultDraw, resultConcede), dealer.Game(),
			dealer.Number("points", &o.points, 0, MaxPoints).Given(&o.hasPoints),
			dealer.Number("their-points", &o.theirPoints, 0, MaxPoints).Given(&o.hasPoints), dealer.Side(),
		}
	}}
}

func end(r *dealer.Request, o endOptions) (render.Screen, error) {
	g, err := r.FindGame()
	if err != nil {
		return render.Screen{}, err
	}
	p, err := r.PlayerIn(g)
	if err != nil && r.Manages() && g.Server == r.Guild {
		if g.League != "" && (o.result != "" || o.hasPoints) {
			return render.Screen{}, r.Refuse("refusal.ruling-needed")
		}
		me := r.Player()
		err := r.Apply(g, table.Input{User: me.ID, Action: table.Close{By: me}})
		return render.Say(r.T("end.closed", "game", g.ID)), err
	} else if err != nil {
		return render.Screen{}, err
	}
	if (o.result == "" || o.result == resultConcede) && o.hasPoints {
		return render.Screen{}, r.Refuse("refusal.points-need-result")
	}
	return p.Play(o.action(p.Side))
}

// action is the ending that a side reports.
func (o endOptions) action(side table.Side) table.Action {
	var points table.BySide[int]
	points[side], points[side.Other()] = o.points, o.theirPoints
	switch o.result {
	case resultConcede:
		return table.Concede{}
	case resultWin:
		return table.End{Result: table.WonBy(side), Points: points}
	case resultLoss:
		return table.End{Result: table.WonBy(side.Other()), Points: points}
	case resultDraw:
		return table.End{Result: table.Drawn, Points: points}
	}
	return table.End{}
}

const (
	verbEndMenu dealer.Verb[dealer.None] = "end-game-menu"
	// verbEnd with no report ends a game with no result.
	verbEnd dealer.Verb[report] = "end-game"
)

// EndButton asks a side for the game's result.
func EndButton(v dealer.GameView, side table.Side) discord.Button {
	return v.For(side).Button(v.T("ending.button"), verbEndMenu.Call())
}

// endMenu leaves out conceding, which needs no consent: a stray tap must not end a game.
func endMenu(p *dealer.PlayerRequest, _ dealer.None) (render.Screen, error) {
	s, c := render.Say(p.T("ending.ask")), p.View.Once(p.Side)
	buttons := kit.Each([]report{resultWin, resultLoss, resultDraw}, func(r report) discord.Button {
		return c.Button(p.T("result."+string(r)), verbEnd.With(r))
	})
	s.Row(append(buttons, c.Button(p.T("ending.no-result"), verbEnd.Call()))...)
	s.Row(BackButton(p.View, p.Side))
	return s, nil
}

func endTap(p *dealer.PlayerRequest, r report) (table.Action, error) {
	return endOptions{result: r}.action(p.Side), nil
}

func outcome(v dealer.GameView, o table.Outcome) string {
	if o.Points == (table.BySide[int]{}) {
		return result(v, o)
	}
	return v.T("outcome.points", "outcome", result(v, o), "first", o.Points[table.First], "firstSide", v.SideName(table.First),
		"second", o.Points[table.Second], "secondSide", v.SideName(table.Second))
}

func result(v dealer.GameView, o table.Outcome) string {
	winner, won := o.Result.Winner()
	switch {
	case won && o.Conceded:
		return v.T("outcome.conceded", "winner", v.SideName(winner), "loser", v.SideName(winner.Other()))
	case won:
		return v.T("outcome.won", "winner", v.SideName(winner))
	case o.Result == table.Drawn:
		return v.T("outcome.drawn")
	case o.ClosedBy != nil:
		return v.T(kit.Either(v.InLeague, "outcome.closed-league", "outcome.closed"), "name", v.Called(*o.ClosedBy))
	}
	return v.T("outcome.none")
}
