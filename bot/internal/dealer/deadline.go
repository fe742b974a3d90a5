package dealer

import (
	"errors"
	"time"

	"warpdealer/store"
)

// retryDeadline is how much later a deadline that failed is tried again.
const retryDeadline = store.Uptime(10 * time.Minute)

// After is the uptime at which some time will have passed, for a [store.Deadline].
func (t *Transaction) After(wait time.Duration) store.Uptime {
	return t.d.reading().Uptime + store.Uptime(wait)
}

// TimeOf is when an uptime comes, if there is no downtime before it.
func (t *Transaction) TimeOf(due store.Uptime) time.Time {
	now := t.d.reading()
	return now.At.Add(time.Duration(due - now.Uptime)).Round(time.Second)
}

// fireDeadline hands the first deadline to the features. One that fails is put off,
// or it would hold up all the others.
func (d *Dealer) fireDeadline(now store.Uptime) error {
	var next store.Deadline
	failed := guarded(func() error {
		return d.Write(func(t *Transaction) (err error) {
			if next, err = t.Tx.NextDeadline(); err != nil || !isDue(next, now) { // a player was quicker
				return err
			}
			dropped := next
			dropped.Due = 0
			err = t.Tx.SetDeadline(dropped)
			for _, f := range d.Features {
				if err == nil && f.Due != nil {
					err = f.Due(t, next, now)
				}
			}
			return err
		})
	})
	if failed == nil || errors.Is(failed, store.ErrDiskFull) || !isDue(next, now) {
		return failed
	}
	d.Log.Warn().Err(failed).Str("kind", next.Kind).Str("name", next.Name).Msg("a deadline failed, and is put off")
	next.Due = now + retryDeadline
	return d.Store.Update(func(tx *store.Tx) error { return tx.SetDeadline(next) })
}

func isDue(d store.Deadline, by store.Uptime) bool { return d.Due != 0 && d.Due <= by }
