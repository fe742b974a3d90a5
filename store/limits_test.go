package store

import (
	"bytes"
	"fmt"
	"testing"
	"time"

	"warpdealer/engine/table"
)

func TestAskingToEndCannotPassTheActionLimit(t *testing.T) {
	for name, last := range map[string]table.Input{
		"both ask": {Side: table.Second, User: "bob", Action: table.End{Points: table.BySide[int]{spareRequests}}},
		"conceded": {User: "ann", Action: table.Concede{}},
		"closed":   {User: "cy", Action: table.Close{By: table.Player{ID: "cy"}}},
	} {
		t.Run(name, func(t *testing.T) {
			fx := newFixture(t)
			fx.in(func(tx *Tx) {
				apply := func(in table.Input) error { _, err := tx.Apply(fx.game(tx), in, time.Time{}); return err }
				fx.is(apply(table.Input{Side: table.Second, User: "bob", Action: table.Join{Player: table.Player{ID: "bob"}}}), nil)
				k := GameID(1).key()
				fx.is(tx.write(bucketTables, k, bytes.Replace(tx.read(bucketTables, k), []byte(`"seq":2`), fmt.Append(nil, `"seq":`, table.MaxActions), 1)), nil)
				for n := 1; n <= 2*spareRequests; n++ {
					var want error
					if n > spareRequests {
						want = errOnlyEnding
					}
					fx.is(apply(table.Input{User: "ann", Action: table.End{Points: table.BySide[int]{n}}}), want)
				}
				fx.is(apply(last), nil)
				v := fx.game(tx).Table.View()
				equal(fx, []any{v.Stage, v.Seq}, []any{table.Over, table.Seq(table.MaxActions + spareRequests + 1)})
			})
		})
	}
}

func TestAsidesWaitInOrderBehindOtherLetters(t *testing.T) {
	fx := newFixture(t)
	fx.in(func(tx *Tx) {
		for _, nonce := range []string{"x", "a", "y", "b"} {
			fx.is(tx.Enqueue(Letter{Channel: "c", Nonce: nonce, Aside: nonce >= "x"}), nil)
		}
		equal(fx, tx.AsidesOwed("c"), 2)
		for _, want := range []string{"a", "b", "x", "y"} {
			l, err := tx.NextLetter("c")
			fx.is(err, nil)
			equal(fx, l.Nonce, want)
			fx.is(tx.Delivered(l), nil)
		}
		equal(fx, tx.ChannelsOwed(), nil)
	})
}

func TestOnlyUnusedBoxesAreSwept(t *testing.T) {
	fx := newFixture(t)
	fx.in(func(tx *Tx) {
		for _, digest := range []string{"kept", "late", "unused"} {
			fx.is(put(tx, bucketBoxes, []byte(digest), digest), nil)
		}
		fx.is(put(tx, bucketStates, GameID(7).key(1), state{Box: "kept", Game: &tally{}}), nil)
		fx.is(tx.write(bucketStates, GameID(8).key(1), []byte(`{"game":{},"box":"late"}`)), nil)
	})
	sweep := func(want ...string) {
		n, err := fx.SweepBoxes()
		fx.is(err, nil)
		equal(fx, n, 1)
		fx.in(func(tx *Tx) { equal(fx, names[string](tx, bucketBoxes), want) })
	}
	sweep("kept", "late")
	fx.in(func(tx *Tx) { fx.is(tx.deleteGame(&Game{ID: 8, Channel: "d"}), nil) })
	sweep("kept")
}
