package store

import (
	"errors"
	"sync"
)

// errAbandoned stands for work whose batch was ended by a panic.
var errAbandoned = errors.New("the shared transaction did not finish")

// together gathers the work of callers of Share while a transaction is being saved.
type together struct {
	// turn is held by the caller that is saving.
	turn    sync.Mutex
	mu      sync.Mutex
	waiting []*shared
}

type shared struct {
	fn   func(*Tx) error
	err  error
	done bool // guarded by turn
}

// Share is Update for small work that seldom fails. What arrives while the disk
// is busy is saved in one transaction, so fn may run twice: if one of a batch
// fails, each runs again by itself.
func (s *Store) Share(fn func(*Tx) error) error {
	t, own := &s.together, &shared{fn: fn, err: errAbandoned}
	t.mu.Lock()
	t.waiting = append(t.waiting, own)
	t.mu.Unlock()

	t.turn.Lock()
	defer t.turn.Unlock()
	if own.done {
		return own.err
	}
	t.mu.Lock()
	batch := t.waiting
	t.waiting = nil
	t.mu.Unlock()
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
