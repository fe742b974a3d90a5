package store

import (
	"bytes"
)

// SweepBoxes deletes the boxes that no state refers to, and counts them. It reads
// every state, but holds up other writers only for those of open and new games.
func (s *Store) SweepBoxes() (int, error) {
	unused := map[string]bool{}
	var open []GameID
	var last GameID
	err := s.View(func(tx *Tx) error {
		for digest := range tx.scan(bucketBoxes, nil) {
			unused[string(digest)] = true
		}
		open, last = tx.gameIDs(bucketOpen, nil), tx.lastGame()
		return tx.strikeUsed(unused, nil)
	})
	if err != nil || len(unused) == 0 {
		return 0, err
	}
	err = s.Update(func(tx *Tx) error {
		// A game that had ended cannot have taken up a box meanwhile.
		for id := last + 1; id <= tx.lastGame(); id++ {
			open = append(open, id)
		}
		for _, id := range open {
			if err := tx.strikeUsed(unused, id.key()); err != nil {
				return err
			}
		}
		for digest := range unused {
			if err := tx.remove(bucketBoxes, []byte(digest)); err != nil {
				return err
			}
		}
		return nil
	})
	return len(unused), err
}

func (tx *Tx) lastGame() GameID {
	if games := tx.tx.Bucket([]byte(bucketGames)); games != nil {
		return GameID(games.Sequence())
	}
	return 0
}

// strikeUsed takes out of a set the boxes of the states under a prefix.
func (tx *Tx) strikeUsed(digests map[string]bool, prefix []byte) error {
	for _, data := range tx.scan(bucketStates, prefix) {
		if len(digests) == 0 {
			break
		}
		// The box comes first, which saves decoding the game.
		if rest, found := bytes.CutPrefix(data, []byte(`{"box":"`)); found {
			digest, _, _ := bytes.Cut(rest, []byte(`"`))
			delete(digests, string(digest))
			continue
		}
		s, err := decode[struct {
			Box string `json:"box,omitempty"`
		}](bucketStates, data)
		if err != nil {
			return err
		}
		delete(digests, s.Box)
	}
	return nil
}
