package discord

import (
	"cmp"
	"context"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"
)

const (
	// maxBucketWait is the most a call waits for its route. Past it the
	// call fails with a RetryAfter, and its caller can do something else.
	maxBucketWait = 10 * time.Second
	minSweep      = 256
)

// buckets remembers Discord's per-route limits until they reset.
type buckets struct {
	mu      sync.Mutex
	shared  map[string]string // Discord's bucket for each of our few routes
	known   map[bucketKey]*bucket
	sweepAt int
}

type bucketKey struct {
	bucket string
	major  ID
}

type bucket struct {
	limit, remaining int
	period           time.Duration
	reset            time.Time
	guessed          bool // refilled by us, and not yet confirmed
	// last is the latest request. Until pacedUntil, requests are spread evenly.
	last, pacedUntil time.Time
}

func newBuckets() *buckets {
	return &buckets{shared: map[string]string{}, known: map[bucketKey]*bucket{}, sweepAt: minSweep}
}

func (bs *buckets) key(r request) bucketKey {
	return bucketKey{cmp.Or(bs.shared[r.name], r.name), r.major}
}

func (bs *buckets) wait(ctx context.Context, r request) *Error {
	for {
		d := bs.reserve(r)
		switch {
		case d == 0:
			return nil
		case d > maxBucketWait:
			return &Error{Class: Passing, RetryAfter: d, call: r.name, detail: "the route's rate limit is spent"}
		case !Sleep(ctx, d):
			return interrupted(ctx, r.name)
		}
	}
}

// reserve counts a request against its bucket, or says how long to wait.
func (bs *buckets) reserve(r request) time.Duration {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	b, now := bs.known[bs.key(r)], time.Now()
	if b == nil {
		return 0
	}
	if !now.Before(b.reset) {
		b.remaining, b.reset, b.guessed = max(b.limit, 1), now.Add(b.period), true
	}
	if b.remaining <= 0 {
		return b.reset.Sub(now)
	}
	b.remaining, b.last = b.remaining-1, now
	return 0
}

// delay is how long a request should be put off. Once a limit has been spent, requests
// are spread over its period for as long as they keep coming: several short waits
// are better than a burst and then one long one.
func (bs *buckets) delay(r request) time.Duration {
	bs.mu.Lock()
	defer bs.mu.Unlock()
	b, now := bs.known[bs.key(r)], time.Now()
	var wait time.Duration
	switch {
	case b == nil:
	case b.remaining <= 0 && now.Before(b.reset):
		wait = b.reset.Sub(now)
	case now.Before(b.pacedUntil):
		wait = b.last.Add(b.period / time.Duration(max(b.limit, 1))).Sub(now)
	}
	if wait > 0 {
		b.pacedUntil = now.Add(wait + b.period/2)
	}
	return wait
}

// learn records what an answer says of its route's limit.
func (bs *buckets) learn(r request, h http.Header, failure *Error) {
	remaining, err := strconv.Atoi(h.Get("X-RateLimit-Remaining"))
	resetAfter := headerSeconds(h, "X-RateLimit-Reset-After")
	// The quota on edits is one message's, and must not hold up its channel.
	limited := failure != nil && failure.Status == http.StatusTooManyRequests && !failure.global && failure.Code != CodeTooManyEdits
	bs.mu.Lock()
	defer bs.mu.Unlock()
	if !limited && (err != nil || resetAfter == 0) {
		if b := bs.known[bs.key(r)]; h != nil && b != nil && b.guessed {
			delete(bs.known, bs.key(r))
		}
		return
	}
	if name := h.Get("X-RateLimit-Bucket"); name != "" {
		bs.shared[r.name] = name
	}
	now := time.Now()
	b := bs.known[bs.key(r)]
	if b == nil {
		bs.sweep(now)
		b = &bucket{}
		bs.known[bs.key(r)] = b
	}
	b.limit, _ = strconv.Atoi(h.Get("X-RateLimit-Limit")) // 0 when absent
	b.period = max(b.period, resetAfter)
	if limited {
		remaining, resetAfter = 0, failure.RetryAfter
	}
	reset := now.Add(resetAfter)
	if now.Before(b.reset) {
		// Answers arrive out of order, and do not count requests in flight.
		remaining = min(remaining, b.remaining)
	}
	if b.guessed || reset.After(b.reset) {
		b.reset = reset
	}
	b.remaining, b.guessed = remaining, false
}

// sweep forgets the buckets that have reset, each time their number doubles.
func (bs *buckets) sweep(now time.Time) {
	if len(bs.known) >= bs.sweepAt {
		maps.DeleteFunc(bs.known, func(_ bucketKey, b *bucket) bool { return now.After(b.reset) })
		bs.sweepAt = max(minSweep, 2*len(bs.known))
	}
}
