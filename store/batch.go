package store

import (
	"errors"
	"sync"
)

// errAbandoned stands for work whose batch was ended by a panic.
var errAbandoned = errors.New("the shared transaction did not finish")

// batcher gathers the work of callers of Share while a transaction is being saved.
type batcher struct {
	// saving is held by the caller that is saving.
	saving  sync.Mutex
	mu      sync.Mutex
	waiting []*batchCall
}

// batchCall is one call of Share.
type batchCall struct {
	fn   func(*Tx) error
	err  error
	done bool // guarded by saving
}

// Share is Update for small work that seldom fails. What arrives while the disk
// is busy is saved in one transaction, so fn may run twice: if one call in a batch
// fails, each runs again by itself.
func (s *Store) Share(fn func(*Tx) error) error {
	b, own := &s.batcher, &batchCall{fn: fn, err: errAbandoned}
	b.mu.Lock()
	b.waiting = append(b.waiting, own)
	b.mu.Unlock()

	b.saving.Lock()
	defer b.saving.Unlock()
	if own.done {
		return own.err
	}
	b.mu.Lock()
	batch := b.waiting
	b.waiting = nil
	b.mu.Unlock()
	err := s.Update(func(tx *Tx) error {
		for _, work := range batch {
			if err := work.fn(tx); err != nil {
				return err
			}
		}
		return nil
	})
	for _, work := range batch {
		if work.done, work.err = true, err; err != nil && len(batch) > 1 {
			work.err = s.Update(work.fn)
		}
	}
	return own.err
}
