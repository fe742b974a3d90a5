package discord

import (
	"errors"
	"slices"
	"strconv"
	"sync"
	"time"
)

const (
	// A second copy is reported while copySigns interactions were lost within copyMemory.
	copySigns  = 3
	copyMemory = 10 * time.Minute
	// rememberedAnswers is the least number of recent interactions whose callbacks are counted.
	rememberedAnswers = 4096
)

// ErrSecondCopy says that someone else answers this bot's interactions.
var ErrSecondCopy = errors.New("another copy of the bot seems to be running on the same token: stop it, or reset the token")

// copies watches for interactions that someone else has acknowledged.
type copies struct {
	mu sync.Mutex
	// recent and older count this process's callbacks, by interaction.
	recent, older map[ID]int
	// signs holds the times of the last few lost interactions.
	signs []time.Time
}

// SecondCopy returns ErrSecondCopy while there are recent signs of one.
func (c *Client) SecondCopy() error {
	c.copies.mu.Lock()
	defer c.copies.mu.Unlock()
	if c.copies.suspected(time.Now()) {
		return ErrSecondCopy
	}
	return nil
}

func (c *copies) suspected(now time.Time) bool {
	c.signs = slices.DeleteFunc(c.signs, func(at time.Time) bool { return now.Sub(at) > copyMemory })
	return len(c.signs) >= copySigns
}

// answering notes a callback that is about to be made.
func (c *copies) answering(id ID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.recent == nil || len(c.recent) >= rememberedAnswers {
		c.recent, c.older = map[ID]int{}, c.recent
	}
	c.recent[id]++
}

// answered notes how a callback ended, and reports whether that raises the suspicion.
func (c *copies) answered(i *Interaction, err error, now time.Time) bool {
	if !takenByAnother(i, err, now) {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.recent[i.ID]+c.older[i.ID] != 1 { // we may have answered it ourselves
		return false
	}
	before := c.suspected(now)
	c.signs = append(c.signs[max(len(c.signs)-copySigns+1, 0):], now)
	return !before && c.suspected(now)
}

// takenByAnother reports whether a callback failed in a way that neither its own
// retries nor its age explain.
func takenByAnother(i *Interaction, err error, now time.Time) bool {
	e, ok := errors.AsType[*Error](err)
	switch {
	case !ok || e.uncertain || i.Replayed:
		return false
	case e.Code == CodeUnknownInteraction:
		// The next keystroke may withdraw a request for suggestions.
		return i.Kind != KindSuggest && i.fresh(now)
	}
	return e.Code == CodeAcknowledged
}

// fresh reports whether an interaction is well within its time. Its id tells when it
// was made, which matters if it waited in the socket while the host slept. An id that
// makes it over a day old says more about the host's clock.
func (i *Interaction) fresh(now time.Time) bool {
	const epoch, recent = 1420070400000, callbackWindow * 2 / 3
	id, _ := strconv.ParseUint(i.ID, 10, 64)
	age := now.Sub(time.UnixMilli(int64(id>>22) + epoch))
	return now.Sub(i.Received) < recent && (age < recent || age > day)
}
