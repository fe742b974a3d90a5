package psychic

import (
	"cmp"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/roster"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// setup is all that a side accepts by tapping Ready.
func (b public) setup() render.Screen {
	var s render.Screen
	if b.Guided {
		return s
	}
	for _, side := range table.Sides() {
		if len(b.Players[side]) > 0 {
			psykers := strings.Join(kit.Each(b.view.Psykers[side], b.entry), b.T("setup.between"))
			s.Lines = append(s.Lines, b.T("status.roster", "side", b.SideName(side), "psykers", cmp.Or(psykers, b.T("setup.nobody"))))
		}
	}
	s.Lines = append(s.Lines, b.settings()...)
	buttons := append(b.addButton(b.Anyone()), roster.LastButton(b.Printer, b.Anyone()))
	if short := kit.Only(b.view.Demand, func(d psychic.Demand) bool { return d.MayRunShort }); len(short) > 0 {
		decks := kit.Each(short, func(d psychic.Demand) string { return b.name(d.Deck.Name) })
		s.Lines = append(s.Lines, b.T("setup.short", "decks", b.List(decks), "count", len(decks)))
		if !b.view.Fixed && !b.view.Rules.Has(psychic.TwoSets) {
			buttons = append(buttons, b.Anyone().Button(b.T("button.two-sets"), verbSwitch.With(switchArgs{psychic.TwoSets, true})))
		}
	}
	if b.view.Lacking > 0 {
		s.Lines = append(s.Lines, b.T("setup.lacking", "count", b.view.Lacking))
	}
	offer, switches := b.deckOffer()
	s.Lines = append(s.Lines, offer...)
	s.Row(append(buttons, switches...)...)
	return s
}

// entry is a psyker in a few words. It names decks only where the type does not imply them.
func (b public) entry(p psychic.PsykerView) string {
	parts := []string{b.psyker(p.PsykerRef)}
	if p.Type != "" {
		parts = append(parts, b.name(p.TypeName))
	}
	parts = []string{b.squad(commas(parts), p.Models)}
	if drawn := kit.Only(p.Split, func(s psychic.Share) bool { return s.Count > 0 }); len(drawn) > 1 || len(drawn) == 1 && (p.God != "" || p.PicksPrimary) {
		shares := kit.Each(drawn, func(s psychic.Share) string { return b.shares([]psychic.Share{s}) })
		parts = append(parts, b.T("setup.draws", "shares", b.List(shares)))
	}
	if gear := b.gear(p.Gear, p.Traits...); gear != "" {
		parts = append(parts, gear)
	}
	if p.Owner != "" {
		parts = append(parts, b.T("setup.owner", "name", b.owner(p.Owner)))
	}
	return commas(parts)
}

func (h private) setupPanel() render.Screen {
	c, psykers := h.For(h.own.Side), h.view.Psykers[h.own.Side]
	s, buttons := render.Say(kit.Each(psykers, h.summary)...), h.addButton(c)
	if len(psykers) == 0 {
		s = render.Say(h.T("panel.no-psykers"))
		if !h.Guided {
			buttons = append(buttons, roster.LastButton(h.Printer, c))
		}
	}
	s.Row(buttons...)
	return s
}

// addButton is left out of a guided game, whose psykers are given.
func (b public) addButton(c dealer.Control) []discord.Button {
	return kit.Either(b.Guided, nil, []discord.Button{c.Button(b.T("setup.add"), verbArmies.Call())})
}
