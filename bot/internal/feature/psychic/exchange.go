package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbKeep dealer.Verb = "keep"
	// verbExchange takes the first and last psyker of a batch, then each power to return.
	verbExchange dealer.Verb = "exchange"
)

// exchanging offers the exchange (P8), in batches of psykers whose cards fit one menu.
func (h hand) exchanging() render.Screen {
	var s render.Screen
	undecided := h.toDecide()
	if returned := h.own.Exchange.Returned; len(returned) > 0 {
		var names []string
		for _, p := range h.own.Powers {
			if slices.Contains(returned, p.ID) {
				names = append(names, h.power(p.PowerRef))
			}
		}
		s.Lines = h.say("panel.returning", "powers", h.List(names))
	}
	if !h.view.Asked[h.own.Side] {
		return s
	}
	if len(undecided) == 0 {
		s.Foot = h.say("panel.teammates")
		return s
	}
	c := h.Prompt(h.own.Side)
	for len(undecided) > 0 {
		var options []discord.Option
		n := 0
		for ; n < len(undecided) && (n == 0 || len(options)+len(h.powersOf(undecided[n])) <= render.MaxOptions); n++ {
			for _, p := range h.powersOf(undecided[n]) {
				options = append(options, dealer.Option(h.whose(p.PowerRef), h.details(p), withPower("", p.ID)))
			}
		}
		s.Menus = append(s.Menus, c.Checklist(h.T("menu.exchange"), verbExchange.With(undecided[0], undecided[n-1]), options))
		undecided = undecided[n:]
	}
	s.Foot = h.say(kit.Either(len(s.Menus) > 1, "panel.exchange-batches", "panel.exchange"))
	s.Row(c.Styled(discord.Success, h.T("button.keep"), verbKeep.With()))
	return s
}

// toDecide lists the undecided psykers, less those that a teammate of the reader owns.
func (h hand) toDecide() []psychic.PsykerID {
	return kit.Only(h.own.Exchange.Undecided, func(id psychic.PsykerID) bool {
		p, _ := h.find(id)
		return p.Owner == h.Reader || !slices.Contains(h.SidesOf(p.Owner), p.Side)
	})
}

func exchange(p player) (table.Action, error) {
	var e psychic.Exchange
	if p.own.Exchange != nil {
		for _, id := range p.toDecide() {
			if int(id) >= p.sitting.Arg(0) && int(id) <= p.sitting.Arg(1) {
				e.Psykers = append(e.Psykers, id)
			}
		}
	}
	if len(e.Psykers) == 0 {
		return nil, table.ErrStale
	}
	for i := 2; i < p.sitting.Args(); i += 2 {
		e.Return = append(e.Return, p.powerArg(i))
	}
	return e, nil
}

// withPower is a call whose first two arguments name a power.
func withPower(verb dealer.Verb, id psychic.PowerID) dealer.Call {
	return verb.With(id.Psyker, id.Slot)
}

func (p player) powerArg(i int) psychic.PowerID {
	return psychic.PowerID{Psyker: psychic.PsykerID(p.sitting.Arg(i)), Slot: p.sitting.Arg(i + 1)}
}
