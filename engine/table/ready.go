package table

import "unicode/utf8"

// Ready accepts the setup as it stands, and cuts the deck. The second side's
// Ready makes the deal.
type Ready struct {
	IsAction
	Cut string `json:"cut"`
}

// Readied is a side's Ready. Cut is the one that counts, which after an undone
// deal is still the first.
type Readied struct {
	IsFact
	Side Side   `json:"side"`
	Cut  string `json:"cut"`
}

// Unreadied says that a change to the setup cleared a side's readiness.
type Unreadied struct{ IsFact }

func (r Ready) apply(p *play) error {
	s := &p.t.s
	switch {
	case s.Stage != SettingUp || s.Ready[p.side]:
		return errAlreadyReady
	case len(s.Seats.Players[p.side.Other()]) == 0:
		return ErrNoOpponent
	case r.Cut == "" || utf8.RuneCountInString(r.Cut) > MaxText || !utf8.ValidString(r.Cut):
		return errBadCut
	}
	if !s.Stream.Closed {
		s.Stream.Cuts[p.side] = r.Cut
	}
	s.Ready[p.side] = true
	p.Tell(Readied{Side: p.side, Cut: s.Stream.Cuts[p.side]})
	if !s.Ready[p.side.Other()] {
		p.Sealed()
		p.advance(p.t.game)
		return nil
	}

	s.Stream.Closed = true
	s.Seats.bind()
	dealt := p.t.game.Clone()
	if err := dealt.Begin(p); err != nil {
		return err
	}
	p.sealed, p.retractable, p.resolves = false, false, true
	p.advance(dealt)
	s.Stage = Playing
	return nil
}

// unready clears both sides' Ready, and starts a new revision of the setup.
func (p *play) unready() {
	s := &p.t.s
	if s.Ready != (BySide[bool]{}) {
		p.Tell(Unreadied{})
		s.History = without(s.History, func(c checkpoint) bool { return c.Sealed })
	}
	s.Ready = BySide[bool]{}
	s.Revision++
}
