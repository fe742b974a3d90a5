package store

import (
	"time"

	"warpdealer/engine/table"
)

// Heading is what is known of a game without loading its table.
type Heading struct {
	ID       GameID
	InLeague bool
	// Opener is empty for a league's game.
	Opener  table.UserID
	Members []table.UserID
	Touched time.Time
}

// Heading is the game's.
func (g *Game) Heading() Heading {
	h := Heading{ID: g.ID, InLeague: g.League != "", Members: g.named()[:len(g.Members)], Touched: g.Touched}
	if !h.InLeague && len(h.Members) > 0 {
		h.Opener = h.Members[0]
	}
	return h
}

// OpenHeadings describes a server's unfinished games, oldest first.
func (tx *Tx) OpenHeadings(server string) ([]Heading, error) {
	return tx.headings(tx.OpenGames(server))
}

func (tx *Tx) headings(ids []GameID) ([]Heading, error) {
	all := make([]Heading, len(ids))
	for i, id := range ids {
		g, err := get[*Game](tx, bucketGames, id.key())
		if err != nil {
			return nil, err
		}
		all[i] = g.Heading()
	}
	return all, nil
}
