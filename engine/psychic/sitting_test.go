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
	last  *step
}

// step is an entry of the log and the game that it left.
type step struct {
	entry  table.Entry
	game   table.Game
	before *step
}

func (s sitting) past(seq table.Seq) (table.Game, error) {
	for at := s.last; at != nil; at = at.before {
		if at.entry.Seq == seq {
			return at.game, nil
		}
	}
	return nil, fmt.Errorf("no entry %d", seq)
}

func (s sitting) log() []table.Entry {
	var log []table.Entry
	for at := s.last; at != nil; at = at.before {
		log = append(log, at.entry)
	}
	slices.Reverse(log)
	return log
}

func (s sitting) state() *game { return s.Game().(*game) }

func userOf(side table.Side) table.UserID { return table.BySide[table.UserID]{"alice", "bob"}[side] }

func (s sitting) try(side table.Side, a table.Action) (sitting, table.Entry, error) {
	in := table.Input{Side: side, User: userOf(side), Action: a}
	if _, byDealer := a.(UseCards); byDealer {
		in.User = ""
	}
	next, entry, err := s.Apply(in, s.past)
	if err != nil {
		return s, entry, err
	}
	return sitting{next, s.codec, &step{entry, next.Game(), s.last}}, entry, nil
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
	s.last = &step{s.last.entry, g, s.last.before}
	return s
}

func sitDown(t rapid.TB, setup Setup) sitting {
	t.Helper()
	return sitDownUnder(t, latestEdition, setup, table.Secret{})
}

func sitDownUnder(t rapid.TB, e edition, setup Setup, secret table.Secret) sitting {
	t.Helper()
	g, err := New(setup)
	if err != nil {
		t.Fatal(err)
	}
	g.(*game).Edition = e
	opening := table.Opening{Players: table.BySide[table.Player]{{ID: userOf(alice)}, {ID: userOf(bob)}}}
	opened, entry, err := table.Open(Ruleset(), g, opening, secret)
	if err != nil {
		t.Fatal(err)
	}
	return sitting{opened, table.NewCodec(Ruleset()), &step{entry: entry, game: opened.Game()}}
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

// dealt is a game of odd rosters and random rules, just after the deal.
func (w walk) dealt(t rapid.TB) sitting {
	t.Helper()
	rules := HouseRules(w.IntN(int(2*TwoSets))) | Without(cards.Warp(w.IntN(3*cards.WarpKinds))) //nolint:gosec // small numbers
	rules |= oneOf(w, 0, DaemonsOnSix)
	e := oneOf(w, edition1, latestEdition, latestEdition)
	s := sitDownUnder(t, e, Setup{Flux: oneOf(w, 1, 2, 2, 3, 4, MaxFlux), HouseRules: rules}, table.Secret{byte(w.IntN(256))})
	types := s.state().Cards.Types()
	// A few types at a time, so that decks run short.
	types = []cards.Type{oneOf(w, types...), oneOf(w, types...), oneOf(w, types...)}
	for _, side := range table.Sides() {
		for n := range oneOf(w, 0, 1, 1, 2, 2, 3, 5) {
			s = s.must(t, side, w.recruit(s.state(), oneOf(w, types...)))
			added := Public(s.Table).Psykers[side][n]
			if i := w.IntN(len(added.Splits)); i > 0 {
				s = s.must(t, side, SetSplit{Psyker: added.ID, Split: added.Splits[i]})
			} else if len(added.Primaries) > 1 {
				s = s.must(t, side, SetPrimary{Psyker: added.ID, Deck: added.Primaries[1]})
			}
		}
	}
	if w.IntN(8) == 0 {
		s = s.must(t, alice, UseCards{Cards: clubCards(t)})
	}
	if side := oneOf(w, alice, bob); w.IntN(2) == 0 {
		for _, a := range w.meddling(s.state(), side) {
			if w.IntN(3) == 0 {
				s, _, _ = s.play(side, a)
			}
		}
	}
	return s.deal(t)
}

// next is mostly a play on offer, and now and then something that may be refused.
func (w walk) next(s sitting) (table.Side, table.Action) {
	switch side, n := oneOf(w, alice, bob), w.IntN(20); {
	case n == 0:
		return side, table.Undo{}
	case n == 1:
		return side, oneOf[table.Action](w, w.procedure(), w.procedure(), w.procedure(), SkipTargets{On: w.IntN(2) == 0})
	case n == 2 && s.state().mayStopLate(side):
		return side, StopCast{Needs: oneOf(w, 0, 4)}
	case n == 3 && len(s.state().Rollable) > 0:
		return side, w.roll(s.state(), PowerID{Psyker: 1})
	case n == 8 && len(s.state().openReminders()) > 0:
		return s.state().openReminders()[0].Trait.Bearer.Side, oneOf(w, w.reminders(s.state(), 1)[:2]...)
	case n < 9:
		// Of three tries, the first that is legal.
		options := w.meddling(s.state(), side)
		a := oneOf(w, options...)
		for try := 1; try < 3 && a.(action).check(s.state(), side).refused(); try++ {
			a = oneOf(w, options...)
		}
		return side, a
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
	play := oneOf(w, slices.DeleteFunc(plays, func(a table.Action) bool { return !sameKind(a, kind) })...)
	if cast, ok := play.(Cast); ok {
		cast.Target = oneOf(w, "", "the left flank", "the tank")
		return side, oneOf(w, Private(s.Table, side).Sources(cast)...)
	}
	return side, play
}

func sameKind(a, b table.Action) bool { return reflect.TypeOf(a) == reflect.TypeOf(b) }

// offered lists a side's plays from its views alone, the one that does least first.
func offered(s sitting, side table.Side) []table.Action {
	var plays []table.Action
	view, stage, asked := Private(s.Table, side), s.state().Stage, slices.Contains(s.View().Asked(), side)
	switch {
	case view.Moves != nil:
		plays = offeredMoves(view.Moves)
	case view.Answers != nil:
		plays = append(plays, LetThrough{})
		for _, risk := range view.Answers.Risks {
			plays = append(plays, RollRisk{Source: risk.Source.ID})
		}
		for _, card := range view.Answers.Cards {
			plays = append(plays, Answer{Card: card})
		}
		for _, bearer := range view.Answers.Runes {
			plays = append(plays, UseRunes{Psyker: bearer.ID})
		}
		for _, rule := range view.Answers.Defences {
			plays = append(plays, Defend{Rule: rule.ID})
		}
	case view.Bid != nil && view.Bid.Open:
		for force := range view.Bid.Max + 1 {
			plays = append(plays, Bid{Force: force})
		}
	case view.Exchange != nil && len(view.Exchange.Undecided) > 0:
		plays = append(plays, Keep{})
	case stage == StageBetween:
		plays = append(plays, StartPhase{})
	case stage == StageSetup && asked: // the deal was undone
		plays = append(plays, table.Ready{Cut: "again"})
	case stage == StageRange && asked:
		var all MarkInRange
		for _, p := range Public(s.Table).Psykers[side] {
			if p.OnTable() && p.Mastery > 0 {
				all.Psykers = append(all.Psykers, p.ID)
			}
		}
		plays = append(plays, MarkInRange{}, all)
	case stage == StageScream && asked:
		plays = append(plays, FaceScream{Nerve: Nerve{4, 8}})
	}
	for _, bearer := range view.Stones {
		plays = append(plays, UseStone{Psyker: bearer.ID})
	}
	return append(plays, offeredAside(view, s.state().saveViews()[side])...)
}

func offeredMoves(m *Moves) []table.Action {
	plays := []table.Action{Pass{}}
	for _, option := range m.Casts {
		for _, cast := range option.Plays() {
			plays = append(plays, cast)
			if cast.Protected = option.Protector != nil; cast.Protected {
				plays = append(plays, cast)
			}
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
	plays = append(plays, UseRunes{Psyker: id}, UseStone{Psyker: id}, MarkInRange{}, FaceScream{Nerve: Nerve{4, 8}})
	rule := RuleID{id, w.IntN(8) - 5, w.IntN(2)}
	plays = append(plays, Defend{Rule: rule}, DrawExtra{Rule: rule}, RollSave{Power: PowerID{1, 0}, Rule: rule}, StoreDealt{Stored: Stored{id, w.IntN(3)}})
	for n := range cards.DestroyPower + 2 {
		plays = append(plays, Answer{Card: n}, Bid{Force: int(n) - 1}, Duel{Challenger: id, Enemy: PsykerID(n)})
	}
	plays = append(plays, RollRisk{Source: RuleID{id, w.IntN(3), w.IntN(2)}})
	for _, slot := range []int{-1, 0, 1, 2, 3, MaxMastery, firstFixedSlot, firstFixedSlot + 1} {
		power := PowerID{id, slot}
		plays = append(plays, NullifyPower{Power: power}, ReflectPower{Power: power}, Drop{Power: power})
		for range 6 {
			plays = append(plays, Cast{
				Power: power, Cost: oneOf(w, -1, 0, 0, 0, 1, 2, 4, 7),
				Duration: oneOf(w, "", "", cards.Instant, cards.Stays, "ever"), Payment: Payment{w.IntN(5) - 1, w.IntN(3) == 0},
				Protected: w.IntN(6) == 0,
			})
		}
	}
	return plays
}
