package table

import "reflect"

// Proposal is an action that waits for the other side's consent. One is open at
// a time, until it is answered or replaced, or the game moves on.
type Proposal struct {
	ID PromptID `json:"id"`
	By Side     `json:"by"`
	// Request describes the action in public terms.
	Request Fact `json:"-"`
	// Standing says that consent may be given for the rest of the game.
	Standing bool `json:"standing,omitempty"`
}

// proposal adds what only the table may see.
type proposal struct {
	Proposal
	User   UserID `json:"user"`
	action Action
}

// Agree carries out the other side's proposal.
type Agree struct {
	IsAction
	Proposal PromptID `json:"proposal"`
	// Always gives a standing proposal's consent for the rest of the game.
	Always bool `json:"always,omitempty"`
}

// Decline closes a proposal. Its own side may, to withdraw it.
type Decline struct {
	IsAction
	Proposal PromptID `json:"proposal"`
}

// Agreed comes before the facts of the agreed action.
type Agreed struct {
	IsFact
	Side   Side `json:"side"`
	Always bool `json:"always,omitempty"`
}

// Declined says that a proposal was turned down or withdrawn.
type Declined struct {
	IsFact
	Side      Side `json:"side"`
	Withdrawn bool `json:"withdrawn,omitempty"`
}

// Lapsed says that a proposal was overtaken before it was answered.
type Lapsed struct{ IsFact }

type needsConsent struct {
	request  Fact
	standing bool
}

func (needsConsent) Error() string { return "table: the other side must agree" }

func (p *play) Consent(request Fact) error {
	s := &p.t.s
	if p.agreed || s.Practice || s.Seats.open(p.side.Other()) {
		return nil
	}
	return needsConsent{request: request}
}

func (p *play) Trust(request Fact) error {
	if p.t.s.Trusted[p.side] || p.Consent(request) == nil {
		return nil
	}
	return needsConsent{request: request, standing: true}
}

func (p *play) propose(a Action, ask needsConsent) error {
	if len(p.draws) > 0 {
		panic("table: a game drew before it asked for consent")
	}
	p.events = nil
	if open := p.t.s.proposal; open != nil && reflect.DeepEqual(open.Request, ask.request) && open.By == p.side &&
		reflect.DeepEqual(open.action, a) {
		return errAlreadyProposed
	}
	if open := p.t.s.proposal; open == nil || open.By != p.side || !extends(ask.request, open.Request) {
		p.lapse()
	}
	p.t.s.proposal = &proposal{Proposal{p.t.nextID(), p.side, ask.request, ask.standing}, p.user, a}
	p.Tell(ask.request)
	return nil
}

// extends reports whether a request says that it takes in an earlier one, which then
// has not lapsed.
func extends(request, earlier Fact) bool {
	r, ok := request.(interface{ Extends(earlier Fact) bool })
	return ok && r.Extends(earlier)
}

func (p *play) lapse() {
	if p.t.s.proposal != nil {
		p.t.s.proposal = nil
		p.events = append([]Event{{Fact: Lapsed{}}}, p.events...)
	}
}

// close takes the open proposal off the table, if it is the one named.
func (p *play) close(id PromptID) (*proposal, error) {
	open := p.t.s.proposal
	if open == nil || open.ID != id {
		return nil, ErrStale
	}
	p.t.s.proposal = nil
	return open, nil
}

func (a Agree) apply(p *play) error {
	open, err := p.close(a.Proposal)
	if err != nil {
		return err
	}
	if open.By == p.side {
		return errOwnProposal
	}
	always := a.Always && open.Standing
	if always {
		p.t.s.Trusted[open.By] = true
	}
	p.Tell(Agreed{Side: p.side, Always: always})
	p.side, p.user, p.agreed = open.By, open.User, true
	return p.make(open.action)
}

func (d Decline) apply(p *play) error {
	open, err := p.close(d.Proposal)
	if err != nil {
		return err
	}
	p.Tell(Declined{Side: p.side, Withdrawn: open.By == p.side})
	return nil
}
