package phase

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/render"
	"warpdealer/engine/psychic"
)

const verbMore dealer.Verb = "more"

// moreMenu holds what is not a move or an answer.
func moreMenu(p player) (render.Screen, error) {
	c := p.For(p.own.Side)
	psykers := each(p.view.Psykers[p.own.Side], func(v psychic.PsykerView) discord.Option {
		return dealer.Option(p.condition(v), "", verbStates.With(v.ID))
	})
	return p.submenu(p.T("ask.more"), c.Menu(p.T("menu.psyker"), psykers), c.Menu(p.T("menu.redeclare"), p.declaredOptions())), nil
}
