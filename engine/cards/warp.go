package cards

import (
	"fmt"
)

// Warp is a kind of warp card. The zero Warp is no card.
type Warp uint8

// The kinds of warp card, in the order in which a hand is shown.
const (
	Force Warp = iota + 1
	Nullify
	DaemonicAttack
	Reflection
	UltimateForce
	PsychicDuel
	EnergyDrain
	DestroyPower
)

// WarpKinds is how many kinds of warp card there are.
const WarpKinds = int(DestroyPower)

// Warps lists every kind of warp card.
func Warps() []Warp {
	return []Warp{Force, Nullify, DaemonicAttack, Reflection, UltimateForce, PsychicDuel, EnergyDrain, DestroyPower}
}

// Valid reports whether w is one of Warps.
func (w Warp) Valid() bool { return Force <= w && w <= DestroyPower }

// Copies is how many cards of this kind the full warp deck holds (F1).
func (w Warp) Copies() int {
	switch {
	case w == Force:
		return 22
	case w == Nullify:
		return 8
	case w.Valid():
		return 1
	}
	return 0
}

// Kept reports whether an unplayed card stays in the hand after a phase (F7).
func (w Warp) Kept() bool { return w == DestroyPower || w == Reflection }

// String returns the kind's stable slug, such as "energy-drain".
func (w Warp) String() string {
	if !w.Valid() {
		return "none"
	}
	return [...]string{
		"force", "nullify", "daemonic-attack", "reflection",
		"ultimate-force", "psychic-duel", "energy-drain", "destroy-power",
	}[w-1]
}

// MarshalText writes the slug, so that records can be read without this code.
func (w Warp) MarshalText() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalText reads a slug written by MarshalText.
func (w *Warp) UnmarshalText(text []byte) error {
	for kind := range DestroyPower + 1 {
		if kind.String() == string(text) {
			*w = kind
			return nil
		}
	}
	return fmt.Errorf("unknown warp card %q", text)
}

// Pile counts warp cards by kind. It has no order: a draw picks uniformly from
// what is left. Piles are values, and comparable.
type Pile [WarpKinds]int

// WarpDeck returns the 36 cards of the full warp deck (F1).
func WarpDeck() Pile {
	var deck Pile
	for _, kind := range Warps() {
		deck.Add(kind, kind.Copies())
	}
	return deck
}

// Count returns how many cards of a kind the pile holds.
func (p Pile) Count(kind Warp) int {
	if !kind.Valid() {
		return 0
	}
	return p[kind-1]
}

// Has reports whether the pile holds a card of that kind.
func (p Pile) Has(kind Warp) bool { return p.Count(kind) > 0 }

// Size returns how many cards the pile holds.
func (p Pile) Size() int {
	size := 0
	for _, n := range p {
		size += n
	}
	return size
}

// Cards lists the pile's cards one by one, in the order of Warps.
func (p Pile) Cards() []Warp {
	list := make([]Warp, 0, p.Size())
	for _, kind := range Warps() {
		for range p.Count(kind) {
			list = append(list, kind)
		}
	}
	return list
}

// Add puts n cards of a kind on the pile.
func (p *Pile) Add(kind Warp, n int) { p[kind-1] += n }

// Move takes n cards of a kind, which the pile must hold, to another pile.
func (p *Pile) Move(kind Warp, n int, to *Pile) {
	p.Add(kind, -n)
	to.Add(kind, n)
}

// MoveAll empties the pile into another.
func (p *Pile) MoveAll(to *Pile) {
	for i, n := range p {
		to[i] += n
	}
	*p = Pile{}
}
