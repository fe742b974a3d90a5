package psychic

import (
	"cmp"
	"iter"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// PowerID identifies one psyker's copy of a power. Slots count from 0 in the
// order dealt, and say nothing of which card is in them.
type PowerID struct {
	Psyker PsykerID `json:"psyker"`
	Slot   int      `json:"slot"`
}

// PowerRef names a power and its owner in a fact or a view.
type PowerRef struct {
	ID     PowerID    `json:"id"`
	Psyker PsykerRef  `json:"psyker"`
	Card   cards.ID   `json:"card"`
	Name   cards.Name `json:"name"`
}

// PowerLost says that a power is gone for the game, By Destroy Power, a duel or,
// with no card, a tool.
type PowerLost struct {
	table.IsFact
	Power PowerRef   `json:"power"`
	By    cards.Warp `json:"by,omitzero"`
}

// power is a dealt card. The power decks are not stored: a deck is its cards
// less those that psykers hold or have lost, so none can be in two places.
type power struct {
	Card     cards.ID `json:"card"`
	Public   bool     `json:"public,omitempty"`
	Lost     bool     `json:"lost,omitempty"`
	Declared Values   `json:"declared,omitzero"`
	// Extra marks a copy from outside the decks, and Seen one that the enemy has looked at.
	Extra bool `json:"extra,omitempty"`
	Seen  bool `json:"seen,omitempty"`
	// Returned is set from the choice of an exchange until it runs.
	Returned bool `json:"returned,omitempty"`

	InPlay bool   `json:"in_play,omitempty"`
	Target string `json:"target,omitempty"`
	// Level is the Force at which it last worked.
	Level int `json:"level,omitempty"`

	Now thisPhase `json:"now,omitzero"`
}

// thisPhase is the part of a power's state that is cleared when the next phase starts.
type thisPhase struct {
	// Used is set once it has been cast or has left play.
	Used bool `json:"used,omitempty"`
	// Ultimate is set if it was cast with Ultimate Force, or as unstoppable (T3).
	Ultimate bool `json:"ultimate,omitempty"`
	// Tried lists who has tried W2 on it, with 0 for a side without psykers.
	// Clones share it, so it is never changed in place.
	Tried []PsykerID `json:"tried,omitempty"`
	// Shots counts a fixed power's casts.
	Shots int `json:"shots,omitempty"`
	// Risked lists the casting risks that its last cast faced. Clones share it.
	Risked []armies.TraitID `json:"risked,omitempty"`
}

// held points at a power and the psyker that holds it. The zero value is none.
type held struct {
	*power
	owner *psyker
	slot  int
}

func (h held) id() PowerID { return PowerID{h.owner.ID, h.slot} }

func (p *psyker) at(slot int) held { return held{&p.Powers[slot], p, slot} }

// powers yields those that the psyker has not lost.
func (p *psyker) powers() iter.Seq[held] {
	return func(yield func(held) bool) {
		for slot := range p.Powers {
			if !p.Powers[slot].Lost && !yield(p.at(slot)) {
				return
			}
		}
	}
}

// powers yields every psyker's, in order of registration.
func (g *game) powers() iter.Seq[held] {
	return func(yield func(held) bool) {
		for i := range g.Psykers {
			for h := range g.Psykers[i].powers() {
				if !yield(h) {
					return
				}
			}
		}
	}
}

// find returns the zero held for a power that does not exist or is lost.
func (g *game) find(id PowerID) held {
	p := g.psyker(id.Psyker)
	if p != nil && id.Slot >= firstFixedSlot {
		return p.findFixed(id.Slot)
	}
	if p == nil || id.Slot < 0 || id.Slot >= len(p.Powers) || p.Powers[id.Slot].Lost {
		return held{}
	}
	return p.at(id.Slot)
}

func (g *game) ownPower(side table.Side, id PowerID) (held, Refusal) {
	p, r := g.ownPsyker(side, id.Psyker)
	if r.refused() {
		return held{}, r
	}
	h := g.find(id)
	if h.power == nil {
		return h, Refusal{Reason: noSuchPower, Psyker: p.PsykerRef}
	}
	return h, Refusal{}
}

func (g *game) card(h held) cards.Card {
	if b, fixed := h.fixed(); fixed {
		return b.fixedCard()
	}
	card, _ := g.Cards.Card(h.Card)
	return card
}

func (g *game) ref(h held) PowerRef {
	return PowerRef{h.id(), h.owner.PsykerRef, h.Card, g.card(h).Name}
}

// values is what is settled about a power: confirmed (K1), or else declared (K2).
func (g *game) values(h held) Values {
	card := g.card(h)
	v := Values{Cost: cmp.Or(card.Cost, h.Declared.Cost), Duration: h.Declared.Duration, Free: card.Free}
	if card.DurationConfirmed {
		v.Duration = card.Duration
	}
	return v
}

// refuse names the power, so the acting side must be able to see it.
func (g *game) refuse(reason Reason, h held) Refusal {
	return Refusal{Reason: reason, Psyker: h.owner.PsykerRef, Card: g.card(h).Name}
}

func (d dealer) lose(h held, by cards.Warp) {
	h.Lost, h.Public = true, true
	d.Tell(PowerLost{Power: d.ref(h), By: by})
	if h.InPlay {
		d.end(h, endLost)
	}
}
