package dealer

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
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

// watch measures uptime: it runs only while players can reach the bot.
type watch struct {
	mu      sync.Mutex
	last    store.Reading
	running bool
	// ringing lets one Tick work at a time. It guards saved.
	ringing sync.Mutex
	saved   store.Uptime
}

func (d *Dealer) reading() store.Reading {
	w := &d.watch
	w.mu.Lock()
	defer w.mu.Unlock()
	now := d.Now()
	if w.running {
		w.last.Uptime += store.Uptime(max(now.Sub(w.last.At), 0))
	}
	w.last.At = now
	return w.last
}

// Connected starts or stops the games' timers, as the gateway comes and goes.
func (d *Dealer) Connected(up bool) {
	d.reading()
	d.watch.mu.Lock()
	defer d.watch.mu.Unlock()
	d.watch.running = up
}

// Rewind takes up the uptime where the last run left it, and after a long absence
// tells each table with a running timer its new deadline.
func (d *Dealer) Rewind() error {
	var last store.Reading
	var timed []store.GameID
	err := d.Store.View(func(tx *store.Tx) (err error) {
		last, err = tx.Reading()
		timed = tx.Due(math.MaxInt64)
		return err
	})
	d.watch.mu.Lock()
	d.watch.last = store.Reading{Uptime: last.Uptime, At: d.Now()}
	d.watch.mu.Unlock()
	if err != nil || len(timed) == 0 || d.Now().Sub(last.At) < longAway {
		return err
	}
	return d.Store.Update(func(tx *store.Tx) error {
		for _, id := range timed {
			g, err := tx.Game(id)
			if err != nil {
				return err
			}
			s := d.publicScene(g)
			post := render.Say(s.T("clock.was-away"))
			post.Add(d.board(g, s))
			if err := d.Outbox.Post(tx, outbox.Post{Channel: g.Channel, Game: g.ID, Screen: post}); err != nil {
				return err
			}
		}
		return tx.SaveReading(d.reading())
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
	d.watch.ringing.Lock()
	defer d.watch.ringing.Unlock()
	for {
		now := d.reading()
		var due []store.GameID
		var ticking bool
		err := d.Store.View(func(tx *store.Tx) error {
			due, ticking = tx.Due(now.Uptime), tx.Ticking()
			return nil
		})
		if err != nil || !ticking || len(due) == 0 && now.Uptime-d.watch.saved < saveEvery {
			return err
		}
		if len(due) == 0 {
			d.watch.saved = now.Uptime
			return d.Store.Update(func(tx *store.Tx) error { return tx.SaveReading(now) })
		}
		for _, id := range due {
			if err := d.ring(id, now); err != nil {
				return err
			}
		}
	}
}

// ring makes a game's next timed action. If that fails its timers are dropped,
// or they would hold up every other game's; its next action sets them again.
func (d *Dealer) ring(id store.GameID, now store.Reading) error {
	inGame := func(fn func(*store.Tx, *store.Game) error) error {
		return d.Store.Update(func(tx *store.Tx) error {
			g, err := tx.Game(id)
			if err != nil {
				return err
			}
			return fn(tx, g)
		})
	}
	failed := guarded(func() error {
		return inGame(func(tx *store.Tx, g *store.Game) error {
			key, due, ok := g.NextTimer()
			if !ok || due > now.Uptime { // a player was quicker
				return nil
			}
			alarms := g.Table.Alarms()
			i := slices.IndexFunc(alarms, func(a table.Alarm) bool { return a.Key == key })
			if i < 0 {
				return table.ErrStale
			}
			return d.Apply(tx, g, table.Input{Action: alarms[i].Action})
		})
	})
	if failed == nil || errors.Is(failed, store.ErrDiskFull) {
		return failed
	}
	d.Log.Warn().Err(failed).Uint64("game", uint64(id)).Msg("a timed action was refused")
	return inGame(func(tx *store.Tx, g *store.Game) error { return tx.SetTimers(g, nil, now) })
}
