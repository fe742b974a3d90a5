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

// rig is a database in a temporary folder. It holds game 1, which Ann plays alone.
type rig struct {
	*testing.T
	*Store
}

func newRig(t *testing.T) *rig {
	t.Parallel()
	s, err := Open(filepath.Join(t.TempDir(), "test.db"), rules())
	r := &rig{t, s}
	r.is(err, nil)
	t.Cleanup(func() { r.is(r.Close(), nil) })
	opened, entry, err := table.Open(rules(), &tally{}, table.Opening{Players: table.BySide[table.Player]{{ID: "ann"}}}, table.Secret{1})
	r.is(err, nil)
	r.in(func(tx *Tx) {
		r.is(tx.Create(&Game{Server: "s", Channel: "c", SealOwed: true, Table: opened}, entry), nil)
	})
	return r
}

func (r *rig) is(err, want error) {
	r.Helper()
	if !errors.Is(err, want) {
		r.Fatalf("error = %v, want %v", err, want)
	}
}

func equal[T any](r *rig, got, want T) {
	r.Helper()
	if !reflect.DeepEqual(got, want) {
		r.Fatalf("got %+v, want %+v", got, want)
	}
}

func (r *rig) in(fn func(*Tx)) { r.is(r.Update(func(tx *Tx) error { fn(tx); return nil }), nil) }

func (r *rig) reopen() error {
	path := r.db.Path()
	r.is(r.Close(), nil)
	s, err := Open(path, rules())
	if err == nil {
		r.Store = s
	}
	return err
}

func (r *rig) game(tx *Tx) *Game {
	g, err := tx.GameIn("c")
	r.is(err, nil)
	return g
}

func (r *rig) play(tx *Tx, a table.Action) table.Entry {
	entry, err := tx.Apply(r.game(tx), table.Input{User: "ann", Action: a}, time.Unix(1, 0))
	r.is(err, nil)
	return entry
}

func TestReopen(t *testing.T) {
	r := newRig(t)
	var last table.Entry
	r.in(func(tx *Tx) { r.play(tx, add{}); last = r.play(tx, add{}) })
	r.is(r.reopen(), nil)
	r.in(func(tx *Tx) {
		entry, err := tx.Entry(r.game(tx), 3)
		r.is(err, nil)
		equal(r, entry, last)
		r.play(tx, table.Undo{})
		equal[table.Game](r, r.game(tx).Table.Game(), &tally{1})
		equal(r, tx.OpenGames("s"), []GameID{1})
		r.play(tx, table.Concede{})
		open, ended := tx.GamesOf("ann")
		equal(r, [][]GameID{tx.OpenGames("s"), open, ended}, [][]GameID{nil, nil, {1}})
	})
}

func TestALongEntryIsPackedAndChecked(t *testing.T) {
	r := newRig(t)
	second := GameID(1).key(2)
	var packed []byte
	r.in(func(tx *Tx) {
		played := r.play(tx, add{Note: strings.Repeat("x", longEntry)})
		packed = slices.Clone(tx.read(bucketLog, second))
		equal(r, len(packed) < longEntry/10, true)
		entry, err := tx.Entry(r.game(tx), 2)
		r.is(err, nil)
		log, err := tx.Log(r.game(tx))
		r.is(err, nil)
		equal(r, []table.Entry{entry, log[1]}, []table.Entry{played, played})
	})
	_, err := r.Snapshot(t.Context(), time.Unix(0, 0))
	r.is(err, nil)

	r.in(func(tx *Tx) { r.is(tx.write(bucketLog, second, packed[:len(packed)-1]), nil) })
	_, err = r.Snapshot(t.Context(), time.Unix(0, 0).AddDate(0, 0, 1))
	r.is(err, errDamaged)
}

func TestRollback(t *testing.T) {
	r := newRig(t)
	failed := errors.New("failed")
	r.is(r.Update(func(tx *Tx) error {
		tx.OnCommit(func() { t.Error("a failed update was announced") })
		r.play(tx, add{})
		r.is(errors.Join(tx.Enqueue(Letter{Channel: "c"}), tx.Mark(Seat{User: "ann"}, ""), tx.Once("1", time.Unix(1, 0))), nil)
		return failed
	}), failed)
	r.in(func(tx *Tx) {
		equal[table.Game](r, r.game(tx).Table.Game(), &tally{})
		_, err := tx.Entry(r.game(tx), 2)
		r.is(err, ErrNotFound)
		equal(r, len(tx.ChannelsOwed())+len(tx.UsersOwed()), 0)
		r.is(tx.Once("1", time.Unix(1, 0)), nil)
	})
}

func TestStatesArePrunedToKept(t *testing.T) {
	r := newRig(t)
	r.in(func(tx *Tx) {
		for _, a := range append(slices.Repeat([]table.Action{add{}}, 25), table.Undo{}, table.Undo{}, add{}, table.Concede{}) {
			r.play(tx, a)
			var stored []table.Seq
			for k := range tx.scan(bucketStates, nil) {
				stored = append(stored, table.Seq(lastNumber(k)))
			}
			equal(r, stored, slices.Sorted(slices.Values(r.game(tx).Table.Kept())))
		}
	})
}

func TestOutboxOrder(t *testing.T) {
	r := newRig(t)
	const letters = 300 // more than one byte of the key can count
	r.in(func(tx *Tx) {
		for i := range letters {
			r.is(tx.Enqueue(Letter{Channel: []string{"c", "cc"}[i%2], Game: 1, Seal: i == 2}), nil)
		}
	})
	r.is(r.reopen(), nil)
	r.in(func(tx *Tx) {
		equal(r, tx.ChannelsOwed(), []string{"c", "cc"})
		for n := uint64(1); n < letters; n += 2 {
			l, err := tx.NextLetter("c")
			r.is(errors.Join(err, tx.Delivered(l)), nil)
			equal(r, l.Number, n)
			equal(r, r.game(tx).SealOwed, n < 3)
		}
		_, err := tx.NextLetter("c")
		r.is(err, ErrNotFound)
	})
}

func TestMarks(t *testing.T) {
	r := newRig(t)
	a, b := Seat{User: "ann", Game: 2}, Seat{User: "ann", Game: 1}
	r.in(func(tx *Tx) {
		r.is(errors.Join(tx.Mark(a, ""), tx.Mark(b, ""), tx.Mark(b, "")), nil)
		equal(r, tx.UsersOwed(), []table.UserID{"ann"})
		for i, want := range []Seat{a, b, a} {
			m, err := tx.NextMark("ann")
			r.is(err, nil)
			equal(r, m.Seat, want)
			if i == 0 { // marked again while its panel was being sent
				r.is(tx.Mark(a, ""), nil)
			}
			r.is(tx.Unmark(m), nil)
		}
		_, err := tx.NextMark("ann")
		r.is(err, ErrNotFound)
	})
}

func TestOnce(t *testing.T) {
	r := newRig(t)
	for _, step := range []struct {
		id   string
		at   int64
		want error
	}{{"9", 0, nil}, {"9", 1, ErrRepeat}, {"10", 59, nil}, {"9", 59, ErrRepeat}, {"11", 61, nil}, {"10", 61, ErrRepeat}, {"9", 61, nil}} {
		r.in(func(tx *Tx) { r.is(tx.Once(step.id, time.Unix(step.at, 0)), step.want) })
	}
}

func TestClaim(t *testing.T) {
	r := newRig(t)
	r.is(r.Claim("1"), nil)
	r.is(r.reopen(), nil)
	r.is(r.Claim("2"), errOtherApplication)
	r.is(r.Claim("1"), nil)
}

func TestOpenRefuses(t *testing.T) {
	r := newRig(t)
	_, err := Open(r.db.Path())
	r.is(err, ErrInUse)
	r.in(func(tx *Tx) { r.is(put(tx, bucketMeta, []byte(keyFormat), format+1), nil) })
	r.is(r.reopen(), errNewerFormat)
}
