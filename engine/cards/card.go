// Package cards holds what the dealer knows about the cards of Dark
// Millennium: the power cards in their disciplines, the psyker types that draw
// from them, and the warp deck.
//
// A zero value means that no source confirms it. Players then declare it from
// the printed card (K2); nothing here is a guess.
package cards

import (
	"cmp"
	"net/url"
)

// ID identifies a power card for good: renaming a card does not change it.
type ID string

// Name is what a card, a discipline or a type is called. French may be empty.
type Name struct {
	English string `json:"en"`
	French  string `json:"fr,omitempty"`
	// Others holds any further languages as url.Values.Encode writes them, such
	// as "de=Blitz&es=Rayo". A map would stop names from being compared.
	Others string `json:"others,omitempty"`
}

// In is the name in a language such as "fr", or in English if it has none there.
func (n Name) In(language string) string {
	if language == "fr" {
		return cmp.Or(n.French, n.English)
	}
	others, _ := url.ParseQuery(n.Others) // a damaged pair is left out
	return cmp.Or(others.Get(language), n.English)
}

// MaxCost is the most Force cards that a power can cost (K2).
const MaxCost = 6

// Cost is the range of Force cards that pays for a power. Min equals Max for a
// fixed cost, and the zero Cost is unknown. A card's range may start at 0.
type Cost struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

// Known reports whether the cost has a value.
func (c Cost) Known() bool { return c != Cost{} }

// Valid reports whether the cost is a range within 1 to MaxCost.
func (c Cost) Valid() bool { return 1 <= c.Min && c.Min <= c.Max && c.Max <= MaxCost }

// Allows reports whether force cards pay the cost.
func (c Cost) Allows(force int) bool { return c.Min <= force && force <= c.Max }

// Duration is how long a power lasts (A1). The zero Duration is unknown.
type Duration string

// The durations.
const (
	Instant   Duration = "instant"
	NextPhase Duration = "next-phase"
	Stays     Duration = "stays"
)

// Durations lists the durations, shortest first.
func Durations() []Duration { return []Duration{Instant, NextPhase, Stays} }

// Valid reports whether d is one of Durations.
func (d Duration) Valid() bool { return d == Instant || d == NextPhase || d == Stays }

// Target is what a power is aimed at. The zero Target is unknown.
type Target string

// The targets.
const (
	TargetNone   Target = "none"
	TargetFriend Target = "friend"
	TargetEnemy  Target = "enemy"
	TargetAny    Target = "any"
)

func (t Target) valid() bool {
	return t == TargetNone || t == TargetFriend || t == TargetEnemy || t == TargetAny
}

// Card is one power card.
type Card struct {
	ID         ID           `json:"id"`
	Discipline DisciplineID `json:"deck"`
	Name       Name         `json:"name"`
	// NameConfirmed is false for an English name that a model recalled and no
	// source shows.
	NameConfirmed bool `json:"nameOK,omitempty"`
	// Cost is confirmed whenever it is known.
	Cost Cost `json:"cost,omitzero"`
	// Range is in inches; 0 is unknown.
	Range int `json:"range,omitempty"`
	// Duration is only a suggestion unless DurationConfirmed.
	Duration          Duration `json:"lasts,omitempty"`
	DurationConfirmed bool     `json:"lastsOK,omitempty"`
	// Only is the one type that may hold the card, or empty for any.
	Only TypeID `json:"only,omitempty"`
	// OutlivesCaster keeps the power in play after its caster dies (A2).
	OutlivesCaster bool `json:"outlives,omitempty"`
	// Moves marks a moving template, which Reflection can throw back (W5).
	Moves bool `json:"moves,omitempty"`
	// Hint is a short reminder of the effect, never the printed text.
	Hint string `json:"hint,omitempty"`
	// Target only guides what a caster is asked. No rule enforces it.
	Target Target `json:"target,omitempty"`
	Effect Effect `json:"effect,omitzero"`
	// HintFrench is Hint in French, if the data has it.
	HintFrench string `json:"hintFr,omitempty"`
	// Invented marks a card of the starter deck, which is warpdealer's own.
	Invented bool `json:"invented,omitempty"`
	// Free marks a card that costs no Force, which the zero Cost cannot say.
	Free bool `json:"free,omitempty"`
}

// Complete reports whether the card can be cast with nothing to declare (K1).
func (c Card) Complete() bool { return c.Priced() && c.DurationConfirmed }

// Priced reports whether the card's cost is known, be it none.
func (c Card) Priced() bool { return c.Free || c.Cost.Known() }

// HeldBy reports whether a psyker of type t may hold the card (P3).
func (c Card) HeldBy(t TypeID) bool { return c.Only == "" || c.Only == t }
