package outbox

import (
	"errors"
	"time"
)

// Stalled is how long a delivery has been failing with none succeeding anywhere.
// It is 0 when nothing is being retried, as for a parked channel.
func (o *Outbox) Stalled() time.Duration {
	o.mu.Lock()
	defer o.mu.Unlock()
	var longest time.Duration
	if !o.unsavedSince.IsZero() {
		longest = time.Since(o.unsavedSince)
	}
	for _, w := range o.workers {
		if !w.failingSince.IsZero() {
			longest = max(longest, time.Since(w.failingSince))
		}
	}
	return longest
}

// noteProgress updates failingSince after a worker's attempt.
func (o *Outbox) noteProgress(w *worker, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case err == nil:
		for _, other := range o.workers {
			other.failingSince = time.Time{}
		}
	case errors.Is(err, errDone):
		w.failingSince = time.Time{}
	case w.failingSince.IsZero():
		w.failingSince = time.Now()
	}
}

// noteSaving updates unsavedSince after an attempt to record a delivery.
func (o *Outbox) noteSaving(err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if err == nil {
		o.unsavedSince = time.Time{}
	} else if o.unsavedSince.IsZero() {
		o.unsavedSince = time.Now()
	}
}
