package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// toolCommand is one of the dealer's tools, which all take a reason.
func toolCommand(name string, params []dealer.Param, suggest map[string]suggester, choose func(player, psychic.Why) (table.Action, error)) dealer.Command {
	return dealer.Command{
		Name: name, Seated: true, Options: append(params, reasonParam()), Suggest: suggesting(suggest),
		Handler: plays(func(p player) (table.Action, error) { return choose(p, p.why()) }),
	}
}

func reasonParam() dealer.Param { return dealer.Text("reason", table.MaxText) }

func (p player) why() psychic.Why { return psychic.Why{Reason: p.sitting.Line("reason")} }

// warpCommands are the tools for warp cards (T1), and the spending of stored ones.
func warpCommands() []dealer.Command {
	count := dealer.Number("count", 1, psychic.MaxDraw)
	card := dealer.OneOf("card", "warp", kit.Each(cards.Warps(), cards.Warp.String)...)
	return []dealer.Command{
		toolCommand("warp draw", []dealer.Param{count}, nil, func(p player, why psychic.Why) (table.Action, error) {
			return psychic.DrawWarp{Count: p.sitting.Number("count", 1), Why: why}, nil
		}),
		toolCommand("warp discard", []dealer.Param{card, count, dealer.Flag("theirs")}, nil, func(p player, why psychic.Why) (table.Action, error) {
			a := psychic.DiscardWarp{From: p.own.Side, Card: warpNamed(p.sitting.Option("card")), Count: p.sitting.Number("count", 1), Why: why}
			if p.sitting.Flag("theirs") {
				if a.From = a.From.Other(); a.Card.Valid() {
					return nil, p.sitting.Refuse("refusal.theirs-at-random")
				}
			}
			return a, nil
		}),
		toolCommand("warp show", []dealer.Param{card}, nil, func(p player, why psychic.Why) (table.Action, error) {
			return psychic.ShowWarp{Side: p.own.Side, Card: warpNamed(p.sitting.Option("card")), Why: why}, nil
		}),
		toolCommand("warp look", nil, nil, func(_ player, why psychic.Why) (table.Action, error) { return psychic.LookAtHand{Why: why}, nil }),
		{
			Name: "warp spend", Seated: true, Suggest: suggesting(map[string]suggester{"name": from(player.ownPsykers)}),
			Options: []dealer.Param{dealer.Suggested("name").Needed(), dealer.Number("count", 1, psychic.MaxStored)},
			Handler: plays(func(p player) (table.Action, error) {
				psyker, err := p.namedPsyker()
				return psychic.SpendStored{Stored: psychic.Stored{Psyker: psyker.ID, Cards: p.sitting.Number("count", 1)}}, err
			}),
		},
	}
}

// warpNamed is no card for any text but a warp card's slug.
func warpNamed(slug string) cards.Warp {
	var card cards.Warp
	if card.UnmarshalText([]byte(slug)) != nil {
		return 0
	}
	return card
}
