package table

import (
	"slices"

	"warpdealer/engine/dice"
)

// Throw is the Procedure that rolls some throws at once.
type Throw struct {
	IsAction
	Throws []dice.Throw `json:"throws"`
	For    Label        `json:"for,omitempty"`
}

// Thrown is how each throw of a Throw fell.
type Thrown struct {
	IsFact
	Side  Side        `json:"side"`
	Falls []dice.Fall `json:"falls"`
	For   Label       `json:"for,omitempty"`
}

// Run rolls the throws in order.
func (r Throw) Run(by Side, die Die) (Fact, error) {
	if err := dice.CheckThrows(r.Throws); err != nil {
		return nil, err
	}
	f := Thrown{Side: by, For: r.For}
	for _, t := range r.Throws {
		f.Falls = append(f.Falls, t.Roll(die.Of(by)))
	}
	return f, r.For.check()
}

// Successes is the dice of a pool that made their score, and can be rolled again.
type Successes struct {
	Count int `json:"count,omitempty"`
	Sides int `json:"sides,omitempty"`
	// Step is how many pools led to this one: 1 for the wounds that follow hits.
	Step int `json:"step,omitempty"`
	// Pool tells a table's pools apart. It counts only what everyone saw.
	Pool int `json:"pool,omitempty"`
}

// Successes is those of the roll's pool. With several pools there are none, since
// their next scores may differ.
func (f Thrown) Successes() Successes {
	pools := without(f.Falls, func(fall dice.Fall) bool { return fall.Throw.Needs == 0 })
	if len(pools) != 1 {
		return Successes{}
	}
	return Successes{Count: pools[0].Total, Sides: pools[0].Throw.Dice.Groups[0].Sides}
}

// Again is the roll of s on a new score.
func (s Successes) Again(needs int) Throw {
	return Throw{Throws: []dice.Throw{dice.Pool(s.Count, s.Sides, needs)}}
}

// RollSuccesses rolls the successes in the table's View again, once. Either side may,
// since the other rolls the saves.
type RollSuccesses struct {
	IsAction
	Pool  int `json:"pool"`
	Needs int `json:"needs"`
}

func (a RollSuccesses) apply(p *play) error {
	s := p.t.s.Successes
	if s.Count == 0 || a.Pool != s.Pool {
		return ErrStale
	}
	return p.run(s.Again(a.Needs))
}

// keepSuccesses holds a pool's successes until a player next does something in the
// open. If a secret action dropped them, that would give it away.
func (p *play) keepSuccesses(a Action) {
	public := slices.IndexFunc(p.events, func(e Event) bool { return e.Audience == Everyone })
	if public < 0 || p.user == "" {
		return
	}
	was := p.t.s.Successes
	now := Successes{Pool: was.Pool}
	if f, thrown := p.events[public].Fact.(Thrown); thrown {
		now = f.Successes()
		now.Pool = was.Pool + 1
	}
	if _, again := a.(RollSuccesses); again {
		now.Step = was.Step + 1
	}
	p.t.s.Successes = now
}
