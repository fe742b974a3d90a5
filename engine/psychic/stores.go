package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// StoreDealt moves Force cards from a new hand to a store that fills when they are
// dealt (G5). It is open until the side's first move of the phase, and is no move.
type StoreDealt struct {
	table.IsAction
	Stored
}

// StoreOption is a store for StoreDealt, which takes from 1 to Max cards.
type StoreOption struct {
	Trait TraitRef
	Max   int
}

// StoreStarted is a store's draw before the game, of which it Kept the Force cards.
type StoreStarted struct {
	table.IsFact
	Trait TraitRef `json:"trait"`
	Drawn int      `json:"drawn"`
	Kept  int      `json:"kept"`
}

// holds is how many cards a store takes. One whose capacity is unknown takes none.
func (b borne) holds() int {
	if b.Capacity == armies.Unlimited {
		return MaxDraw
	}
	return max(b.Capacity, 0)
}

// capacities adds up a bearer's stores, which share their cards (G5): all of them, and
// those that fill as a phase ends.
func (p *psyker) capacities() (all, atEnd int) {
	for b := range p.rules(armies.Stores) {
		if all += b.holds(); !b.FillWhenDealt {
			atEnd += b.holds()
		}
	}
	return min(all, MaxDraw), min(atEnd, MaxDraw)
}

func (p *psyker) capacity() int {
	all, _ := p.capacities()
	return all
}

func (p *psyker) capacityAtEnd() int {
	_, atEnd := p.capacities()
	return atEnd
}

// Capacity is how many Force cards the gear can store.
func (gear Gear) Capacity() int { return (&psyker{Gear: gear}).capacity() }

// Capacity is how many Force cards its gear and traits can store. MaxDraw, the whole deck, is no limit.
func (s Sheet) Capacity() int { return (&psyker{Gear: s.Gear, Traits: s.Traits}).capacity() }

// FillsAtEnd reports whether it takes leftover Force cards, and so has a place for FillFirst.
func (p PsykerView) FillsAtEnd() bool {
	return p.Able() && (&psyker{Gear: p.Gear, Traits: p.Traits}).capacityAtEnd() > 0
}

// startStores makes the draws that some stores begin the game with (G5).
func (d dealer) startStores() {
	for _, side := range table.Sides() {
		for _, b := range d.usable(side, armies.Stores) {
			if b.StartDraw <= 0 {
				continue
			}
			var drawn cards.Pile
			for range b.StartDraw {
				d.drawOne(&drawn, new(bool))
			}
			told := StoreStarted{Trait: b.ref(), Drawn: drawn.Size(), Kept: min(drawn.Count(cards.Force), b.holds())}
			drawn.Add(cards.Force, -told.Kept)
			drawn.MoveAll(&d.Deck)
			b.bearer.Stored += told.Kept
			d.Tell(told)
		}
	}
}

// storeOptions lists the values for StoreDealt, one for each bearer.
func (g *game) storeOptions(side table.Side) (options []StoreOption) {
	if !g.JustDealt[side] || g.checkMoveOrAnswer(side).refused() {
		return nil
	}
	for _, b := range g.usable(side, armies.Stores) {
		n := min(b.holds(), b.bearer.capacity()-b.bearer.Stored, g.Hands[side].Count(cards.Force))
		if b.FillWhenDealt && b.bearer.able() && n > 0 {
			options = append(options, StoreOption{b.ref(), n})
		}
	}
	return slices.CompactFunc(options, func(a, b StoreOption) bool { return a.Trait.Bearer == b.Trait.Bearer })
}

func (a StoreDealt) check(g *game, side table.Side) Refusal {
	for _, o := range g.storeOptions(side) {
		if o.Trait.Bearer.ID == a.Psyker {
			return checkRange(badCount, a.Cards, 1, o.Max)
		}
	}
	return firstOf(g.checkMoveOrAnswer(side), Refusal{Reason: cannotStore})
}

func (a StoreDealt) apply(d dealer) {
	d.store(d.psyker(a.Psyker), a.Cards)
	d.recheckMover()
	d.recheckDefender()
}

// store moves Force cards from a hand to one of its side's bearers.
func (d dealer) store(p *psyker, n int) {
	d.Hands[p.Side].Add(cards.Force, -n)
	p.Stored += n
	d.Tell(ForceStored{Charge: Charge{p.PsykerRef, n}, Holds: p.Stored})
}

// reserved lists a side's bearers whose stored cards pay only for their own casts (G5).
func (g *game) reserved(side table.Side) (ids []PsykerID) {
	for _, b := range g.usable(side, armies.Stores) {
		if b.BearerOnly {
			ids = append(ids, b.bearer.ID)
		}
	}
	return ids
}

// spendableBy is the charges that can pay for one psyker's cast.
func spendableBy(caster PsykerID, charges []Charge, reserved []PsykerID) []Charge {
	if len(reserved) == 0 {
		return charges
	}
	return slices.DeleteFunc(slices.Clone(charges), func(c Charge) bool { return c.Psyker.ID != caster && slices.Contains(reserved, c.Psyker.ID) })
}

// of is the part of the Force that one psyker can pay with.
func (p *availableForce) of(caster PsykerID) *availableForce {
	if len(p.reserved) == 0 {
		return p
	}
	own := &availableForce{hand: p.hand, charges: spendableBy(caster, p.charges, p.reserved)}
	for _, c := range own.charges {
		own.stored += c.Cards
	}
	return own
}

func (g *game) checkSpender(caster *psyker, sources []Stored) Refusal {
	for _, s := range sources {
		if s.Psyker != caster.ID && slices.Contains(g.reserved(caster.Side), s.Psyker) {
			return Refusal{Reason: bearerOnly, Psyker: g.psyker(s.Psyker).PsykerRef}
		}
	}
	return Refusal{}
}
