package table

import (
	"errors"
	"hash"
	"slices"
)

// play is one input being made, on a private copy of the table.
type play struct {
	t    Table
	past Past
	side Side
	user UserID
	// agreed is set while a proposal is carried out.
	agreed bool
	// trusted is the standing consent before this input.
	trusted BySide[bool]

	events []Event
	draws  []Draw
	mac    hash.Hash

	retractable, sealed, resolves bool
}

// tableAction is an action that the table makes itself.
type tableAction interface{ apply(p *play) error }

func (p *play) make(a Action) error {
	var err error
	switch action := a.(type) {
	case tableAction:
		err = action.apply(p)
	case Procedure:
		err = p.run(action)
	case Preference:
		p.prefer(action)
	default:
		err = p.inGame(a)
	}
	if ask, ok := errors.AsType[needsConsent](err); ok {
		return p.propose(a, ask)
	}
	if err == nil && len(p.draws) > 0 && !p.t.s.Stream.Closed {
		return errNotDealt
	}
	return err
}

func (p *play) inGame(a Action) error {
	next := p.t.game.Clone()
	if err := next.Apply(p, a); err != nil {
		return err
	}
	if _, aside := a.(interface{ aside() }); aside {
		p.t.game, p.t.s.GameSeq = next, p.t.s.Seq
		return nil
	}
	if p.t.s.Stage == SettingUp {
		p.retractable = true
		p.unready()
	}
	p.advance(next)
	if p.t.s.Stage == SettingUp && p.user == "" {
		p.t.s.History = nil // the dealer's change to a setup is not the players' to undo
	}
	return nil
}

// advance makes next the game, in a step that undo can take back.
func (p *play) advance(next Game) {
	if !p.unseen() {
		p.lapse()
	}
	p.remember()
	p.t.game, p.t.s.GameSeq = next, p.t.s.Seq
}

// unseen reports whether the action is a part of a sealed choice that only its own
// side hears of. A lapsed proposal would give it away.
func (p *play) unseen() bool {
	public := func(e Event) bool { return e.Audience == Everyone }
	return p.sealed && !p.resolves && len(p.events) > 0 && !slices.ContainsFunc(p.events, public)
}

func (p *play) Side() Side                   { return p.side }
func (p *play) User() UserID                 { return p.user }
func (p *play) Seated(s Side, u UserID) bool { return p.t.s.Seats.has(s, u) }
func (p *play) Tell(f Fact)                  { p.events = append(p.events, Event{f, Everyone}) }
func (p *play) Whisper(to Side, f Fact)      { p.events = append(p.events, Event{f, Only(to)}) }
func (p *play) Retractable()                 { p.retractable = true }
func (p *play) Sealed()                      { p.retractable, p.sealed = true, true }
func (p *play) Resolves()                    { p.resolves = true }

func (p *play) Roll(why Purpose, by Side, sides int) int {
	got := p.Draw(why, sides)
	p.draws[len(p.draws)-1].DieOf = &by
	return got + 1
}

func (p *play) Draw(why Purpose, n int) int {
	s := &p.t.s.Stream
	if p.mac == nil {
		p.mac = keyed(s.secret(), s.Cuts)
		s.Counters = slices.Clone(s.Counters)
	}
	d := Draw{Purpose: why, Counter: s.take(why), Of: n}
	d.Got = pick(p.mac, why, d.Counter, n)
	p.draws = append(p.draws, d)
	return d.Got
}

// with returns a copy of list that ends in item.
func with[T any](list []T, item T) []T {
	return append(slices.Clip(list), item)
}

// without returns a copy of list that lacks what drop picks.
func without[T any](list []T, drop func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), drop)
}
