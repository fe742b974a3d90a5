package roster

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// keep brings the players' rosters up to date with an entry of their game.
func keep(t *dealer.Transaction, g *store.Game, e table.Entry) error {
	for _, event := range e.Events {
		if given, ok := event.Fact.(psychic.RollGiven); ok {
			for _, player := range g.Table.View().Players[given.Trait.Bearer.Side] {
				if err := keepRoll(t.Tx, string(player.ID), given); err != nil {
					return err
				}
			}
		}
	}
	return keepLast(t, g, e)
}

// keepRoll writes a roll that an owner gave into each of their rosters that has the trait.
func keepRoll(tx *store.Tx, user string, given psychic.RollGiven) error {
	for _, shelf := range []store.Shelf[roster]{last(), saved()} {
		for _, key := range shelf.Names(tx, user) {
			r, err := shelf.Get(tx, user, key)
			changed := false
			for i := range r.Psykers {
				traits, takes := given.Complete(r.Psykers[i].Traits)
				r.Psykers[i].Traits, changed = traits, changed || takes
			}
			if changed && err == nil {
				err = shelf.Put(tx, user, key, r)
			}
			if err != nil {
				return err
			}
		}
	}
	return nil
}
