package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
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
	casts := h.powerChoices(castQuestion{})
	others := choices{menu: h.T("menu.moves"), options: append(h.otherMoves(), h.onceAGame()...)}
	others.options = append(h.protectedOptions(), others.options...)
	head := h.T(kit.Either(len(casts.options)+len(others.options) > 0, "panel.move", "panel.only-pass"))
	if h.view.Passed {
		head += " " + h.T("panel.pass-ends")
	}
	// The other powers ask a question, which has the special payments.
	if slices.ContainsFunc(h.own.Moves.Casts, func(o psychic.CastOption) bool { return isSettled(o.Power) && !o.Power.Values.Free }) {
		others.options = append(h.specialForce(castQuestion{}), others.options...)
	}
	s := h.fitMoves(casts, others)
	s.Head = []string{head}
	return s
}

// fitMoves gives the targets a row of their own only if no move then loses its button.
func (h private) fitMoves(casts, others choices) render.Screen {
	c := h.Prompt(h.own.Side)
	if h.mayAim() {
		if s := fit(c, playRows-1, casts, others); len(s.Menus) == 0 {
			s.Menus = []render.Menu{h.aimMenu()}
			return s
		}
		others.options = append([]discord.Option{h.aimOption("option-label.aim")}, others.options...)
	}
	return fit(c, playRows, casts, others)
}

func (h private) otherMoves() []discord.Option {
	moves := h.own.Moves
	var options []discord.Option
	for _, n := range moves.Nullify {
		label := h.T("option-label.on", "card", h.warp(cards.Nullify), "power", h.whose(n.Power))
		options = append(options, dealer.Option(aside(label, h.needs(n.Attempt)), "", verbNullify.With(psychic.NullifyPower{Power: n.Power.ID})))
	}
	for _, p := range moves.Reflect {
		label := h.T("option-label.on", "card", h.warp(cards.Reflection), "power", h.whose(p))
		options = append(options, dealer.Option(aside(label, h.T("option-label.template", "distance", h.distance(6))), "", verbReflect.With(psychic.ReflectPower{Power: p.ID})))
	}
	if len(moves.Duels) > 0 {
		options = append(options, h.duelOption())
	}
	if moves.Drain {
		options = append(options, dealer.Option(aside(h.warp(cards.EnergyDrain), h.T("option-label.ends-phase")), h.T("option-label.drain"), verbDrain.Call()))
	}
	for _, p := range moves.Drop {
		options = append(options, dealer.Option(h.T("option-label.drop", "power", h.whose(p)), "", verbDrop.With(psychic.Drop{Power: p.ID})))
	}
	return options
}

func (v wording) needs(a psychic.Attempt) string {
	return v.T("odds.needs", "needs", a.Needs, "percent", a.Odds().Percent())
}
