package table

import "slices"

// MaxSeats is how many people a side holds.
const MaxSeats = 4

type seats struct {
	Players BySide[[]Player] `json:"players"`
	// Bound is everyone who has sat on a side since the deal, and so knows its
	// secrets.
	Bound  BySide[[]UserID] `json:"bound"`
	Offers []Offer          `json:"offers,omitempty"`
}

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

// Leave gives up a seat. A side's last player cannot: nobody would be left to
// answer its prompts or to agree to an ending.
type Leave struct{ IsAction }

// Left says that someone left their seat, or was replaced in it.
type Left struct {
	IsFact
	Side   Side   `json:"side"`
	Player Player `json:"player"`
}

// Seated reports whether a user sits on a side.
func (t Table) Seated(side Side, user UserID) bool { return t.s.Seats.has(side, user) }

func (s *seats) find(side Side, user UserID) (Player, bool) {
	if i := slices.IndexFunc(s.Players[side], func(p Player) bool { return p.ID == user }); i >= 0 {
		return s.Players[side][i], true
	}
	return Player{}, false
}

func (s *seats) has(side Side, user UserID) bool {
	_, found := s.find(side, user)
	return found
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

// bind records everyone seated in Bound, so that they can never change sides.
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
		return errAlreadySeated
	case !s.open(p.side) || j.Player.ID != p.user:
		return errNoSeat
	}
	p.seat(j.Player)
	return nil
}

func (Leave) apply(p *play) error {
	s := &p.t.s.Seats
	switch {
	case p.t.s.Practice:
		return errPractice
	case len(s.Players[p.side]) == 1:
		return errLastPlayer
	}
	player, _ := s.find(p.side, p.user)
	p.unseat(player)
	return nil
}

// seat adds a player to the acting side.
func (p *play) seat(player Player) {
	s := &p.t.s.Seats
	s.Players[p.side] = with(s.Players[p.side], player)
	if p.t.s.Stream.Closed {
		s.bind()
	}
	p.Tell(Joined{Side: p.side, Player: player})
	p.dropOffersNaming(player.ID)
}

// unseat takes a player off the acting side, with all that they had asked for.
func (p *play) unseat(player Player) {
	s := &p.t.s
	s.Seats.Players[p.side] = without(s.Seats.Players[p.side], func(have Player) bool { return have.ID == player.ID })
	if s.proposal != nil && s.proposal.User == player.ID {
		p.lapse()
	}
	p.Tell(Left{Side: p.side, Player: player})
	p.dropOffersNaming(player.ID)
}

// dropOffersNaming closes the offers that relied on where a user sat, or did not.
func (p *play) dropOffersNaming(user UserID) {
	s := &p.t.s.Seats
	for _, o := range s.Offers {
		if o.To.ID == user || o.By.ID == user || o.Replacing.ID == user {
			s.Offers = without(s.Offers, func(have Offer) bool { return have.ID == o.ID })
			p.Tell(OfferDropped{To: o.To})
		}
	}
}
