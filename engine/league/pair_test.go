package league

import (
	"errors"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"warpdealer/engine/table"
)

var results = []table.Result{table.FirstWon, table.SecondWon, table.Drawn, table.NoResult}

// check runs a property on a fixed run of seeds.
func check(t *testing.T, seeds int, property func(*rapid.T)) {
	t.Helper()
	run := rapid.Custom(func(rt *rapid.T) bool {
		// Example would swallow a panic and draw again.
		defer func() {
			if r := recover(); r != nil {
				t.Fatalf("panic: %v", r)
			}
		}()
		property(rt)
		return true
	})
	for seed := range seeds {
		run.Example(seed)
	}
}

// evening makes random changes to the roster, and scores most open matches.
func evening(rt *rapid.T, l *League, most int) {
	for range rapid.IntRange(0, 3).Draw(rt, "changes") {
		p := player(rapid.IntRange(0, most-1).Draw(rt, "who"))
		// Refusals are part of the mix.
		switch rapid.IntRange(0, 2).Draw(rt, "change") {
		case 0:
			_ = l.Join(p)
		case 1:
			_ = l.Leave(p.ID)
		default:
			_ = l.SitOut(p.ID, true)
		}
	}
	for _, f := range l.Open() {
		if i := rapid.IntRange(0, len(results)).Draw(rt, "result"); i < len(results) {
			_ = l.Record(f.Round, f.Table, Score{Result: results[i]})
		}
	}
}

// season plays random rounds, and shows each to judge with the league before it.
func season(t *testing.T, rt *rapid.T, most, rounds int, judge func(before *League, r Round)) {
	format := rapid.SampledFrom([]Format{Swiss, RoundRobin}).Draw(rt, "format")
	// Scrambled, since rapid favours small numbers.
	l := enter(t, format, 2+int(rapid.Uint64().Draw(rt, "players")*7919%uint64(most-1)))
	l.Planned = rounds
	for range rounds {
		evening(rt, l, most)
		before, twin, seed := stored(t, l), stored(t, l), rapid.Uint64().Draw(rt, "seed")
		r, err := l.Pair(seed)
		if len(before.Present()) < 2 && errors.Is(err, ErrTooFew) {
			continue
		}
		must(t, err)
		if again, _ := twin.Pair(seed); !reflect.DeepEqual(r, again) {
			t.Fatalf("one seed gave %v and %v", r, again)
		}
		judge(before, r)
	}
}

// flaws scores a round, gravest flaw first, without using the package's costs.
func flaws(l *League) func(Round) []int {
	met, lines := map[table.BySide[table.UserID]]int{}, map[table.UserID]Standing{}
	for _, f := range l.fixtures() {
		met[f.Players]++
		met[table.BySide[table.UserID]{f.Players[1], f.Players[0]}]++
	}
	for _, s := range l.Standings() {
		lines[s.Player.ID] = s
	}
	level := map[table.UserID]int{}
	for _, a := range l.Present() {
		below := map[int]bool{}
		for _, b := range l.Present() {
			if lines[b].Points < lines[a].Points {
				below[lines[b].Points] = true
			}
		}
		level[a] = len(below)
	}
	return func(r Round) []int {
		var rematches, meetings, gaps int
		for _, m := range r.Tables {
			gap := level[m.Players[0]] - level[m.Players[1]]
			rematches, meetings, gaps = rematches+min(met[m.Players], 1), meetings+met[m.Players], gaps+gap*gap
		}
		if l.Format == RoundRobin {
			return []int{rematches, lines[r.Bye].Byes, meetings}
		}
		return []int{rematches, lines[r.Bye].Byes, meetings, lines[r.Bye].Points, gaps}
	}
}

func everyRound(ids []table.UserID, r Round, visit func(Round)) {
	if len(ids) == 0 {
		visit(r)
		return
	}
	if len(ids)%2 == 1 {
		everyRound(ids[1:], Round{Tables: r.Tables, Bye: ids[0]}, visit)
	}
	for j := 1; j < len(ids); j++ {
		m := Match{Players: table.BySide[table.UserID]{ids[0], ids[j]}}
		everyRound(slices.Concat(ids[1:j], ids[j+1:]), Round{Tables: append(r.Tables, m), Bye: r.Bye}, visit)
	}
}

func TestNoPairingIsBetter(t *testing.T) {
	t.Parallel()
	check(t, 150, func(rt *rapid.T) {
		season(t, rt, 8, 12, func(before *League, r Round) {
			of := flaws(before)
			got := of(r)
			everyRound(before.Present(), Round{}, func(other Round) {
				// Only a later round's sake excuses a flaw, and never a rematch or a bye out of turn.
				if slices.Compare(of(other), got) < 0 &&
					(slices.Compare(of(other)[:2], got[:2]) < 0 || freshRoundsAfter(before, other) >= freshRoundsAfter(before, r)) {
					t.Fatalf("%v has flaws %v, but %v only %v", r, got, other, of(other))
				}
			})
		})
	})
}

func TestEveryonePresentIsSeatedOnce(t *testing.T) {
	t.Parallel()
	check(t, 40, func(rt *rapid.T) {
		season(t, rt, MaxPlayers, 6, func(before *League, r Round) {
			var seated []table.UserID
			if r.Bye != nobody {
				seated = append(seated, r.Bye)
			}
			for _, m := range r.Tables {
				seated = append(seated, m.Players[:]...)
			}
			want := slices.Sorted(slices.Values(before.Present()))
			if slices.Sort(seated); !slices.Equal(seated, want) {
				t.Fatalf("seated %v, want %v", seated, want)
			}
			// By Dirac's theorem, a fresh pairing exists while nobody has met half the field.
			if 2*(len(before.Rounds)+1) <= len(want) && flaws(before)(r)[0] > 0 {
				t.Fatalf("needless rematch in %v", r)
			}
		})
	})
}

func TestRoundRobinCompletesItsCycle(t *testing.T) {
	t.Parallel()
	for _, n := range []int{2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 17, 30, 63, 64} {
		l := enter(t, RoundRobin, n)
		for !l.Finished() {
			play(t, l)
		}
		if tables := n * (n - 1) / 2; len(l.Rounds) != n-1+n%2 || len(l.fixtures()) != tables || len(l.meetings()) != tables {
			t.Errorf("%d players: %d rounds, %d tables, %d pairs", n, len(l.Rounds), len(l.fixtures()), len(l.meetings()))
		}
		for _, s := range l.Standings() {
			if s.Byes != n%2 {
				t.Errorf("%d players: %s had %d byes", n, s.Player.ID, s.Byes)
			}
		}
	}
}

func TestTheLeaderDoesNotKeepTheFirstSide(t *testing.T) {
	t.Parallel()
	l, leader := enter(t, Swiss, 2), player(0).ID
	firsts := 0
	for n := 1; n <= 6; n++ {
		round, err := l.Pair(1)
		must(t, err)
		side := table.Second
		if round.Tables[0].Players[table.First] == leader {
			side, firsts = table.First, firsts+1
		}
		must(t, l.Record(n, 1, Score{Result: table.WonBy(side)}))
	}
	if firsts != 3 {
		t.Errorf("the leader had the first side in %d games of 6", firsts)
	}
}

func TestSeedShufflesEquals(t *testing.T) {
	t.Parallel()
	byes := map[table.UserID]bool{}
	for seed := range uint64(50) {
		r, err := enter(t, Swiss, 5).Pair(seed)
		must(t, err)
		byes[r.Bye] = true
	}
	if len(byes) != 5 {
		t.Errorf("only %v ever had the first bye", byes)
	}
}

func BenchmarkPair64(b *testing.B) {
	for _, round := range []int{1, 6, 32, 62, 70} {
		b.Run("round"+strconv.Itoa(round), func(b *testing.B) {
			l := enter(b, Swiss, MaxPlayers)
			for range round - 1 {
				play(b, l)
			}
			for b.Loop() {
				_, err := l.Pair(1)
				must(b, err)
				l.Rounds = l.Rounds[:round-1]
			}
		})
	}
}
