package dealer

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// tick is how often the timers are looked at.
const tick = 250 * time.Millisecond

func (d *Dealer) reading() store.Reading {
	_, likely := d.uptime.read()
	return likely
}

// Connected starts or stops the games' timers, as the gateway comes and goes.
func (d *Dealer) Connected(up bool) { d.uptime.connect(up) }

// Alive moves the games' timers on, since the gateway has just been heard from.
func (d *Dealer) Alive() { d.uptime.alive() }

// RestoreUptime takes up the uptime where the last run left it, and after a long absence
// tells each table with a running timer its new deadline.
func (d *Dealer) RestoreUptime() error {
	err := d.Store.View(func(tx *store.Tx) error {
		last, err := tx.Reading()
		d.uptime.restore(last)
		return err
	})
	if err != nil {
		return err
	}
	return d.correctDeadlines()
}

// correctDeadlines posts the new deadlines, if a long absence has just ended.
func (d *Dealer) correctDeadlines() error {
	if !d.uptime.returned() {
		return nil
	}
	var timed []store.GameID
	err := d.Store.View(func(tx *store.Tx) error {
		timed = tx.Due(math.MaxInt64)
		return nil
	})
	if err != nil || len(timed) == 0 {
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
	d.ticking.Lock()
	defer d.ticking.Unlock()
	d.Outbox.ExpireHands()
	d.Outbox.RetryParked()
	for {
		now, likely := d.uptime.read()
		if err := d.correctDeadlines(); err != nil {
			return err
		}
		var due []store.GameID
		var next store.Deadline
		var ticking, dueIfAlive bool
		err := d.Store.View(func(tx *store.Tx) (err error) {
			due, ticking = tx.Due(now.Uptime), tx.Ticking()
			next, err = tx.NextDeadline()
			dueIfAlive = len(tx.Due(likely.Uptime)) > len(due) || isDue(next, likely.Uptime) && !isDue(next, now.Uptime)
			return err
		})
		if err != nil {
			return err
		}
		pace := d.uptime.setPace(!ticking && next.Due > now.Uptime+farOff)
		switch {
		case !ticking && next.Due == 0:
			d.uptime.idle(likely.At)
			return nil
		case dueIfAlive || likely.At.Sub(now.At).Abs() >= pace.probeAfter:
			d.Discord.Probe()
		}
		if isDue(next, now.Uptime) {
			if err := d.fireDeadline(now.Uptime); err != nil {
				return err
			}
			continue
		}
		if len(due) == 0 && now.Uptime-d.savedUptime < pace.saveEvery {
			return nil
		}
		if len(due) == 0 {
			d.savedUptime = now.Uptime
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
