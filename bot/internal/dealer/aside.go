package dealer

import (
	"errors"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// maxAsides is how many onlookers' posts may wait for a channel that takes none.
const maxAsides = 500

// PostAside queues a post that is no part of a game, within the user's rate. Unless
// the user plays in that channel, its table's posts go first.
func (r *Request) PostAside(channel discord.ID, screen render.Screen) error {
	seated, err := r.PlaysIn(channel)
	if err != nil {
		return err
	}
	if !seated && r.Tx.AsidesOwed(channel) >= maxAsides {
		return r.Refuse("limit.backlog")
	}
	if err := r.Spend(Posts); err != nil {
		return err
	}
	return r.Post(outbox.Post{Channel: channel, Screen: screen, Aside: !seated})
}

// PlaysIn reports whether the user has a seat in a channel's open game.
func (r *Request) PlaysIn(channel discord.ID) (bool, error) {
	g, err := r.Tx.GameIn(channel)
	if errors.Is(err, store.ErrNotFound) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	v := g.Table.View()
	return v.Stage != table.Over && len(v.SidesOf(r.Player().ID)) > 0, nil
}
