package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbPass  dealer.Verb = "pass"
	verbDrain dealer.Verb = "drain"
	// These three take a power.
	verbNullify dealer.Verb = "nullify"
	verbReflect dealer.Verb = "reflect"
	verbDrop    dealer.Verb = "drop"
)

const optionAhead = "unless-they-act"

func passCommand() dealer.Command {
	return dealer.Command{
		Name: "pass", Seated: true, Prompted: true, Early: optionAhead, Options: []dealer.Param{dealer.Flag(optionAhead)},
		Handler: plays(func(p player) (table.Action, error) {
			switch ahead := p.sitting.Option(optionAhead) != ""; {
			case ahead && !p.view.Asked[p.own.Side]:
				return psychic.PassAhead{On: p.sitting.Flag(optionAhead)}, nil
			case ahead:
				// Their play may have landed while this was being typed.
				return nil, p.sitting.Refuse("refusal.asked-now")
			case p.view.Stage == psychic.StageAnswer:
				return psychic.LetThrough{}, nil
			}
			return psychic.Pass{}, nil
		}),
	}
}

func (b board) passButton(side table.Side) discord.Button {
	return b.Prompt(side).Button(b.T("button.pass"), verbPass.With())
}

// moving offers a side its moves (C1).
func (h hand) moving() render.Screen {
	c := h.Prompt(h.own.Side)
	casts, others := kit.Each(h.own.Moves.Casts, h.castOption), h.otherMoves()
	s := render.Screen{Menus: []render.Menu{c.Menu(h.T("menu.cast"), casts), c.Menu(h.T("menu.moves"), others)}}
	s.Foot = h.say(kit.Either(len(casts)+len(others)+len(h.own.Stones) > 0, "panel.move", "panel.only-pass"))
	if h.view.Passed {
		s.Foot[0] += " " + h.T("panel.pass-ends")
	}
	return s
}

func (h hand) otherMoves() []discord.Option {
	moves := h.own.Moves
	var options []discord.Option
	for _, n := range moves.Nullify {
		label := h.T("option-label.on", "card", h.warp(cards.Nullify), "power", h.whose(n.Power))
		options = append(options, dealer.Option(label, h.needs(n.Attempt), withPower(verbNullify, n.Power.ID)))
	}
	for _, p := range moves.Reflect {
		label := h.T("option-label.on", "card", h.warp(cards.Reflection), "power", h.whose(p))
		options = append(options, dealer.Option(label, h.T("option-label.template", "distance", h.distance(6)), withPower(verbReflect, p.ID)))
	}
	if len(moves.Duels) > 0 {
		options = append(options, h.duelOption())
	}
	if moves.Drain {
		options = append(options, dealer.Option(h.warp(cards.EnergyDrain), h.T("option-label.drain"), verbDrain.With()))
	}
	for _, p := range moves.Drop {
		options = append(options, dealer.Option(h.T("option-label.drop", "power", h.whose(p)), "", withPower(verbDrop, p.ID)))
	}
	return options
}

func (v voice) needs(a psychic.Attempt) string {
	return v.T("odds.needs", "needs", a.Needs, "percent", a.Odds().Percent())
}

func nullifyPower(p player) (table.Action, error) {
	return psychic.NullifyPower{Power: p.powerArg(0)}, nil
}

func reflectPower(p player) (table.Action, error) {
	return psychic.ReflectPower{Power: p.powerArg(0)}, nil
}

func drop(p player) (table.Action, error) { return psychic.Drop{Power: p.powerArg(0)}, nil }

// submenu is a private screen with one question, and the way back.
func (h hand) submenu(question string, menus ...render.Menu) render.Screen {
	return dealer.Submenu(h.Scene, h.own.Side, question, menus...)
}
