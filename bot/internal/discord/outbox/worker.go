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
	firstPause = 100 * time.Millisecond
	maxPause   = 30 * time.Second
)

// errDone says that a destination is owed nothing.
var errDone = errors.New("nothing is owed")

// orDone turns the ErrNotFound of an empty queue into errDone.
func orDone(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return errDone
	}
	return err
}

// worker serves one destination for as long as it is owed something.
type worker struct {
	destination
	done chan struct{}
	// woken says that more arrived since the worker last looked. Outbox.mu guards it.
	woken bool
	// doubted is an unsure that arrived while it was running. Outbox.mu guards it.
	doubted bool
	// unsure says that an earlier attempt may have worked without our knowing. Only the
	// worker writes it, with Outbox.mu.
	unsure bool
	// turn is the Hold of its attempt. It is kept until unsure is known.
	turn *Hold
	// failingSince is its first failure since any worker succeeded. Outbox.mu guards it.
	failingSince time.Time
	// refusedSince is when its channel was parked, if nothing has been delivered since.
	refusedSince time.Time
	// merges, unless 0, is the most letters that its next post may carry.
	merges int
}

func (o *Outbox) wake(to destination, unsure bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	unsure = unsure || !o.resumed
	if w := o.workers[to]; w != nil {
		w.woken = true
		w.doubted = w.doubted || unsure
		return
	}
	o.startWorker(&worker{destination: to, unsure: unsure})
}

// startWorker needs Outbox.mu, and a destination that has no worker.
func (o *Outbox) startWorker(w *worker) {
	if o.parked[w.channel].why == 0 && o.ctx.Err() == nil {
		w.done = make(chan struct{})
		o.workers[w.destination] = w
		go o.serve(w)
	}
}

func (o *Outbox) serve(w *worker) {
	pauses := newPauses()
	for {
		err := o.attempt(w)
		o.noteProgress(w, err)
		refusal, _ := errors.AsType[*discord.Error](err)
		switch {
		case err == nil:
			pauses.Reset()
			w.refusedSince = time.Time{}
		case errors.Is(err, errDone) || o.ctx.Err() != nil:
			if o.stopWorker(w, parking{}) {
				return
			}
		case refusal != nil && worthRetrying(err):
			o.log.Debug().Err(err).Str("channel", w.channel).Msg("delivery will be tried again")
			discord.Sleep(o.ctx, max(pauses.NextBackOff(), refusal.RetryAfter))
		default:
			o.park(w, err)
			return
		}
	}
}

// worthRetrying reports whether a failure is no fault of its destination. A token
// that was reset is fixed by a restart, and until then must show as a stall.
func worthRetrying(err error) bool {
	class := discord.ClassOf(err)
	return class == discord.Passing || class == discord.BadToken
}

// attempt delivers one thing. A panic becomes an error for that destination alone.
func (o *Outbox) attempt(w *worker) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic (%T) at %s", cause, debug.Stack())
		}
		if worthRetrying(err) {
			o.setUnsure(w, true)
		}
		w.turn.Release()
	}()
	o.mu.Lock()
	w.unsure, w.doubted = w.unsure || w.doubted, false
	o.mu.Unlock()
	switch {
	case w.channel != "":
		return o.deliverPost(w)
	case w.hands:
		return o.deliverHand(w)
	}
	return o.deliverPanel(w)
}

// takeTurn waits for a worker's Hold, which lasts until its attempt ends.
func (o *Outbox) takeTurn(w *worker) {
	w.turn = o.hold(w.destination)
	w.turn.Wait()
}

func (o *Outbox) setUnsure(w *worker, unsure bool) {
	o.mu.Lock()
	defer o.mu.Unlock()
	w.unsure = unsure
}

// inDoubt reports whether a destination may show more than the store says was sent.
// Only its worker can settle that.
func (o *Outbox) inDoubt(to destination) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	w := o.workers[to]
	return !o.resumed || w != nil && (w.unsure || w.doubted)
}

// stopWorker ends a worker, unless more has arrived that it could deliver.
func (o *Outbox) stopWorker(w *worker, parked parking) bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	if w.woken && parked.why == 0 && o.ctx.Err() == nil {
		w.woken = false
		return false
	}
	if parked.why != 0 && w.channel != "" {
		parked.unsure = w.unsure || w.doubted
		o.parked[w.channel] = parked
	}
	delete(o.workers, w.destination)
	close(w.done)
	return true
}

// record saves the outcome of a delivery. It retries until that works, because
// sending again on a full disk would repeat the message without end.
func (o *Outbox) record(outcome func(*store.Tx) error) error {
	for pauses := newPauses(); ; discord.Sleep(o.ctx, pauses.NextBackOff()) {
		err := o.store.Share(outcome)
		o.noteSaving(err)
		if err == nil || o.ctx.Err() != nil {
			return err
		}
		o.log.Error().Err(err).Msg("cannot record a delivery")
	}
}

func newPauses() *backoff.ExponentialBackOff {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.MaxInterval = firstPause, maxPause
	return pauses
}
