package psychic

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

// TestMain makes the random games the same on every run. Explore others with
// -rapid.seed=0 -rapid.checks=1000.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "40000"), flag.Set("rapid.checks", "25")); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

const stepsPerGame = 50

// randomGames calls check before each step of some random games.
func randomGames(t *testing.T, check func(*rapid.T, walk, sitting)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		w := newWalk(t)
		s := w.dealt(t)
		for range stepsPerGame {
			check(t, w, s)
			s, _, _ = s.play(w.next(s))
		}
	})
}

func TestEveryCardIsAlwaysInExactlyOnePlace(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, _ walk, s sitting) {
		g := s.state()
		var all cards.Pile
		for _, pile := range []cards.Pile{g.Deck, g.Discards, g.Hands[alice], g.Hands[bob]} {
			if slices.Min(pile[:]) < 0 {
				t.Fatalf("a pile is overdrawn: %v", pile)
			}
			pile.MoveAll(&all)
		}
		for _, p := range g.Psykers {
			if all.Add(cards.Force, p.Stored); p.Stored < 0 || p.Stored > p.capacity() || p.State == Dead && p.Stored > 0 {
				t.Fatalf("%+v stores too much or too little", p)
			}
		}
		if g.Stage != StageSetup && all != g.Rules.warpDeck() {
			t.Fatalf("the warp cards are %v", all)
		}
		copies := map[cards.ID]int{}
		for _, p := range g.Psykers {
			own := map[cards.ID]bool{}
			for _, pw := range p.Powers {
				card, known := g.Cards.Card(pw.Card)
				if !pw.Extra {
					copies[pw.Card]++
				}
				if !known || own[pw.Card] && !pw.Lost || copies[pw.Card] > g.Rules.sets() || !card.HeldBy(p.Type) {
					t.Fatalf("%+v should not hold %q", p, pw.Card)
				}
				own[pw.Card] = own[pw.Card] || !pw.Lost
			}
		}
	})
}

func TestNoPsykerGoesShortUnlessTheSetupSaidItMight(t *testing.T) {
	t.Parallel()
	for seed := range uint64(150) {
		g := walk{rand.New(rand.NewPCG(seed, 0))}.dealt(t).state() //nolint:gosec // seeded on purpose
		if slices.ContainsFunc(g.demands(), func(d Demand) bool { return d.MayRunShort }) {
			continue
		}
		for _, p := range g.Psykers {
			equal(t, g.holding(&p), slices.DeleteFunc(g.sheet(&p).Split, func(s Share) bool { return s.Count == 0 }))
		}
	}
}

func TestOfferedPlaysAreAcceptedAndOthersRefusedWithNoChange(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, w walk, s sitting) {
		before := encode(t, s.state())
		for _, side := range table.Sides() {
			legal := offered(s, side)
			if len(legal) == 0 && w.IntN(4) > 0 {
				continue // a side that is not asked needs less probing
			}
			for _, a := range append(w.conceivable(s.state()), legal...) {
				_, _, err := s.try(side, a)
				listed := slices.ContainsFunc(legal, func(b table.Action) bool { return sameKind(a, b) && reflect.DeepEqual(a, b) })
				if _, refused := errors.AsType[Refusal](err); refused == listed || !refused && err != nil {
					t.Fatalf("%T%+v: offered %t, error %v", a, a, listed, err)
				}
			}
			if len(legal) == 0 {
				continue
			}
			if cast, ok := oneOf(w, legal...).(Cast); ok {
				for _, way := range Private(s.Table, side).Sources(cast) {
					s.must(t, side, way)
				}
			}
		}
		side := oneOf(w, alice, bob)
		for _, a := range w.meddling(s.state(), side) {
			if _, _, err := s.play(side, a); err != nil && !errors.As(err, new(Refusal)) {
				t.Fatalf("%T%+v fails with %v", a, a, err)
			}
		}
		if encode(t, s.state()) != before {
			t.Fatal("trying plays changed the state that they started from")
		}
	})
}

func encode(t rapid.TB, g *game) string {
	t.Helper()
	bare := *g
	bare.Cards = nil
	data, err := json.Marshal(bare)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// alike is equality that takes an empty slice for a nil one, as JSON does.
func alike[T any](a, b T) bool {
	return reflect.DeepEqual(a, b) || cmp.Equal(a, b, cmpopts.EquateEmpty(), cmp.Exporter(func(reflect.Type) bool { return true }))
}

func TestStatesAndEntriesSurviveJSON(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, w walk, s sitting) {
		read, err := s.codec.DecodeGame([]byte(encode(t, s.state())))
		if err != nil {
			t.Fatal(err)
		}
		if read.(*game).Cards = s.state().Cards; !alike(read, s.Game()) {
			t.Fatalf("wrote %+v, read %+v", s.Game(), read)
		}
		_, entries, _ := s.play(w.next(s))
		for _, entry := range entries {
			data, err := s.codec.EncodeEntry(entry)
			if err != nil {
				t.Fatal(err)
			}
			if read, err := s.codec.DecodeEntry(data); err != nil || !alike(read, entry) {
				t.Fatalf("wrote %+v, read %+v, error %v", entry, read, err)
			}
		}
	})
}

func TestAStoredGameKeepsItsOwnCards(t *testing.T) {
	t.Parallel()
	r := between(t, Rulebook)
	data, err := json.Marshal(r.game)
	if err != nil {
		t.Fatal(err)
	}
	read, err := table.NewCodec(Ruleset()).DecodeGame(data)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, read.(*game).public(), r.public())
}

func TestEveryPhaseCanEnd(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, _ walk, s sitting) {
		// At worst: the rolls for a scream, two other answers, then two passes.
		for left := 4 + len(s.state().Screaming); s.state().Stage != StageBetween; left-- {
			asked := s.View().Asked()
			if len(asked) == 0 || left == 0 {
				t.Fatalf("stuck at %s", s.state().Stage)
			}
			s = s.must(t, asked[0], offered(s, asked[0])[0])
		}
	})
}

func TestUndoRestoresTheGameAsItWas(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, w walk, s sitting) {
		side, a := w.next(s)
		_, ours := a.(action)
		aside := slices.ContainsFunc([]table.Action{RollEffect{}, RollReminder{}, GiveRoll{}}, func(b table.Action) bool { return sameKind(a, b) })
		next, _, err := s.play(side, a)
		// A simultaneous step is undone whole, so it goes further back.
		if stage := s.state().Stage; !ours || aside || err != nil || stage == StageExchange || stage == StageBid || stage == StageSetup {
			return
		}
		if back := next.must(t, oneOf(w, alice, bob), table.Undo{}); encode(t, back.state()) != encode(t, s.state()) {
			t.Fatalf("undoing %T%+v left %+v", a, a, back.state())
		}
	})
}

func TestRandomGamesUseEveryActionAndTheirRecordsVerify(t *testing.T) {
	t.Parallel()
	used := map[reflect.Type]bool{}
	for seed := range uint64(60) {
		w := walk{rand.New(rand.NewPCG(seed, 1))} //nolint:gosec // seeded on purpose
		s := w.dealt(t)
		for range 2 * stepsPerGame {
			s, _, _ = s.play(w.next(s))
		}
		s = s.must(t, alice, table.End{})
		record, err := s.codec.Record(s.Table, s.log())
		if err != nil {
			t.Fatal(err)
		}
		report, err := table.Verify(record, Ruleset())
		if err != nil || !report.Replayed {
			t.Fatalf("seed %d: replayed %t, error %v", seed, report.Replayed, err)
		}
		for _, entry := range report.Log {
			used[reflect.TypeOf(entry.Action)] = true
		}
	}
	for _, a := range append(Ruleset().Actions, table.Undo{}, table.Roll{}) {
		// Rogue Trader's procedures touch no game, and their own package tests them.
		if !used[reflect.TypeOf(a)] && !slices.ContainsFunc(trader.Actions(), func(p table.Action) bool { return reflect.TypeOf(p) == reflect.TypeOf(a) }) {
			t.Errorf("no game made a %T", a)
		}
	}
}

func TestNoSideIsSkippedThatHadAMove(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, _ walk, s sitting) {
		for _, side := range table.Sides() {
			g := s.Game().Clone().(*game)
			g.ask(StageMove, side)
			if moves := offeredMoves(g.moves(side)); len(moves) > 1 && !g.mightMove(side) {
				t.Fatalf("side %d would be skipped with %+v", side, moves)
			}
		}
	})
}

func TestNoDefenderIsSkippedThatHadAnAnswer(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, w walk, s sitting) {
		for _, side := range table.Sides() {
			if _, _, err := s.try(side, StopCast{}); Private(s.Table, side).MayStop != (err == nil) {
				t.Fatalf("MayStop disagrees with the error %v", err)
			}
		}
		// The first edition asks every defender, and so shows what the latest would skip.
		g := s.Game().Clone().(*game)
		g.Edition = edition1
		s = s.with(t, g)
		s, _, _ = s.play(w.next(s))
		for _, side := range table.Sides() {
			if g := s.state(); g.Stage == StageAnswer && g.Asked[side] && g.mightAnswer(side) != (len(offered(s, side)) > 1 || g.Hands[side].Size() > 0) {
				t.Fatalf("side %d has %+v, but mightAnswer is %t", side, offered(s, side), g.mightAnswer(side))
			}
		}
	})
}

// BenchmarkMoveAndViews is a cast with two psykers a side, through the table,
// and the three views of the position that it is chosen from.
func BenchmarkMoveAndViews(b *testing.B) {
	b.Run("2 psykers a side", func(b *testing.B) { moveAndViews(b, 1) })
	b.Run("20 psykers a side", func(b *testing.B) { moveAndViews(b, 10) })
}

func moveAndViews(b *testing.B, pairs int) {
	b.Helper()
	s := sitDown(b, Setup{HouseRules: NoExchange})
	for _, side := range table.Sides() {
		for i := range pairs {
			s = s.must(b, side, AddPsyker{Profile: Profile{Name: fmt.Sprint("Lord ", i), Type: "librarian", Mastery: 3}})
			s = s.must(b, side, AddPsyker{Profile: Profile{Name: fmt.Sprint("Boy ", i), Type: "weirdboy", Mastery: 2}})
		}
	}
	s = s.deal(b)
	r := rig{s.Game().Clone().(*game), b}
	r.phase(hand(3, cards.Nullify), hand(2, cards.Nullify))
	s = s.with(b, r.game)
	move := offered(s, alice)[1]
	b.ReportAllocs()
	for b.Loop() {
		Public(s.Table)
		Private(s.Table, alice)
		Private(s.Table, bob)
		if _, _, err := s.try(alice, move); err != nil {
			b.Fatal(err)
		}
	}
}
