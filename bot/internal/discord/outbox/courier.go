package outbox

import (
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/cenkalti/backoff/v5"

	"warpdealer/bot/internal/discord"
	"warpdealer/store"
)

// The pauses between attempts. The longest is well inside the few minutes for
// which Discord remembers a nonce.
const (
	firstPause   = 100 * time.Millisecond
	longestPause = 30 * time.Second
)

// errDone says that a destination is owed nothing.
var errDone = errors.New("nothing is owed")

// orDone turns the store's word for an empty queue into errDone.
func orDone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return errDone
	}
	return err
}

// courier serves one destination for as long as it is owed something.
type courier struct {
	destination
	done chan struct{}
	// woken says that more arrived since the courier last looked. Outbox.mu guards it.
	woken bool
	// unsure says that an earlier attempt may have worked without our knowing.
	unsure bool
	// failingSince is its first failure since any courier succeeded. Outbox.mu guards it.
	failingSince time.Time
}

func (o *Outbox) wake(to destination, unsure bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if c := o.couriers[to]; c != nil {
		c.woken = true
		return
	}
	if o.parked[to.channel] == 0 && o.ctx.Err() == nil {
		c := &courier{destination: to, done: make(chan struct{}), unsure: unsure}
		o.couriers[to] = c
		go o.serve(c)
	}
}

func (o *Outbox) serve(c *courier) {
	pauses := newPauses()
	for {
		err := o.attempt(c)
		o.noteProgress(c, err)
		refusal, _ := errors.AsType[*discord.Error](err)
		switch {
		case err == nil:
			pauses.Reset()
		case errors.Is(err, errDone) || o.ctx.Err() != nil:
			if o.retire(c, 0) {
				return
			}
		case refusal != nil && worthRetrying(err):
			c.unsure = true
			o.log.Debug().Err(err).Str("channel", c.channel).Msg("delivery will be tried again")
			o.sleep(max(pauses.NextBackOff(), refusal.RetryAfter))
		default:
			o.log.Warn().Err(err).Str("channel", c.channel).Msg("delivery is on hold until the next interaction there")
			why := discord.Refused
			if refusal != nil {
				why = refusal.Class
			}
			o.retire(c, why)
			return
		}
	}
}

// worthRetrying reports whether a failure is no fault of its destination. A token
// that was reset is mended by a restart, and until then must show as a stall.
func worthRetrying(err error) bool {
	class := discord.ClassOf(err)
	return class == discord.Passing || class == discord.BadToken
}

// attempt delivers one thing. A panic costs one destination, not the process.
func (o *Outbox) attempt(c *courier) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic (%T) at %s", cause, debug.Stack())
		}
	}()
	if c.channel != "" {
		return o.deliverPost(c.channel)
	}
	return o.deliverPanel(c)
}

// retire ends a courier's work, unless more has arrived that it could deliver.
func (o *Outbox) retire(c *courier, parked discord.Class) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if c.woken && parked == 0 && o.ctx.Err() == nil {
		c.woken = false
		return false
	}
	if parked != 0 && c.channel != "" {
		o.parked[c.channel] = parked
	}
	delete(o.couriers, c.destination)
	close(c.done)
	return true
}

// record saves the outcome of a delivery. It insists, because going back to send
// again on a full disk would repeat the message without end.
func (o *Outbox) record(outcome func(*store.Tx) error) error {
	for pauses := newPauses(); ; o.sleep(pauses.NextBackOff()) {
		err := o.store.Share(outcome)
		o.noteSaving(err)
		if err == nil || o.ctx.Err() != nil {
			return err
		}
		o.log.Error().Err(err).Msg("cannot record a delivery")
	}
}

func (o *Outbox) sleep(d time.Duration) {
	select {
	case <-time.After(d):
	case <-o.ctx.Done():
	}
}

func newPauses() *backoff.ExponentialBackOff {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.MaxInterval = firstPause, longestPause
	return pauses
}
