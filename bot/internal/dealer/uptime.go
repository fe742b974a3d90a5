package dealer

import (
	"sync"
	"time"

	"warpdealer/store"
)

const (
	// farOff is the distance beyond which a deadline is kept at the slow pace.
	farOff = store.Uptime(time.Minute)
	// longAway is the downtime after which the posted deadlines are worth correcting.
	longAway = 30 * time.Second
)

// pace is how closely the uptime is kept.
type pace struct {
	// probeAfter is the silence after which the gateway is asked for a sign of life.
	probeAfter time.Duration
	// longestSilence is the most that counts between two signs of life.
	longestSilence time.Duration
	// saveEvery spaces the saves of the uptime. What a crash loses goes to the players.
	saveEvery store.Uptime
}

// uptime measures the time in which players are known to have been able to reach the
// bot: that between two signs of life from the gateway, if they came close together.
// A dead link, a host that sleeps and a clock that jumps all look like a long silence.
type uptime struct {
	now func() time.Time
	// stepped takes every look at the clock for a sign of life, however long after the last.
	stepped bool

	mu sync.Mutex
	// known is the reading at the last sign of life.
	known     store.Reading
	connected bool
	// away says that the posted deadlines have become wrong.
	away bool
	// slow says that the only timers are deadlines that are far off.
	slow bool
}

func (u *uptime) pace() pace {
	if u.slow {
		return pace{15 * time.Second, 18 * time.Second, store.Uptime(time.Minute)}
	}
	return pace{time.Second, 3 * time.Second, store.Uptime(time.Second)} // a tap lives for 3 seconds
}

func (u *uptime) setPace(slow bool) pace {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.slow = slow
	return u.pace()
}

// ahead is the reading that a sign of life would now make known.
func (u *uptime) ahead() store.Reading {
	r := store.Reading{Uptime: u.known.Uptime, At: u.now()}
	if silence := r.At.Sub(u.known.At); u.connected && silence > 0 && (u.stepped || silence <= u.pace().longestSilence) {
		r.Uptime += store.Uptime(silence)
	}
	return r
}

func (u *uptime) advance() {
	r := u.ahead()
	// Deadlines are posted by the wall clock, which goes on while the host sleeps.
	slip := r.At.Round(0).Sub(u.known.At.Round(0)) - time.Duration(r.Uptime-u.known.Uptime)
	u.known, u.away = r, u.away || slip.Abs() >= longAway
}

// read returns the reading by which timers fire, and the one by which they are set.
func (u *uptime) read() (known, likely store.Reading) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.stepped && u.connected {
		u.advance()
	}
	return u.known, u.ahead()
}

func (u *uptime) alive() {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.connected {
		u.advance()
	}
}

func (u *uptime) connect(up bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if up || u.stepped {
		u.advance()
	}
	u.connected = up
}

// idle skips to a time at which no timer ran. Nobody probes then, so silence is no outage.
func (u *uptime) idle(at time.Time) {
	u.mu.Lock()
	defer u.mu.Unlock()
	if at.After(u.known.At) {
		u.known.At = at
	}
}

// restore takes up the reading that an earlier run saved.
func (u *uptime) restore(last store.Reading) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.known = store.Reading{Uptime: last.Uptime, At: u.now()}
	u.away = u.known.At.Sub(last.At).Abs() >= longAway
}

// returned reports, once, that an absence has ended.
func (u *uptime) returned() bool {
	u.mu.Lock()
	defer u.mu.Unlock()
	away := u.away
	u.away = false
	return away
}
