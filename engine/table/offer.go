package table

import "slices"

// Offer is a seat that waits for one person's answer.
type Offer struct {
	ID   PromptID `json:"id"`
	Side Side     `json:"side"`
	By   Player   `json:"by"`
	To   Player   `json:"to"`
	// Replacing is who gives up their seat if the offer is taken.
	Replacing Player `json:"replacing,omitzero"`
}

// OfferSeat offers a seat on the acting side. It takes the place of that side's
// earlier offer to the same person.
type OfferSeat struct {
	IsAction
	To        Player `json:"to"`
	Replacing UserID `json:"replacing,omitempty"`
}

// Refill is a manager's offer of the seat of a player who has gone. The caller
// checks that they are one.
type Refill struct {
	OfferSeat
	By Player `json:"by"`
}

// TakeSeat accepts an offer. It is made for the offer's side.
type TakeSeat struct {
	IsAction
	Offer PromptID `json:"offer"`
}

// DropOffer closes an offer: declined by the newcomer, or withdrawn by its side or
// its maker. It is made for the offer's side.
type DropOffer struct {
	IsAction
	Offer PromptID `json:"offer"`
}

// SeatOffered announces an offer.
type SeatOffered struct {
	IsFact
	Offer     Offer `json:"offer"`
	ByManager bool  `json:"by_manager,omitempty"`
}

// OfferDropped says that an offer was declined or withdrawn.
type OfferDropped struct {
	IsFact
	To       Player `json:"to"`
	Declined bool   `json:"declined,omitempty"`
}

func (o OfferSeat) apply(p *play) error {
	by, _ := p.t.s.Seats.find(p.side, p.user)
	return p.offer(o, by, false)
}

func (Refill) fromOutside() {}

func (r Refill) apply(p *play) error {
	switch {
	case r.By.ID != p.user || p.t.s.Seats.involves(p.user):
		return errOnlyAPlayer
	case r.Replacing == "":
		return errNobodyToReplace
	}
	return p.offer(r.OfferSeat, r.By, true)
}

func (p *play) offer(o OfferSeat, by Player, manager bool) error {
	s := &p.t.s.Seats
	replaced, found := s.find(p.side, o.Replacing)
	switch {
	case p.t.s.Practice:
		return errPractice
	case o.Replacing != "" && !found:
		return errNobodyToReplace
	}
	offer := Offer{Side: p.side, By: by, To: o.To, Replacing: replaced}
	if err := s.admits(offer); err != nil {
		return err
	}
	pending := without(s.Offers, func(have Offer) bool { return have.Side != p.side })
	if i := slices.IndexFunc(pending, func(have Offer) bool { return have.To.ID == o.To.ID }); i >= 0 {
		if pending[i].Replacing.ID == o.Replacing {
			return errAlreadyOffered
		}
		s.Offers = without(s.Offers, func(have Offer) bool { return have.ID == pending[i].ID })
	} else if len(pending) >= MaxSeats && !manager {
		return errTooManyOffers
	}
	offer.ID = p.t.nextID()
	s.Offers = with(s.Offers, offer)
	p.Tell(SeatOffered{Offer: offer, ByManager: manager})
	return nil
}

// admits checks an offer, both when it is made and when it is taken.
func (s *seats) admits(o Offer) error {
	switch {
	case o.To.ID == "":
		return errNoSeat
	case s.has(First, o.To.ID) || s.has(Second, o.To.ID):
		return errHasASeat
	case slices.Contains(s.Bound[o.Side.Other()], o.To.ID):
		return errKnowsTooMuch
	case o.Replacing.ID == "" && len(s.Players[o.Side]) >= MaxSeats:
		return errSideFull
	}
	return nil
}

// closeOffer takes one of the acting side's offers off the table.
func (p *play) closeOffer(id PromptID) (Offer, error) {
	s := &p.t.s.Seats
	named := func(o Offer) bool { return o.ID == id && o.Side == p.side }
	i := slices.IndexFunc(s.Offers, named)
	if i < 0 {
		return Offer{}, errNoOffer
	}
	offer := s.Offers[i]
	s.Offers = without(s.Offers, named)
	return offer, nil
}

func (TakeSeat) fromOutside() {}

func (t TakeSeat) apply(p *play) error {
	offer, err := p.closeOffer(t.Offer)
	if err != nil {
		return err
	}
	if offer.To.ID != p.user {
		return errNoSeat
	}
	if err := p.t.s.Seats.admits(offer); err != nil {
		return err
	}
	if offer.Replacing.ID != "" {
		p.unseat(offer.Replacing)
	}
	p.seat(offer.To)
	return nil
}

func (DropOffer) fromOutside() {}

func (d DropOffer) apply(p *play) error {
	offer, err := p.closeOffer(d.Offer)
	if err != nil {
		return err
	}
	if p.user != offer.To.ID && p.user != offer.By.ID && !p.Seated(p.side, p.user) {
		return errNoSeat
	}
	p.Tell(OfferDropped{To: offer.To, Declined: p.user == offer.To.ID})
	return nil
}
