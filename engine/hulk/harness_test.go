package hulk

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"warpdealer/engine/table"
)

var errConsent = errors.New("consent is needed")

// script is a table.Play with loaded dice, which its draws read too. Once they
// run out, each draw takes the first token.
type script struct {
	table.Play
	side   table.Side
	dice   []int
	agreed bool
	events []table.Event
}

func (s *script) Side() table.Side  { return s.side }
func (s *script) Retractable()      {}
func (s *script) Tell(f table.Fact) { s.events = append(s.events, table.Event{Fact: f}) }

func (s *script) Whisper(to table.Side, f table.Fact) {
	s.events = append(s.events, table.Event{Fact: f, Audience: table.Only(to)})
}

func (s *script) Roll(table.Purpose, table.Side, int) int {
	die := s.dice[0]
	s.dice = s.dice[1:]
	return die
}

func (s *script) Draw(why table.Purpose, n int) int {
	if len(s.dice) == 0 {
		return 0
	}
	return min(s.Roll(why, s.side, n), n) - 1
}

func (s *script) Consent(table.Fact) error {
	if s.agreed {
		return nil
	}
	return errConsent
}

// told returns the last fact of a type that a script logged.
func told[F table.Fact](s *script) (last F) {
	for _, e := range s.events {
		if f, ok := e.Fact.(F); ok {
			last = f
		}
	}
	return last
}

func visible(events []table.Event, reader table.Audience) (facts []table.Fact) {
	for _, e := range events {
		if e.VisibleTo(reader) {
			facts = append(facts, e.Fact)
		}
	}
	return facts
}

func equal[T any](t rapid.TB, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("(-want +got):\n%s", diff)
	}
}

// rig is a game that a test plays with loaded dice.
type rig struct {
	*game
	t *testing.T
}

func begun(t *testing.T, m Mission) rig {
	t.Helper()
	r := rig{&game{Mission: m}, t}
	if err := r.Begin(&script{}); err != nil {
		t.Fatal(err)
	}
	return r
}

// turnOne is a mission in the Marines' first part, with a counter of 4.
func turnOne(t *testing.T, m Mission) rig {
	t.Helper()
	r := begun(t, m)
	r.do(Marines, StartTurn{}, 4)
	return r
}

// do makes an action that must be accepted, with consent, and must use up its dice.
func (r rig) do(side table.Side, a table.Action, dice ...int) *script {
	r.t.Helper()
	s := &script{side: side, dice: dice, agreed: true}
	if err := r.Apply(s, a); err != nil || len(s.dice) > 0 {
		r.t.Fatalf("%T%+v: error %v, dice left %v", a, a, err, s.dice)
	}
	return s
}

func (r rig) refuses(side table.Side, a table.Action, want error) {
	r.t.Helper()
	if err := r.Clone().Apply(&script{side: side}, a); !errors.Is(err, want) {
		r.t.Fatalf("%T%+v: error %v, want %v", a, a, err, want)
	}
}

func (r rig) nextTurn() {
	r.t.Helper()
	r.do(Marines, EndPart{})
	r.do(Genestealers, EndPart{})
	r.do(Marines, StartTurn{}, 4)
}
