package psychic

import (
	"encoding/json"
	"errors"
	"flag"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// TestMain makes the random games the same on every run. Explore others with
// -rapid.seed=0 -rapid.checks=1000.
func TestMain(m *testing.M) {
	if err := errors.Join(flag.Set("rapid.seed", "40000"), flag.Set("rapid.checks", "40")); err != nil {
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
		if all != g.Rules.warpDeck() {
			t.Fatalf("the warp cards are %v", all)
		}
		copies := map[cards.ID]int{}
		for _, p := range g.Psykers {
			own := map[cards.ID]bool{}
			for _, pw := range p.Powers {
				card, known := g.Cards.Card(pw.Card)
				copies[pw.Card]++
				if !known || own[pw.Card] || copies[pw.Card] > g.Rules.sets() || !card.HeldBy(p.Type) ||
					!slices.Contains(p.Decks, card.Discipline) || len(p.Powers) > int(p.Mastery) {
					t.Fatalf("%+v should not hold %q", p, pw.Card)
				}
				own[pw.Card] = true
			}
		}
	})
}

func TestNoPsykerGoesShortUnlessTheSetupSaidItMight(t *testing.T) {
	t.Parallel()
	for seed := range uint64(300) {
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
				if _, refused := errors.AsType[Refusal](err); refused == slices.Contains(legal, a) || !refused && err != nil {
					t.Fatalf("%T%+v: offered %t, error %v", a, a, slices.Contains(legal, a), err)
				}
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

func TestStatesAndEntriesSurviveJSON(t *testing.T) {
	t.Parallel()
	randomGames(t, func(t *rapid.T, w walk, s sitting) {
		read, err := s.codec.DecodeGame([]byte(encode(t, s.state())))
		if err != nil {
			t.Fatal(err)
		}
		if read.(*game).Cards = s.state().Cards; !reflect.DeepEqual(read, s.Game()) {
			t.Fatalf("wrote %+v, read %+v", s.Game(), read)
		}
		_, entries, _ := s.play(w.next(s))
		for _, entry := range entries {
			data, err := s.codec.EncodeEntry(entry)
			if err != nil {
				t.Fatal(err)
			}
			if read, err := s.codec.DecodeEntry(data); err != nil || !reflect.DeepEqual(read, entry) {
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
		// At worst: two bids, then two passes.
		for steps := 0; s.state().Stage != StageBetween; steps++ {
			asked := s.View().Asked()
			if len(asked) == 0 || steps == 4 {
				t.Fatalf("stuck at %s", s.state().Stage)
			}
			s = s.must(t, asked[0], offered(s, asked[0])[0])
		}
	})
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

// BenchmarkMoveAndViews is a cast with two psykers a side, through the table,
// and the three views of the position that it is chosen from.
func BenchmarkMoveAndViews(b *testing.B) {
	s := sitDown(b, Setup{HouseRules: NoExchange}, table.Secret{})
	for _, side := range table.Sides() {
		s = s.must(b, side, AddPsyker{Profile: Profile{Name: "Lord", Type: "librarian", Mastery: 3}})
		s = s.must(b, side, AddPsyker{Profile: Profile{Name: "Boy", Type: "weirdboy", Mastery: 2}})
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
