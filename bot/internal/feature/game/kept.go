package game

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/notes"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// RollToKeep is [Rolls] for a handler that saves what came of its rolls, and so writes.
// It runs procedures in the open in a server's channel, and returns the fact F of each.
func RollToKeep[F table.Fact](r *dealer.Request, procedures ...table.Procedure) ([]F, error) {
	p, err := r.AsPlayer()
	loose := err != nil || p.View.Stage != table.Playing
	facts := make([]F, len(procedures))
	for i, procedure := range procedures {
		var fact table.Fact
		if loose {
			fact, err = runLoose(r, procedure)
		} else {
			fact, err = runAtTable(p, procedure)
		}
		if err != nil {
			return nil, err
		}
		facts[i] = fact.(F)
	}
	if !loose || len(facts) == 0 {
		return facts, nil
	}
	return facts, notes.Announce(r, r.Channel, func(p text.Printer) render.Screen {
		post := render.Screen{Foot: []string{p.T("roll.loose")}}
		for _, fact := range facts {
			post.Lines = append(post.Lines, r.Features.Tell(looseView(r, p), fact)...)
		}
		return post
	})
}

func runAtTable(p *dealer.PlayerRequest, procedure table.Procedure) (table.Fact, error) {
	if err := p.Do(procedure); err != nil {
		return nil, err
	}
	entry, err := p.Tx.Entry(p.Game, p.View.Seq)
	if err != nil {
		return nil, err
	}
	return entry.Events[0].Fact, nil
}
