package store

import (
	"errors"
	"testing"

	"warpdealer/engine/table"
)

func TestSharedWorkFailsAlone(t *testing.T) {
	fx := newFixture(t)
	refused := errors.New("refused")
	marking := func(user table.UserID, outcome error) func(*Tx) error {
		return func(tx *Tx) error { return errors.Join(tx.Mark(Seat{User: user, Game: 1}, ""), outcome) }
	}
	// As if they had arrived while another transaction was being saved.
	good, bad := &batchCall{fn: marking("ann", nil)}, &batchCall{fn: marking("bob", refused)}
	fx.batcher.waiting = []*batchCall{good, bad}

	fx.is(fx.Share(marking("cy", nil)), nil)
	fx.is(good.err, nil)
	fx.is(bad.err, refused)
	fx.in(func(tx *Tx) { equal(fx, tx.UsersOwed(), []table.UserID{"ann", "cy"}) })
}
