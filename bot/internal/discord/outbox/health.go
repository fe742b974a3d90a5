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
	for _, c := range o.couriers {
		if !c.failingSince.IsZero() {
			longest = max(longest, time.Since(c.failingSince))
		}
	}
	return longest
}

// noteProgress takes the outcome of a courier's attempt.
func (o *Outbox) noteProgress(c *courier, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	switch {
	case err == nil:
		for _, other := range o.couriers {
			other.failingSince = time.Time{}
		}
	case errors.Is(err, errDone):
		c.failingSince = time.Time{}
	case c.failingSince.IsZero():
		c.failingSince = time.Now()
	}
}

// noteSaving takes the outcome of an attempt to record a delivery.
func (o *Outbox) noteSaving(err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if err == nil {
		o.unsavedSince = time.Time{}
	} else if o.unsavedSince.IsZero() {
		o.unsavedSince = time.Now()
	}
}
