package psychic

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

const alice, bob = table.First, table.Second

var errConsent = errors.New("consent is needed")

// script is a table.Play with loaded dice. Once its picks run out, each draw
// takes the first card of the pile.
type script struct {
	table.Play
	side        table.Side
	dice, picks []int
	agreed      bool
	user        table.UserID
	team        []table.UserID

	events                        []table.Event
	request                       table.Fact
	piles                         []int
	retractable, sealed, resolves bool
}

func (s *script) User() table.UserID { return s.user }

func (s *script) Seated(_ table.Side, u table.UserID) bool { return slices.Contains(s.team, u) }

func (s *script) Trust(request table.Fact) error { return s.Consent(request) }

func (s *script) Side() table.Side  { return s.side }
func (s *script) Tell(f table.Fact) { s.events = append(s.events, table.Event{Fact: f}) }
func (s *script) Retractable()      { s.retractable = true }
func (s *script) Sealed()           { s.sealed = true }
func (s *script) Resolves()         { s.resolves = true }

func (s *script) Whisper(to table.Side, f table.Fact) {
	s.events = append(s.events, table.Event{Fact: f, Audience: table.Only(to)})
}

func (s *script) Roll(table.Purpose, table.Side, int) int {
	die := s.dice[0]
	s.dice = s.dice[1:]
	return die
}

func (s *script) Draw(_ table.Purpose, n int) int {
	s.piles = append(s.piles, n)
	if len(s.picks) == 0 {
		return 0
	}
	pick := s.picks[0]
	s.picks = s.picks[1:]
	return pick
}

func (s *script) Consent(request table.Fact) error {
	s.request = request
	if s.agreed {
		return nil
	}
	return errConsent
}

// told returns the facts of one type that a script logged.
func told[F table.Fact](s *script) []F {
	var facts []F
	for _, e := range s.events {
		if f, ok := e.Fact.(F); ok {
			facts = append(facts, f)
		}
	}
	return facts
}

// audience is who was told the first fact of a type, which must have been told.
func audience[F table.Fact](s *script) table.Audience {
	return s.events[slices.IndexFunc(s.events, func(e table.Event) bool { _, ok := e.Fact.(F); return ok })].Audience
}

// rig is a game that a test arranges directly.
type rig struct {
	*game
	t testing.TB
}

func newRig(t testing.TB, rules HouseRules) rig {
	t.Helper()
	g, err := New(Setup{HouseRules: rules})
	if err != nil {
		t.Fatal(err)
	}
	return rig{g.(*game), t}
}

func (r rig) fork() rig { return rig{r.Clone().(*game), r.t} }

// run makes an action that must be accepted and must use up the script's dice.
func (r rig) run(s *script, a table.Action) *script {
	r.t.Helper()
	if err := r.Apply(s, a); err != nil || len(s.dice) > 0 {
		r.t.Fatalf("%T%+v: error %v, dice left %v", a, a, err, s.dice)
	}
	return s
}

func (r rig) do(side table.Side, a table.Action, dice ...int) *script {
	r.t.Helper()
	return r.run(&script{side: side, dice: dice}, a)
}

// agree makes an action that must need consent.
func (r rig) agree(side table.Side, a table.Action) *script {
	r.t.Helper()
	if err := r.Clone().Apply(&script{side: side}, a); !errors.Is(err, errConsent) {
		r.t.Fatalf("%T%+v without consent: %v", a, a, err)
	}
	return r.run(&script{side: side, agreed: true}, a)
}

func (r rig) refuses(side table.Side, a table.Action, want Reason) {
	r.t.Helper()
	got, _ := errors.AsType[Refusal](r.Clone().Apply(&script{side: side, agreed: true}, a))
	if got.Reason != want {
		r.t.Fatalf("%T%+v: refused with %q, want %q", a, a, got.Reason, want)
	}
}

func (r rig) add(side table.Side, kind cards.TypeID, mastery Mastery, split ...int) PsykerID {
	r.t.Helper()
	r.do(side, AddPsyker{Profile: Profile{Name: string(rune('A' + r.LastID)), Type: kind, Mastery: mastery}, Split: split})
	return r.LastID
}

func (r rig) begin(dice ...int) *script {
	r.t.Helper()
	s := &script{dice: dice}
	if err := r.Begin(s); err != nil || len(s.dice) > 0 {
		r.t.Fatalf("the deal: error %v, dice left %v", err, s.dice)
	}
	return s
}

// give hands a psyker a power.
func (r rig) give(id PsykerID, card cards.ID) PowerID {
	p := r.psyker(id)
	p.Powers = append(p.Powers, power{Card: card})
	return PowerID{id, len(p.Powers) - 1}
}

// keepUp hands a psyker a power that is in play from an earlier phase.
func (r rig) keepUp(id PsykerID, card cards.ID) PowerID {
	h := r.find(r.give(id, card))
	h.Public, h.InPlay = true, true
	if !r.card(h).Cost.Known() {
		h.Declared.Cost = cards.Cost{Min: 1, Max: 1}
	}
	if !r.card(h).DurationConfirmed {
		h.Declared.Duration = cards.Stays
	}
	return h.id()
}

// phase puts the game in a phase, with these hands and Alice to move.
func (r rig) phase(hands ...[]cards.Warp) {
	r.Phase++
	r.Deck, r.Discards, r.Hands, r.Passed = cards.WarpDeck(), cards.Pile{}, table.BySide[cards.Pile]{}, false
	for side, hand := range hands {
		for _, card := range hand {
			r.Deck.Move(card, 1, &r.Hands[side])
		}
	}
	r.ask(StageMove, alice)
}

// finish passes until the phase is over.
func (r rig) finish() {
	r.t.Helper()
	for r.Stage == StageMove {
		side := alice
		if r.Asked[bob] {
			side = bob
		}
		r.do(side, Pass{})
	}
}

func (r rig) cardsOf(id PsykerID) []cards.ID {
	var ids []cards.ID
	for h := range r.psyker(id).powers() {
		ids = append(ids, h.Card)
	}
	return ids
}

func (r rig) asks(stage Stage, sides ...table.Side) {
	r.t.Helper()
	want := table.BySide[bool]{slices.Contains(sides, alice), slices.Contains(sides, bob)}
	if r.Stage != stage || r.Asked != want {
		r.t.Fatalf("asked %v at %s, want %v at %s", r.Asked, r.Stage, want, stage)
	}
}

// hand is some Force cards and some special ones.
func hand(force int, special ...cards.Warp) []cards.Warp {
	return append(slices.Repeat([]cards.Warp{cards.Force}, force), special...)
}

func cast(power PowerID, force int) Cast { return Cast{Power: power, Payment: Payment{Force: force}} }

func ultimate(power PowerID, force int) Cast {
	return Cast{Power: power, Payment: Payment{force, true}}
}

// facing is Alice's psyker 1, of mastery 2 with one power, against Bob's
// psykers 2, 3 and so on.
func facing(t testing.TB, rules HouseRules, card cards.ID, enemies ...Mastery) (rig, PowerID) {
	t.Helper()
	r := newRig(t, rules)
	power := r.give(r.add(alice, "adeptus", 2), card)
	for _, mastery := range enemies {
		r.add(bob, "librarian", mastery)
	}
	return r, power
}

func equal[T any](t testing.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.AllowUnexported(cards.Set{}, ToolUse{})); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}
