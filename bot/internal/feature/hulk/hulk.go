// Package hulk is Space Hulk on Discord: its commands, its controls, and the
// words for all that engine/hulk reports.
//
// This file is the only one that holds a table. The rest work from views.
package hulk

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

// Feature is Space Hulk, for the dealer.
func Feature() dealer.Feature {
	setUp := func(*dealer.Request) (table.Game, error) { return hulk.New(), nil }
	return dealer.Feature{
		Presenter: presenter{}, Explain: explain, Fixture: &dealer.Fixture{SetUp: setUp},
		Commands: []dealer.Command{
			dealer.NewGameCommand("hulk new", nil, setUp), setupCommand(), turnCommand(), blipsCommand(), fightCommand(), counterCommand(), psiCommand(),
		},
		Controls: map[dealer.Verb]dealer.Handler{
			verbMission: dealer.PlaysAs(playerAt, changeMission),
			verbTurn:    dealer.Always(hulk.StartTurn{}), verbEndPart: dealer.Always(hulk.EndPart{}), verbSpend: dealer.PlaysAs(playerAt, spend),
			verbTimer: dealer.Always(hulk.StartTimer{}), verbPause: dealer.PlaysAs(playerAt, pause),
			verbDraw: dealer.PlaysAs(playerAt, draw), verbConvert: dealer.PlaysAs(playerAt, convert), verbRemove: dealer.PlaysAs(playerAt, remove),
			verbPower: dealer.PlaysAs(playerAt, usePower), verbStorm: dealer.ShowsAs(playerAt, stormMenu),
			verbFight: dealer.ShowsAs(playerAt, fightMenu), verbAttack: dealer.PlaysAs(playerAt, attack), verbChannel: dealer.PlaysAs(playerAt, channel), verbReroll: dealer.PlaysAs(playerAt, reroll),
			verbMore: dealer.ShowsAs(playerAt, moreMenu), verbFigure: dealer.PlaysAs(playerAt, markFigure), verbPsyker: dealer.PlaysAs(playerAt, markPsyker), verbCounter: dealer.PlaysAs(playerAt, lowerCounter),
		},
	}
}

// voice says things that need no view.
type voice struct{ dealer.Scene }

// board is what anyone at the table knows.
type board struct {
	voice
	view hulk.PublicView
}

// hand is what one side knows.
type hand struct {
	board
	own hulk.SideView
}

// player is a request from a player, and what their side knows.
type player struct {
	hand
	sitting *dealer.Sitting
}

func boardOf(s dealer.Scene, t table.Table) board { return board{voice{s}, hulk.Public(t)} }

func handOf(s dealer.Scene, t table.Table, side table.Side) hand {
	return hand{boardOf(s, t), hulk.Private(t, side)}
}

func playerAt(s *dealer.Sitting) player { return player{handOf(s.Scene, s.Table(), s.Side), s} }

type presenter struct{}

func (presenter) Ruleset() table.Ruleset { return hulk.Ruleset() }

func (presenter) Tell(s dealer.Scene, f table.Fact) []string { return voice{s}.tell(f) }

func (presenter) Face(dealer.Scene, table.Table, table.Fact) *render.Picture { return nil }

func (presenter) Board(s dealer.Scene, t table.Table) render.Screen { return boardOf(s, t).next() }

func (presenter) Status(s dealer.Scene, t table.Table) []string { return boardOf(s, t).status() }

func (presenter) Turn(s dealer.Scene, t table.Table) string {
	return s.T("progress.turn", "turn", hulk.Public(t).Turn)
}

func (presenter) Advice(s dealer.Scene, t table.Table, side table.Side) []string {
	if hulk.Public(t).Stage == hulk.StageSetup {
		return voice{s}.say("hulk.advice.setup")
	}
	return voice{s}.say([]string{"hulk.advice.marines", "hulk.advice.genestealers"}[side])
}

func (presenter) Secrets(s dealer.Scene, t table.Table, side table.Side) []string {
	return handOf(s, t, side).secrets()
}

func (presenter) Panel(s dealer.Scene, t table.Table, side table.Side) (render.Screen, int) {
	h := handOf(s, t, side)
	return h.panel(), h.view.Turn
}

func explain(p text.Printer, err error) string {
	if refusal, ok := errors.AsType[hulk.Refusal](err); ok {
		return p.T("hulk.refusal." + string(refusal))
	}
	return ""
}

func (v voice) say(id string, pairs ...any) []string { return []string{v.T(id, pairs...)} }
