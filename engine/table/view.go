package table

import "slices"

// View is what anyone may know of a table. Its slices must not be changed.
type View struct {
	Rules     string
	Seq       Seq
	Stage     Stage
	Seal      Seal
	Practice  bool
	OpenHands bool
	Players   BySide[[]Player]
	// Joinable says that the second side is free for anyone.
	Joinable bool
	Offers   []Offer
	Prompts  BySide[Prompt]
	Clock    Clock
	Proposal *Proposal
	Outcome  *Outcome
	// Successes has a Count while those of a pool can be rolled again.
	Successes Successes
}

// View returns what anyone may know.
func (t Table) View() View {
	s := &t.s
	v := View{
		Rules: s.Rules, Seq: s.Seq, Stage: s.Stage, Seal: s.Stream.secret().Seal(),
		Practice: s.Practice, OpenHands: s.OpenHands,
		Players: s.Seats.Players, Joinable: s.Seats.open(Second),
		Prompts: s.Prompts, Clock: s.Clock, Outcome: s.Outcome, Successes: s.Successes,
	}
	if len(s.Seats.Offers) > 0 {
		v.Offers = s.Seats.Offers
	}
	if s.proposal != nil {
		open := s.proposal.Proposal
		v.Proposal = &open
	}
	return v
}

// SidesOf lists the sides on which a user sits: two only in practice.
func (v View) SidesOf(user UserID) []Side {
	var sides []Side
	for _, side := range Sides() {
		if slices.ContainsFunc(v.Players[side], func(p Player) bool { return p.ID == user }) {
			sides = append(sides, side)
		}
	}
	return sides
}

// Asked lists the sides that have an open prompt.
func (v View) Asked() []Side {
	var sides []Side
	for _, side := range Sides() {
		if v.Prompts[side].ID != 0 {
			sides = append(sides, side)
		}
	}
	return sides
}
