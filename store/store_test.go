package store

import (
	"errors"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"warpdealer/engine/table"
)

// tally is a game that counts its actions.
type tally struct{ N int }

type add struct {
	table.IsAction
	Note string `json:",omitempty"`
}

func (g *tally) Clone() table.Game                    { return new(*g) }
func (*tally) Begin(table.Play) error                 { return nil }
func (*tally) Question(table.Side) table.Question     { return table.Question{} }
func (g *tally) Apply(table.Play, table.Action) error { g.N++; return nil }

func rules() table.Ruleset {
	return table.Ruleset{Name: "tally", Empty: func() table.Game { return &tally{} }, Actions: []table.Action{add{}}}
}

// fixture is a database in a temporary folder. It holds game 1, which Ann plays alone.
type fixture struct {
	*testing.T
	*Store
}

func newFixture(t *testing.T) *fixture {
	t.Parallel()
	s, err := Open(filepath.Join(t.TempDir(), "test.db"), rules())
	fx := &fixture{t, s}
	fx.is(err, nil)
	t.Cleanup(func() { fx.is(fx.Close(), nil) })
	opened, entry, err := table.Open(rules(), &tally{}, table.Opening{Players: table.BySide[table.Player]{{ID: "ann"}}}, table.Secret{1})
	fx.is(err, nil)
	fx.in(func(tx *Tx) {
		fx.is(tx.Create(&Game{Server: "s", Channel: "c", SealOwed: true, Table: opened}, entry), nil)
	})
	return fx
}

func (fx *fixture) is(err, want error) {
	fx.Helper()
	if !errors.Is(err, want) {
		fx.Fatalf("error = %v, want %v", err, want)
	}
}

func equal[T any](fx *fixture, got, want T) {
	fx.Helper()
	if !reflect.DeepEqual(got, want) {
		fx.Fatalf("got %+v, want %+v", got, want)
	}
}

func (fx *fixture) in(fn func(*Tx)) { fx.is(fx.Update(func(tx *Tx) error { fn(tx); return nil }), nil) }

func (fx *fixture) reopen() error {
	path := fx.db.Path()
	fx.is(fx.Close(), nil)
	s, err := Open(path, rules())
	if err == nil {
		fx.Store = s
	}
	return err
}

func (fx *fixture) game(tx *Tx) *Game {
	g, err := tx.GameIn("c")
	fx.is(err, nil)
	return g
}

func (fx *fixture) play(tx *Tx, a table.Action) table.Entry {
	entry, err := tx.Apply(fx.game(tx), table.Input{User: "ann", Action: a}, time.Unix(1, 0))
	fx.is(err, nil)
	return entry
}

func TestReopen(t *testing.T) {
	fx := newFixture(t)
	var last table.Entry
	fx.in(func(tx *Tx) { fx.play(tx, add{}); last = fx.play(tx, add{}) })
	fx.is(fx.reopen(), nil)
	fx.in(func(tx *Tx) {
		entry, err := tx.Entry(fx.game(tx), 3)
		fx.is(err, nil)
		equal(fx, entry, last)
		fx.play(tx, table.Undo{})
		equal[table.Game](fx, fx.game(tx).Table.Game(), &tally{1})
		equal(fx, tx.OpenGames("s"), []GameID{1})
		fx.play(tx, table.Concede{})
		open, ended := tx.GamesOf("ann")
		equal(fx, [][]GameID{tx.OpenGames("s"), open, ended}, [][]GameID{nil, nil, {1}})
	})
}

func TestALongEntryIsPackedAndChecked(t *testing.T) {
	fx := newFixture(t)
	second := GameID(1).key(2)
	var packed []byte
	fx.in(func(tx *Tx) {
		played := fx.play(tx, add{Note: strings.Repeat("x", longEntry)})
		packed = slices.Clone(tx.read(bucketLog, second))
		equal(fx, len(packed) < longEntry/10, true)
		entry, err := tx.Entry(fx.game(tx), 2)
		fx.is(err, nil)
		log, err := tx.Log(fx.game(tx))
		fx.is(err, nil)
		equal(fx, []table.Entry{entry, log[1]}, []table.Entry{played, played})
	})
	_, err := fx.Snapshot(t.Context(), time.Unix(0, 0))
	fx.is(err, nil)

	fx.in(func(tx *Tx) { fx.is(tx.write(bucketLog, second, packed[:len(packed)-1]), nil) })
	_, err = fx.Snapshot(t.Context(), time.Unix(0, 0).AddDate(0, 0, 1))
	fx.is(err, errDamaged)
}

func TestRollback(t *testing.T) {
	fx := newFixture(t)
	failed := errors.New("failed")
	fx.is(fx.Update(func(tx *Tx) error {
		tx.OnCommit(func() { t.Error("a failed update was announced") })
		fx.play(tx, add{})
		fx.is(errors.Join(tx.Enqueue(Letter{Channel: "c"}), tx.Mark(Seat{User: "ann"}, ""), tx.Once("1", time.Unix(1, 0))), nil)
		return failed
	}), failed)
	fx.in(func(tx *Tx) {
		equal[table.Game](fx, fx.game(tx).Table.Game(), &tally{})
		_, err := tx.Entry(fx.game(tx), 2)
		fx.is(err, ErrNotFound)
		equal(fx, len(tx.ChannelsOwed())+len(tx.UsersOwed()), 0)
		fx.is(tx.Once("1", time.Unix(1, 0)), nil)
	})
}

func TestStatesArePrunedToKept(t *testing.T) {
	fx := newFixture(t)
	fx.in(func(tx *Tx) {
		for _, a := range append(slices.Repeat([]table.Action{add{}}, 25), table.Undo{}, table.Undo{}, add{}, table.Concede{}) {
			fx.play(tx, a)
			var stored []table.Seq
			for k := range tx.scan(bucketStates, nil) {
				stored = append(stored, table.Seq(lastNumber(k)))
			}
			equal(fx, stored, slices.Sorted(slices.Values(fx.game(tx).Table.Kept())))
		}
	})
}

func TestOutboxOrder(t *testing.T) {
	fx := newFixture(t)
	const letters = 300 // more than one byte of the key can count
	fx.in(func(tx *Tx) {
		for i := range letters {
			fx.is(tx.Enqueue(Letter{Channel: []string{"c", "cc"}[i%2], Game: 1, Seal: i == 2}), nil)
		}
	})
	fx.is(fx.reopen(), nil)
	fx.in(func(tx *Tx) {
		equal(fx, tx.ChannelsOwed(), []string{"c", "cc"})
		for n := uint64(1); n < letters; n += 2 {
			l, err := tx.NextLetter("c")
			fx.is(errors.Join(err, tx.Delivered(l)), nil)
			equal(fx, l.Number, n)
			equal(fx, fx.game(tx).SealOwed, n < 3)
		}
		_, err := tx.NextLetter("c")
		fx.is(err, ErrNotFound)
	})
}

func TestMarks(t *testing.T) {
	fx := newFixture(t)
	a, b := Seat{User: "ann", Game: 2}, Seat{User: "ann", Game: 1}
	fx.in(func(tx *Tx) {
		fx.is(errors.Join(tx.Mark(a, ""), tx.Mark(b, ""), tx.Mark(b, "")), nil)
		equal(fx, tx.UsersOwed(), []table.UserID{"ann"})
		for i, want := range []Seat{a, b, a} {
			m, err := tx.NextMark("ann")
			fx.is(err, nil)
			equal(fx, m.Seat, want)
			if i == 0 { // marked again while its panel was being sent
				fx.is(tx.Mark(a, ""), nil)
			}
			fx.is(tx.Unmark(m), nil)
		}
		_, err := tx.NextMark("ann")
		fx.is(err, ErrNotFound)
	})
}

func TestOnce(t *testing.T) {
	fx := newFixture(t)
	for _, step := range []struct {
		id   string
		at   int64
		want error
	}{{"9", 0, nil}, {"9", 1, ErrRepeat}, {"10", 59, nil}, {"9", 59, ErrRepeat}, {"11", 61, nil}, {"10", 61, ErrRepeat}, {"9", 61, nil}} {
		fx.in(func(tx *Tx) { fx.is(tx.Once(step.id, time.Unix(step.at, 0)), step.want) })
	}
}

func TestClaim(t *testing.T) {
	fx := newFixture(t)
	fx.is(fx.Claim("1"), nil)
	fx.is(fx.reopen(), nil)
	fx.is(fx.Claim("2"), errOtherApplication)
	fx.is(fx.Claim("1"), nil)
}

func TestOpenRefuses(t *testing.T) {
	fx := newFixture(t)
	_, err := Open(fx.db.Path())
	fx.is(err, ErrInUse)
	fx.in(func(tx *Tx) { fx.is(put(tx, bucketMeta, []byte(keyFormat), format+1), nil) })
	fx.is(fx.reopen(), errNewerFormat)
}
