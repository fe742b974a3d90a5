package table

import "warpdealer/engine/dice"

// purposeRoll is for dice that the players ask for.
const purposeRoll Purpose = "roll"

func rollActions() []Action { return []Action{Roll{}} }

func rollFacts() []Fact { return []Fact{Rolled{}} }

// Procedure is an action that only rolls dice and tells how they fell. It needs no
// game, so it can be run away from any table too. It is not undone.
type Procedure interface {
	Action
	// Run rolls with die, which returns 1 to sides. An error is a refusal.
	Run(by Side, die func(sides int) int) (Fact, error)
}

// Roll is the Procedure that rolls an expression.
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

// Run rolls the expression.
func (r Roll) Run(by Side, die func(sides int) int) (Fact, error) {
	if err := r.Dice.Check(); err != nil {
		return nil, err
	}
	return Rolled{Side: by, Result: r.Dice.Roll(die)}, nil
}

func (p *play) run(procedure Procedure) error {
	if p.t.s.Prompts[First].Urgent || p.t.s.Prompts[Second].Urgent {
		return ErrUrgent
	}
	fact, err := procedure.Run(p.side, func(sides int) int { return p.Roll(purposeRoll, p.side, sides) })
	p.Tell(fact)
	return err
}
