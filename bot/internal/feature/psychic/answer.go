package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbAllThrough dealer.Verb[psychic.LetAllThrough] = "all-through"
	verbThrough    dealer.Verb[psychic.LetThrough]    = "through"
	verbAnswer     dealer.Verb[psychic.Answer]        = "answer"
	verbBid        dealer.Verb[psychic.Bid]           = "bid"
)

func (b public) throughButton(side table.Side) discord.Button {
	return b.Prompt(side).Button(b.T("button.through"), verbThrough.Call())
}

// answering offers a side its answers to the open cast (C4). Let it through is alone
// above the last row, where no Pass ever is.
func (h private) answering() render.Screen {
	answers, side := h.own.Answers, h.own.Side
	played := kit.Each(answers.Cards, func(card cards.Warp) discord.Option {
		label := h.warp(card)
		switch card {
		case cards.Nullify:
			label = aside(label, h.needs(answers.Nullify))
			if power, fixed := h.view.FixedPower(h.view.Cast.Power.Card); fixed && power.Trait.Rule.Answered == armies.ByTargetOnly {
				label = h.T("casting.if-target", "label", label, "psyker", text.User(answers.Nullify.By.Name))
			}
		case cards.DaemonicAttack:
			label = aside(label, h.T("odds.daemons", "percent", answers.Daemons.Percent()))
		case cards.DestroyPower, cards.Reflection:
			label = aside(label, h.T("button.if-within", "distance", h.distance(6)))
		}
		return dealer.Option(label, "", verbAnswer.With(psychic.Answer{Card: card}))
	})
	played = append(h.riskOptions(), played...)
	all := dealer.Option(h.T("button.all-through"), "", verbAllThrough.With(psychic.LetAllThrough{On: true}))
	s := fit(h.Prompt(side), playRows-1,
		choices{h.T("menu.answer"), discord.Primary, append(played, h.onceAGame()...)}, choices{menu: all.Label, options: []discord.Option{all}})
	s.Head = []string{h.T("panel.answer") + " " + h.casting(*h.view.Cast), "-# " + h.castBrief()}
	card, _ := h.view.Card(h.view.Cast.Power.Card)
	ranged := slices.Contains(answers.Cards, cards.Reflection) || slices.Contains(answers.Cards, cards.DestroyPower)
	if ranged && h.view.Cast.Target == "" && card.Target != cards.TargetNone {
		s.Head = append(s.Head, h.T("panel.no-target"))
	}
	s.Row(h.throughButton(side))
	return s
}

// bidding shows a side its secret die, and asks for its bid (W3).
func (h private) bidding() render.Screen {
	b := h.own.Bid
	if !b.Open {
		return render.Screen{Lines: h.say("panel.bid-made", "die", b.Die, "force", b.Force)}
	}
	cast := h.view.Cast.Power
	head := h.say(kit.Either(cast.Psyker.Side == h.own.Side, "panel.bid-caster", "panel.bid-defender"), "die", b.Die, "power", h.power(cast))
	theirs, defends := h.view.Hands[h.own.Side.Other()], cast.Psyker.Side != h.own.Side
	head = append(head, "-# "+h.T(kit.Either(theirs == 0, "bid.unopposed", kit.Either(defends, "bid.odds-defender", "bid.odds-caster")),
		"cards", h.T("status.cards", "count", theirs)))
	var options []discord.Option
	for force := range b.Max + 1 {
		least, most := psychic.BidOdds(defends, b.Die+force, theirs).Percent(), psychic.BidOdds(defends, b.Die+force, 0).Percent()
		odds := h.T(kit.Either(least == most, "bid.sure", "bid.between"), "percent", most, "least", least, "most", most)
		options = append(options, dealer.Option(h.T("bid.label", "force", force, "odds", odds), "", verbBid.With(psychic.Bid{Force: force})))
	}
	s := fit(h.Prompt(h.own.Side), playRows, choices{h.T("menu.bid"), discord.Primary, options})
	s.Head = head
	return s
}
