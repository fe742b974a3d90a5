package psychic

import (
	"cmp"
	"slices"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// PsykerRoll is a D6 rolled for a psyker.
type PsykerRoll struct {
	Psyker PsykerRef `json:"psyker"`
	Die    int       `json:"die"`
}

// RolledOff is one round of a roll-off among equals, highest first (P5). Those
// who tie roll again in a later fact.
type RolledOff struct {
	table.IsFact
	Rolls []PsykerRoll `json:"rolls"`
}

// Holding is how many powers a psyker holds, and from which decks (P9).
type Holding struct {
	Psyker PsykerRef `json:"psyker"`
	Decks  []Share   `json:"decks,omitempty"`
	// Missing is how many fewer than its due it got (P6).
	Missing int `json:"missing,omitempty"`
}

// PowersDealt is the public side of the deal, in P5's order.
type PowersDealt struct {
	table.IsFact
	Psykers []Holding `json:"psykers,omitempty"`
	// Exchange says that the exchange (P8) comes next.
	Exchange bool `json:"exchange,omitempty"`
}

// PowersReceived tells one side, alone, the powers that it was dealt.
type PowersReceived struct {
	table.IsFact
	Side   table.Side `json:"side"`
	Powers []PowerRef `json:"powers"`
}

func (g *game) Begin(p table.Play) error {
	d := dealer{g, p}
	g.Deck = g.Rules.warpDeck()
	order := d.rank()
	for _, psyker := range order {
		g.Order = append(slices.Clip(g.Order), psyker.ID)
		d.dealPrimary(psyker)
		if g.Rules.Has(dealInTurn) {
			d.dealSecondaries(psyker)
		}
	}
	if !g.Rules.Has(dealInTurn) {
		for _, psyker := range order {
			d.dealSecondaries(psyker)
		}
	}
	g.offerExchange()
	d.announceDeal(order)
	d.startStores()
	return nil
}

// rank orders the psykers that are dealt powers by mastery, and equals by a roll-off (P5).
func (d dealer) rank() []*psyker {
	var order []*psyker
	for mastery := Mastery(MaxMastery); mastery > 0; mastery-- {
		var equals []*psyker
		for i := range d.Psykers {
			if d.Psykers[i].Mastery == mastery && d.Psykers[i].powerCount() > 0 {
				equals = append(equals, &d.Psykers[i])
			}
		}
		order = append(order, d.rollOff(equals)...)
	}
	return order
}

func (d dealer) rollOff(equals []*psyker) []*psyker {
	if len(equals) < 2 {
		return equals
	}
	var byFace [7][]*psyker
	var rolls []PsykerRoll
	for _, p := range equals {
		die := d.d6(forRollOff, p.Side)
		byFace[die], rolls = append(byFace[die], p), append(rolls, PsykerRoll{p.PsykerRef, die})
	}
	slices.SortStableFunc(rolls, func(a, b PsykerRoll) int { return b.Die - a.Die })
	d.Tell(RolledOff{Rolls: rolls})
	var order []*psyker
	for _, tied := range slices.Backward(byFace[:]) {
		order = append(order, d.rollOff(tied)...)
	}
	return order
}

func (d dealer) dealPrimary(p *psyker) {
	if len(p.Decks) > 0 {
		d.dealShare(p, p.Decks[0], p.Split[0])
	}
}

// dealSecondaries deals the rest of the split, then makes up what is missing (P6).
func (d dealer) dealSecondaries(p *psyker) {
	for i, deck := range p.Decks[min(1, len(p.Decks)):] {
		d.dealShare(p, deck, p.Split[i+1])
	}
	for _, deck := range p.Decks {
		d.dealShare(p, deck, p.powerCount()-len(p.Powers))
	}
}

// dealShare deals n cards from a deck, or as many as it has for the psyker.
func (d dealer) dealShare(p *psyker, deck cards.DisciplineID, n int) {
	for range n {
		pile := d.drawable(p, deck)
		if len(pile) == 0 {
			return
		}
		p.Powers = append(p.Powers, power{Card: pile[d.Draw(forPowers, len(pile))]})
	}
}

// mayHold lists the cards of a discipline that a psyker's type allows.
func (g *game) mayHold(p *psyker, deck cards.DisciplineID) []cards.Card {
	return slices.DeleteFunc(g.Cards.Deck(deck), func(c cards.Card) bool { return !c.HeldBy(p.Type) })
}

// drawable lists, copy by copy, what a deck still has that a psyker may take (P7).
func (g *game) drawable(p *psyker, deck cards.DisciplineID) []cards.ID {
	var pile []cards.ID
	for _, card := range g.mayHold(p, deck) {
		if p.dealt(card.ID) || p.holds(card.ID) {
			continue
		}
		left := g.Rules.sets()
		for i := range g.Psykers {
			if g.Psykers[i].dealt(card.ID) {
				left--
			}
		}
		for range left {
			pile = append(pile, card.ID)
		}
	}
	return pile
}

// dealt reports whether the psyker holds or has lost a copy of the card that
// came from a deck.
func (p *psyker) dealt(card cards.ID) bool {
	return slices.ContainsFunc(p.Powers, func(pw power) bool { return pw.Card == card && !pw.Extra })
}

// holding counts a psyker's powers by deck, in the order of its decks.
func (g *game) holding(p *psyker) []Share {
	var shares []Share
	for h := range p.powers() {
		deck := g.card(h).Discipline
		if i := slices.IndexFunc(shares, func(s Share) bool { return s.Deck.ID == deck }); i >= 0 {
			shares[i].Count++
		} else {
			shares = append(shares, g.share(deck, 1))
		}
	}
	slices.SortStableFunc(shares, func(a, b Share) int {
		// A deck that is not its own has the index -1, and so goes last.
		return cmp.Compare(uint(slices.Index(p.Decks, a.Deck.ID)), uint(slices.Index(p.Decks, b.Deck.ID)))
	})
	return shares
}

func (d dealer) announceDeal(order []*psyker) {
	dealt := PowersDealt{Exchange: d.Stage == StageExchange}
	for _, p := range order {
		dealt.Psykers = append(dealt.Psykers, Holding{p.PsykerRef, d.holding(p), p.powerCount() - len(p.Powers)})
	}
	d.Tell(dealt)
	var received table.BySide[[]PowerRef]
	for h := range d.powers() {
		if slices.Contains(order, h.owner) {
			received[h.owner.Side] = append(received[h.owner.Side], d.ref(h))
		}
	}
	for _, side := range table.Sides() {
		if len(received[side]) > 0 {
			d.Whisper(side, PowersReceived{Side: side, Powers: received[side]})
		}
	}
}
