package store

import (
	"errors"
	"testing"

	"warpdealer/engine/table"
)

func TestSharedWorkFailsAlone(t *testing.T) {
	r := newRig(t)
	refused := errors.New("refused")
	marking := func(user table.UserID, outcome error) func(*Tx) error {
		return func(tx *Tx) error { return errors.Join(tx.Mark(Seat{User: user, Game: 1}, ""), outcome) }
	}
	// As if they had arrived while another transaction was being saved.
	good, bad := &shared{fn: marking("ann", nil)}, &shared{fn: marking("bob", refused)}
	r.together.waiting = []*shared{good, bad}

	r.is(r.Share(marking("cy", nil)), nil)
	r.is(good.err, nil)
	r.is(bad.err, refused)
	r.in(func(tx *Tx) { equal(r, tx.UsersOwed(), []table.UserID{"ann", "cy"}) })
}
