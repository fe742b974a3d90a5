package psychic

import (
	"slices"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Weapon is a kind of force weapon, which stores Force cards (G1).
type Weapon string

// The weapons. OtherWeapon stores what its owner says.
const (
	sword        Weapon = "sword"
	axe          Weapon = "axe"
	witchBlade   Weapon = "witch-blade"
	singingSpear Weapon = "singing-spear"
	rod          Weapon = "rod"
	OtherWeapon  Weapon = "other"
)

// MaxStored is a number of Force cards that any declared store may hold.
//
// Deprecated: a store may hold the whole warp deck, [MaxDraw].
const MaxStored = 10

// Weapons lists those whose capacity is known.
func Weapons() []Weapon { return []Weapon{sword, axe, witchBlade, singingSpear, rod} }

// Stored is some Force cards in one psyker's weapon.
type Stored struct {
	Psyker PsykerID `json:"psyker"`
	Cards  int      `json:"cards"`
}

// Charge is Stored as the table is told it.
type Charge struct {
	Psyker PsykerRef `json:"psyker"`
	Cards  int       `json:"cards"`
}

// SpendStored spends stored cards in hand-to-hand, at any time.
type SpendStored struct {
	table.IsAction
	Stored
}

// FillFirst puts an own psyker's weapon at the front of the order of filling.
type FillFirst struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
}

// ForceStored is what a weapon took from the hand, and now Holds.
type ForceStored struct {
	table.IsFact
	Charge
	Holds int `json:"holds"`
}

// StoredSpent is what was spent in hand-to-hand, and what the weapon still Holds.
type StoredSpent ForceStored

// StoredLost is what a dead bearer's, a changed or a drained weapon discarded.
type StoredLost ForceStored

// FillOrderSet is the order in which a side's weapons are now filled.
type FillOrderSet struct {
	table.IsFact
	Psykers []PsykerRef `json:"psykers"`
}

// fillOrder lists a side's able weapon bearers: those that it put first, then the strongest.
func (g *game) fillOrder(side table.Side) []*psyker {
	order := slices.DeleteFunc(g.strongest(side), func(p *psyker) bool { return p.capacityAtEnd() == 0 })
	slices.SortStableFunc(order, func(a, b *psyker) int { return b.FillRank - a.FillRank })
	return order
}

func (d dealer) fillWeapons(side table.Side) {
	for _, p := range d.fillOrder(side) {
		if n := min(p.capacityAtEnd()-p.Stored, d.Hands[side].Count(cards.Force)); n > 0 {
			d.store(p, n)
		}
	}
}

// release moves cards from a weapon to the discards.
func (g *game) release(p *psyker, n int) Charge {
	p.Stored -= n
	g.Discards.Add(cards.Force, n)
	return Charge{p.PsykerRef, n}
}

// discardExcess discards the cards that a weapon holds beyond room.
func (d dealer) discardExcess(p *psyker, room int) {
	if p.Stored > room {
		d.Tell(StoredLost{Charge: d.release(p, p.Stored-room), Holds: room})
	}
}

// charges lists the stored cards that a side can use now.
func (g *game) charges(side table.Side) (list []Charge, total int) {
	for i := range g.Psykers {
		if p := &g.Psykers[i]; p.Side == side && p.Stored > 0 && p.able() {
			list, total = append(list, Charge{p.PsykerRef, p.Stored}), total+p.Stored
		}
	}
	return list, total
}

func (s Stored) check(g *game, side table.Side) Refusal {
	p, r := g.ownPsyker(side, s.Psyker)
	if r.refused() {
		return r
	}
	if s.Cards < 1 || s.Cards > p.Stored {
		return Refusal{Reason: notStored, Psyker: p.PsykerRef, Have: p.Stored}
	}
	return p.checkAble()
}

// checkSources vets the part of a payment that comes from weapons, and adds it up.
func (g *game) checkSources(side table.Side, sources []Stored) (int, Refusal) {
	total := 0
	for i, s := range sources {
		for _, earlier := range sources[:i] {
			if earlier.Psyker == s.Psyker {
				s.Cards += earlier.Cards
			}
		}
		if r := firstOf(sources[i].check(g, side), s.check(g, side)); r.refused() {
			return 0, r
		}
		total += sources[i].Cards
	}
	return total, Refusal{}
}

func (a SpendStored) apply(d dealer) {
	p := d.psyker(a.Psyker)
	charge := d.release(p, a.Cards)
	d.Tell(StoredSpent{Charge: charge, Holds: p.Stored})
	d.recheckMover()
}

func (a FillFirst) check(g *game, side table.Side) Refusal {
	p, r := g.ownPsyker(side, a.Psyker)
	if r.refused() {
		return r
	}
	switch slices.Index(g.fillOrder(side), p) {
	case -1:
		return firstOf(p.checkAble(), Refusal{Reason: noWeapon, Psyker: p.PsykerRef})
	case 0:
		return Refusal{Reason: unchanged}
	}
	return Refusal{}
}

func (a FillFirst) apply(d dealer) {
	first := d.psyker(a.Psyker)
	for i := range d.Psykers {
		first.FillRank = max(first.FillRank, d.Psykers[i].FillRank)
	}
	first.FillRank++
	var order []PsykerRef
	for _, p := range d.fillOrder(d.Side()) {
		order = append(order, p.PsykerRef)
	}
	d.Tell(FillOrderSet{Psykers: order})
}

// maxSources bounds the ways to pay that Sources lists: twenty weapons would have
// more than anyone could read. The rules accept the others too.
const maxSources = 24

// Sources lists a cast once for each way to share its Force cards between the hand
// and the weapons, the most from the hand first.
func (v SideView) Sources(c Cast) []Cast {
	var all []Cast
	var share func(left int, weapons []Charge, taken []Stored, quota int)
	share = func(left int, weapons []Charge, taken []Stored, quota int) {
		if left == 0 {
			c.Stored = slices.Clone(taken)
			all = append(all, c)
			return
		}
		for i, w := range weapons {
			for n := min(left, w.Cards); n > 0 && len(all) < quota; n-- {
				share(left-n, weapons[i+1:], append(taken, Stored{w.Psyker.ID, n}), quota)
			}
		}
	}
	for stored := max(c.Force-v.Hand.Count(cards.Force), 0); stored <= c.Force; stored++ {
		// Each number of stored cards gets at least one way.
		share(stored, spendableBy(c.Power.Psyker, v.Charges, v.Reserved), nil, max(len(all)+1, maxSources-(c.Force-stored)))
	}
	return all
}

// fromWeapons takes n cards from the weapons, in order.
func fromWeapons(charges []Charge, n int) []Stored {
	var taken []Stored
	for _, c := range charges {
		if take := min(n, c.Cards); take > 0 {
			taken, n = append(taken, Stored{c.Psyker.ID, take}), n-take
		}
	}
	return taken
}
