package psychic

import (
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// LetThrough is the answer that lets a cast work (C4).
type LetThrough struct{ table.IsAction }

// Answer plays a special warp card against the open cast: Nullify, Destroy
// Power, Reflection, Daemonic Attack or, under H4, Energy Drain. By playing
// Destroy Power or Reflection the side states that a psyker is in range.
type Answer struct {
	table.IsAction
	Card cards.Warp `json:"card"`
}

// Unopposed says that Side let a cast through. PowerWorked follows.
type Unopposed struct {
	table.IsFact
	Side  table.Side `json:"side"`
	Power PowerRef   `json:"power"`
	// Skipped says that it was not asked, as it publicly had no answer (C5).
	Skipped bool `json:"skipped,omitempty"`
}

// PowerWorked closes a cast that took effect. A lasting power is now in play.
type PowerWorked struct {
	table.IsFact
	Casting
	// Reflected says that it was thrown back (W5).
	Reflected bool `json:"reflected,omitempty"`
}

// PowerStopped closes a cast that had no effect.
type PowerStopped struct {
	table.IsFact
	Power PowerRef `json:"power"`
	// By is no card for wargear or a tool.
	By cards.Warp `json:"by,omitzero"`
	// Late says that it takes back a PowerWorked that the defender was not asked about (C5).
	Late bool `json:"late,omitempty"`
}

func (LetThrough) check(g *game, side table.Side) Refusal { return g.checkAsked(StageAnswer, side) }

func (LetThrough) apply(d dealer) { d.letThrough(Unopposed{Side: d.Side()}) }

func (d dealer) letThrough(told Unopposed) {
	told.Power = d.ref(d.beingCast())
	d.Tell(told)
	d.work(false)
	d.closeCast()
}

// answerWith returns the effect of a card as an answer, or nil if it is not one.
func (g *game) answerWith(card cards.Warp) func(dealer) {
	switch {
	case card == cards.Nullify:
		return dealer.nullifyCast
	case card == cards.DestroyPower:
		return dealer.destroyCast
	case card == cards.Reflection:
		return dealer.reflectCast
	case card == cards.DaemonicAttack:
		return dealer.attackCaster
	case card == cards.EnergyDrain && g.Rules.Has(drainAnswers):
		return dealer.drainCast
	}
	return nil
}

func (a Answer) check(g *game, side table.Side) Refusal {
	if r := g.checkAsked(StageAnswer, side); r.refused() {
		return r
	}
	switch {
	case g.answerWith(a.Card) == nil:
		return Refusal{Reason: notAnAnswer, Warp: a.Card}
	case g.unstoppable() && a.Card != cards.DaemonicAttack:
		return g.refuse(isUnstoppable, g.beingCast())
	case a.Card == cards.DaemonicAttack && g.daemonImmunity() != nil:
		return Refusal{Reason: isImmune, Psyker: g.beingCast().owner.PsykerRef, Warp: a.Card}
	}
	return firstOf(g.checkAnswerable(a.Card), g.checkHolds(side, a.Card))
}

func (a Answer) apply(d dealer) {
	d.discard(d.Side(), a.Card, 1)
	d.answerWith(a.Card)(d)
}

func (d dealer) work(reflected bool) {
	h, cast := d.beingCast(), d.casting()
	if h.Level = cast.Level; cast.Values.Duration != cards.Instant {
		h.InPlay, h.Target = true, cast.Target
	}
	roll := Rollable{Level: cast.Level, Reflected: reflected}
	if !reflected {
		roll.Target = cast.Target
	}
	d.fixedWorked(h)
	d.openRoll(h, roll)
	d.offerSaves(h, reflected)
	d.Cast.Runs = !reflected && d.runsHere()
	d.Tell(PowerWorked{Casting: cast, Reflected: reflected})
	if !reflected {
		d.remind(occasion{when: armies.PowerWorks, power: h})
	}
}

func (d dealer) stop(by cards.Warp) { d.Tell(PowerStopped{Power: d.ref(d.beingCast()), By: by}) }

// closeCast gives the next move to the defender (C1), once the dealer has run
// the power, if it is one that it runs (T5).
func (d dealer) closeCast() {
	defender := d.psyker(d.Cast.Power.Psyker).Side.Other()
	d.Defended = nil
	if d.Cast.Runs {
		d.Cast.Runs = false
		d.ask(StageRange, defender)
		return
	}
	d.forfeit(d.psyker(d.Cast.Power.Psyker))
	d.Cast = openCast{}
	d.nextMove(defender)
}
