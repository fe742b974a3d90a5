package discord

import (
	"context"
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

// These tests run on synctest's clock, so their durations are exact.

func TestNoSecondHoldsTooManyArrivals(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		limit := Config{}.withDefaults().PerSecond
		l, random := newLimiter(limit), rand.New(rand.NewPCG(1, 2))
		arrivals := make([]time.Time, 1000)
		var calls sync.WaitGroup
		for n := range arrivals {
			delay := time.Duration(random.IntN(500)) * time.Millisecond
			calls.Go(func() {
				s := l.take(t.Context())
				time.Sleep(delay)
				arrivals[n] = time.Now()
				s.finish()
			})
		}
		calls.Wait()
		slices.SortFunc(arrivals, time.Time.Compare)
		for n := limit; n < len(arrivals); n++ {
			if span := arrivals[n].Sub(arrivals[n-limit]); span < time.Second {
				t.Fatalf("%d arrivals in %v", limit+1, span)
			}
		}
	})
}

func TestBackgroundCallsYield(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		l, start := newLimiter(5), time.Now()
		var panels sync.WaitGroup
		for range 40 {
			panels.Go(func() { l.take(Background(t.Context())).finish() })
		}
		synctest.Wait()
		l.take(t.Context()).finish()
		equal(t, "wait for the reserved slot", time.Since(start), 0)
		l.take(t.Context()).finish()
		equal(t, "wait ahead of the queue", time.Since(start), time.Second)
		panels.Wait()
	})
}

func TestATurnServesOneCall(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		c, start := &Client{limiter: newLimiter(1)}, time.Now()
		turn, err := c.Turn(t.Context())
		check(t, err)
		c.limiter.take(turn).finish()
		equal(t, "first call", time.Since(start), 0)
		c.limiter.take(turn).finish()
		equal(t, "second call", time.Since(start), time.Second)

		brief, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		_, err = c.Turn(brief)
		equal(t, "class", ClassOf(err), Passing)

		_, err = c.Turn(t.Context())
		check(t, err)
		turn, err = c.Turn(t.Context())
		check(t, err)
		equal(t, "after an unused turn", time.Since(start), 4*time.Second)
		c.limiter.pause(time.Minute)
		c.limiter.take(turn)
		equal(t, "after a global pause", time.Since(start), 64*time.Second)
	})
}

func limitHeaders(remaining int) http.Header {
	h := http.Header{}
	h.Set("X-RateLimit-Limit", "2")
	h.Set("X-RateLimit-Remaining", strconv.Itoa(remaining))
	h.Set("X-RateLimit-Reset-After", "2.5")
	h.Set("X-RateLimit-Bucket", "abc")
	return h
}

func TestBucketsPaceARoute(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		bs, start := newBuckets(), time.Now()
		r := request{name: "send", major: "1"}
		bs.learn(r, limitHeaders(1), nil)
		for _, want := range []time.Duration{0, 2500, 2500, 5000} {
			equal(t, "failure", bs.wait(t.Context(), r), nil)
			equal(t, "time", time.Since(start), want*time.Millisecond)
		}
		edit := request{name: "edit", major: "2"}
		bs.learn(edit, http.Header{}, &Error{Status: 429, Code: CodeTooManyEdits, RetryAfter: time.Hour})
		equal(t, "wait after one message's quota", bs.reserve(edit), 0)
	})
}

func TestBucketsAreForgotten(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		bs := newBuckets()
		for n := range 5000 {
			bs.learn(request{name: "send", major: strconv.Itoa(n)}, limitHeaders(0), nil)
			time.Sleep(25 * time.Millisecond)
		}
		if len(bs.known) > minSweep {
			t.Errorf("%d buckets are kept", len(bs.known))
		}
	})
}

func TestACrashLoopStaysWithinTheIdentifyBudget(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		cfg, log := Config{IdentifyBudget: 90}.withDefaults(), &memoryLog{}
		for start := time.Now(); time.Since(start) < 3*day; time.Sleep(time.Second) {
			newIdentifies(cfg, log, 1).await(t.Context(), 0).use()
			if today, _ := log.IdentifiesSince(time.Now().Add(1 - day)); len(today) > cfg.IdentifyBudget {
				t.Fatalf("%d identifies in a day", len(today))
			}
		}
	})
}

func TestShardsIdentifyInLanes(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		ids, start := newIdentifies(Config{}.withDefaults(), &memoryLog{}, 2), time.Now()
		for shard, want := range []time.Duration{0, 0, 5, 5, 10} {
			p := ids.await(t.Context(), shard)
			p.use()
			p.release()
			equal(t, "time", time.Since(start), want*time.Second)
		}
	})
}
