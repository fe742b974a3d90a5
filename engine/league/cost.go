package league

import (
	"slices"
	"strings"

	"warpdealer/engine/table"
)

// The price of each flaw in a pairing. Each is more than all the lesser flaws
// of a round of MaxPlayers can add up to, so the cheapest round has them in
// strict order of importance.
const (
	perByeLevel  int64 = 1 << 17 // above 32 tables, each 63 levels apart, squared
	perMeeting         = perByeLevel << 7
	perPastBye         = perMeeting << 15
	perRematch         = perPastBye << 10
	perClubmates       = perMeeting // only in round 1, which has no rematch
	longestCount       = 1<<10 - 1  // meetings or byes beyond this are all alike
)

// pair is two players in either order. A bye is a pair with nobody.
type pair [2]table.UserID

func pairOf(a, b table.UserID) pair { return pair{min(a, b), max(a, b)} }

// costs prices every table that could be made from the seats, of which only
// the last may be nobody.
func (l *League) costs(seats []table.UserID, lines map[table.UserID]Standing) [][]int64 {
	met, due, level := l.meetings(), l.scheduled(), levels(seats, lines)
	clubs := map[table.UserID]string{}
	if len(l.Rounds) == 0 {
		for _, e := range l.Entrants {
			clubs[e.Player.ID] = e.Club
		}
	}
	cost := make([][]int64, len(seats))
	for j, b := range seats {
		cost[j] = make([]int64, len(seats))
		for i, a := range seats[:j] {
			var c int64
			if b == nobody {
				c = perPastBye * int64(min(lines[a].Byes, longestCount))
			} else if n := met[pairOf(a, b)]; n > 0 {
				c = perRematch + perMeeting*int64(min(n, longestCount))
			}
			if clubs[a] != "" && strings.EqualFold(clubs[a], clubs[b]) {
				c += perClubmates
			}
			switch {
			case l.Format == RoundRobin:
				if !due[pairOf(a, b)] {
					c++
				}
			case b == nobody:
				c += perByeLevel * level[a]
			default:
				// Squared, so that two near misses beat the leader meeting the last.
				c += (level[a] - level[b]) * (level[a] - level[b])
			}
			cost[i][j], cost[j][i] = c, c
		}
	}
	return cost
}

// levels gives each player the number of different scores below theirs, which
// keeps costs small whatever a win is worth.
func levels(seats []table.UserID, lines map[table.UserID]Standing) map[table.UserID]int64 {
	var scores []int
	for _, id := range seats {
		if id != nobody {
			scores = append(scores, lines[id].Points)
		}
	}
	slices.Sort(scores)
	scores = slices.Compact(scores)
	level := map[table.UserID]int64{}
	for _, id := range seats {
		level[id] = int64(slices.Index(scores, lines[id].Points))
	}
	return level
}

func (l *League) meetings() map[pair]int {
	met := map[pair]int{}
	for _, round := range l.Rounds {
		for _, m := range round.Tables {
			met[pairOf(m.Players[table.First], m.Players[table.Second])]++
		}
	}
	return met
}

// circle is a round robin's even number of places. Those who left keep theirs,
// so that the others' schedule holds.
func (l *League) circle() []table.UserID {
	var ids []table.UserID
	for _, e := range l.Entrants {
		ids = append(ids, e.Player.ID)
	}
	if len(ids)%2 == 1 {
		ids = append(ids, nobody)
	}
	return ids
}

// scheduled is the next round by the circle method: one place stays still
// while the rest turn by a step each round.
func (l *League) scheduled() map[pair]bool {
	ids, rounds := l.circle(), l.Rounds
	if len(rounds) > 0 {
		ids = startingWith(rounds[0], ids)
	}
	n := len(ids) - 1
	turn := len(rounds) % n
	due := map[pair]bool{pairOf(ids[n], ids[turn]): true}
	for k := 1; k <= n/2; k++ {
		due[pairOf(ids[(turn+k)%n], ids[(turn+n-k)%n])] = true
	}
	return due
}

// startingWith rearranges a circle so that its first round is the one that was
// played, which may have kept clubmates apart.
func startingWith(first Round, circle []table.UserID) []table.UserID {
	opponent := map[table.UserID]table.UserID{first.Bye: nobody, nobody: first.Bye}
	for _, m := range first.Tables {
		opponent[m.Players[table.First]], opponent[m.Players[table.Second]] = m.Players[table.Second], m.Players[table.First]
	}
	ids, n := slices.Clone(circle), len(circle)-1
	for k := range len(ids) / 2 {
		other, played := opponent[ids[k]]
		at := slices.Index(ids, other)
		if !played || at <= k || at > n-k {
			return circle // the field has changed
		}
		ids[at], ids[n-k] = ids[n-k], ids[at]
	}
	return ids
}
