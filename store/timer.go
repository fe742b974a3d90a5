package store

import (
	"errors"
	"maps"
	"time"
)

// Uptime is how long the bot has been able to answer, over all its runs. Timers
// are set in it, so that downtime does not count.
type Uptime time.Duration

// Timer is one of a game's alarms, as it stands.
type Timer struct {
	Due Uptime `json:"due"`
	// Paused says that Due is instead the time that is left.
	Paused bool `json:"paused,omitempty"`
}

// Reading is the uptime as it was last saved.
type Reading struct {
	Uptime Uptime    `json:"uptime"`
	At     time.Time `json:"at"`
}

const keyUptime = "uptime"

// Reading loads the uptime.
func (tx *Tx) Reading() (Reading, error) {
	return getOrZero[Reading](tx, bucketMeta, []byte(keyUptime))
}

// SaveReading saves the uptime.
func (tx *Tx) SaveReading(r Reading) error { return put(tx, bucketMeta, []byte(keyUptime), r) }

// Wind brings a game's timers into line with its table's alarms.
func (tx *Tx) Wind(g *Game, now Reading) error {
	timers := map[string]Timer{}
	for _, alarm := range g.Table.Alarms() {
		t, known := g.Timers[alarm.Key]
		if !known {
			t = Timer{Due: Uptime(alarm.After), Paused: true}
		}
		switch {
		case t.Paused && !alarm.Paused:
			t = Timer{Due: now.Uptime + t.Due}
		case !t.Paused && alarm.Paused:
			t = Timer{Due: max(t.Due-now.Uptime, 0), Paused: true}
		}
		timers[alarm.Key] = t
	}
	return tx.SetTimers(g, timers, now)
}

// SetTimers replaces a game's timers.
func (tx *Tx) SetTimers(g *Game, timers map[string]Timer, now Reading) error {
	if maps.Equal(timers, g.Timers) {
		return nil
	}
	var errs []error
	if _, due, ok := g.NextTimer(); ok {
		errs = append(errs, tx.remove(bucketDue, key("", uint64(due), uint64(g.ID))))
	}
	g.Timers = timers
	if _, due, ok := g.NextTimer(); ok {
		errs = append(errs, tx.write(bucketDue, key("", uint64(due), uint64(g.ID)), []byte{}))
	}
	return errors.Join(append(errs, tx.Note(g), tx.SaveReading(now))...)
}

// NextTimer is the running timer that is due first.
func (g *Game) NextTimer() (alarm string, due Uptime, ok bool) {
	for name, t := range g.Timers {
		if !t.Paused && (!ok || t.Due < due || t.Due == due && name < alarm) {
			alarm, due, ok = name, t.Due, true
		}
	}
	return alarm, due, ok
}

// Due lists the games with a running timer that is due by some time, soonest first.
func (tx *Tx) Due(by Uptime) []GameID {
	var games []GameID
	for k := range tx.scan(bucketDue, nil) {
		if Uptime(lastNumber(k[:8])) > by {
			break
		}
		games = append(games, GameID(lastNumber(k)))
	}
	return games
}

// Ticking reports whether any game's timer is running.
func (tx *Tx) Ticking() bool { return tx.hasAny(bucketDue) }
