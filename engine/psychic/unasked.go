package psychic

import "warpdealer/engine/table"

// LetAllThrough says that a side lets every cast through for the rest of the
// phase, the open one included (C5). Without On it is taken back.
type LetAllThrough struct {
	table.IsAction
	On bool `json:"on,omitempty"`
}

// LetsThroughSet is a LetAllThrough.
type LetsThroughSet struct {
	table.IsFact
	Side table.Side `json:"side"`
	On   bool       `json:"on,omitempty"`
}

func (a LetAllThrough) check(g *game, side table.Side) Refusal {
	switch {
	case g.Stage != StageMove && !g.castOpen():
		return Refusal{Reason: WrongStage, Stage: g.Stage}
	case g.LetsThrough[side] == a.On:
		return Refusal{Reason: unchanged}
	}
	return Refusal{}
}

func (a LetAllThrough) apply(d dealer) {
	d.LetsThrough[d.Side()] = a.On
	d.Tell(LetsThroughSet{Side: d.Side(), On: a.On})
	d.recheckDefender()
}

func (d dealer) offerAnswer(side table.Side) {
	d.ask(StageAnswer, side)
	d.recheckDefender()
}

// recheckDefender lets the open cast through, if its defender need not be asked (C5).
func (d dealer) recheckDefender() {
	if d.Stage != StageAnswer {
		return
	}
	side := d.beingCast().owner.Side.Other()
	if d.LetsThrough[side] || d.Edition >= edition2 && !d.mightAnswer(side) {
		d.Unasked = d.Cast.Power
		d.letThrough(Unopposed{Side: side, Skipped: !d.LetsThrough[side]})
	}
}

// mightAnswer reports whether, for all that the table can see, a side has a card or
// trait to answer the open cast. It must look at the size of the hand and no closer.
func (g *game) mightAnswer(side table.Side) bool {
	return g.Hands[side].Size() > 0 || len(g.extras(side, false))+len(g.defences(side))+len(g.risks()) > 0
}

// isPlay reports whether an action builds on the last cast, so that it is too late to stop it.
func isPlay(a table.Action) bool {
	switch a.(type) {
	case Cast, Duel, Drain, NullifyPower, ReflectPower, Drop, Pass, MarkInRange, StartPhase:
		return true
	}
	return false
}

// mayStopLate reports whether a side can still stop a cast that it was not asked about.
func (g *game) mayStopLate(side table.Side) bool {
	h := g.find(g.Unasked)
	return h.power != nil && h.owner.Side != side
}

// stopLate takes back the effect of such a cast. The order of moves stands, as it
// is the same whether a cast works or is stopped (C1).
func (d dealer) stopLate() {
	h := d.find(d.Unasked)
	d.Unasked, d.Saves[d.Side()] = PowerID{}, nil
	d.closeRolls(func(r Rollable) bool { return r.Power.ID == h.id() })
	d.closeReminders(OpenReminder.ofCast)
	d.Tell(PowerStopped{Power: d.ref(h), Late: true})
	if h.InPlay {
		d.end(h, endByTable)
	}
	if d.Stage == StageRange {
		d.closeCast()
	}
}
