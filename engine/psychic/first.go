package psychic

import (
	"warpdealer/engine/armies"
	"warpdealer/engine/table"
)

// WentFirst says that a trait gave its side the first card and the first move in the
// other's turn (G15).
type WentFirst struct {
	table.IsFact
	Trait TraitRef `json:"trait"`
}

// goFirst is the side that leads a phase. A claim on each side cancels out.
func (d dealer) goFirst() table.Side {
	claims := d.usable(d.Turn.Other(), armies.GoesFirst)
	if len(claims) == 0 || len(d.usable(d.Turn, armies.GoesFirst)) > 0 {
		return d.Turn
	}
	d.spend(claims[0], true)
	d.Tell(WentFirst{Trait: claims[0].ref()})
	return d.Turn.Other()
}
