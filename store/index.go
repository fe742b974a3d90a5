package store

import (
	"errors"
	"slices"

	"warpdealer/engine/table"
)

// index lists a game under its new members, and under none as open once it ends.
func (tx *Tx) index(g *Game) error {
	view := g.Table.View()
	var errs []error
	for _, p := range slices.Concat(view.Players[:]...) {
		if !slices.ContainsFunc(g.Members, func(m table.Player) bool { return m.ID == p.ID }) {
			g.Members = append(g.Members, p)
			errs = append(errs, put(tx, bucketMembers, key(string(p.ID), uint64(g.ID)), true))
		}
	}
	var guests []table.UserID
	for _, offer := range view.Offers {
		guests = append(guests, offer.By.ID, offer.To.ID)
	}
	if view.Outcome != nil && view.Outcome.ClosedBy != nil {
		guests = append(guests, view.Outcome.ClosedBy.ID)
	}
	for _, user := range guests {
		if !slices.Contains(g.named(), user) {
			g.Guests = append(g.Guests, user)
			errs = append(errs, put(tx, bucketMembers, key(string(user), uint64(g.ID)), true))
		}
	}
	if view.Stage == table.Over {
		errs = append(errs, tx.remove(bucketOpen, key(g.Server, uint64(g.ID))))
		for _, user := range slices.DeleteFunc(g.named(), isErased) {
			errs = append(errs, put(tx, bucketMembers, key(string(user), uint64(g.ID)), false))
		}
	}
	return errors.Join(errs...)
}

// named lists the members, then the guests.
func (g *Game) named() []table.UserID {
	var users []table.UserID
	for _, m := range g.Members {
		users = append(users, m.ID)
	}
	return append(users, g.Guests...)
}

// GameIn loads a channel's latest game, which may have ended.
func (tx *Tx) GameIn(channel string) (*Game, error) {
	id, err := get[GameID](tx, bucketChannels, key(channel))
	if err != nil {
		return nil, err
	}
	return tx.Game(id)
}

// OpenGames lists a server's unfinished games, oldest first.
func (tx *Tx) OpenGames(server string) []GameID { return tx.gameIDs(bucketOpen, key(server)) }

// GamesOf lists the games of which a user is a member or a guest, oldest first.
func (tx *Tx) GamesOf(user table.UserID) (open, ended []GameID) {
	for k, isOpen := range tx.scan(bucketMembers, key(string(user))) {
		if id := GameID(lastNumber(k)); string(isOpen) == "true" {
			open = append(open, id)
		} else {
			ended = append(ended, id)
		}
	}
	return open, ended
}
