package psychic

import (
	"slices"
	"strconv"
	"strings"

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
	verbCastMenu dealer.Verb[castQuestion] = "casts"
)

// castChoice is a cast short of its payment.
type castChoice struct {
	Power    psychic.PowerID
	Cost     int
	Duration cards.Duration
	Target   string
}

// castQuestion is a cast as far as it is chosen. With no power, that is what it asks.
type castQuestion struct {
	Choice castChoice
	// Special says that Ultimate Force or stored Force is to pay.
	Special bool `call:"omitempty"`
	// Aim says that the target is asked last, unless At has it.
	Aim bool      `call:"omitempty"`
	At  targetRef `call:"omitempty"`
	// Protected is the caster whose trait is to make the cast unstoppable.
	Protected psychic.PsykerID `call:"omitempty"`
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

func length[S ~string](s S) int { return text.Length(string(s)) }

func argsOf(c psychic.Cast) castArgs { return castArgs{choiceOf(c), c.Payment, c.Stored} }

func (a castArgs) cast() psychic.Cast {
	c := a.Choice.cast()
	c.Payment, c.Stored = a.Payment, a.Stored
	return c
}

func cast(p player, a castArgs) (table.Action, error) { return p.remembering(a.cast()) }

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

// option is the choice of a cast that is declared and paid for. It casts, unless
// the target is still to be asked.
func (q castQuestion) option(label, description string, c psychic.Cast) discord.Option {
	switch {
	case q.Protected != 0 && q.Aim && q.At == targetRef{}:
		return dealer.Option(label+opens, description, verbAimProtected.With(argsOf(c)))
	case q.Protected != 0:
		return dealer.Option(label, description, verbCastProtected.With(aimedCast{At: q.At, Cast: argsOf(c)}))
	case q.At != targetRef{}:
		return dealer.Option(label, description, verbCastAt.With(aimedCast{At: q.At, Cast: argsOf(c)}))
	case q.Aim:
		return dealer.Option(label+opens, description, verbAim.With(argsOf(c)))
	}
	return dealer.Option(label, description, verbCast.With(argsOf(c)))
}

// powerChoices offers the powers that suit what is chosen so far.
func (h private) powerChoices(q castQuestion) choices {
	k := choices{menu: h.T("menu.cast"), style: discord.Primary}
	casts := h.own.Moves.Casts
	for _, o := range casts {
		if !h.suits(o.Power.Data.Target, q) || q.Protected != 0 && q.Protected != o.Power.Psyker.ID {
			continue
		}
		name := h.name(o.Power.Name)
		if slices.ContainsFunc(casts, func(twin psychic.CastOption) bool {
			return twin.Power.Card == o.Power.Card && twin.Power.ID != o.Power.ID
		}) {
			name = h.whose(o.Power.PowerRef)
		}
		k.options = append(k.options, h.powerOption(name, o.Power, q))
	}
	return k
}

// powerOption is the cast itself, if nothing is left to choose or declare.
func (h private) powerOption(name string, power psychic.PowerView, q castQuestion) discord.Option {
	q.Choice.Power, q.Aim = power.ID, q.Aim || h.asksTarget(power)
	if isSettled(power) {
		_, plays := h.playsOf(q.Choice.cast())
		if plays = paidWith(plays, q.Special); len(plays) == 1 && isSpecial(plays[0]) == q.Special {
			price := kit.Either(q.Special, h.paid(plays[0]), strconv.Itoa(plays[0].Force))
			return q.option(h.T("option-label.priced", "what", name, "price", price), h.details(power), plays[0])
		}
	}
	return dealer.Option(name+opens, h.details(power), verbCastMenu.With(q))
}

func isSettled(p psychic.PowerView) bool { return p.Values.Priced() && p.Values.Duration != "" }

// isDeclared reports whether a cast gives all that its power lacks.
func isDeclared(c psychic.Cast, p psychic.PowerView) bool {
	p.Values = p.Values.Or(declaration(c))
	return isSettled(p)
}

// isSpecial reports whether a cast spends what a player would want to be asked about.
func isSpecial(c psychic.Cast) bool { return c.Ultimate || len(c.Stored) > 0 }

// paidWith is the casts with a special payment, or with a plain one. If there is
// none such, it is the others.
func paidWith(plays []psychic.Cast, special bool) []psychic.Cast {
	if some := kit.Only(plays, func(c psychic.Cast) bool { return isSpecial(c) == special }); len(some) > 0 {
		return some
	}
	return plays
}

// specialForce offers to ask a question again for a special payment, if the side has one.
func (h private) specialForce(q castQuestion) []discord.Option {
	ultimate, stored := h.own.Hand.Has(cards.UltimateForce), len(h.own.Charges) > 0
	if q.Special || !ultimate && !stored {
		return nil
	}
	q.Special = true
	label := kit.Either(ultimate, kit.Either(stored, "option-label.ultimate-or-stored", "option-label.ultimate"), "option-label.stored")
	return []discord.Option{dealer.Option(h.T(label), "", verbCastMenu.With(q))}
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

func castMenu(p player, q castQuestion) (render.Screen, error) {
	if q.Choice.Power == (psychic.PowerID{}) && p.own.Moves != nil {
		return p.choosePower(q)
	}
	power, plays := p.playsOf(q.Choice.cast())
	if len(plays) == 0 {
		return render.Screen{}, table.ErrStale
	}
	return p.chooseCast(q, power, plays)
}

func (p player) choosePower(q castQuestion) (render.Screen, error) {
	target, err := p.targetName(q.At)
	asked := p.T(kit.Either(target == "", "ask.power", "ask.power-at"), "target", text.User(target), "cards", p.pile(p.own.Hand))
	return p.question(asked, p.powerChoices(q), choices{menu: p.T("menu.pay"), options: p.specialForce(q)}), err
}

// chooseCast asks for what is still to be declared (K2), even if the hand can pay for
// only one answer, and otherwise for the payment.
func (p player) chooseCast(q castQuestion, power psychic.PowerView, plays []psychic.Cast) (render.Screen, error) {
	// The longest call is the one that the last question will have to carry.
	if excess := slices.Max(kit.Each(plays, func(c psychic.Cast) int { return length(verbCast.With(argsOf(c))) })) - discord.MaxValue; excess > 0 {
		return render.Screen{}, p.req.Refuse("refusal.long-target", "max", max(length(plays[0].Target)-excess, 0))
	}
	if !isDeclared(q.Choice.cast(), power) {
		return p.chooseDeclaration(q, power, byDeclaration(plays))
	}
	plain, special := choices{menu: p.T("menu.pay"), style: discord.Primary}, choices{menu: p.T("menu.pay")}
	for _, c := range kit.Either(q.Special, paidWith(plays, true), plays) {
		k := kit.Either(isSpecial(c), &special, &plain)
		k.options = append(k.options, q.option(p.T("option-label.pay", "payment", p.paid(c)), "", c))
	}
	return p.question(p.T("ask.pay", "power", p.power(power.PowerRef), "cards", p.pile(p.own.Hand)), plain, special), nil
}

// chooseDeclaration offers first what agrees with the player's own note, or else
// with the club's memory.
func (p player) chooseDeclaration(q castQuestion, power psychic.PowerView, groups [][]psychic.Cast) (render.Screen, error) {
	known, own, err := p.recall(power.ID)
	source := "ask.remembered"
	if own.Values != (psychic.Values{}) || own.Note != "" {
		known, source = own, "ask.own-note"
	}
	likely, others := choices{menu: p.T("menu.declare"), style: discord.Primary}, choices{menu: p.T("menu.declare")}
	for _, group := range groups {
		c := group[0]
		agrees := (c.Cost == 0 || known.Values.Cost.Allows(c.Cost)) && (c.Duration == "" || c.Duration == known.Values.Duration)
		k := kit.Either(agrees, &likely, &others)
		k.options = append(k.options, p.declarationOption(q, paidWith(group, q.Special)))
	}
	s := p.question(p.T("ask.declare", "power", p.power(power.PowerRef), "cards", p.pile(p.own.Hand)),
		likely, others, choices{menu: p.T("menu.pay"), options: p.specialForce(q)})
	if cost := groups[0][0].Cost; q.Choice.Cost == 0 && cost > 0 && cost == groups[len(groups)-1][0].Cost {
		s.Lines = append(s.Lines, p.T("summary.only-cost", "force", cost))
	}
	said := p.values(known.Values)
	if known.Note != "" {
		said = append(said, text.User(known.Note))
	}
	if len(said) > 0 {
		s.Lines = append(s.Lines, p.T(source, "values", commas(said)))
	}
	return s, err
}

// declarationOption is the choice of the declaration that some casts share.
func (h private) declarationOption(q castQuestion, plays []psychic.Cast) discord.Option {
	c := plays[0]
	label := commas(h.values(declaration(c)))
	if len(plays) > 1 {
		q.Choice = choiceOf(c)
		return dealer.Option(label+opens, "", verbCastMenu.With(q))
	}
	if isSpecial(c) {
		label = h.T("option-label.priced", "what", label, "price", h.paid(c))
	} else if c.Cost != 0 && c.Cost != c.Force {
		label = h.T("casting.pay", "what", label, "force", c.Force)
	}
	return q.option(label, "", c)
}

// paid lists what a cast is paid with, part by part.
func (h private) paid(c psychic.Cast) string {
	hand, parts := c.Payment, []string{}
	for _, s := range c.Stored {
		bearer, _ := h.find(s.Psyker)
		hand.Force, parts = hand.Force-s.Cards, append(parts, h.T("option-label.weapon", "force", s.Cards, "psyker", text.User(bearer.Name)))
	}
	if hand != (psychic.Payment{}) || len(parts) == 0 {
		parts = slices.Insert(parts, 0, h.payment(hand))
	}
	return strings.Join(parts, " + ")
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
