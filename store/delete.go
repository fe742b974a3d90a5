package store

import (
	"errors"
	"time"
)

// EndedBefore lists the finished games, without their tables, whose last action came before
// a time. It looks at count numbers from first, and next is 0 once there are no more.
func (tx *Tx) EndedBefore(t time.Time, first GameID, count int) (games []*Game, next GameID, err error) {
	for next = first; next < first+GameID(count); next++ {
		if next > tx.lastGame() {
			return games, 0, nil
		}
		g, err := getOrZero[*Game](tx, bucketGames, next.key())
		if err != nil {
			return nil, 0, err
		}
		if g != nil && !tx.isOpen(g) && g.Touched.Before(t) {
			games = append(games, g)
		}
	}
	return games, next, nil
}

func (tx *Tx) isOpen(g *Game) bool { return tx.read(bucketOpen, key(g.Server, uint64(g.ID))) != nil }

// DeleteGame removes a finished game, with its indexes, its panels and the posts that it
// still owes. Its box waits for SweepBoxes.
func (tx *Tx) DeleteGame(g *Game) error { return errors.Join(tx.dropLetters(g), tx.deleteGame(g)) }

// Deleted reports whether a number has been given to a game that is no longer stored.
func (tx *Tx) Deleted(id GameID) bool {
	return id != 0 && id <= tx.lastGame() && tx.read(bucketGames, id.key()) == nil
}

func (tx *Tx) deleteGame(g *Game) error {
	var errs []error
	for _, b := range []bucket{bucketGames, bucketTables, bucketStates, bucketLog, bucketRecords} {
		errs = append(errs, tx.removeIf(b, g.ID.key(), nil))
	}
	for _, user := range g.named() {
		for _, b := range []bucket{bucketMembers, bucketPanels, bucketDirty} {
			errs = append(errs, tx.removeIf(b, key(string(user), uint64(g.ID)), nil))
		}
	}
	if latest, _ := get[GameID](tx, bucketChannels, key(g.Channel)); latest == g.ID {
		errs = append(errs, tx.remove(bucketChannels, key(g.Channel)))
	}
	return errors.Join(errs...)
}

func (tx *Tx) dropLetters(g *Game) error {
	return tx.removeIf(bucketOutbox, key(g.Channel), func(_, data []byte) bool {
		letter, err := decode[Letter](bucketOutbox, data)
		return err == nil && letter.Game == g.ID
	})
}
