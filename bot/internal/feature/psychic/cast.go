package psychic

import (
	"slices"
	"unicode/utf8"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbCast dealer.Verb[castArgs] = "cast"
	// verbCastMenu asks for what is not yet chosen.
	verbCastMenu dealer.Verb[castChoice] = "casts"
)

// castChoice is a cast short of its payment.
type castChoice struct {
	Power    psychic.PowerID
	Cost     int
	Duration cards.Duration
	Target   string
}

type castArgs struct {
	Choice  castChoice
	Payment psychic.Payment
	Stored  []psychic.Stored
}

func choiceOf(c psychic.Cast) castChoice { return castChoice{c.Power, c.Cost, c.Duration, c.Target} }

func (c castChoice) cast() psychic.Cast {
	return psychic.Cast{Power: c.Power, Cost: c.Cost, Duration: c.Duration, Target: c.Target}
}

func length[S ~string](s S) int { return utf8.RuneCountInString(string(s)) }

func castCall(c psychic.Cast) dealer.Call {
	return verbCast.With(castArgs{choiceOf(c), c.Payment, c.Stored})
}

func cast(p player, a castArgs) (table.Action, error) {
	c := a.Choice.cast()
	c.Payment, c.Stored = a.Payment, a.Stored
	return p.remembering(c)
}

// recall is what the club last saw declared for a power, and the player's own note (K3).
func (p player) recall(id psychic.PowerID) (remembered, own deck.Recollection, err error) {
	for _, power := range p.own.Powers {
		if power.ID == id {
			return deck.Recall(p.req.Tx, p.req.Game.Server, p.Reader, power.Card)
		}
	}
	return remembered, own, nil
}

// remembering lets the engine point out a declaration that differs from the club's last.
func (p player) remembering(c psychic.Cast) (table.Action, error) {
	if declaration(c) == (psychic.Values{}) {
		return c, nil
	}
	remembered, _, err := p.recall(c.Power)
	c.Remembered = remembered.Values
	return c, err
}

// castOption is a power on the panel: the cast itself, if nothing is left to
// choose or declare.
func (h private) castOption(o psychic.CastOption) discord.Option {
	label := h.whose(o.Power.PowerRef)
	if settled := o.Power.Values; settled.Cost.Known() && settled.Duration != "" && len(h.own.Charges) == 0 {
		if plays := o.Plays(); len(plays) == 1 && !plays[0].Ultimate {
			return dealer.Option(label, h.details(o.Power), castCall(plays[0]))
		}
	}
	return dealer.Option(label+"…", h.details(o.Power), verbCastMenu.Call()+dealer.Args(o.Power.ID))
}

// playsOf lists the legal casts that agree with what is chosen so far.
func (h private) playsOf(chosen psychic.Cast) (psychic.PowerView, []psychic.Cast) {
	if h.own.Moves != nil {
		for _, o := range h.own.Moves.Casts {
			if o.Power.ID != chosen.Power {
				continue
			}
			var plays []psychic.Cast
			for _, c := range o.Plays() {
				if (chosen.Cost == 0 || c.Cost == chosen.Cost) && (chosen.Duration == "" || c.Duration == chosen.Duration) {
					c.Target = chosen.Target
					plays = append(plays, h.own.Sources(c)...)
				}
			}
			return o.Power, plays
		}
	}
	return psychic.PowerView{}, nil
}

func castMenu(p player, chosen castChoice) (render.Screen, error) {
	power, plays := p.playsOf(chosen.cast())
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
			options = append(options, dealer.Option(declared+"…", p.T("option-label.then-pay"), verbCastMenu.With(choiceOf(group[0]))))
			continue
		}
		for _, c := range group {
			paid := p.paid(c)
			options = append(options, dealer.Option(kit.Either(len(groups) > 1, declared, paid), kit.Either(len(groups) > 1, paid, declared), castCall(c)))
		}
	}
	// The longest call is the one that the last menu will have to carry.
	if excess := slices.Max(kit.Each(plays, func(c psychic.Cast) int { return length(castCall(c)) })) - discord.MaxValue; excess > 0 {
		return render.Screen{}, p.req.Refuse("refusal.long-target", "max", max(length(plays[0].Target)-excess, 0))
	}
	question := p.T(kit.Either(len(groups) > 1, "ask.declare", "ask.pay"), "power", p.power(power.PowerRef), "cards", p.pile(p.own.Hand))
	s := p.submenu(question, p.Prompt(p.own.Side).Menu(p.T(kit.Either(len(groups) > 1, "menu.declare", "menu.pay")), options))
	if len(groups) == 1 {
		return s, nil
	}
	defaults, err := p.defaults(power.ID, groups, options)
	defaults.Lines = append(s.Lines, defaults.Lines...)
	defaults.Menus, defaults.Buttons = s.Menus, append(defaults.Buttons, s.Buttons...)
	return defaults, err
}

// defaults offers, as buttons, the declarations that agree with the player's own
// note or else with the club's memory. Each group has one option.
func (p player) defaults(id psychic.PowerID, groups [][]psychic.Cast, options []discord.Option) (render.Screen, error) {
	known, own, err := p.recall(id)
	source := "ask.remembered"
	if own.Values != (psychic.Values{}) || own.Note != "" {
		known, source = own, "ask.own-note"
	}
	var s render.Screen
	said := p.values(known.Values)
	if known.Note != "" {
		said = append(said, text.User(known.Note))
	}
	if len(said) > 0 {
		s.Lines = p.say(source, "values", commas(said))
	}
	var buttons []discord.Button
	for i, group := range groups {
		c, button := group[0], p.Prompt(p.own.Side).Styled(discord.Primary, options[i].Label, dealer.Call(options[i].Value))
		agrees := (c.Cost == 0 || known.Values.Cost.Allows(c.Cost)) && (c.Duration == "" || c.Duration == known.Values.Duration)
		if agrees && length(button.ID) <= discord.MaxValue { // a long target may fit the menu alone
			buttons = append(buttons, button)
		}
	}
	s.Row(buttons...)
	return s, err
}

// paid says where a payment comes from.
func (h private) paid(c psychic.Cast) string {
	payment := h.payment(c.Payment)
	if len(c.Stored) == 0 {
		return h.T("option-label.pay", "payment", payment)
	}
	return h.T("option-label.pay-stored", "payment", payment, "weapons", commas(kit.Each(c.Stored, func(s psychic.Stored) string {
		bearer, _ := h.find(s.Psyker)
		return h.T("option-label.weapon", "force", s.Cards, "psyker", text.User(bearer.Name))
	})))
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
