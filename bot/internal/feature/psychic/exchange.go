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
	verbKeep     dealer.Verb[psychic.Keep] = "keep"
	verbExchange dealer.Verb[exchangeArgs] = "exchange"
)

type exchangeArgs struct {
	// First and Last bound a batch of psykers.
	First, Last psychic.PsykerID
	Return      []psychic.PowerID
}

// exchanging offers the exchange (P8), in batches of psykers whose cards fit one menu.
func (h private) exchanging() render.Screen {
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
		s.Head = h.say("panel.teammates")
		return s
	}
	c := h.Prompt(h.own.Side)
	for len(undecided) > 0 {
		var options []discord.Option
		n := 0
		for ; n < len(undecided) && (n == 0 || len(options)+len(h.powersOf(undecided[n])) <= render.MaxOptions); n++ {
			for _, p := range kit.Only(h.powersOf(undecided[n]), isCard) {
				options = append(options, dealer.Option(h.whose(p.PowerRef), h.details(p), dealer.Args(p.ID)))
			}
		}
		s.Menus = append(s.Menus, c.Checklist(h.T("menu.exchange"), verbExchange.With(exchangeArgs{First: undecided[0], Last: undecided[n-1]}), options))
		undecided = undecided[n:]
	}
	s.Head = h.say(kit.Either(len(s.Menus) > 1, "panel.exchange-batches", "panel.exchange"))
	s.Row(append([]discord.Button{c.Styled(discord.Success, h.T("button.keep"), verbKeep.Call())}, h.fillButton()...)...)
	return s
}

// toDecide lists the undecided psykers, less those that a teammate of the reader decides for.
func (h private) toDecide() []psychic.PsykerID {
	return kit.Only(h.own.Exchange.Undecided, func(id psychic.PsykerID) bool {
		p, _ := h.find(id)
		return p.Decider == "" || p.Decider == h.Reader
	})
}

func exchange(p player, a exchangeArgs) (table.Action, error) {
	if p.own.Exchange == nil {
		return nil, table.ErrStale
	}
	batch := kit.Only(p.toDecide(), func(id psychic.PsykerID) bool { return id >= a.First && id <= a.Last })
	return psychic.Exchange{Psykers: batch, Return: a.Return}, kit.Either[error](len(batch) == 0, table.ErrStale, nil)
}
