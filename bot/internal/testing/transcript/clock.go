package transcript

import (
	"sync/atomic"
	"time"
)

// Clock stands still until it is told to move.
type Clock struct{ elapsed atomic.Int64 }

// NewClock returns a clock set to a fixed evening.
func NewClock() *Clock { return &Clock{} }

// Now is its time.
func (c *Clock) Now() time.Time {
	return time.Date(2026, time.January, 1, 20, 0, 0, 0, time.UTC).Add(time.Duration(c.elapsed.Load()))
}

// Advance moves it on.
func (c *Clock) Advance(d time.Duration) { c.elapsed.Add(int64(d)) }
