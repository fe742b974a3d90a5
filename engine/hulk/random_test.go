package hulk

import (
	"encoding/json"
	"errors"
	"flag"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpdealer/engine/table"
)

// TestMain makes the random games the same on every run. Explore others with
// -rapid.seed=0 -rapid.checks=1000.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "40000"), flag.Set("rapid.checks", "12")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const stepsPerGame = 200

func encode[T any](t rapid.TB, v T) string {
	t.Helper()
	data, err := json.Marshal(v)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// same is equal, but quick when nothing is wrong.
func same[T any](t rapid.TB, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		equal(t, got, want)
	}
}

// randomGame plays to an ending, and calls check after each accepted input.
func randomGame(t rapid.TB, seed uint64, check func(*sitting)) *sitting {
	w, s := newWalk(seed), sitDown(t, table.Secret{byte(seed)})
	for range stepsPerGame {
		before, old, in := encode(t, s.state()), s.Table, w.next(s)
		next, entry, err := s.Apply(in, s.past)
		same(t, encode(t, s.state()), before)
		switch {
		case err == nil:
			s.keep(next, entry)
			check(s)
		case !errors.As(err, new(Refusal)) && !errors.As(err, new(table.Refusal)), !reflect.DeepEqual(next, old):
			t.Fatalf("%T%+v is not cleanly refused: %v", in.Action, in.Action, err)
		}
	}
	s.must(t, by(Marines, table.Concede{}))
	return s
}

func randomGames(t *testing.T, check func(*rapid.T, *sitting)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		randomGame(t, rapid.Uint64().Draw(t, "seed"), func(s *sitting) { check(t, s) })
	})
}

func TestEveryTokenIsInExactlyOnePlace(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, s *sitting) {
		g := s.state()
		if g.Stage == StageSetup {
			return
		}
		for ambush, full := range map[bool]bag{false: g.Mission.bag(), true: g.Mission.ambushBag()} {
			all := slices.Concat(g.bagOf(ambush).Left, g.bagOf(ambush).Used)
			for _, b := range g.Blips {
				if b.Ambush == ambush {
					all = append(all, b.Token)
				}
			}
			same(t, slices.Sorted(slices.Values(all)), slices.Sorted(slices.Values(full.Left)))
		}
		if min(g.pointsLeft(), g.Points.Spent, g.Forces.Sergeants, g.Forces.Captains) < 0 || slices.ContainsFunc(g.Psykers, func(p Psyker) bool { return p.Psi < 0 }) {
			t.Fatalf("something is overdrawn in %+v", g)
		}
		for _, gun := range g.Shooting.Guns {
			if load := gun.Weapon.Profile().load; gun.Left < 0 || gun.Left+gun.Fired > load*(1+gun.Reloads) {
				t.Fatalf("ammunition is overdrawn in %+v", gun)
			}
		}
	})
}

func TestWhatTheViewsOfferIsAccepted(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, s *sitting) {
		for _, in := range offered(s) {
			if _, _, err := s.Apply(in, s.past); err != nil {
				t.Fatalf("%T%+v: %v", in.Action, in.Action, err)
			}
		}
	})
}

func TestStatesSurviveJSONAndLaterPlayLeavesThemAlone(t *testing.T) {
	t.Parallel()
	codec := table.NewCodec(Ruleset())
	rapid.Check(t, func(t *rapid.T) {
		written := map[table.Seq]string{}
		s := randomGame(t, rapid.Uint64().Draw(t, "seed"), func(s *sitting) { written[s.View().Seq] = encode(t, s.state()) })
		for seq := table.Seq(2); written[seq] != ""; seq++ {
			read, err := codec.DecodeGame([]byte(written[seq]))
			if err != nil {
				t.Fatal(err)
			}
			same(t, read, s.states[seq])
		}
	})
}

func verify(t *testing.T, s *sitting) []table.Entry {
	t.Helper()
	record, err := table.NewCodec(Ruleset()).Record(s.Table, s.log)
	if err != nil {
		t.Fatal(err)
	}
	report, err := table.Verify(record, Ruleset())
	if err != nil || !report.Replayed {
		t.Fatalf("replayed %t, error %v", report.Replayed, err)
	}
	for i, entry := range report.Log {
		same(t, entry.Events, s.log[i].Events)
	}
	return report.Log
}

func TestRandomGamesUseEveryActionAndTheirRecordsVerify(t *testing.T) {
	t.Parallel()
	used := map[reflect.Type]bool{}
	for seed := range uint64(20) {
		for _, entry := range verify(t, randomGame(t, seed, func(*sitting) {})) {
			used[reflect.TypeOf(entry.Action)] = true
		}
	}
	for _, a := range append(Ruleset().Actions, table.Undo{}, table.Agree{}, table.Decline{}, table.TimeOut{}) {
		if _, onlyDice := a.(table.Procedure); !onlyDice && !used[reflect.TypeOf(a)] {
			t.Errorf("no game made a %T", a)
		}
	}
}

func TestAnEmptyListIsNoChangeOfMission(t *testing.T) {
	t.Parallel()
	rig{New().(*game), t}.refuses(Marines, SetMission{Mission: Mission{Sergeants: 2, Librarians: []int{}}}, errUnchanged)
}
