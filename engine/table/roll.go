package table

import "warpdealer/engine/dice"

// purposeRoll is for dice that the players ask for.
const purposeRoll Purpose = "roll"

// Roll rolls dice for the players, from the sealed stream. It is not undone.
type Roll struct {
	IsAction
	Dice dice.Expr `json:"dice"`
}

// Rolled is how a Roll fell.
type Rolled struct {
	IsFact
	Side   Side        `json:"side"`
	Result dice.Result `json:"result"`
}

func (r Roll) apply(p *play) error {
	if p.t.s.Prompts[First].Urgent || p.t.s.Prompts[Second].Urgent {
		return ErrUrgent
	}
	if err := r.Dice.Check(); err != nil {
		return err
	}
	result := r.Dice.Roll(func(sides int) int { return p.Roll(purposeRoll, p.side, sides) })
	p.Tell(Rolled{Side: p.side, Result: result})
	return nil
}
