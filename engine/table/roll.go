package table

import (
	"unicode/utf8"

	"warpdealer/engine/dice"
)

// purposeRoll is for dice that the players ask for.
const purposeRoll Purpose = "roll"

// errLongLabel refuses a roll whose label is longer than MaxText.
const errLongLabel Refusal = "long-label"

// Die rolls one die, which counts in a side's tally, and returns 1 to sides.
type Die func(by Side, sides int) int

// Of is the dice of one side.
func (d Die) Of(by Side) func(sides int) int { return func(sides int) int { return d(by, sides) } }

// Procedure is an action that only rolls dice and tells how they fell. It needs no
// game, so it can be run away from any table too. It is not undone.
type Procedure interface {
	Action
	// Run rolls for the side that asked. An error is a refusal.
	Run(by Side, die Die) (Fact, error)
}

// Label is what a roll is for, in a player's words. It may be empty.
type Label string

func (l Label) check() error {
	if utf8.RuneCountInString(string(l)) > MaxText {
		return errLongLabel
	}
	return nil
}

// Roll is the Procedure that rolls an expression.
type Roll struct {
	IsAction
	Dice dice.Expr `json:"dice"`
	For  Label     `json:"for,omitempty"`
}

// Rolled is how a Roll fell.
type Rolled struct {
	IsFact
	Side   Side        `json:"side"`
	Result dice.Result `json:"result"`
	For    Label       `json:"for,omitempty"`
}

// Run rolls the expression.
func (r Roll) Run(by Side, die Die) (Fact, error) {
	if err := r.Dice.Check(); err != nil {
		return nil, err
	}
	return Rolled{Side: by, Result: r.Dice.Roll(die.Of(by)), For: r.For}, r.For.check()
}

// RollScatter is the Procedure that rolls a scatter die.
type RollScatter struct {
	IsAction
	For Label `json:"for,omitempty"`
}

// ScatterRolled is a hit, or else a direction as the Hour on a clock, 1 to 12.
type ScatterRolled struct {
	IsFact
	Side Side  `json:"side"`
	Hit  bool  `json:"hit,omitempty"`
	Hour int   `json:"hour,omitempty"`
	For  Label `json:"for,omitempty"`
}

// Run rolls a D6, of which 5 and 6 are the hit faces, and a D12 for an arrow.
func (r RollScatter) Run(by Side, die Die) (Fact, error) {
	hour := dice.Scatter.Roll(die.Of(by))
	return ScatterRolled{Side: by, Hit: hour == 0, Hour: hour, For: r.For}, r.For.check()
}

// RollArtillery is the Procedure that rolls an artillery die.
type RollArtillery struct {
	IsAction
	For Label `json:"for,omitempty"`
}

// ArtilleryRolled is a misfire, or else a Number: 2, 4, 6, 8 or 10.
type ArtilleryRolled struct {
	IsFact
	Side    Side  `json:"side"`
	Misfire bool  `json:"misfire,omitempty"`
	Number  int   `json:"number,omitempty"`
	For     Label `json:"for,omitempty"`
}

// Run doubles a D6, of which 6 is the misfire.
func (r RollArtillery) Run(by Side, die Die) (Fact, error) {
	number := dice.Artillery.Roll(die.Of(by))
	return ArtilleryRolled{Side: by, Misfire: number == 0, Number: number, For: r.For}, r.For.check()
}

// RollOff is the Procedure that settles a dispute (R5).
type RollOff struct {
	IsAction
	For Label `json:"for,omitempty"`
}

// DisputeSettled is every round of a roll-off. All but the last were ties.
type DisputeSettled struct {
	IsFact
	Rounds []BySide[int] `json:"rounds"`
	Winner Side          `json:"winner"`
	For    Label         `json:"for,omitempty"`
}

// Run rolls a D6 for each side until one is higher.
func (r RollOff) Run(_ Side, die Die) (Fact, error) {
	f := DisputeSettled{For: r.For}
	for {
		round := BySide[int]{die(First, 6), die(Second, 6)}
		f.Rounds = append(f.Rounds, round)
		if round[Second] > round[First] {
			f.Winner = Second
		}
		if round[First] != round[Second] {
			return f, r.For.check()
		}
	}
}

func (p *play) run(procedure Procedure) error {
	if p.t.s.Prompts[First].Urgent || p.t.s.Prompts[Second].Urgent {
		return errUrgent
	}
	fact, err := procedure.Run(p.side, func(by Side, sides int) int { return p.Roll(purposeRoll, by, sides) })
	p.Tell(fact)
	return err
}
