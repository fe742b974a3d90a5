package outbox

import (
	"sync"

	"warpdealer/bot/internal/discord"
	"warpdealer/engine/table"
)

// Hold is a place in the queue for writing to a destination's messages. Workers and
// taps each take one, and read what to write only once it is their turn, so an older
// state never overwrites a newer one.
//
// A tap takes its Hold before its transaction. The worker that the transaction wakes
// then comes second, and finds the tapped message already up to date.
type Hold struct {
	o            *Outbox
	to           destination
	before, done chan struct{}
	once         sync.Once
}

func (o *Outbox) hold(to destination) *Hold {
	o.mu.Lock()
	defer o.mu.Unlock()
	h := &Hold{o: o, to: to, before: o.holds[to], done: make(chan struct{})}
	o.holds[to] = h.done
	return h
}

// HoldPosts is for a tap on a public post.
func (o *Outbox) HoldPosts(channel discord.ID) *Hold { return o.hold(destination{channel: channel}) }

// HoldPanels is for a tap on a DM panel.
func (o *Outbox) HoldPanels(user table.UserID) *Hold { return o.hold(destination{user: user}) }

// HoldHands is for an interaction that may open a hand, or was made on one.
func (o *Outbox) HoldHands(user table.UserID) *Hold {
	return o.hold(destination{user: user, hands: true})
}

// Wait returns when it is the hold's turn. Whoever is ahead is bounded by the
// timeouts of their calls.
func (h *Hold) Wait() {
	if h.before != nil {
		<-h.before
	}
}

// Release gives up the turn, or the place in the queue. It may be called again, and on nil.
func (h *Hold) Release() {
	if h == nil {
		return
	}
	h.once.Do(func() {
		go func() {
			h.Wait()
			h.o.mu.Lock()
			defer h.o.mu.Unlock()
			if close(h.done); h.o.holds[h.to] == h.done {
				delete(h.o.holds, h.to)
			}
		}()
	})
}

// Tap is an interaction, as a way to write one message without spending the rate limit.
type Tap struct {
	*discord.Interaction
	// Write answers it with the tapped message's new content, or with a new private reply.
	Write func(discord.Message) error
}
