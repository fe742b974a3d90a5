package psychic

import (
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Drain is the move that plays Energy Drain (W4).
type Drain struct{ table.IsAction }

// Drained says that Side played Energy Drain. What it stops and ends follows,
// and then the end of the phase.
type Drained struct {
	table.IsFact
	Side table.Side `json:"side"`
}

func (Drain) check(g *game, side table.Side) Refusal { return g.checkMove(side, cards.EnergyDrain) }

func (Drain) apply(d dealer) {
	d.Tell(Drained{Side: d.Side()})
	d.drain()
}

// drainCast is Energy Drain as an answer (H4).
func (d dealer) drainCast() {
	d.Tell(Drained{Side: d.Side()})
	d.stop(cards.EnergyDrain)
	d.Cast, d.Defended = openCast{}, nil
	d.drain()
}

func (d dealer) drain() {
	for h := range d.powers() {
		if h.InPlay {
			d.end(h, endDrained)
		}
	}
	for i := range d.Psykers {
		d.discardExcess(&d.Psykers[i], 0)
	}
	d.remind(occasion{when: armies.EnergyDrain})
	d.endPhase(warpDrained)
}
