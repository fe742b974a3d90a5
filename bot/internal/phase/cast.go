package phase

import (
	"slices"
	"unicode/utf8"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// Both verbs take a power, the declared cost and duration, the target, and the
// payment: Force cards, and 1 for Ultimate Force. The menu takes what is chosen
// so far.
const (
	verbCast     dealer.Verb = "cast"
	verbCastMenu dealer.Verb = "casts"
)

// maxValue is the room in a menu's option for a call.
const maxValue = 100

func declarationCall(verb dealer.Verb, c psychic.Cast) dealer.Call {
	return withPower(verb, c.Power).With(c.Cost, c.Duration, c.Target)
}

func castCall(c psychic.Cast) dealer.Call {
	return declarationCall(verbCast, c).With(c.Force, pick(c.Ultimate, 1, 0))
}

func (p player) castArgs() psychic.Cast {
	s := p.sitting
	return psychic.Cast{
		Power: p.powerArg(0), Cost: max(s.Arg(2), 0), Duration: cards.Duration(s.Word(3)), Target: s.Word(4),
		Payment: psychic.Payment{Force: s.Arg(5), Ultimate: s.Arg(6) == 1},
	}
}

func cast(p player) (table.Action, error) { return p.castArgs(), nil }

// castOption is a power on the panel: the cast itself, if nothing is left to
// choose or declare.
func (h hand) castOption(o psychic.CastOption) discord.Option {
	label := h.whose(o.Power.PowerRef)
	if only := o.Plays[0]; len(o.Plays) == 1 && only.Cost == 0 && only.Duration == "" && !only.Ultimate {
		return dealer.Option(label, h.details(o.Power), castCall(only))
	}
	return dealer.Option(label+"…", h.details(o.Power), withPower(verbCastMenu, o.Power.ID))
}

// playsOf lists the legal casts that agree with what is chosen so far.
func (h hand) playsOf(chosen psychic.Cast) (psychic.PowerView, []psychic.Cast) {
	if h.own.Moves != nil {
		for _, o := range h.own.Moves.Casts {
			if o.Power.ID != chosen.Power {
				continue
			}
			var plays []psychic.Cast
			for _, c := range o.Plays {
				if (chosen.Cost == 0 || c.Cost == chosen.Cost) && (chosen.Duration == "" || c.Duration == chosen.Duration) {
					c.Target = chosen.Target
					plays = append(plays, c)
				}
			}
			return o.Power, plays
		}
	}
	return psychic.PowerView{}, nil
}

func castMenu(p player) (render.Screen, error) {
	power, plays := p.playsOf(p.castArgs())
	if len(plays) == 0 {
		return render.Screen{}, table.ErrStale
	}
	return p.chooseCast(power, plays)
}

// chooseCast asks for the declaration (K2) if there are several, and otherwise
// for the payment.
func (p player) chooseCast(power psychic.PowerView, plays []psychic.Cast) (render.Screen, error) {
	groups := byDeclaration(plays)
	var options []discord.Option
	for _, group := range groups {
		declared := commas(p.values(declaration(group[0])))
		if len(groups) > 1 && len(group) > 1 {
			options = append(options, dealer.Option(declared+"…", p.T("option-label.then-pay"), declarationCall(verbCastMenu, group[0])))
			continue
		}
		for _, c := range group {
			paid := p.T("option-label.pay", "payment", p.payment(c.Payment))
			options = append(options, dealer.Option(pick(len(groups) > 1, declared, paid), pick(len(groups) > 1, paid, declared), castCall(c)))
		}
	}
	if slices.ContainsFunc(options, func(o discord.Option) bool { return utf8.RuneCountInString(o.Value) > maxValue }) {
		return render.Screen{}, p.sitting.Refuse("refusal.long-target")
	}
	question := p.T(pick(len(groups) > 1, "ask.declare", "ask.pay"), "power", p.power(power.PowerRef), "cards", p.pile(p.own.Hand))
	return p.submenu(question, p.Prompt(p.own.Side).Menu(p.T(pick(len(groups) > 1, "menu.declare", "menu.pay")), options)), nil
}

func declaration(c psychic.Cast) psychic.Values {
	return psychic.Values{Cost: cards.Cost{Min: c.Cost, Max: c.Cost}, Duration: c.Duration}
}

// byDeclaration groups casts that differ only in their payment.
func byDeclaration(plays []psychic.Cast) [][]psychic.Cast {
	var groups [][]psychic.Cast
	for i, c := range plays {
		if i == 0 || declaration(c) != declaration(plays[i-1]) {
			groups = append(groups, nil)
		}
		groups[len(groups)-1] = append(groups[len(groups)-1], c)
	}
	return groups
}
