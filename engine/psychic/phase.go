package psychic

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// StartPhase starts the next psychic phase. Either side may.
type StartPhase struct {
	table.IsAction
	// Turn is whose turn it ends; nil is PublicView.NextTurn.
	Turn *table.Side `json:"turn,omitempty"`
}

// Pass is the move that does nothing.
type Pass struct{ table.IsAction }

// PassAhead is said while the other side is asked: "pass unless they act" (C5).
// Without On it is taken back.
type PassAhead struct {
	table.IsAction
	On bool `json:"on,omitempty"`
}

// PassedAhead is a PassAhead.
type PassedAhead struct {
	table.IsFact
	Side table.Side `json:"side"`
	On   bool       `json:"on,omitempty"`
}

// PhaseStarted opens a phase. Expired powers, the flux and the upkeep follow.
type PhaseStarted struct {
	table.IsFact
	// Phase counts from 1, and Turn is the game turn: two phases to each.
	Phase int        `json:"phase"`
	Turn  int        `json:"turn"`
	Side  table.Side `json:"side"`
	// Recovered lists the psykers that are no longer stunned.
	Recovered []PsykerRef `json:"recovered,omitempty"`
}

// Passed is a pass. A Skipped side was not asked, as it could do nothing else (C5).
type Passed struct {
	table.IsFact
	Side    table.Side `json:"side"`
	Skipped bool       `json:"skipped,omitempty"`
}

// Ending is why a phase ended.
type Ending string

// The endings of a phase.
const (
	bothPassed  Ending = "passed"
	warpDrained Ending = "drained"
	// noPsykers ends a phase that had no deal (F4).
	noPsykers Ending = "no-psykers"
)

// PhaseEnded closes a phase.
type PhaseEnded struct {
	table.IsFact
	Phase int               `json:"phase"`
	Why   Ending            `json:"why"`
	Kept  table.BySide[int] `json:"kept"`
	// Next is whose turn comes next by default.
	Next table.Side `json:"next"`
}

func (g *game) awaitPhase() { g.ask(StageBetween, table.First, table.Second) }

// nextTurn alternates, from the side that opened the table (F2).
func (g *game) nextTurn() table.Side {
	if g.Phase == 0 {
		return table.First
	}
	return g.Turn.Other()
}

func (g *game) gameTurn() int { return (g.Phase + 1) / 2 }

func (a StartPhase) check(g *game, side table.Side) Refusal {
	if a.Turn != nil && *a.Turn > table.Second {
		return Refusal{Reason: badSide}
	}
	return g.checkAsked(StageBetween, side)
}

func (a StartPhase) apply(d dealer) {
	d.Turn = d.nextTurn()
	if a.Turn != nil {
		d.Turn = *a.Turn
	}
	d.Phase++
	d.Glimpses = table.BySide[*cards.Pile]{}
	d.Tell(PhaseStarted{Phase: d.Phase, Turn: d.gameTurn(), Side: d.Turn, Recovered: d.clearStuns()})
	d.Saves = table.BySide[*openSave]{}
	d.refreshPowers()
	if d.fluxDice() == 0 && !d.mightCast(table.First) && !d.mightCast(table.Second) {
		d.listUpkeep()
		d.remindOfPhase(false)
		d.endPhase(noPsykers)
		return
	}
	first := d.goFirst()
	if d.fluxDice() > 0 {
		d.dealWarp(first)
		d.afterDeal()
	}
	d.listUpkeep()
	d.remindOfPhase(true)
	d.nextMove(first)
}

func (g *game) clearStuns() []PsykerRef {
	var recovered []PsykerRef
	for i := range g.Psykers {
		p := &g.Psykers[i]
		if p.Stunned && p.State != Dead {
			recovered = append(recovered, p.PsykerRef)
		}
		p.Stunned = false
	}
	return recovered
}

func (Pass) check(g *game, side table.Side) Refusal { return g.checkAsked(StageMove, side) }

func (Pass) apply(d dealer) { d.pass(Passed{Side: d.Side()}) }

func (a PassAhead) check(g *game, side table.Side) Refusal {
	switch {
	case g.Stage != StageMove && g.Stage != StageAnswer || g.Asked[side]:
		return Refusal{Reason: WrongStage, Stage: g.Stage}
	case g.Ahead[side] == a.On:
		return Refusal{Reason: unchanged}
	}
	return Refusal{}
}

func (a PassAhead) apply(d dealer) {
	d.Ahead[d.Side()] = a.On
	d.Tell(PassedAhead{Side: d.Side(), On: a.On})
}

// acts reports whether an action is a move or an answer that does something.
func acts(a table.Action) bool {
	switch a.(type) {
	case Cast, Duel, Drain, NullifyPower, ReflectPower, Drop, Answer, UseRunes, Defend, RollRisk, StopCast:
		return true
	}
	return false
}

// pass ends the phase if it follows another pass (C6).
func (d dealer) pass(p Passed) {
	d.Tell(p)
	if d.Passed {
		d.endPhase(bothPassed)
		return
	}
	d.Passed = true
	d.offerMove(p.Side.Other())
}

// nextMove gives a side the move, after anything but a pass.
func (d dealer) nextMove(side table.Side) {
	d.Passed = false
	d.offerMove(side)
}

func (d dealer) offerMove(side table.Side) {
	if d.Ahead[side] {
		d.Ahead[side] = false
		d.pass(Passed{Side: side})
		return
	}
	d.ask(StageMove, side)
	d.recheckMover()
}

// recheckMover skips the side that is asked for a move, if it has none.
func (d dealer) recheckMover() {
	for _, side := range table.Sides() {
		if d.Stage == StageMove && d.Asked[side] && !d.mightMove(side) {
			d.pass(Passed{Side: side, Skipped: true})
			return
		}
	}
}

// mightMove reports whether, for all that the table can see, a side has a move
// other than passing (C5). It must look at the size of the hand and no closer.
func (g *game) mightMove(side table.Side) bool {
	hasCards := g.Hands[side].Size() > 0
	if g.count(side, func(p *psyker) bool { return p.able() && (hasCards || p.Stored > 0) }) > 0 || len(g.extras(side, false)) > 0 {
		return true
	}
	for h := range g.powers() {
		if !h.InPlay {
			continue
		}
		if !g.checkDroppable(side, h.id()).refused() || hasCards && !g.checkNullifiable(side, h.id()).refused() {
			return true
		}
	}
	return g.mightCast(side)
}

// endPhase discards what is not kept (F7) or stored (G1).
func (d dealer) endPhase(why Ending) {
	for _, side := range table.Sides() {
		if why != warpDrained {
			d.fillWeapons(side)
		}
		living := d.count(side, func(p *psyker) bool { return p.State != Dead && p.Mastery > 0 }) > 0
		for _, card := range cards.Warps() {
			if !card.Kept() || !living || why == warpDrained {
				d.discard(side, card, d.Hands[side].Count(card))
			}
		}
	}
	d.Passed, d.Ahead, d.LetsThrough = false, table.BySide[bool]{}, table.BySide[bool]{}
	d.Tell(PhaseEnded{Phase: d.Phase, Why: why, Kept: d.handSizes(), Next: d.nextTurn()})
	d.remindOfEnd()
	d.expireShutdowns()
	d.awaitPhase()
}
