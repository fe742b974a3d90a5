package table

import "slices"

type seats struct {
	Players BySide[[]Player] `json:"players"`
	// Bound is everyone who has sat on a side since the deal, and so knows its
	// secrets.
	Bound BySide[[]UserID] `json:"bound"`
}

func seatActions() []Action { return []Action{Join{}} }

func seatFacts() []Fact { return []Fact{Joined{}} }

// Join takes the seat that a table was opened without.
type Join struct {
	IsAction
	Player Player `json:"player"`
}

// Joined says that someone sat down.
type Joined struct {
	IsFact
	Side   Side   `json:"side"`
	Player Player `json:"player"`
}

func (s *seats) has(side Side, user UserID) bool {
	return slices.ContainsFunc(s.Players[side], func(p Player) bool { return p.ID == user })
}

// open reports whether a side is free for anyone to join.
func (s *seats) open(side Side) bool {
	return len(s.Players[side]) == 0 && len(s.Bound[side]) == 0
}

// involves reports whether a user plays in the game, or has since the deal.
func (s *seats) involves(user UserID) bool {
	return s.has(First, user) || s.has(Second, user) ||
		slices.Contains(s.Bound[First], user) || slices.Contains(s.Bound[Second], user)
}

// bind ties everyone seated to their side for good.
func (s *seats) bind() {
	for side, players := range s.Players {
		for _, p := range players {
			if !slices.Contains(s.Bound[side], p.ID) {
				s.Bound[side] = with(s.Bound[side], p.ID)
			}
		}
	}
}

func (Join) fromOutside() {}

func (j Join) apply(p *play) error {
	s := &p.t.s.Seats
	switch {
	case s.has(First, p.user) || s.has(Second, p.user):
		return ErrAlreadySeated
	case !s.open(p.side) || j.Player.ID != p.user:
		return ErrNoSeat
	}
	s.Players[p.side] = with(s.Players[p.side], j.Player)
	p.Tell(Joined{Side: p.side, Player: j.Player})
	return nil
}
