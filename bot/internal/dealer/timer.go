package dealer

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	// tick is how often the timers are looked at.
	tick = 250 * time.Millisecond
	// saveEvery bounds the uptime that a crash can lose, which goes to the players.
	saveEvery = store.Uptime(time.Second)
	// longAway is the downtime after which the posted deadlines are worth correcting.
	longAway = 30 * time.Second
)

// uptime measures the time in which players can reach the bot.
type uptime struct {
	mu      sync.Mutex
	last    store.Reading
	running bool
	// ticking lets one Tick work at a time. It guards saved.
	ticking sync.Mutex
	saved   store.Uptime
}

func (d *Dealer) reading() store.Reading {
	u := &d.uptime
	u.mu.Lock()
	defer u.mu.Unlock()
	now := d.Now()
	if u.running {
		u.last.Uptime += store.Uptime(max(now.Sub(u.last.At), 0))
	}
	u.last.At = now
	return u.last
}

// Connected starts or stops the games' timers, as the gateway comes and goes.
func (d *Dealer) Connected(up bool) {
	d.reading()
	d.uptime.mu.Lock()
	defer d.uptime.mu.Unlock()
	d.uptime.running = up
}

// RestoreUptime takes up the uptime where the last run left it, and after a long absence
// tells each table with a running timer its new deadline.
func (d *Dealer) RestoreUptime() error {
	var last store.Reading
	var timed []store.GameID
	err := d.Store.View(func(tx *store.Tx) (err error) {
		last, err = tx.Reading()
		timed = tx.Due(math.MaxInt64)
		return err
	})
	d.uptime.mu.Lock()
	d.uptime.last = store.Reading{Uptime: last.Uptime, At: d.Now()}
	d.uptime.mu.Unlock()
	if err != nil || len(timed) == 0 || d.Now().Sub(last.At) < longAway {
		return err
	}
	return d.Write(func(t *Transaction) error {
		for _, id := range timed {
			g, err := t.Tx.Game(id)
			if err != nil {
				return err
			}
			if !hasDeadline(g) {
				continue
			}
			away := outbox.Post{Flow: outbox.Starts, Story: []string{t.PublicView(g).T("clock.was-away")}, Screen: d.Layout.Footer(t, g)}
			if err := t.PostIn(g, away); err != nil {
				return err
			}
		}
		return t.Tx.SaveReading(d.reading())
	})
}

// KeepTime makes the games' timed actions until ctx ends.
func (d *Dealer) KeepTime(ctx context.Context) {
	ticker := time.NewTicker(tick)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ticker.C:
		case <-ctx.Done():
		}
		if err := guarded(d.Tick); err != nil {
			d.Log.Error().Err(err).Msg("cannot keep the games' time")
			select {
			case <-time.After(longAway):
			case <-ctx.Done():
			}
		}
	}
}

// Tick makes every timed action that is due.
func (d *Dealer) Tick() error {
	d.uptime.ticking.Lock()
	defer d.uptime.ticking.Unlock()
	d.Outbox.ExpireHands()
	d.Outbox.RetryParked()
	for {
		now := d.reading()
		var due []store.GameID
		var ticking bool
		err := d.Store.View(func(tx *store.Tx) error {
			due, ticking = tx.Due(now.Uptime), tx.Ticking()
			return nil
		})
		if err != nil || !ticking || len(due) == 0 && now.Uptime-d.uptime.saved < saveEvery {
			return err
		}
		if len(due) == 0 {
			d.uptime.saved = now.Uptime
			return d.Store.Update(func(tx *store.Tx) error { return tx.SaveReading(now) })
		}
		for _, id := range due {
			if err := d.fire(id, now); err != nil {
				return err
			}
		}
	}
}

// fire makes a game's next timed action. If that fails its timers are dropped,
// or they would hold up every other game's; its next action sets them again.
func (d *Dealer) fire(id store.GameID, now store.Reading) error {
	inGame := func(fn func(*Transaction, *store.Game) error) error {
		return d.Write(func(t *Transaction) error {
			g, err := t.Tx.Game(id)
			if err != nil {
				return err
			}
			return fn(t, g)
		})
	}
	failed := guarded(func() error {
		return inGame(func(t *Transaction, g *store.Game) error {
			key, due, ok := g.NextTimer()
			if !ok || due > now.Uptime { // a player was quicker
				return nil
			} else if isWait(key) {
				return t.ping(g, now)
			}
			alarms := g.Table.Alarms()
			i := slices.IndexFunc(alarms, func(a table.Alarm) bool { return a.Key == key })
			if i < 0 {
				return table.ErrStale
			}
			return t.Apply(g, table.Input{Action: alarms[i].Action})
		})
	})
	if failed == nil || errors.Is(failed, store.ErrDiskFull) {
		return failed
	}
	d.Log.Warn().Err(failed).Uint64("game", uint64(id)).Msg("a timed action was refused")
	return inGame(func(t *Transaction, g *store.Game) error { return t.Tx.SetTimers(g, nil, now) })
}
