package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbThrough dealer.Verb[psychic.LetThrough] = "through"
	verbAnswer  dealer.Verb[psychic.Answer]     = "answer"
	verbBid     dealer.Verb[psychic.Bid]        = "bid"
)

// bidButtons is how many bids are worth a button each, rather than a menu.
const bidButtons = 5

func (b public) throughButton(side table.Side) discord.Button {
	return b.Prompt(side).Button(b.T("button.through"), verbThrough.Call())
}

// answering offers a side its answers to the open cast (C4).
func (h private) answering() render.Screen {
	answers := h.own.Answers
	s := render.Screen{Foot: h.say("panel.answer", "power", h.power(h.view.Cast.Power), "psyker", h.psyker(h.view.Cast.Power.Psyker))}
	s.Row(kit.Each(answers.Cards, func(card cards.Warp) discord.Button {
		label := h.warp(card)
		switch card {
		case cards.Nullify:
			label += " (" + h.needs(answers.Nullify) + ")"
		case cards.DaemonicAttack:
			label += " (" + h.T("odds.daemons", "percent", answers.Daemons.Percent()) + ")"
		case cards.DestroyPower, cards.Reflection:
			label += " (" + h.T("button.if-within", "distance", h.distance(6)) + ")"
		}
		return h.Prompt(h.own.Side).Styled(discord.Primary, label, verbAnswer.With(psychic.Answer{Card: card}))
	})...)
	return s
}

// bidding shows a side its secret die, and asks for its bid (W3).
func (h private) bidding() render.Screen {
	b := h.own.Bid
	if !b.Open {
		return render.Screen{Foot: h.say("panel.bid-made", "die", b.Die, "force", b.Force)}
	}
	cast := h.view.Cast.Power
	s := render.Screen{Foot: h.say(kit.Either(cast.Psyker.Side == h.own.Side, "panel.bid-caster", "panel.bid-defender"), "die", b.Die, "power", h.power(cast))}
	theirs, defends := h.view.Hands[h.own.Side.Other()], cast.Psyker.Side != h.own.Side
	s.Foot = append(s.Foot, h.T(kit.Either(theirs == 0, "bid.unopposed", kit.Either(defends, "bid.odds-defender", "bid.odds-caster")),
		"cards", h.T("status.cards", "count", theirs)))
	c := h.Prompt(h.own.Side)
	var options []discord.Option
	for force := range b.Max + 1 {
		least, most := psychic.BidOdds(defends, b.Die+force, theirs).Percent(), psychic.BidOdds(defends, b.Die+force, 0).Percent()
		odds := h.T(kit.Either(least == most, "bid.sure", "bid.between"), "percent", most, "least", least, "most", most)
		options = append(options, dealer.Option(h.T("bid.label", "force", force, "odds", odds), "", verbBid.With(psychic.Bid{Force: force})))
	}
	if len(options) > bidButtons {
		s.Menus = []render.Menu{c.Menu(h.T("menu.bid"), options)}
		return s
	}
	s.Row(kit.Each(options, func(o discord.Option) discord.Button { return c.Styled(discord.Primary, o.Label, dealer.Call(o.Value)) })...)
	return s
}
