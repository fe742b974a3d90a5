package discord

import (
	"container/list"
	"context"
	"sync"
	"sync/atomic"
	"time"

	"warpdealer/bot/internal/ui/kit"
)

type (
	backgroundKey struct{}
	slotKey       struct{}
)

// Background marks the calls made with ctx as yielding to unmarked ones.
func Background(ctx context.Context) context.Context {
	return context.WithValue(ctx, backgroundKey{}, true)
}

// Turn waits for a slot in the global limit, and returns a context whose next
// call uses it, so that a message can be rendered at the last moment. A slot
// left unused lapses after two seconds.
func (c *Client) Turn(ctx context.Context) (context.Context, error) {
	s := c.limiter.acquire(ctx)
	if s == nil {
		return ctx, interrupted(ctx, "wait for a turn")
	}
	return context.WithValue(ctx, slotKey{}, s), nil
}

const (
	window = time.Second
	// maxHold keeps a hung request or an unused turn from holding a slot.
	maxHold = 2 * window
)

// limiter is the global rate limit. A slot comes free one second after its
// request was answered, not sent, so that uneven delays on the way cannot
// bunch requests up where Discord counts them.
type limiter struct {
	size    int // negative for no limit
	reserve int // slots that background calls leave free

	mu                 sync.Mutex
	held               int
	pausedUntil        time.Time
	urgent, background list.List // of chan struct{}
}

func newLimiter(perSecond int) *limiter {
	return &limiter{size: perSecond, reserve: perSecond / 5}
}

// slot is the right to make one request.
type slot struct {
	used atomic.Bool
	free *time.Timer // nil when there is no limit
}

// claim reports whether the slot was unused and still held.
func (s *slot) claim() bool {
	return !s.used.Swap(true) && s.holdFor(maxHold)
}

func (s *slot) finish() { s.holdFor(window) }

func (s *slot) holdFor(d time.Duration) bool {
	if s.free == nil {
		return true
	}
	if !s.free.Stop() {
		return false
	}
	s.free.Reset(d)
	return true
}

// take returns the slot that Turn left in ctx, or else waits for one. It is
// nil if ctx ends first.
func (l *limiter) take(ctx context.Context) *slot {
	if s, ok := ctx.Value(slotKey{}).(*slot); ok && !l.paused() && s.claim() {
		return s
	}
	return l.acquire(ctx)
}

func (l *limiter) acquire(ctx context.Context) *slot {
	if ctx.Err() != nil {
		return nil
	}
	queue := kit.Either(ctx.Value(backgroundKey{}) != nil, &l.background, &l.urgent)
	granted := make(chan struct{})
	var place *list.Element
	l.update(func() { place = queue.PushBack(granted) })
	select {
	case <-granted:
	case <-ctx.Done():
		l.update(func() {
			select {
			case <-granted:
				l.held--
			default:
				queue.Remove(place)
			}
		})
		return nil
	}
	if l.size < 0 {
		return &slot{}
	}
	return &slot{free: time.AfterFunc(maxHold, func() { l.update(func() { l.held-- }) })}
}

// update applies a change, then grants the slots that are free.
func (l *limiter) update(change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	change()
	if time.Now().Before(l.pausedUntil) {
		return
	}
	l.grant(&l.urgent, l.size)
	l.grant(&l.background, l.size-l.reserve)
}

func (l *limiter) grant(queue *list.List, upTo int) {
	for queue.Len() > 0 && (l.size < 0 || l.held < upTo) {
		granted, _ := queue.Remove(queue.Front()).(chan struct{})
		close(granted)
		l.held++
	}
}

// pause stops every bot call for d.
func (l *limiter) pause(d time.Duration) {
	l.update(func() {
		if until := time.Now().Add(d); until.After(l.pausedUntil) {
			l.pausedUntil = until
			time.AfterFunc(d, func() { l.update(func() {}) })
		}
	})
}

func (l *limiter) paused() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return time.Now().Before(l.pausedUntil)
}
