package psychic

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

const reflectionDice = 4

// ReflectPower is the move that throws back an enemy moving template (W5). By
// making it the side states that one of its psykers is in range.
type ReflectPower struct {
	table.IsAction
	Power PowerID `json:"power"`
}

// Reflected says that Side threw a power back toward its caster.
type Reflected struct {
	table.IsFact
	Side  table.Side `json:"side"`
	Power PowerRef   `json:"power"`
	// InPlay is set for a move. For an answer, PowerWorked follows.
	InPlay bool  `json:"in_play,omitempty"`
	Dice   []int `json:"dice"`
	Inches int   `json:"inches"`
}

func (d dealer) reflectCast() {
	d.throwBack(d.beingCast())
	d.work(true)
	d.closeCast()
}

func (a ReflectPower) check(g *game, side table.Side) Refusal {
	if r := g.checkMove(side, cards.Reflection); r.refused() {
		return r
	}
	h, r := g.staying(side, side.Other(), a.Power)
	switch {
	case r.refused():
		return r
	case !g.card(h).Moves && g.card(h).DurationConfirmed:
		return g.refuse(notATemplate, h)
	case h.Now.Ultimate:
		return g.refuse(isUnstoppable, h)
	}
	return Refusal{}
}

func (a ReflectPower) apply(d dealer) {
	d.discard(d.Side(), cards.Reflection, 1)
	d.throwBack(d.find(a.Power))
	d.nextMove(d.Side().Other())
}

func (d dealer) throwBack(h held) {
	faces, inches := d.rollDice(forReflect, d.Side(), reflectionDice)
	d.Tell(Reflected{Side: d.Side(), Power: d.ref(h), InPlay: h.InPlay, Dice: faces, Inches: inches})
}
