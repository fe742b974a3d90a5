package league

import (
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"warpdealer/engine/table"
)

func TestAKnockoutEndsWithOneChampion(t *testing.T) {
	scores := []Score{{Result: table.WonBy(table.First)}, {Result: table.WonBy(table.Second)}, {Result: table.Drawn}, {}, {BothAbsent: true}}
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		top := 2 << random.IntN(3)
		l := enter(t, Swiss, top+1+random.IntN(4))
		play(t, l)
		must(t, l.Leave(player(random.IntN(top)).ID))
		before := l.tally()
		field := slices.DeleteFunc(l.Standings(), func(s Standing) bool { return s.Left })
		lots, err := l.StartFinal(top, seed)
		must(t, err)
		seeds := l.Seeds()
		for i, id := range seeds {
			if at := slices.IndexFunc(field, func(s Standing) bool { return s.Player.ID == id }); at < 0 || field[at].Rank != field[i].Rank {
				t.Fatalf("seed %d: %s is seeded %d", seed, id, i+1)
			}
		}
		if len(field) > top && field[top].Rank == field[top-1].Rank && lots[len(lots)-1][0].Rank != field[top].Rank {
			t.Fatalf("seed %d: no lots were told for the tie at the cut", seed)
		}
		if _, err := l.Pair(seed); !errors.Is(err, ErrFinished) {
			t.Fatalf("seed %d: an ordinary round in the final: %v", seed, err)
		}
		alive := slices.Clone(seeds)
		for len(alive) > 1 {
			round := len(l.Rounds)
			if len(l.Open()) > 0 && !errors.Is(l.Advance(), ErrUndecided) || 2*len(l.Tables(round)) != len(alive) {
				t.Fatalf("seed %d: round %d is wrong", seed, round)
			}
			for i, m := range l.Tables(round) {
				high, low := slices.Index(seeds, m.Players[0]), slices.Index(seeds, m.Players[1])
				if !slices.Contains(alive, m.Players[0]) || !slices.Contains(alive, m.Players[1]) || high > low ||
					len(alive) == top && high+low != top-1 || len(alive) > 2 && low == 1 {
					t.Fatalf("seed %d: seeds %d and %d meet among %d", seed, high+1, low+1, len(alive))
				}
				if m.Score == nil {
					must(t, l.Record(round, i+1, scores[random.IntN(len(scores))]))
				}
			}
			for _, m := range l.Tables(round) {
				out := m.Players[table.Second]
				if m.Score.Result == table.WonBy(table.Second) {
					out = m.Players[table.First]
				}
				alive = slices.DeleteFunc(alive, func(id table.UserID) bool { return id == out })
			}
			if l = stored(t, l); len(alive) > 1 {
				advanceAndCheck(t, l, alive[random.IntN(len(alive))], random.IntN(4) == 0)
			}
		}
		placings := l.Placings()
		if champion, _ := l.Champion(); champion != alive[0] || placings[0].Player.ID != champion || placings[top].Rank != top+1 {
			t.Fatalf("seed %d: champion %s, want %s, in %+v", seed, champion, alive[0], placings)
		}
		if !errors.Is(l.Advance(), ErrFinished) || !reflect.DeepEqual(l.tally(), before) {
			t.Fatalf("seed %d: the final goes on, or has changed the tally", seed)
		}
	}
}

// advanceAndCheck pairs the next round, perhaps after a player leaves, and tries to correct the last.
func advanceAndCheck(t *testing.T, l *League, leaver table.UserID, leaves bool) {
	t.Helper()
	if leaves {
		_ = l.Leave(leaver) // they may have left already
	}
	must(t, l.Advance())
	for _, f := range l.Open() {
		if leaves && slices.Contains(f.Players[:], leaver) {
			t.Fatalf("%s has left, and has a table", leaver)
		}
	}
	round := len(l.Rounds) - 1
	through := l.Tables(round)[0].Score.through()
	if err := l.Record(round, 1, Score{Result: table.WonBy(through.Other())}); !errors.Is(err, ErrAdvanced) {
		t.Fatalf("another winner after the next round was paired: %v", err)
	}
	must(t, l.Record(round, 1, Score{Result: table.WonBy(through), Points: table.BySide[int]{3, 3}}))
}
