// Package psychic is the psychic phase on Discord: its commands, its controls, and
// the words for all that engine/psychic reports.
//
// This file is the only one that holds a table. The rest work from views.
package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// Feature is the psychic phase, for the dealer.
func Feature() dealer.Feature {
	return dealer.Feature{
		Presenter: presenter{},
		Explain:   explain,
		Fixture:   fixture(),
		Welcome:   welcome,
		After:     guide,
		Commands: slices.Concat([]dealer.Command{
			newCommand(), rulesCommand(), fluxCommand(), serverCommand(),
			addCommand(), editCommand(), removeCommand(), stateCommand(),
			startCommand(), castCommand(), passCommand(),
		}, warpCommands(), powerCommands()),
		Controls: map[dealer.Verb]dealer.Handler{
			verbSplit: acts(setSplit), verbPrimary: acts(setPrimary), verbSwitch: acts(flipSwitch),
			verbFinish: dealer.Always(table.End{}), verbKeep: dealer.Always(psychic.Keep{}), verbExchange: plays(exchange),
			verbStart: plays(start), verbModels: plays(setModels), verbState: plays(setState), verbStates: shows(stateMenu),
			verbCast: plays(cast), verbCastMenu: shows(castMenu),
			verbPass: dealer.Always(psychic.Pass{}), verbThrough: dealer.Always(psychic.LetThrough{}),
			verbAnswer: plays(answer), verbBid: plays(bid),
			verbNullify: plays(nullifyPower), verbReflect: plays(reflectPower), verbDrop: plays(drop),
			verbDrain: dealer.Always(psychic.Drain{}), verbDuel: plays(duel), verbDuelMenu: shows(duelMenu),
			verbMore: shows(moreMenu), verbRedeclare: plays(redeclare), verbRedeclareMenu: shows(redeclareMenu),
			verbGear: acts(setGear), verbSpend: plays(spend), verbFillFirst: plays(fillFirst), verbRunes: plays(useRunes), verbStone: plays(useStone),
			verbInRange: plays(inRange), verbToughness: shows(leadershipMenu), verbScream: plays(faceScream),
			verbDraw: dealer.Always(psychic.DrawWarp{Count: 1}), verbLook: dealer.Always(psychic.LookAtHand{}),
			verbDiscard: plays(discard), verbShow: plays(show), verbEnd: plays(endPower), verbStop: plays(stop), verbAhead: plays(passAhead),
			verbTargetForm: asks(targetForm), verbTarget: plays(setTarget), verbReminderForm: asks(reminderForm), verbReminder: plays(setReminder),
		},
	}
}

// board is what anyone at the table knows.
type board struct {
	voice
	view psychic.PublicView
}

// hand is what one side knows.
type hand struct {
	board
	own psychic.SideView
}

// player is a request from a player, and what their side knows.
type player struct {
	hand
	sitting *dealer.Sitting
}

func boardOf(s dealer.Scene, t table.Table) board { return board{voice{s}, psychic.Public(t)} }

func handOf(s dealer.Scene, t table.Table, side table.Side) hand {
	return hand{boardOf(s, t), psychic.Private(t, side)}
}

func playerAt(s *dealer.Sitting) player { return player{handOf(s.Scene, s.Table(), s.Side), s} }

type presenter struct{}

func (presenter) Ruleset() table.Ruleset { return psychic.Ruleset() }

func (presenter) Tell(s dealer.Scene, f table.Fact) []string { return voice{s}.tell(f) }

func (presenter) Board(s dealer.Scene, t table.Table) render.Screen {
	b := boardOf(s, t)
	next := b.next()
	next.Add(b.lesson())
	return next
}

func (presenter) Face(s dealer.Scene, t table.Table, f table.Fact) *render.Picture {
	return boardOf(s, t).face(f)
}

func (presenter) Advice(s dealer.Scene, t table.Table, side table.Side) []string {
	return handOf(s, t, side).advice()
}

func (presenter) Turn(s dealer.Scene, t table.Table) string {
	view := psychic.Public(t)
	return s.T(kit.Either(view.Phase == 0, "progress.dealing", "progress.turn"), "turn", view.Turn)
}

func (presenter) Status(s dealer.Scene, t table.Table) []string { return boardOf(s, t).status() }

func (presenter) Secrets(s dealer.Scene, t table.Table, side table.Side) []string {
	return handOf(s, t, side).secrets()
}

func (presenter) Panel(s dealer.Scene, t table.Table, side table.Side) (render.Screen, int) {
	h := handOf(s, t, side)
	return h.panel(), h.view.Phase
}

func plays(choose func(player) (table.Action, error)) dealer.Handler {
	return dealer.PlaysAs(playerAt, choose)
}

func acts(act func(player) (render.Screen, error)) dealer.Handler {
	return dealer.ActsAs(playerAt, act)
}

func shows(show func(player) (render.Screen, error)) dealer.Handler {
	return dealer.ShowsAs(playerAt, show)
}

func asks(form func(player) (discord.Modal, error)) dealer.Handler {
	return dealer.Handler{Form: func(r *dealer.Request) (discord.Modal, error) {
		s, err := r.Sit()
		if err != nil {
			return discord.Modal{}, err
		}
		return form(playerAt(s))
	}}
}
