package psychic

import (
	"cmp"
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// SetPrimary picks a godless sorcerer's primary deck (P3), and resets its split.
// Until then it is the first of its type's decks.
type SetPrimary struct {
	table.IsAction
	Psyker PsykerID           `json:"psyker"`
	Deck   cards.DisciplineID `json:"deck"`
}

// SetSplit says how many cards come from each of a psyker's decks (P4).
type SetSplit struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	// Split runs parallel to Sheet.Split.
	Split []int `json:"split"`
}

// Demand is what the psykers of both sides ask of one deck (P4).
type Demand struct {
	Deck           cards.Discipline
	Wanted, Supply int
	// MayRunShort is set if some fall of the cards leaves a psyker wanting. That
	// can be so within the supply, as not every psyker may hold every card.
	MayRunShort bool
}

func (a SetPrimary) check(g *game, side table.Side) Refusal {
	p, r := g.editable(side, a.Psyker)
	switch {
	case r.refused():
		return r
	case !slices.Contains(g.primaries(p), a.Deck):
		return Refusal{Reason: badPrimary}
	case p.Decks[0] == a.Deck:
		return Refusal{Reason: unchanged}
	}
	return Refusal{}
}

func (a SetPrimary) apply(d dealer) {
	d.edit(a.Psyker, func(p *psyker) {
		p.Decks = d.decks(p, a.Deck)
		p.resetSplit()
	})
}

func (a SetSplit) check(g *game, side table.Side) Refusal {
	p, r := g.editable(side, a.Psyker)
	switch {
	case r.refused():
		return r
	case slices.Equal(p.Split, a.Split):
		return Refusal{Reason: unchanged}
	}
	return p.checkSplit(a.Split)
}

func (a SetSplit) apply(d dealer) {
	d.edit(a.Psyker, func(p *psyker) { p.Split = slices.Clone(a.Split) })
}

// primariesOf lists the decks that a godless psyker of a type may pick from.
func primariesOf(t cards.Type) []cards.DisciplineID {
	if t.Worship != cards.GodOptional {
		return nil
	}
	return t.Secondary
}

func (g *game) primaries(p *psyker) []cards.DisciplineID {
	if p.God != "" {
		return nil
	}
	return primariesOf(g.typeOf(p))
}

// decks lists a psyker's decks in P3's order, given the primary it picked, if any.
func (g *game) decks(p *psyker, picked cards.DisciplineID) []cards.DisciplineID {
	t := g.typeOf(p)
	primary := cmp.Or(p.God, t.Primary, picked)
	if primary == "" {
		return t.Secondary
	}
	others := slices.DeleteFunc(t.Secondary, func(id cards.DisciplineID) bool { return id == primary })
	return slices.Insert(others, 0, primary)
}

func (p *psyker) resetSplit() {
	p.Split = make([]int, len(p.Decks))
	if len(p.Split) > 0 {
		p.Split[0] = p.powerCount()
	}
}

func (p *psyker) checkSplit(split []int) Refusal {
	if !slices.ContainsFunc(p.splits(), func(legal []int) bool { return slices.Equal(legal, split) }) {
		return Refusal{Reason: badSplit, Min: 1, Max: p.powerCount()}
	}
	return Refusal{}
}

// splits lists every legal split, the default first.
func (p *psyker) splits() [][]int {
	if p.powerCount() == 0 || len(p.Decks) == 0 {
		return [][]int{make([]int, len(p.Decks))}
	}
	all := partitions(p.powerCount()-1, len(p.Decks))
	for _, split := range all {
		split[0]++
	}
	return all
}

// Splits lists the values of Sheet.Split that a new psyker could have, the default
// first. It has none if the profile's type, god or mastery would be refused.
func (v PublicView) Splits(profile Profile) [][]Share { return v.SplitsWith(profile, nil) }

// SplitsWith is Splits, for a psyker whose traits may change how many powers it is dealt (G14).
func (v PublicView) SplitsWith(profile Profile, traits []armies.Trait) [][]Share {
	profile = profile.following(traits)
	if firstOf(profile.checkType(v.Cards), checkRange(badMastery, int(profile.Mastery), 1, MaxMastery)).refused() {
		return nil
	}
	g, p := &game{Cards: v.Cards}, &psyker{Traits: traits}
	g.setProfile(p, profile)
	primaries := g.primaries(p)
	if len(primaries) == 0 {
		primaries = p.Decks[:1]
	}
	var all [][]Share
	for _, primary := range primaries {
		p.Decks = g.decks(p, primary)
		for _, split := range p.splits() {
			p.Split = split
			all = append(all, g.sheet(p).Split)
		}
	}
	return all
}

// partitions lists the ways to share n cards among some decks.
func partitions(n, decks int) [][]int {
	if decks == 1 {
		return [][]int{{n}}
	}
	var all [][]int
	for first := n; first >= 0; first-- {
		for _, rest := range partitions(n-first, decks-1) {
			all = append(all, append([]int{first}, rest...))
		}
	}
	return all
}

// wants is how many cards a psyker asks of a deck.
func (p *psyker) wants(deck cards.DisciplineID) int {
	if i := slices.Index(p.Decks, deck); i >= 0 {
		return p.Split[i]
	}
	return 0
}

// demands lists the decks in demand.
func (g *game) demands() []Demand {
	var list []Demand
	for _, deck := range g.Cards.Disciplines() {
		demand := Demand{Deck: deck}
		for i := range g.Psykers {
			p := &g.Psykers[i]
			demand.Wanted += p.wants(deck.ID)
			demand.MayRunShort = demand.MayRunShort || g.mayRunShort(p, deck.ID)
		}
		if demand.Wanted > 0 {
			demand.Supply = len(g.Cards.Deck(deck.ID)) * g.Rules.sets()
			list = append(list, demand)
		}
	}
	return list
}

// mayRunShort reports whether those who can draw before p could take every copy
// of so many cards that too few are left for it.
func (g *game) mayRunShort(p *psyker, deck cards.DisciplineID) bool {
	if p.wants(deck) == 0 {
		return false
	}
	toEmpty, taken := len(g.mayHold(p, deck))-p.wants(deck)+1, 0
	for i := range g.Psykers {
		if rival := &g.Psykers[i]; rival != p && rival.wants(deck) > 0 && g.mayDrawFirst(rival, p, deck) {
			taken += min(rival.wants(deck), toEmpty)
		}
	}
	return toEmpty <= 0 || taken >= toEmpty*g.Rules.sets()
}

func (g *game) mayDrawFirst(a, b *psyker, deck cards.DisciplineID) bool {
	aPrimary, bPrimary := a.Decks[0] == deck, b.Decks[0] == deck
	if aPrimary != bPrimary && !g.Rules.Has(dealInTurn) {
		return aPrimary
	}
	return a.Mastery >= b.Mastery
}
