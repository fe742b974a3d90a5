package psychic

import (
	"cmp"
	"strings"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// ultimateWorth is how many Force cards Ultimate Force counts as (W8).
const ultimateWorth = 3

// Payment is the warp cards given for a cast.
type Payment struct {
	// Force is the number of Force cards, stored ones included, and not counting
	// Ultimate Force.
	Force    int  `json:"force,omitempty"`
	Ultimate bool `json:"ultimate,omitempty"`
}

// Worth is the Force that the payment counts as.
func (p Payment) Worth() int {
	if p.Ultimate {
		return p.Force + ultimateWorth
	}
	return p.Force
}

// Cast is the move that casts a power (C2).
type Cast struct {
	table.IsAction
	Power PowerID `json:"power"`
	// Cost and Duration declare what is not yet settled (K2). Otherwise they
	// are left zero.
	Cost     int            `json:"cost,omitempty"`
	Duration cards.Duration `json:"duration,omitempty"`
	Payment
	// Stored is the part of the payment that comes from weapons (G1).
	Stored []Stored `json:"stored,omitempty"`
	Target string   `json:"target,omitempty"`
	// Remembered is what the club last saw declared for the card (K3).
	Remembered Values `json:"remembered,omitzero"`
	// Bend makes a tool of the cast.
	Bend Bend `json:"bend,omitzero"`
	// Protected uses the caster's trait that makes a cast unstoppable (G12).
	Protected bool `json:"protected,omitempty"`
}

// Bend is how something on the table changes a cast (T3).
type Bend struct {
	// Cost accepts the payment whatever the card says.
	Cost bool `json:"cost,omitempty"`
	// Unstoppable protects it as Ultimate Force would.
	Unstoppable bool `json:"unstoppable,omitempty"`
	Why
}

// Casting is a cast as the whole table sees it.
type Casting struct {
	Power   PowerRef `json:"power"`
	Payment Payment  `json:"payment"`
	// Level is the Force that the power is cast at: the payment's worth, less
	// what Ultimate Force overpaid.
	Level  int    `json:"level"`
	Values Values `json:"values"`
	// Declared holds those of Values that rest on the caster's word.
	Declared Values `json:"declared,omitzero"`
	Target   string `json:"target,omitempty"`
}

// PowerCast opens a cast, for the other side to answer.
type PowerCast struct {
	table.IsFact
	Casting
	// Revealed says that the power was secret until now.
	Revealed bool     `json:"revealed,omitempty"`
	Stored   []Charge `json:"stored,omitempty"`
	// Remembered is set if the declaration differs from it (K3).
	Remembered Values `json:"remembered,omitzero"`
}

// openCast is a cast that waits for an answer or for bids.
type openCast struct {
	Power   PowerID `json:"power"`
	Payment Payment `json:"payment"`
	Target  string  `json:"target,omitempty"`
	// Boost is what the caster's traits add to the Force that it is cast at (G11).
	Boost int `json:"boost,omitempty"`
	// Runs is set from when it works until the dealer starts to run it (T5).
	Runs bool `json:"runs,omitempty"`
	// Attempts counts the Nullify cards that have failed.
	Attempts int `json:"attempts,omitempty"`
	// Dice and Bids are each side's secrets in W3.
	Dice table.BySide[int] `json:"dice,omitzero"`
	Bids table.BySide[int] `json:"bids,omitzero"`
}

func (a Cast) declared() Values {
	return Values{Cost: cards.Cost{Min: a.Cost, Max: a.Cost}, Duration: a.Duration}
}

func (a Cast) check(g *game, side table.Side) Refusal {
	h, r := g.castable(side, a.Power)
	if r.refused() {
		return r
	}
	if !table.IsLine(a.Target, table.MaxText) {
		return Refusal{Reason: badTarget, Max: table.MaxText}
	}
	if a.Protected && g.protector(h.owner) == nil {
		return g.refuse(gearSpent, h)
	}
	settled := g.values(h)
	stored, r := g.checkSources(side, a.Stored)
	if r = firstOf(r, g.checkSpender(h.owner, a.Stored), a.Bend.check()); r.refused() {
		return r
	}
	cost := g.priceFor(h.owner).of(cmp.Or(settled.Cost, a.declared().Cost))
	if a.Bend.Cost {
		cost = cards.Cost{Max: cards.MaxCost}
	}
	r = firstOf(settled.checkDeclaration(a.declared()), a.Payment.check(cost, &g.Hands[side], stored))
	if !r.refused() && stored > a.Force {
		r = Refusal{Reason: WrongPayment, Min: a.Force, Max: a.Force, Have: stored}
	}
	if r.refused() {
		r.Psyker, r.Card = h.owner.PsykerRef, g.card(h).Name
	}
	return r
}

func (a Cast) use(g *game) ToolUse {
	h := g.find(a.Power)
	use := ToolUse{Why: a.Bend.Why, Psyker: h.owner.PsykerRef, Power: g.publicName(h), Count: a.Worth()}
	if a.Bend.Unstoppable {
		use.Tool = toolUnstoppable
	} else if a.Bend.Cost {
		use.Tool = toolCast
	}
	return use
}

// castable vets everything about a cast but its declaration and payment (C3).
func (g *game) castable(side table.Side, id PowerID) (held, Refusal) {
	if r := g.checkAsked(StageMove, side); r.refused() {
		return held{}, r
	}
	h, r := g.ownPower(side, id)
	if r.refused() {
		return h, r
	}
	return h, g.checkReady(h)
}

// checkReady is the part of castable that does not depend on whose move it is. A bearer
// that is no psyker can cast its fixed powers (G10).
func (g *game) checkReady(h held) Refusal {
	switch _, fixed := h.fixed(); {
	case h.owner.State != Able || h.owner.Stunned || len(h.owner.Shutdowns) > 0:
		return h.owner.checkAble()
	case h.owner.Mastery == 0 && !fixed:
		return g.refuse(cannotHold, h)
	case h.InPlay:
		return g.refuse(alreadyInPlay, h)
	case h.Now.Used:
		return g.refuse(alreadyUsed, h)
	case g.exhausted(h):
		return g.refuse(gearSpent, h)
	}
	return Refusal{}
}

// forceFor is the range of Force cards that pays a cost, beside Ultimate Force
// if that is played (W8).
func forceFor(cost cards.Cost, ultimate bool) cards.Cost {
	if ultimate {
		return cards.Cost{Min: max(cost.Min-ultimateWorth, 0), Max: max(cost.Max-ultimateWorth, 0)}
	}
	return cost
}

// check vets a payment against the hand and the number of stored Force cards.
func (p Payment) check(cost cards.Cost, hand *cards.Pile, stored int) Refusal {
	switch due := forceFor(cost, p.Ultimate); {
	case p.Ultimate && !hand.Has(cards.UltimateForce):
		return Refusal{Reason: notInHand, Warp: cards.UltimateForce}
	case p.Ultimate && cost.Max == 0:
		return Refusal{Reason: costsNothing}
	case !due.Allows(p.Force):
		r := Refusal{Reason: WrongPayment, Min: due.Min, Max: due.Max, Have: p.Force}
		if p.Ultimate {
			r.Warp = cards.UltimateForce
		}
		return r
	case hand.Count(cards.Force)+stored < p.Force:
		return Refusal{Reason: notEnoughForce, Min: p.Force, Have: hand.Count(cards.Force) + stored}
	}
	return Refusal{}
}

func (a Cast) apply(d dealer) {
	side, h := d.Side(), d.find(a.Power)
	told, fromHand := PowerCast{Revealed: !h.Public}, a.Force
	for _, s := range a.Stored {
		told.Stored, fromHand = append(told.Stored, d.release(d.psyker(s.Psyker), s.Cards)), fromHand-s.Cards
	}
	if a.declared().contradicts(a.Remembered) {
		told.Remembered = a.Remembered
	}
	d.discard(side, cards.Force, fromHand)
	if a.Ultimate {
		d.discard(side, cards.UltimateForce, 1)
	}
	h.Public, h.Declared = true, a.declared().Or(h.Declared)
	h.Now.Used, h.Now.Ultimate = true, a.Ultimate || a.Bend.Unstoppable
	d.Cast = openCast{Power: a.Power, Payment: a.Payment, Target: strings.TrimSpace(a.Target)}
	d.Passed = false
	d.ageRolls()
	h.Now.Risked = nil
	d.fire(h)
	var changes []table.Fact
	if !a.Bend.Cost {
		changes = d.changeCost(h)
	}
	told.Casting = d.casting()
	d.Tell(told)
	for _, change := range changes {
		d.Tell(change)
	}
	if a.Protected {
		d.protect(h)
	}
	d.rememberTarget(side, d.Cast.Target)
	d.remindOfCast()
	d.offerAnswer(side.Other())
	// The end of a phase shows how many cards were kept.
	if !told.Revealed && !a.Ultimate && !a.Protected && d.Stage != StageBetween {
		d.Retractable()
	}
}

func (g *game) castOpen() bool { return g.Cast != (openCast{}) }

// unstoppable reports whether no card or gear can stop the open cast (W8, T3).
func (g *game) unstoppable() bool { return g.beingCast().Now.Ultimate }

// beingCast is the power of the open cast.
func (g *game) beingCast() held { return g.find(g.Cast.Power) }

func (g *game) casting() Casting {
	h, paid := g.beingCast(), g.Cast.Payment
	values := g.values(h)
	level := paid.Worth()
	if paid.Ultimate && paid.Force == 0 {
		level = min(level, values.Cost.Max)
	}
	return Casting{g.ref(h), paid, level + g.Cast.Boost, values, h.Declared, g.Cast.Target}
}
