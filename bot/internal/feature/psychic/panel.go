package psychic

import (
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
)

// Panel is a side's secrets, and the plays that the engine offers it. Each phase is a chapter.
func (h private) Panel() (render.Screen, int) { return h.panel(), h.view.Phase }

func (h private) panel() render.Screen {
	side := h.own.Side
	if h.view.Stage == psychic.StageSetup {
		return h.setupPanel()
	}
	s := render.Screen{Lines: append(h.powers(), h.glimpsed()...), Picture: h.handPicture()}
	if h.view.Phase > 0 || h.own.Hand.Size() > 0 {
		s.Foot = h.say("hand.line", "cards", h.pile(h.own.Hand), "side", h.SideName(side.Other()),
			"theirs", h.T("status.cards", "count", h.view.Hands[side.Other()]))
	}
	last := []discord.Button{h.For(side).Button(h.T("button.more"), verbMore.Call())}
	switch {
	case h.view.Stage == psychic.StageBetween:
		s.Foot = append(s.Foot, h.T("panel.between"))
		s.Row(h.startButtons(h.Prompt(side))...)
	case h.own.Bid != nil:
		s.Add(h.bidding())
	case h.own.Exchange != nil:
		s.Add(h.exchanging())
	case h.view.Asked[side] && (h.view.Stage == psychic.StageRange || h.view.Stage == psychic.StageScream):
		s.Add(h.rangeQuestion(side))
	case h.own.Moves != nil:
		s.Add(h.moving())
		last = append(last, h.passButton(side))
	case h.own.Answers != nil:
		s.Add(h.answering())
		last = slices.Insert(last, 0, h.throughButton(side))
	}
	if !h.view.Asked[side] {
		s.Foot = append(s.Foot, h.T("panel.waiting", "side", h.SideName(side.Other())))
	}
	s.Menus = append(s.Menus, h.onceAGame())
	s.Row(last...)
	return s
}

// glimpsed is what the side has been shown of the other's secrets.
func (h private) glimpsed() []string {
	var lines []string
	if len(h.own.Seen) > 0 {
		lines = h.say("panel.seen", "powers", commas(kit.Each(h.own.Seen, h.whose)))
	}
	if seen := h.own.Glimpse; seen != nil {
		lines = append(lines, h.T("panel.glimpse", "side", h.SideName(h.own.Side.Other()), "cards", h.warps(seen.Cards())))
	}
	return lines
}

// Secrets is the side's cards, for a table that plays with open hands.
func (h private) Secrets() []string {
	lines := h.powers()
	if h.view.Phase > 0 {
		lines = append(lines, h.T("hand.open", "cards", h.pile(h.own.Hand)))
	}
	return lines
}

// powers lists each living psyker and what it holds.
func (h private) powers() []string {
	var lines []string
	for _, p := range h.view.Psykers[h.own.Side] {
		if p.State == psychic.Dead {
			continue
		}
		held := h.powersOf(p.ID)
		name := kit.Either(p.Able(), h.psyker(p.PsykerRef), h.T("panel.and", "condition", h.condition(p)))
		lines = append(lines, h.T(kit.Either(len(held) > 0, "panel.holds", "panel.holds-none"), "psyker", name))
		for _, power := range held {
			line := h.T("panel.power", "power", h.power(power.PowerRef), "details", h.details(power))
			switch {
			case power.InPlay:
				line += " " + h.T("panel.in-play")
			case power.Used:
				line += " " + h.T("panel.used")
			}
			lines = append(lines, line)
		}
		if p.Gear != (psychic.Gear{}) {
			lines = append(lines, "- "+h.T("gear.line", "gear", h.carried(p)))
		}
	}
	return lines
}

func (h private) powersOf(id psychic.PsykerID) []psychic.PowerView {
	return kit.Only(h.own.Powers, func(p psychic.PowerView) bool { return p.ID.Psyker == id })
}
