package dealer

import (
	"errors"
	"fmt"
	"sync"
	"time"
)

// answerWait is how long an interaction's own answer may take. After it the
// interaction is deferred, and the answer follows.
const answerWait = time.Second

// errUnacknowledged wraps the failure of an acknowledgement that had to come first.
// Discord then shows the tap as failed, so nothing may be done or sent.
var errUnacknowledged = errors.New("cannot acknowledge")

// acknowledgement decides between a handler's answer and its timer: only one can be first.
type acknowledgement struct {
	mu                sync.Mutex
	timer             *time.Timer
	deferred, settled bool
	// tried says that a deferral was sent. One that failed may still have reached Discord.
	tried bool
}

// settle stops the timer, and reports whether the interaction has been deferred.
func (a *acknowledgement) settle() bool {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.settled = true; a.timer != nil {
		a.timer.Stop()
	}
	return a.deferred
}

// acknowledge defers the interaction now, unless it has been.
func (i *Interaction) acknowledge() error {
	if i.inTransaction {
		return errors.New("a handler used the network inside a transaction")
	}
	return i.deferUnless(func() bool { return i.ack.deferred })
}

// acknowledgeIfSlow defers the interaction if it is still unanswered after answerWait.
func (i *Interaction) acknowledgeIfSlow() {
	i.ack.mu.Lock()
	defer i.ack.mu.Unlock()
	if i.ack.timer == nil {
		i.ack.timer = time.AfterFunc(answerWait-time.Since(i.raw.Received), func() {
			_ = i.deferUnless(func() bool { return i.ack.deferred || i.ack.settled }) // the answer tries again
		})
	}
}

func (i *Interaction) deferUnless(done func() bool) error {
	i.ack.mu.Lock()
	defer i.ack.mu.Unlock()
	if done() {
		return nil
	}
	i.ack.tried = true
	if err := i.d.Discord.Defer(i.Context, i.raw); err != nil {
		return fmt.Errorf("%w: %w", errUnacknowledged, err)
	}
	i.ack.deferred = true
	return nil
}
