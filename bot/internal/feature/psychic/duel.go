package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbDuel dealer.Verb[psychic.Duel] = "duel"
	// verbDuelMenu may be given the challenger.
	verbDuelMenu dealer.Verb[psychic.PsykerID] = "duels"
)

// duelOption is Psychic Duel among the moves: the duel itself if there is one pair.
func (h private) duelOption() discord.Option {
	if duels := h.own.Moves.Duels; len(duels) == 1 {
		option := h.pairOption(duels[0])
		option.Label = h.T("option-label.duel", "card", h.warp(cards.PsychicDuel), "pair", option.Label)
		return option
	}
	return dealer.Option(h.warp(cards.PsychicDuel)+opens, "", verbDuelMenu.Call())
}

func (h private) pairOption(d psychic.DuelOption) discord.Option {
	win, tie := psychic.DuelOdds(d.Challenger.Mastery, d.Enemy.Mastery)
	lose, _ := psychic.DuelOdds(d.Enemy.Mastery, d.Challenger.Mastery)
	return dealer.Option(h.T("option-label.pair", "challenger", h.psyker(d.Challenger), "enemy", h.psyker(d.Enemy), "win", win.Percent()),
		h.T("odds.duel", "win", win.Percent(), "tie", tie.Percent(), "lose", lose.Percent()), verbDuel.With(psychic.Duel{Challenger: d.Challenger.ID, Enemy: d.Enemy.ID}))
}

func duelMenu(p player, chosen psychic.PsykerID) (render.Screen, error) {
	if p.own.Moves == nil || len(p.own.Moves.Duels) == 0 {
		return render.Screen{}, table.ErrStale
	}
	duels := slices.Clone(p.own.Moves.Duels)
	if chosen > 0 {
		duels = slices.DeleteFunc(duels, func(d psychic.DuelOption) bool { return d.Challenger.ID != chosen })
	}
	options := kit.Each(duels, p.pairOption)
	if len(duels) > render.MaxOptions {
		options = slices.Compact(kit.Each(duels, func(d psychic.DuelOption) discord.Option {
			return dealer.Option(p.psyker(d.Challenger)+opens, "", verbDuelMenu.With(d.Challenger.ID))
		}))
	}
	return p.question(p.T("ask.duel"), choices{p.T("menu.duel"), discord.Primary, options}), nil
}
