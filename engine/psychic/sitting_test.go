package psychic

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"pgregory.net/rapid"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// sitting is a game at a real table, for the tests that play at random.
type sitting struct {
	table.Table
	codec *table.Codec
}

func (s sitting) state() *game { return s.Game().(*game) }

func userOf(side table.Side) table.UserID { return table.BySide[table.UserID]{"alice", "bob"}[side] }

func (s sitting) try(side table.Side, a table.Action) (sitting, table.Entry, error) {
	next, entry, err := s.Apply(table.Input{Side: side, User: userOf(side), Action: a}, nil)
	return sitting{next, s.codec}, entry, err
}

// play makes an action, with the other side's consent if it needs it.
func (s sitting) play(side table.Side, a table.Action) (sitting, []table.Entry, error) {
	next, entry, err := s.try(side, a)
	if err != nil {
		return s, nil, err
	}
	open := next.View().Proposal
	if open == nil {
		return next, []table.Entry{entry}, nil
	}
	next, agreed, err := next.try(side.Other(), table.Agree{Proposal: open.ID})
	return next, []table.Entry{entry, agreed}, err
}

func (s sitting) must(t rapid.TB, side table.Side, a table.Action) sitting {
	t.Helper()
	next, _, err := s.play(side, a)
	if err != nil {
		t.Fatalf("%T%+v: %v", a, a, err)
	}
	return next
}

// with is the same table, with another state of the game.
func (s sitting) with(t rapid.TB, g table.Game) sitting {
	t.Helper()
	data, err := s.codec.EncodeTable(s.Table)
	if err == nil {
		s.Table, err = s.codec.DecodeTable(data, func(table.Seq) (table.Game, error) { return g, nil })
	}
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func sitDown(t rapid.TB, setup Setup, secret table.Secret) sitting {
	t.Helper()
	g, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	opening := table.Opening{Players: table.BySide[table.Player]{{ID: userOf(alice)}, {ID: userOf(bob)}}}
	opened, _, err := table.Open(Ruleset(), g, opening, secret)
	if err != nil {
		t.Fatal(err)
	}
	return sitting{opened, table.NewCodec(Ruleset())}
}

func (s sitting) deal(t rapid.TB) sitting {
	t.Helper()
	return s.must(t, alice, table.Ready{Cut: "a"}).must(t, bob, table.Ready{Cut: "b"})
}

// walk makes a random game's choices. It draws only its seed from rapid, whose
// own choices lean too far toward the first option to get deep into a game.
type walk struct{ *rand.Rand }

func newWalk(t *rapid.T) walk {
	return walk{rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))} //nolint:gosec // seeded on purpose
}

func oneOf[T any](w walk, options ...T) T { return options[w.IntN(len(options))] }

// dealt is a game of odd rosters and random house rules, just after the deal.
func (w walk) dealt(t rapid.TB) sitting {
	t.Helper()
	rules := HouseRules(w.IntN(int(2*TwoSets))) | Without(cards.Warp(w.IntN(3*cards.WarpKinds))) //nolint:gosec // small numbers
	s := sitDown(t, Setup{Flux: oneOf(w, 1, 2, 2, 3, 4, MaxFlux), HouseRules: rules}, table.Secret{byte(w.IntN(256))})
	types := s.state().Cards.Types()
	// A few types at a time, so that decks run short.
	types = []cards.Type{oneOf(w, types...), oneOf(w, types...), oneOf(w, types...)}
	for _, side := range table.Sides() {
		for n := range oneOf(w, 0, 1, 1, 2, 2, 3, 5) {
			kind := oneOf(w, types...)
			profile := Profile{Name: fmt.Sprint(n), Type: kind.ID, Mastery: Mastery(1 + w.IntN(MaxMastery)), Models: w.IntN(3)}
			if kind.Worship == cards.GodRequired || kind.Worship == cards.GodOptional && w.IntN(2) == 0 {
				profile.God = oneOf[cards.DisciplineID](w, "nurgle", "tzeentch")
			}
			s = s.must(t, side, AddPsyker{Profile: profile})
			added := Public(s.Table).Psykers[side][n]
			if i := w.IntN(len(added.Splits)); i > 0 {
				s = s.must(t, side, SetSplit{Psyker: added.ID, Split: added.Splits[i]})
			}
		}
	}
	return s.deal(t)
}

// next is mostly a play on offer, and now and then a change that may be refused.
func (w walk) next(s sitting) (table.Side, table.Action) {
	if w.IntN(8) == 0 {
		id := PsykerID(w.IntN(int(s.state().LastID) + 1))
		return oneOf(w, alice, bob), oneOf[table.Action](w,
			SetState{Psyker: id, State: oneOf(w, States()...)}, SetState{Psyker: id, State: Able},
			SetStunned{Psyker: id, Stunned: true}, SetModels{Psyker: id, Models: w.IntN(3)},
			SetFlux{Dice: w.IntN(5)}, UsePreset(oneOf(w, Rulebook, Reference)),
			Redeclare{Power: PowerID{id, 0}, Values: Values{Duration: oneOf(w, cards.Durations()...)}},
		)
	}
	side := oneOf(w, s.View().Asked()...)
	if view := Private(s.Table, side); view.Exchange != nil && w.IntN(3) > 0 {
		exchange := Exchange{Psykers: view.Exchange.Undecided[:1+w.IntN(len(view.Exchange.Undecided))]}
		for _, power := range view.Powers {
			if slices.Contains(exchange.Psykers, power.ID.Psyker) && w.IntN(2) == 0 {
				exchange.Return = append(exchange.Return, power.ID)
			}
		}
		return side, exchange
	}
	// Each kind of play is as likely as another, however many casts there are.
	plays := offered(s, side)
	kinds := slices.CompactFunc(slices.Clone(plays), sameKind)
	kind := oneOf(w, kinds...)
	return side, oneOf(w, slices.DeleteFunc(plays, func(a table.Action) bool { return !sameKind(a, kind) })...)
}

func sameKind(a, b table.Action) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

// offered lists a side's plays from its views alone, the one that does least first.
func offered(s sitting, side table.Side) []table.Action {
	var plays []table.Action
	switch view := Private(s.Table, side); {
	case view.Moves != nil:
		plays = offeredMoves(view.Moves)
	case view.Answers != nil:
		plays = append(plays, LetThrough{})
		for _, card := range view.Answers.Cards {
			plays = append(plays, Answer{Card: card})
		}
	case view.Bid != nil && view.Bid.Open:
		for force := range view.Bid.Max + 1 {
			plays = append(plays, Bid{Force: force})
		}
	case view.Exchange != nil && len(view.Exchange.Undecided) > 0:
		plays = append(plays, Keep{})
	case Public(s.Table).Stage == StageBetween:
		plays = append(plays, StartPhase{})
	}
	return plays
}

func offeredMoves(m *Moves) []table.Action {
	plays := []table.Action{Pass{}}
	for _, option := range m.Casts {
		for _, cast := range option.Plays {
			plays = append(plays, cast)
		}
	}
	for _, option := range m.Nullify {
		plays = append(plays, NullifyPower{Power: option.Power.ID})
	}
	for _, power := range m.Reflect {
		plays = append(plays, ReflectPower{Power: power.ID})
	}
	for _, power := range m.Drop {
		plays = append(plays, Drop{Power: power.ID})
	}
	for _, duel := range m.Duels {
		plays = append(plays, Duel{Challenger: duel.Challenger.ID, Enemy: duel.Enemy.ID})
	}
	if m.Drain {
		plays = append(plays, Drain{})
	}
	return plays
}

// conceivable lists plays with no regard to the rules, around one psyker.
func (w walk) conceivable(g *game) []table.Action {
	id := PsykerID(w.IntN(int(g.LastID) + 2))
	plays := []table.Action{Pass{}, LetThrough{}, Keep{}, StartPhase{}, Drain{}}
	for n := range cards.DestroyPower + 2 {
		plays = append(plays, Answer{Card: n}, Bid{Force: int(n) - 1}, Duel{Challenger: id, Enemy: PsykerID(n)})
	}
	for slot := -1; slot <= MaxMastery; slot++ {
		power := PowerID{id, slot}
		plays = append(plays, NullifyPower{Power: power}, ReflectPower{Power: power}, Drop{Power: power})
		for range 6 {
			plays = append(plays, Cast{
				Power: power, Cost: oneOf(w, -1, 0, 0, 0, 1, 2, 4, 7),
				Duration: oneOf(w, "", "", cards.Instant, cards.Stays, "ever"), Payment: Payment{w.IntN(5) - 1, w.IntN(3) == 0},
			})
		}
	}
	return plays
}
