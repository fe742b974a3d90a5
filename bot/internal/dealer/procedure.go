package dealer

import (
	"math/rand/v2"

	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

// Rolls is a handler that runs a procedure in the open. A player in the channel's
// game, past its deal, rolls that game's sealed dice; anyone else rolls loose ones.
func Rolls(choose func(r *Request) (table.Procedure, error)) Handler {
	h := Plays(func(s *Sitting) (table.Action, error) { return choose(s.Request) })
	h.Look = func(r *Request) (render.Screen, error) {
		procedure, err := choose(r)
		if err != nil {
			return render.Screen{}, err
		}
		if !r.InDM() {
			if s, err := r.sitAnywhere(); err == nil && s.Scene.Stage == table.Playing {
				return render.Screen{}, ErrAct
			}
		}
		return r.rollLoose(procedure)
	}
	return h
}

func (r *Request) rollLoose(procedure table.Procedure) (render.Screen, error) {
	seed, err := r.newSecret()
	if err != nil {
		return render.Screen{}, err
	}
	source := rand.New(rand.NewChaCha8(seed))
	fact, err := procedure.Run(table.First, func(_ table.Side, sides int) int { return 1 + source.IntN(sides) })
	if err != nil {
		return render.Screen{}, err
	}
	s := Scene{Printer: r.Printer}
	s.Players = table.BySide[[]table.Player]{{r.Player()}, {{Name: r.T("side.opponent")}}}
	r.Aloud()
	return render.Say(append(r.tellFact(s, fact), r.T("roll.loose"))...), nil
}
