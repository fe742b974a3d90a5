package psychic

import (
	"cmp"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Values is a power's cost and duration. A zero one is absent.
type Values struct {
	Cost     cards.Cost     `json:"cost,omitzero"`
	Duration cards.Duration `json:"duration,omitempty"`
	// Free is a confirmed cost of no Force, for which Cost is zero.
	Free bool `json:"free,omitempty"`
}

// Priced reports whether v has a cost, be it none.
func (v Values) Priced() bool { return v.Free || v.Cost.Known() }

// orCheapest is the cost, or else the least that could be declared.
func (v Values) orCheapest() cards.Cost {
	if v.Priced() {
		return v.Cost
	}
	return cards.Cost{Min: 1, Max: 1}
}

// Or is v, with what it lacks taken from rest.
func (v Values) Or(rest Values) Values {
	return Values{cmp.Or(v.Cost, rest.Cost), cmp.Or(v.Duration, rest.Duration), v.Free || rest.Free}
}

// contradicts reports whether v and other both give a value, and disagree on it.
func (v Values) contradicts(other Values) bool {
	return v.Cost.Known() && other.Cost.Known() && !other.Cost.Allows(v.Cost.Min) ||
		v.Duration != "" && other.Duration != "" && v.Duration != other.Duration
}

// checkDeclaration vets what a caster adds to the settled values v: all that
// they lack, and nothing more (K1, K2).
func (v Values) checkDeclaration(declared Values) Refusal {
	switch {
	case v.Priced() && declared.Cost.Known(), declared.Free, v.Duration != "" && declared.Duration != "":
		return Refusal{Reason: valueFixed}
	case !v.Priced() && !declared.Cost.Valid():
		return Refusal{Reason: needsCost, Min: 1, Max: cards.MaxCost}
	case !v.Or(declared).Duration.Valid():
		return Refusal{Reason: needsDuration}
	}
	return Refusal{}
}

// Redeclare changes what was declared for either side's power, with consent
// (K2). A zero value stays as it is. Unlike a first declaration, the cost may
// be a range. Cards already spent are not given back.
type Redeclare struct {
	table.IsAction
	Power PowerID `json:"power"`
	Values
}

// RedeclareAsked requests a change to a declaration.
type RedeclareAsked struct {
	table.IsFact
	Side   table.Side `json:"side"`
	Power  PowerRef   `json:"power"`
	Was    Values     `json:"was"`
	Values Values     `json:"values"`
}

// Redeclared is a change to a declaration.
type Redeclared RedeclareAsked

func (a Redeclare) check(g *game, _ table.Side) Refusal {
	h := g.find(a.Power)
	// Only a cast declares, so a power that gets past this is public.
	if h.power == nil || h.Declared == (Values{}) {
		return Refusal{Reason: notDeclared}
	}
	confirmed := g.values(held{&power{Card: h.Card}, h.owner, h.slot})
	if r := confirmed.checkDeclaration(a.Or(h.Declared)); r.refused() {
		r.Psyker, r.Card = h.owner.PsykerRef, g.card(h).Name
		return r
	}
	if a.Or(h.Declared) == h.Declared {
		return Refusal{Reason: unchanged}
	}
	return Refusal{}
}

func (a Redeclare) change(g *game, side table.Side) RedeclareAsked {
	h := g.find(a.Power)
	return RedeclareAsked{Side: side, Power: g.ref(h), Was: h.Declared, Values: a.Or(h.Declared)}
}

func (a Redeclare) request(g *game, side table.Side) table.Fact { return a.change(g, side) }

func (a Redeclare) apply(d dealer) {
	d.Tell(Redeclared(a.change(d.game, d.Side())))
	h := d.find(a.Power)
	h.Declared = a.Or(h.Declared)
	if h.InPlay && h.Declared.Duration == cards.Instant {
		d.end(h, endRedeclared)
	}
	d.endOrphans(h.owner)
	d.recheckMover()
}
