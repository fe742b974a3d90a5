package league

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"warpdealer/engine/table"
)

// freshRoundsAfter counts, by trying everything, the most planned rounds that could
// follow one with no rematch and no bye out of turn.
func freshRoundsAfter(l *League, r Round) int {
	var ids []table.UserID
	used, lines, fewest := l.meetings(), l.tally(), len(l.Rounds)
	for _, e := range l.members() {
		ids, fewest = append(ids, e.Player.ID), min(fewest, lines[e.Player.ID].Byes)
	}
	for _, id := range ids {
		used[pairOf(id, nobody)] = lines[id].Byes - fewest
	}
	pairs := func(r Round) (all []pair) {
		for _, m := range r.Tables {
			all = append(all, pairOf(m.Players[0], m.Players[1]))
		}
		if r.Bye != nobody {
			all = append(all, pairOf(r.Bye, nobody))
		}
		return all
	}
	var rounds [][]pair
	everyRound(ids, Round{}, func(r Round) {
		if all := pairs(r); !slices.ContainsFunc(all, func(p pair) bool { return used[p] > 0 }) {
			rounds = append(rounds, all)
		}
	})
	var most func(played []pair, rounds [][]pair) int
	most = func(played []pair, rounds [][]pair) (n int) {
		rounds = slices.DeleteFunc(slices.Clone(rounds), func(next []pair) bool {
			return slices.ContainsFunc(next, func(p pair) bool { return slices.Contains(played, p) })
		})
		for i, next := range rounds {
			n = max(n, 1+most(next, rounds[i+1:]))
		}
		return n
	}
	return min(most(pairs(r), rounds), l.Planned-len(l.Rounds)-1)
}

// playAtRandom pairs a round and gives it random results.
func playAtRandom(tb testing.TB, l *League, random *rand.Rand) {
	r, err := l.Pair(random.Uint64())
	must(tb, err)
	for i := range r.Tables {
		must(tb, l.Record(len(l.Rounds), i+1, Score{Result: results[random.IntN(3)]}))
	}
}

func hasRematch(l *League) bool { return len(l.meetings()) < len(l.fixtures()) }

func TestASmallFieldPlaysEveryoneBeforeAnyRematch(t *testing.T) {
	t.Parallel()
	for n := 3; n <= 14; n++ {
		cycle := n - 1 + n%2
		for seed := range uint64(12) {
			l, random := enter(t, Swiss, n), rand.New(rand.NewPCG(seed, 0))
			l.Planned = []int{0, cycle, cycle - 1}[seed%3]
			for len(l.Rounds) < cycle && !l.Finished() {
				playAtRandom(t, l, random)
			}
			if hasRematch(l) || slices.ContainsFunc(l.Standings(), func(s Standing) bool { return s.Byes > 1 }) {
				t.Errorf("%d players, seed %d: a rematch or a second bye in %v", n, seed, l.Rounds)
			}
		}
	}
}

func TestClubmatesAreApartInRoundOne(t *testing.T) {
	t.Parallel()
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 1))
		n, format := 2+random.IntN(24), []Format{Swiss, RoundRobin}[seed%2]
		l, sizes, largest := enter(t, format, n), map[string]int{}, 0
		for i := range l.Entrants {
			if club := []string{"", "Leeds", "Leeds", "York"}[random.IntN(4)]; club != "" {
				l.Entrants[i].Club = club
				sizes[club]++
				largest = max(largest, sizes[club])
			}
		}
		together := 0
		for _, m := range play(t, l).Tables {
			if a, b := l.Entrants[l.index(m.Players[0])], l.Entrants[l.index(m.Players[1])]; a.Club != "" && a.Club == b.Club {
				together++
			}
		}
		if want := max(largest-(n+1)/2, 0); together != want {
			t.Errorf("seed %d: %d tables of clubmates, want %d", seed, together, want)
		}
		for format == RoundRobin && !l.Finished() {
			play(t, l)
		}
		if hasRematch(l) {
			t.Errorf("seed %d: the round robin has a rematch", seed)
		}
	}
}

func TestChallengesAreNoMeetings(t *testing.T) {
	t.Parallel()
	l := enter(t, Swiss, 4)
	play(t, l)
	play(t, l)
	last, err := stored(t, l).Pair(1)
	must(t, err)
	l.Challenges = last.Tables
	if play(t, l); len(l.meetings()) != 6 {
		t.Errorf("not everyone has met: %v", l.Rounds)
	}
}

// BenchmarkLookAhead plays open-ended seasons, with and without absences, and reports
// the slowest round and the share of seasons that had a rematch.
func BenchmarkLookAhead(b *testing.B) {
	for _, n := range []int{6, 8, 10, 11, 12, 16, smallField} {
		for absent := range 2 {
			b.Run(strconv.Itoa(n)+"players"+strconv.Itoa(absent)+"absent", func(b *testing.B) {
				random, slowest, rematches := rand.New(rand.NewPCG(1, 2)), 0.0, 0.0
				for b.Loop() {
					l := enter(b, Swiss, n)
					for range n - 1 + n%2 {
						must(b, l.SitOut(player(random.IntN(n)).ID, absent > 0))
						began := b.Elapsed()
						playAtRandom(b, l, random)
						slowest = max(slowest, (b.Elapsed() - began).Seconds())
					}
					if hasRematch(l) {
						rematches++
					}
				}
				b.ReportMetric(slowest*1000, "slowest-ms")
				b.ReportMetric(rematches/float64(b.N), "rematch-rate")
			})
		}
	}
}
