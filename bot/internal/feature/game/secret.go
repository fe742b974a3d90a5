package game

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/notes"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// rollInSecret seals a procedure's result as a note. Its dice are loose even in a game,
// so that no record, tally or undo has anything of it to hide.
func rollInSecret(r *dealer.Request, procedure table.Procedure) (render.Screen, error) {
	witnessed, err := beforeWitnesses(r)
	if err != nil {
		return render.Screen{}, err
	}
	fact, err := runLoose(r, procedure)
	if err != nil {
		return render.Screen{}, err
	}
	return notes.SealRoll(witnessed, func(p text.Printer) []string { return r.Features.Tell(looseView(r, p), fact) })
}

// beforeWitnesses is the request in a server's channel: its own, or from a DM its game's.
func beforeWitnesses(r *dealer.Request) (*dealer.Request, error) {
	if !r.InDM() {
		return r, r.CheckRights(false)
	}
	games, err := r.OwnGames()
	if err != nil {
		return nil, err
	}
	if len(games) == 0 {
		return nil, r.Refuse("sealed.roll.no-witness")
	}
	if err := aboutDealtGame(r); err != nil {
		return nil, err
	}
	p, err := r.AsPlayer()
	if err != nil {
		return nil, err
	}
	atTable := *r
	atTable.Guild, atTable.Channel = p.Game.Server, p.Game.Channel
	return &atTable, nil
}
