package league

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/store"
)

// threadsAtOnce is few, since Discord tells a route's rate limit only in its first
// answer. From then on the client keeps to it.
const threadsAtOnce = 5

// A call gets this many attempts, with a pause that doubles between them.
const (
	attempts   = 5
	firstPause = 100 * time.Millisecond
	// longestPause is the longest rate limit that is waited for without a word to the league.
	longestPause = time.Minute
)

// started is a table's thread, or why it has none. It is zero if none was tried.
type started struct {
	id  discord.ID
	err error
}

// startThreads gets a thread for each of some tables, and tries no more once one
// has failed. Each of the channels is sent one value.
func (s *season) startThreads(ctx context.Context, d *dealer.Dealer, tables []*venue) ([]chan started, error) {
	var strays []discord.ID
	if err := persist(ctx, func(bool) (err error) { strays, err = s.strayThreads(ctx, d, tables...); return err }); err != nil {
		return nil, err
	}
	threads, next := make([]chan started, len(tables)), make(chan int, len(tables))
	for n := range tables {
		threads[n] = make(chan started, 1)
		next <- n
	}
	close(next)
	var failed atomic.Bool
	for range kit.Either(d.InOrder, 1, threadsAtOnce) {
		go func() {
			for n := range next {
				thread := started{id: strays[n]}
				if thread.id == "" && !failed.Load() {
					thread.id, thread.err = s.startThread(ctx, d, tables[n])
					failed.CompareAndSwap(false, thread.err != nil)
				}
				threads[n] <- thread
			}
		}()
	}
	return threads, nil
}

// startThread starts a table's thread. A failed attempt may have worked, so the next
// looks for that one's first.
func (s *season) startThread(ctx context.Context, d *dealer.Dealer, v *venue) (id discord.ID, err error) {
	err = persist(ctx, func(again bool) (err error) {
		if again {
			strays, err := s.strayThreads(ctx, d, v)
			if err != nil {
				return err
			} else if id = strays[0]; id != "" {
				return nil
			}
		}
		id, err = d.StartThread(ctx, s.Channel, s.ChannelType, s.title(s.printer(d.Catalog), v))
		return err
	})
	return id, err
}

// persist repeats a call to Discord while its failure may pass.
func persist(ctx context.Context, call func(again bool) error) error {
	for attempt := 1; ; attempt++ {
		err := call(attempt > 1)
		failure, failed := errors.AsType[*discord.Error](err)
		if !failed || failure.Class != discord.Passing || failure.RetryAfter > longestPause || attempt == attempts ||
			!discord.Sleep(ctx, max(failure.RetryAfter, firstPause<<(attempt-1))) {
			return err
		}
	}
}

// strayThreads finds, for each of some tables, a thread that the bot started for it and
// never used, or "". An earlier league's thread may be named alike, but has a game,
// or the posts of one that was deleted.
func (s *season) strayThreads(ctx context.Context, d *dealer.Dealer, tables ...*venue) ([]discord.ID, error) {
	threads, err := d.Discord.ActiveThreads(ctx, s.Server)
	if err != nil {
		return nil, err
	}
	strays, p := make([]discord.ID, len(tables)), s.printer(d.Catalog)
	var app discord.Application
	for _, t := range threads {
		n := slices.IndexFunc(tables, func(v *venue) bool { return strings.HasPrefix(t.Name, v.place(p)) })
		if t.Parent != s.Channel || t.LastMessage != "" || n < 0 {
			continue
		}
		err := d.Store.View(func(tx *store.Tx) error { _, err := tx.GameIn(t.ID); return err })
		if err == nil {
			continue
		} else if !errors.Is(err, store.ErrNotFound) {
			return nil, err
		}
		if app.BotUser == "" {
			if app, err = d.Discord.Application(ctx); err != nil {
				return nil, err
			}
		}
		if t.Owner == app.BotUser {
			strays[n] = t.ID
		}
	}
	return strays, nil
}
