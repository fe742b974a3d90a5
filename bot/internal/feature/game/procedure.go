package game

import (
	"math/rand/v2"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// RollCommand is a command whose options are a procedure, which Rolls runs.
func RollCommand[P table.Procedure](name string, options func(*P) []dealer.Param) dealer.Route {
	return dealer.Command[P]{Name: name, Options: options, Handler: Rolls(func(_ *dealer.Request, p P) (table.Procedure, error) { return p, nil })}
}

// Rolls is a handler that runs a procedure in the open. A player of a game that is past
// its deal rolls its sealed dice, in its channel or a DM; anyone else rolls loose ones.
// A command that lists [dealer.Secret] can also roll in secret.
func Rolls[A any](choose func(*dealer.Request, A) (table.Procedure, error)) dealer.Handler[A] {
	return func(i *dealer.Interaction, args A) (render.Screen, error) {
		if i.InSecret() {
			return i.Write(func(r *dealer.Request) (render.Screen, error) {
				procedure, err := choose(r, args)
				if err != nil {
					return render.Screen{}, err
				}
				return rollInSecret(r, procedure)
			})
		}
		var atTable table.Procedure
		screen, err := i.Read(func(r *dealer.Request) (render.Screen, error) {
			procedure, err := choose(r, args)
			if err != nil {
				return render.Screen{}, err
			}
			if r.InDM() {
				if err := aboutDealtGame(r); err != nil {
					return render.Screen{}, err
				}
			}
			if p, err := r.AsPlayer(); err == nil && p.View.Stage == table.Playing {
				atTable = procedure
				return render.Screen{}, nil
			}
			return rollLoose(r, procedure, 0)
		})
		if atTable != nil {
			return dealer.Writes(dealer.ForPlayer(rollAtTable))(i, atTable)
		}
		return screen, err
	}
}

// rollAtTable answers a roll typed in the channel with the roll alone: a whole hand
// would push the post that it joins off a phone's screen.
func rollAtTable(p *dealer.PlayerRequest, procedure table.Procedure) (render.Screen, error) {
	panel, err := p.Play(procedure)
	if err != nil || p.InDM() || p.Tapped {
		return panel, err
	}
	entry, err := p.Tx.Entry(p.Game, p.View.Seq)
	if err != nil {
		return render.Screen{}, err
	}
	lines, err := tellEntry(p.Transaction, p.Game, p.View, entry, table.Only(p.Side))
	return render.Say(lines...), err
}

// aboutDealtGame makes a request about the user's game that is past its deal, if any.
func aboutDealtGame(r *dealer.Request) error {
	games, err := r.OwnGames()
	if err != nil {
		return err
	}
	return r.AboutOneOf(kit.Only(games, func(g *store.Game) bool { return g.Table.View().Stage == table.Playing }))
}

// rollLoose rolls away from any table. The step is that of [table.Successes].
func rollLoose(r *dealer.Request, procedure table.Procedure, step int) (render.Screen, error) {
	fact, err := runLoose(r, procedure)
	if err != nil {
		return render.Screen{}, err
	}
	screen := render.Say(append(r.Features.Tell(looseView(r, r.Printer), fact), r.T("roll.loose"))...)
	if thrown, is := fact.(table.Thrown); is {
		offerLooseSuccesses(r, &screen, thrown.Successes(), step)
	}
	return r.Aloud(screen)
}

// runLoose runs a procedure on dice that belong to no game.
func runLoose(r *dealer.Request, procedure table.Procedure) (table.Fact, error) {
	seed, err := r.NewSecret()
	if err != nil {
		return nil, err
	}
	source := rand.New(rand.NewChaCha8(seed))
	return procedure.Run(table.First, func(_ table.Side, sides int) int { return 1 + source.IntN(sides) })
}

// looseView stands for the table that loose dice lack: the user has its first side.
func looseView(r *dealer.Request, p text.Printer) dealer.GameView {
	v := dealer.GameView{Printer: p}
	v.Players = table.BySide[[]table.Player]{{r.Player()}, {{Name: p.T("side.opponent")}}}
	return v
}
