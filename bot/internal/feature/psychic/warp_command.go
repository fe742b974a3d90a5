package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// toolCommand is one of the dealer's tools, whose options end in a reason and a side.
func toolCommand[O any](name string, params func(*O) []dealer.Param, choose func(player, O, psychic.Why) (table.Action, error)) dealer.Route {
	type options struct {
		own O
		why psychic.Why
	}
	return dealer.Command[options]{
		Name: name, Options: func(o *options) []dealer.Param { return append(params(&o.own), reasonParam(&o.why), dealer.Side()) },
		Handler: plays(func(p player, o options) (table.Action, error) { return choose(p, o.own, o.why) }),
	}
}

func reasonParam(why *psychic.Why) dealer.Param {
	return dealer.Line("reason", &why.Reason, table.MaxText)
}

type warpOptions struct {
	psyker string
	card   cards.Warp
	count  int
	theirs bool
}

func (o *warpOptions) cardParam() dealer.Param {
	return dealer.Named("card", "warp", &o.card, cards.Warps()...)
}

func (o *warpOptions) countParam(most int) dealer.Param {
	o.count = 1
	return dealer.Number("count", &o.count, 1, most)
}

// warpCommands are the tools for warp cards (T1), and the spending of stored ones.
func warpCommands() []dealer.Route {
	return []dealer.Route{
		toolCommand("warp draw", func(o *warpOptions) []dealer.Param { return []dealer.Param{o.countParam(psychic.MaxDraw)} },
			func(_ player, o warpOptions, why psychic.Why) (table.Action, error) {
				return psychic.DrawWarp{Count: o.count, Why: why}, nil
			}),
		toolCommand("warp discard", func(o *warpOptions) []dealer.Param {
			return []dealer.Param{o.cardParam(), o.countParam(psychic.MaxDraw), dealer.Flag("theirs", &o.theirs)}
		}, func(p player, o warpOptions, why psychic.Why) (table.Action, error) {
			if o.theirs && o.card.Valid() {
				return nil, p.req.Refuse("refusal.theirs-at-random")
			}
			return psychic.DiscardWarp{From: kit.Either(o.theirs, p.own.Side.Other(), p.own.Side), Card: o.card, Count: o.count, Why: why}, nil
		}),
		toolCommand("warp show", func(o *warpOptions) []dealer.Param { return []dealer.Param{o.cardParam()} },
			func(p player, o warpOptions, why psychic.Why) (table.Action, error) {
				return psychic.ShowWarp{Side: p.own.Side, Card: o.card, Why: why}, nil
			}),
		toolCommand("warp look", func(*dealer.None) []dealer.Param { return nil },
			func(_ player, _ dealer.None, why psychic.Why) (table.Action, error) {
				return psychic.LookAtHand{Why: why}, nil
			}),
		dealer.Command[warpOptions]{
			Name: "warp spend",
			Options: func(o *warpOptions) []dealer.Param {
				return []dealer.Param{psykerParam(&o.psyker), o.countParam(psychic.MaxDraw), dealer.Side()}
			},
			Handler: plays(func(p player, o warpOptions) (table.Action, error) {
				psyker, err := p.namedPsyker(o.psyker)
				return psychic.SpendStored{Stored: psychic.Stored{Psyker: psyker.ID, Cards: o.count}}, err
			}),
		},
	}
}
