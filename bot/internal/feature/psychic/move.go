package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbPass    dealer.Verb[psychic.Pass]         = "pass"
	verbDrain   dealer.Verb[psychic.Drain]        = "drain"
	verbNullify dealer.Verb[psychic.NullifyPower] = "nullify"
	verbReflect dealer.Verb[psychic.ReflectPower] = "reflect"
	verbDrop    dealer.Verb[psychic.Drop]         = "drop"
)

const optionAhead = "unless-they-act"

type passOptions struct{ ahead, hasAhead bool }

func passCommand() dealer.Route {
	return dealer.Command[passOptions]{
		Name: "pass", Prompted: true, Early: optionAhead,
		Options: func(o *passOptions) []dealer.Param {
			return []dealer.Param{dealer.Flag(optionAhead, &o.ahead).Given(&o.hasAhead), dealer.Side()}
		},
		Handler: plays(func(p player, o passOptions) (table.Action, error) {
			switch {
			case o.hasAhead && !p.view.Asked[p.own.Side]:
				return psychic.PassAhead{On: o.ahead}, nil
			case o.hasAhead:
				// Their play may have landed while this was being typed.
				return nil, p.req.Refuse("refusal.asked-now")
			case p.view.Stage == psychic.StageAnswer:
				return psychic.LetThrough{}, nil
			}
			return psychic.Pass{}, nil
		}),
	}
}

func (b public) passButton(side table.Side) discord.Button {
	return b.Prompt(side).Button(b.T("button.pass"), verbPass.Call())
}

// moving offers a side its moves (C1).
func (h private) moving() render.Screen {
	c := h.Prompt(h.own.Side)
	casts, others := kit.Each(h.own.Moves.Casts, h.castOption), h.otherMoves()
	s := render.Screen{Menus: []render.Menu{c.Menu(h.T("menu.cast"), casts), c.Menu(h.T("menu.moves"), others)}}
	s.Foot = h.say(kit.Either(len(casts)+len(others)+len(h.own.Stones) > 0, "panel.move", "panel.only-pass"))
	if h.view.Passed {
		s.Foot[0] += " " + h.T("panel.pass-ends")
	}
	return s
}

func (h private) otherMoves() []discord.Option {
	moves := h.own.Moves
	var options []discord.Option
	for _, n := range moves.Nullify {
		label := h.T("option-label.on", "card", h.warp(cards.Nullify), "power", h.whose(n.Power))
		options = append(options, dealer.Option(label, h.needs(n.Attempt), verbNullify.With(psychic.NullifyPower{Power: n.Power.ID})))
	}
	for _, p := range moves.Reflect {
		label := h.T("option-label.on", "card", h.warp(cards.Reflection), "power", h.whose(p))
		options = append(options, dealer.Option(label, h.T("option-label.template", "distance", h.distance(6)), verbReflect.With(psychic.ReflectPower{Power: p.ID})))
	}
	if len(moves.Duels) > 0 {
		options = append(options, h.duelOption())
	}
	if moves.Drain {
		options = append(options, dealer.Option(h.warp(cards.EnergyDrain), h.T("option-label.drain"), verbDrain.Call()))
	}
	for _, p := range moves.Drop {
		options = append(options, dealer.Option(h.T("option-label.drop", "power", h.whose(p)), "", verbDrop.With(psychic.Drop{Power: p.ID})))
	}
	return options
}

func (v wording) needs(a psychic.Attempt) string {
	return v.T("odds.needs", "needs", a.Needs, "percent", a.Odds().Percent())
}

// submenu is a private screen with one question, and the way back.
func (h private) submenu(question string, menus ...render.Menu) render.Screen {
	return game.Submenu(h.GameView, h.own.Side, question, menus...)
}
