package table

// Result is how the battle went.
type Result string

// The results. A game may end without one.
const (
	NoResult  Result = ""
	FirstWon  Result = "first"
	SecondWon Result = "second"
	Drawn     Result = "draw"
)

// WonBy is the result in which a side wins.
func WonBy(s Side) Result { return BySide[Result]{FirstWon, SecondWon}[s] }

// Winner is the side that won, if one did.
func (r Result) Winner() (Side, bool) {
	if r == SecondWon {
		return Second, true
	}
	return First, r == FirstWon
}

// Outcome is how a game ended.
type Outcome struct {
	Result Result `json:"result,omitempty"`
	// Points is each side's victory points, if they were reported.
	Points   BySide[int] `json:"points,omitzero"`
	Conceded bool        `json:"conceded,omitempty"`
	// ClosedBy is the manager who ended it, if the players did not.
	ClosedBy *Player `json:"closed_by,omitempty"`
}

// End ends the game, with the other side's consent. An ending is final, because
// it lets the secret out.
type End struct {
	IsAction
	Result Result      `json:"result,omitempty"`
	Points BySide[int] `json:"points,omitzero"`
}

// Concede ends the game at once, as a win for the other side.
type Concede struct{ IsAction }

// Close is a manager's ending. The caller checks that they are one.
type Close struct {
	IsAction
	By Player `json:"by"`
}

// Award is the dealer's ending, with a result that was settled away from the table.
type Award struct {
	ByDealer
	Result Result      `json:"result,omitempty"`
	Points BySide[int] `json:"points,omitzero"`
}

// EndAsked requests an ending.
type EndAsked struct {
	IsFact
	Side    Side    `json:"side"`
	Outcome Outcome `json:"outcome"`
}

// Ended is the last fact of every game.
type Ended struct {
	IsFact
	Outcome Outcome `json:"outcome"`
}

func (e End) apply(p *play) error {
	outcome := Outcome{Result: e.Result, Points: e.Points}
	// Two sides that ask for the same ending have agreed on it.
	if open := p.t.s.proposal; open != nil && open.By != p.side && open.action == Action(e) {
		return Agree{Proposal: open.ID}.apply(p)
	}
	if err := p.Consent(EndAsked{Side: p.side, Outcome: outcome}); err != nil {
		return err
	}
	p.end(outcome)
	return nil
}

func (Concede) apply(p *play) error { //nolint:unparam // the signature of every tableAction
	p.end(Outcome{Result: WonBy(p.side.Other()), Conceded: true})
	return nil
}

func (Close) fromOutside() {}

func (c Close) apply(p *play) error {
	if c.By.ID != p.user || p.t.s.Seats.involves(p.user) {
		return errOnlyAPlayer
	}
	p.end(Outcome{ClosedBy: &c.By})
	return nil
}

func (a Award) apply(p *play) error { //nolint:unparam // the signature of every tableAction
	p.end(Outcome{Result: a.Result, Points: a.Points})
	return nil
}

func (p *play) end(o Outcome) {
	s := &p.t.s
	if s.Seats.open(Second) {
		o.Result, o.Conceded = NoResult, false
	}
	s.Stage, s.Outcome, s.History, s.proposal = Over, &o, nil, nil
	p.Tell(Ended{Outcome: o})
}

// ends reports whether an action ends the game, asks to, or must be made first.
func (t Table) ends(a Action) bool {
	switch a.(type) {
	case End, Concede, Close, Award, Reseal:
		return true
	case Agree:
		return t.s.proposal != nil && t.ends(t.s.proposal.action)
	}
	return false
}
