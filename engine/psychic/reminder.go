package psychic

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Due is a reminder at its moment, once for all of a side's bearers of it (G16).
type Due struct {
	// Trait is the first bearer's.
	Trait   TraitRef    `json:"trait"`
	Bearers []PsykerRef `json:"bearers"`
	// Strength is the power's, for a roll that must beat it. It is 0 if unknown.
	Strength int `json:"strength,omitempty"`
}

// TraitReminded says a trait's reminder.
type TraitReminded struct {
	table.IsFact
	Due
	// Paid is what each caster paid in the phase, for a tally, and Points its worth with no Mark.
	Paid   []Paid `json:"paid,omitempty"`
	Points int    `json:"points,omitempty"`
}

// Paid is what a psyker has paid for its casts in a phase. Bids have only its Side.
type Paid struct {
	Psyker PsykerRef `json:"psyker"`
	Payment
}

// occasion is a moment, and what it is about.
type occasion struct {
	when armies.Moment
	// power is the one being cast, and loser the psyker that loses a model.
	power held
	loser *psyker
}

// remind says the reminders that can matter on an occasion, and opens their rolls.
func (d dealer) remind(o occasion) {
	var groups [][]borne
	for i := range d.Psykers {
		for b := range d.Psykers[i].rules(armies.Reminder) {
			if b.When != o.when || d.isSpent(b) || !b.present(o) || !d.matters(b, o) {
				continue
			}
			if i := slices.IndexFunc(groups, func(group []borne) bool { return group[0].sameAs(b) }); i < 0 {
				groups = append(groups, []borne{b})
			} else if b.trait().Bearer != armies.ByArmy {
				groups[i] = append(groups[i], b)
			}
		}
	}
	for _, group := range groups {
		d.say(group, o)
	}
}

func (d dealer) say(group []borne, o occasion) {
	first := group[0]
	told := TraitReminded{Due: Due{Trait: first.ref()}}
	for _, b := range group {
		if told.Bearers = append(told.Bearers, b.bearer.PsykerRef); !b.Rolls() {
			d.spend(b, true)
		}
	}
	if first.Reading == armies.ReadOverStrength && o.power.power != nil {
		told.Strength, _ = strconv.Atoi(string(d.card(o.power).EffectAt(o.power.Level).Strength))
	}
	if first.Tally.PerForce > 0 {
		told.Paid, told.Points = d.Paid, d.points(first.Tally)
	}
	d.Tell(told)
	if first.Rolls() {
		d.openReminder(OpenReminder{Due: told.Due, ID: first.trait().ID})
	}
}

func (b borne) sameAs(other borne) bool {
	return b.bearer.Side == other.bearer.Side && b.trait().ID == other.trait().ID && b.Rule == other.Rule
}

// present reports whether the bearer is in a state for its reminder to apply.
func (b borne) present(o occasion) bool {
	switch {
	case b.trait().Bearer == armies.ByArmy, o.loser != nil:
		return true
	case b.trait().Bearer == armies.ByPsyker:
		return b.bearer.able()
	}
	return b.bearer.onTable()
}

// matters goes by what is public alone.
func (g *game) matters(b borne, o occasion) bool {
	switch {
	case b.ModelsPerLevel > 0, b.Rerolls > 0 && !b.Rolls(): // these apply by themselves
		return false
	case b.Tally.PerForce > 0:
		return g.points(b.Tally) > 0
	case o.loser != nil:
		return b.bearer == o.loser || b.trait().Bearer == armies.ByArmy && b.bearer.Side == o.loser.Side
	case o.power.power != nil:
		return g.touches(b, o.power)
	case o.when == armies.AfterDeal && !b.Rolls():
		return g.Hands[b.bearer.Side].Size() > 0
	}
	return true
}

// touches reports whether the open cast may concern a reminder. One that comes with
// a power is about that power, and any other is about the enemy's.
func (g *game) touches(b borne, h held) bool {
	card := g.card(h)
	if slices.ContainsFunc(b.trait().Rules, func(r armies.Rule) bool { return r.Mechanism == armies.FixedPower }) {
		return h.owner == b.bearer && card.Name == b.trait().Name
	}
	effect, named := card.EffectAt(h.Level), func(p psyker) bool { return strings.EqualFold(p.Name, g.Cast.Target) }
	noStrength := effect.Strength == cards.Automatic || effect.Rolls() && !effect.Strikes() || g.special(h) != ""
	return h.owner.Side != b.bearer.Side && card.Target != cards.TargetNone &&
		(b.Reading != armies.ReadOverStrength || !noStrength) && (named(*b.bearer) || !slices.ContainsFunc(g.Psykers, named))
}

// remindOfPhase follows the deal, if the phase has one.
func (d dealer) remindOfPhase(dealt bool) {
	d.Reminders, d.Paid = nil, nil
	d.remind(occasion{when: armies.PhaseStart})
	if dealt {
		d.remind(occasion{when: armies.AfterDeal})
	}
}

func (d dealer) remindOfCast() {
	h := d.beingCast()
	d.closeReminders(OpenReminder.ofCast)
	d.countPaid(h.owner.PsykerRef, d.Cast.Payment)
	d.remind(occasion{when: armies.Answer, power: h})
}

func (d dealer) remindOfEnd() {
	// What is used once a game is used during a phase.
	d.closeReminders(func(r OpenReminder) bool { return r.Trait.Rule.Limit == armies.OnceAGame && !r.ofCast() })
	d.remind(occasion{when: armies.PhaseEnd})
}

// countPaid keeps count only for a game that has a tally.
func (g *game) countPaid(by PsykerRef, paid Payment) {
	if paid.Worth() == 0 || !slices.ContainsFunc(g.Psykers, func(p psyker) bool {
		return slices.ContainsFunc(slices.Collect(p.rules(armies.Reminder)), func(b borne) bool { return b.Tally.PerForce > 0 })
	}) {
		return
	}
	g.Paid = slices.Clone(g.Paid)
	if i := slices.IndexFunc(g.Paid, func(p Paid) bool {
		return p.Psyker.ID == by.ID && p.Psyker.Side == by.Side && (!p.Ultimate || !paid.Ultimate)
	}); i >= 0 {
		g.Paid[i].Payment = Payment{Force: g.Paid[i].Force + paid.Force, Ultimate: g.Paid[i].Ultimate || paid.Ultimate}
		return
	}
	g.Paid = append(g.Paid, Paid{by, paid})
}

func (g *game) points(t armies.Tally) (points int) {
	for _, p := range g.Paid {
		if points += p.Force * t.PerForce; p.Ultimate {
			points += t.Ultimate
		}
	}
	return points
}
