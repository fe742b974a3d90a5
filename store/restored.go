package store

import "errors"

const keyRestored = "restored"

// skippedGames is how many game numbers a restore skips. Games that were opened
// after the backup are gone, and their buttons must not find new ones.
const skippedGames = 1000

// MarkRestored notes that the file is a backup put back into use, whose open
// games need new seals.
func (s *Store) MarkRestored() error {
	return s.Update(func(tx *Tx) error {
		games, err := tx.tx.CreateBucketIfNotExists([]byte(bucketGames))
		if err != nil {
			return err
		}
		return errors.Join(games.SetSequence(games.Sequence()+skippedGames), put(tx, bucketMeta, []byte(keyRestored), true))
	})
}

// Restored lists every open game if the file is marked as restored, and clears
// the mark. It also forgets what DM panels were sent, since later ones have been.
func (tx *Tx) Restored() ([]GameID, error) {
	if tx.read(bucketMeta, []byte(keyRestored)) == nil {
		return nil, nil
	}
	open := tx.gameIDs(bucketOpen, nil)
	return open, errors.Join(tx.remove(bucketMeta, []byte(keyRestored)), tx.removeIf(bucketPanels, nil, nil))
}
