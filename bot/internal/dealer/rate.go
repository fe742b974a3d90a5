package dealer

import (
	"maps"
	"sync"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
)

// Rate names something that one person may do only so often. Its value is the
// message that refuses it.
type Rate string

// The rates. Moves and rolls in a player's own game have none.
const (
	Openings Rate = "limit.openings"
	Posts    Rate = "limit.posts"
)

// allowance is how many can be made at once, and how long each takes to come back.
func (r Rate) allowance() (burst int, every time.Duration) {
	a := map[Rate]struct {
		burst int
		every time.Duration
	}{
		Openings: {40, 5 * time.Minute},
		Posts:    {60, 3 * time.Second},
	}[r]
	return a.burst, a.every
}

// Spend counts the request against its user's rate, or refuses it and says when to
// try again. An interaction is counted once, and not at all if it fails.
func (r *Request) Spend(rate Rate) error {
	if r.i.spent == rate {
		return nil
	}
	if next, ok := r.d.rates.take(rateKey{rate, r.User.ID}, r.Time); !ok {
		// Discord's times are whole seconds, and an earlier one would be refused again.
		return r.Refuse(string(rate), "when", render.Relative(next.Add(time.Second-1)))
	}
	r.i.spent = rate
	return nil
}

type rateKey struct {
	rate Rate
	user discord.ID
}

// rates holds when each allowance in use will be whole again. It is in memory, since
// a loose roll writes nothing.
type rates struct {
	mu      sync.Mutex
	whole   map[rateKey]time.Time
	sweepAt int
}

func (rs *rates) take(key rateKey, now time.Time) (next time.Time, ok bool) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if rs.whole == nil {
		rs.whole = map[rateKey]time.Time{}
	}
	if len(rs.whole) >= rs.sweepAt {
		maps.DeleteFunc(rs.whole, func(_ rateKey, whole time.Time) bool { return !whole.After(now) })
		rs.sweepAt = 2 * len(rs.whole)
	}
	burst, every := key.rate.allowance()
	whole := rs.whole[key]
	if whole.Before(now) {
		whole = now
	}
	if next = whole.Add(-time.Duration(burst-1) * every); next.After(now) {
		return next, false
	}
	rs.whole[key] = whole.Add(every)
	return now, true
}

func (rs *rates) refund(key rateKey) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if whole, held := rs.whole[key]; held {
		_, every := key.rate.allowance()
		rs.whole[key] = whole.Add(-every)
	}
}
