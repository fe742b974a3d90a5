package hulk

import (
	"cmp"

	"warpdealer/engine/table"
)

// The command point counters run from 1 to highestCounter (S2).
const (
	highestCounter = 6
	perCaptain     = 2
)

// Points is what is public of a turn's command points.
type Points struct {
	// Bonus is what the captains added at the draw.
	Bonus int `json:"bonus,omitempty"`
	Spent int `json:"spent,omitempty"`
}

// StartTurn starts the next turn. Either side may.
type StartTurn struct{ table.IsAction }

// EndPart ends the acting side's part of the turn. The end phase follows the Genestealers'.
type EndPart struct{ table.IsAction }

// Spend spends command points, in either side's part.
type Spend struct {
	table.IsAction
	Points int `json:"points"`
}

// TurnStarted opens the Marines' part.
type TurnStarted struct {
	table.IsFact
	Turn  int `json:"turn"`
	Bonus int `json:"bonus,omitempty"`
}

// CommandDrawn tells the Marines, alone, their counter.
type CommandDrawn struct {
	table.IsFact
	Counter int `json:"counter"`
}

// PartEnded says that the Marines' part is over.
type PartEnded struct{ table.IsFact }

// TurnEnded is the end phase, which shows the counter.
type TurnEnded struct {
	table.IsFact
	Turn    int `json:"turn"`
	Counter int `json:"counter"`
	Points
	// Barrier says that a Force Barrier ended.
	Barrier bool `json:"barrier,omitempty"`
}

// Spent is some command points, and the Total for the turn.
type Spent struct {
	table.IsFact
	Points int `json:"points"`
	Total  int `json:"total"`
}

func (StartTurn) apply(r referee) error {
	if r.Stage != StageBetween {
		return errTurnUnderWay
	}
	r.Turn++
	r.Command, r.Points = 1+r.Draw(forCommand, highestCounter), Points{Bonus: perCaptain * r.Forces.Captains}
	r.Timer, r.AmbushTurn, r.Tally.MaybeBlips = Timer{}, false, 0
	for i := range r.Psykers {
		r.Psykers[i].Used = false
	}
	r.enter(StageMarines)
	r.Tell(TurnStarted{Turn: r.Turn, Bonus: r.Points.Bonus})
	r.Whisper(Marines, CommandDrawn{Counter: r.Command})
	return nil
}

func (EndPart) apply(r referee) error {
	switch {
	case !r.inTurn():
		return errNoTurn
	case r.Side() != r.active():
		return errNotYourPart
	case r.Stage == StageMarines:
		r.endMarinesPart()
		return nil
	}
	r.Tell(TurnEnded{Turn: r.Turn, Counter: r.Command, Points: r.Points, Barrier: r.Barrier})
	r.Command, r.Points, r.Barrier = 0, Points{}, false
	r.BlipDue = false
	r.enter(StageBetween)
	if r.Turn == r.Mission.Turns {
		r.Tell(TurnsOver{Turns: r.Turn})
	}
	return nil
}

func (r referee) endMarinesPart() {
	r.Timer = Timer{}
	r.enter(StageGenestealers)
	r.Tell(PartEnded{})
	r.reinforce()
}

func (g *game) pointsLeft() int { return g.Command + g.Points.Bonus - g.Points.Spent }

func (a Spend) apply(r referee) error {
	switch err := cmp.Or(r.only(Marines), within(a.Points, 1, MaxPsi)); {
	case err != nil:
		return err
	case !r.inTurn():
		return errNoTurn
	case a.Points > r.pointsLeft():
		return errOverspent
	}
	r.Points.Spent += a.Points
	r.Tell(Spent{Points: a.Points, Total: r.Points.Spent})
	r.Retractable()
	return nil
}
