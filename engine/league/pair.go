package league

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"warpdealer/engine/table"
)

// nobody is the opponent of the player who has the bye.
const nobody table.UserID = ""

// Pair makes the next round, appends it and ends every sit-out. Table 1 has
// the highest score. In order of importance, it seeks:
//
//  1. the fewest rematches (open and void matches count as meetings);
//  2. a bye for someone who has had the fewest;
//  3. in a small field, the most later rounds that need no rematch or second bye;
//  4. rematches between those who have met least often;
//  5. in round 1, the fewest tables of clubmates;
//  6. in Swiss, a bye for the lowest score, and then the closest scores;
//     in round robin, the circle's schedule.
//
// Challenges are no meetings, or a player could use one to
// avoid an opponent, and two could spoil the others' schedule.
//
// The seed decides between pairings that are equally good. At each table, the
// first side goes to whoever is more owed it, since a game's sides may differ.
func (l *League) Pair(seed uint64) (Round, error) {
	if l.Finished() {
		return Round{}, ErrFinished
	}
	seats := l.Present()
	if len(seats) < 2 {
		return Round{}, ErrTooFew
	}
	lines := l.tally()
	rand.New(rand.NewPCG(seed, uint64(len(l.Rounds)))).Shuffle(len(seats), func(i, j int) {
		seats[i], seats[j] = seats[j], seats[i]
	})
	slices.SortStableFunc(seats, func(a, b table.UserID) int { return cmp.Compare(lines[b].Points, lines[a].Points) })
	if len(seats)%2 == 1 {
		seats = append(seats, nobody)
	}

	var round Round
	firsts, cost := l.firsts(), l.costs(seats, lines)
	for i, j := range l.lookAhead(seats, lines, cost, cheapest(cost)) {
		switch {
		case j < i:
		case seats[j] == nobody:
			round.Bye = seats[i]
		case firsts[seats[i]] > firsts[seats[j]]:
			round.Tables = append(round.Tables, Match{Players: table.BySide[table.UserID]{seats[j], seats[i]}})
		default:
			round.Tables = append(round.Tables, Match{Players: table.BySide[table.UserID]{seats[i], seats[j]}})
		}
	}
	l.Begin(round)
	return round, nil
}

// firsts counts each player's games on the first side, less those on the second.
func (l *League) firsts() map[table.UserID]int {
	count := map[table.UserID]int{}
	for _, round := range l.Rounds {
		for _, m := range round.Tables {
			count[m.Players[table.First]]++
			count[m.Players[table.Second]]--
		}
	}
	return count
}

// Present lists those whom the next round would pair.
func (l *League) Present() []table.UserID {
	var ids []table.UserID
	for _, e := range l.members() {
		if !e.SittingOut {
			ids = append(ids, e.Player.ID)
		}
	}
	return ids
}

// Length is the number of rounds that the league is set to run, or zero if it
// is open-ended. A round robin's cycle grows with late arrivals.
func (l *League) Length() int {
	if l.Planned > 0 || l.Format != RoundRobin {
		return l.Planned
	}
	return max(len(l.circle())-1, 1)
}

// Finished reports whether the last round has been paired. A cycle that has
// lost players ends early, once all those who remain have met.
func (l *League) Finished() bool {
	if n := l.Length(); n > 0 && len(l.Rounds) >= n || l.InFinal() {
		return true
	}
	return l.Format == RoundRobin && l.Planned == 0 && l.allHaveMet()
}

func (l *League) allHaveMet() bool {
	members, met := l.members(), l.meetings()
	for i, a := range members {
		for _, b := range members[:i] {
			if met[pairOf(a.Player.ID, b.Player.ID)] == 0 {
				return false
			}
		}
	}
	return len(members) >= 2
}
