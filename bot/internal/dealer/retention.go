package dealer

import (
	"context"
	"errors"

	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/store"
)

// retentionBatch is how many games one transaction looks at, so that tables play on meanwhile.
const retentionBatch = 25

// DeleteOldGames deletes the finished games that are older than the host keeps them, and
// that no feature needs, until ctx ends. It counts them.
func (d *Dealer) DeleteOldGames(ctx context.Context) (deleted int, err error) {
	for next := store.GameID(1); d.Privacy.KeepDays > 0 && next != 0 && err == nil && ctx.Err() == nil; {
		first, old := next, []*store.Game(nil)
		// Most batches have nothing to delete, and a write would cost each a sync.
		if err = d.Read(func(t *Transaction) (err error) { old, next, err = t.oldGames(first); return err }); err != nil || len(old) == 0 {
			continue
		}
		err = d.Write(func(t *Transaction) (err error) {
			old, _, err = t.oldGames(first)
			for _, g := range old {
				err = errors.Join(err, t.Tx.DeleteGame(g), outbox.ForgetGame(t.Tx, g))
			}
			return err
		})
		if err == nil {
			deleted += len(old)
		}
	}
	return deleted, err
}

func (t *Transaction) oldGames(first store.GameID) (old []*store.Game, next store.GameID, err error) {
	games, next, err := t.Tx.EndedBefore(t.Time.AddDate(0, 0, -t.Privacy.KeepDays), first, retentionBatch)
	for _, g := range games {
		if needed, err := t.needed(g); err != nil {
			return nil, 0, err
		} else if !needed {
			old = append(old, g)
		}
	}
	return old, next, err
}

func (t *Transaction) needed(g *store.Game) (bool, error) {
	for _, f := range t.Features {
		if f.Needs == nil {
			continue
		}
		if needed, err := f.Needs(t, g); needed || err != nil {
			return needed, err
		}
	}
	return false, nil
}
