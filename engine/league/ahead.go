package league

import (
	"math"
	"math/bits"
	"slices"

	"warpdealer/engine/table"
)

const (
	// smallField is the most players for whom pairing looks ahead. A larger field
	// has fresh opponents for at least its first ten rounds, whatever is paired.
	smallField = 20
	// searchSteps bounds the search by a count, so that a seed's pairing does not depend on the machine.
	searchSteps = 500_000
)

// seatSet has a bit for each seat.
type seatSet uint32

func only(seat int) seatSet { return 1 << seat }

func (s seatSet) size() int { return bits.OnesCount32(uint32(s)) }

func (s seatSet) first() int { return bits.TrailingZeros32(uint32(s)) }

// rest is the set without its first seat.
func (s seatSet) rest() seatSet { return s & (s - 1) }

// planner searches for rounds in which every table is fresh: no rematch, and no
// bye out of turn.
type planner struct {
	// fresh lists whom each seat may still meet.
	fresh []seatSet
	// later is the seats of the rounds after this one.
	later seatSet
	steps int
}

// lookAhead returns the cheapest of the pairings that leave the most fresh rounds
// to follow, given the cheapest of all. It supposes that every member plays them.
func (l *League) lookAhead(seats []table.UserID, lines map[table.UserID]Standing, cost [][]int64, mate []int) []int {
	if len(l.members()) > smallField {
		return mate
	}
	p, toCome := l.planner(seats, lines), smallField
	if length := l.Length(); length > 0 {
		toCome = length - len(l.Rounds) - 1
	}
	for a, b := range mate {
		if p.fresh[a]&only(b) == 0 {
			return mate
		}
	}
	// A round at a time, so that a search that runs out of steps keeps what it has gained.
	for rounds := 1; rounds <= toCome; rounds++ {
		if p.leaves(mate, rounds) {
			continue
		}
		better := p.cheapestThatLeaves(cost, rounds)
		if better == nil {
			break
		}
		mate = better
	}
	return mate
}

// planner numbers this round's seats first, and then those who sit it out.
func (l *League) planner(seats []table.UserID, lines map[table.UserID]Standing) *planner {
	var later []table.UserID
	fewestByes := math.MaxInt
	for _, e := range l.members() {
		later, fewestByes = append(later, e.Player.ID), min(fewestByes, lines[e.Player.ID].Byes)
	}
	if len(later)%2 == 1 {
		later = append(later, nobody)
	}
	p, all, met := &planner{steps: searchSteps}, slices.Clone(seats), l.meetings()
	for _, id := range later {
		if !slices.Contains(all, id) {
			all = append(all, id)
		}
		p.later |= only(slices.Index(all, id))
	}
	p.fresh = make([]seatSet, len(all))
	for j, b := range all {
		for i, a := range all[:j] {
			if both := pairOf(a, b); met[both] == 0 && (both[0] != nobody || lines[both[1]].Byes == fewestByes) {
				p.toggle(i, j)
			}
		}
	}
	return p
}

// toggle uses up a fresh table, or gives it back.
func (p *planner) toggle(a, b int) {
	p.fresh[a] ^= only(b)
	p.fresh[b] ^= only(a)
}

// leaves reports whether so many fresh rounds can follow a fresh pairing.
func (p *planner) leaves(mate []int, rounds int) bool {
	toggleAll := func() {
		for a, b := range mate {
			p.fresh[a] ^= only(b)
		}
	}
	toggleAll()
	defer toggleAll()
	a, _ := p.hardest(p.later)
	return p.schedule(rounds, a, p.fresh[a]&p.later)
}

// hardest is the seat with the fewest fresh opponents among some seats, and those opponents.
func (p *planner) hardest(among seatSet) (seat int, opponents seatSet) {
	fewest := math.MaxInt
	for s := among; s != 0; s = s.rest() {
		if fresh := p.fresh[s.first()] & among; fresh.size() < fewest {
			seat, opponents, fewest = s.first(), fresh, fresh.size()
		}
	}
	return seat, opponents
}

// schedule reports whether so many fresh rounds exist. Their order is free, so
// seat a takes its opponents in one order only.
func (p *planner) schedule(rounds, a int, opponents seatSet) bool {
	found := rounds == 0
	for ; !found && opponents.size() >= rounds; opponents = opponents.rest() {
		b := opponents.first()
		found = p.fill(p.later&^only(a)&^only(b), func() bool { return p.schedule(rounds-1, a, opponents.rest()) })
	}
	return found
}

// fill tries the fresh pairings of some seats, until then accepts one.
func (p *planner) fill(free seatSet, then func() bool) (found bool) {
	if free == 0 {
		return then()
	}
	for a, opponents := p.hardest(free); !found && opponents != 0 && p.steps > 0; opponents = opponents.rest() {
		b := opponents.first()
		p.steps--
		p.toggle(a, b)
		found = p.fill(free&^only(a)&^only(b), then)
		p.toggle(a, b)
	}
	return found
}

// cheapestThatLeaves is the cheapest fresh pairing that so many fresh rounds can follow, or nil.
func (p *planner) cheapestThatLeaves(cost [][]int64, rounds int) (best []int) {
	mate, least := make([]int, len(cost)), int64(math.MaxInt64)
	var try func(free seatSet, spent int64)
	try = func(free seatSet, spent int64) {
		if free == 0 {
			if p.leaves(mate, rounds) {
				best, least = slices.Clone(mate), spent
			}
			return
		}
		for a, opponents := p.hardest(free); opponents != 0 && p.steps > 0; opponents = opponents.rest() {
			p.steps--
			if b := opponents.first(); spent+cost[a][b] < least {
				mate[a], mate[b] = b, a
				try(free&^only(a)&^only(b), spent+cost[a][b])
			}
		}
	}
	try(only(len(cost))-1, 0)
	return best
}
