package psychic

import (
	"slices"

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
	s := h.asking()
	if !h.view.Asked[side] {
		s.Head = h.say("panel.waiting", "side", h.SideName(side.Other()))
	}
	if h.view.Phase > 0 && h.view.Stage != psychic.StageBetween || h.own.Hand.Size()+h.view.Hands[side.Other()] > 0 {
		s.Lines = append(s.Lines, h.T("hand.line", "cards", h.pile(h.own.Hand), "side", h.SideName(side.Other()),
			"theirs", h.T("status.cards", "count", h.view.Hands[side.Other()])))
	}
	powers, unknown := h.powers()
	if unknown {
		powers = append(powers, h.T("summary.unknown-in-hand"))
	}
	s.Lines, s.Picture = slices.Concat(s.Lines, powers, h.glimpsed()), h.handPicture()
	last := append(h.rollButton(h.For(side)), h.cardButton(), h.For(side).Button(h.T("button.more"), verbMore.Call()))
	last = append(h.dueButtons(side), last...)
	if h.own.Moves != nil {
		last = append(last, h.passButton(side))
	}
	s.Row(last...)
	return s
}

// asking is the side's question, as a head, and the controls that answer it.
func (h private) asking() render.Screen {
	var s render.Screen
	switch side := h.own.Side; {
	case h.own.Moves != nil:
		return h.moving()
	case h.own.Answers != nil:
		return h.answering()
	case h.own.Bid != nil:
		s = h.bidding()
	case h.own.Exchange != nil:
		s = h.exchanging()
	case h.view.Stage == psychic.StageBetween:
		s.Head = h.say("next.between")
		s.Row(h.startButtons(h.Prompt(side))...)
	case h.view.Asked[side] && h.view.Stage == psychic.StageRange:
		s = h.rangeControls(side)
		s.Head = []string{h.rangeQuestion()}
	case h.view.Asked[side] && h.view.Stage == psychic.StageScream:
		s = h.screaming()
	}
	s.Add(fit(h.Prompt(h.own.Side), playRows-len(s.Menus)-len(s.Buttons), choices{menu: h.T("defence.menu"), options: h.traitOptions()}))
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
	lines, _ := h.powers()
	if h.view.Phase > 0 {
		lines = append(lines, h.T("hand.open", "cards", h.pile(h.own.Hand)))
	}
	return lines
}

// powers lists each living psyker and what it holds, and reports whether any effect is unknown.
func (h private) powers() (lines []string, unknown bool) {
	for _, p := range h.view.Psykers[h.own.Side] {
		if p.State == psychic.Dead {
			continue
		}
		held := h.powersOf(p.ID)
		lines = append(lines, kit.Either(p.Able(), h.psyker(p.PsykerRef), h.condition(p)))
		if len(held) == 0 && p.Mastery > 0 {
			lines = append(lines, h.T("panel.holds-none"))
		}
		for _, power := range held {
			line, explained := h.heldLine(power)
			lines, unknown = append(lines, line), unknown || !explained
		}
		if gear := h.carried(p); gear != "" {
			lines = append(lines, "- "+h.T("gear.line", "gear", gear))
		}
	}
	return lines, unknown
}

func (h private) powersOf(id psychic.PsykerID) []psychic.PowerView {
	return kit.Only(h.own.Powers, func(p psychic.PowerView) bool { return p.ID.Psyker == id })
}
