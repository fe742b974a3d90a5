package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"warpdealer/bot/internal/sim/standin"
)

// rig is a stand-in, a bot that talks to it, and the tables that play there.
type rig struct {
	discord    *standin.Server
	bot        *process
	binary, db string
	env        []string
	// gameLength is the number of whole phases after which a player concedes.
	gameLength int

	// byChannel holds each *match under its channel and its players' DMs.
	byChannel sync.Map
	seated    uint64
	tally     atomic.Pointer[tally]

	interactions, late, finished atomic.Int64
}

func newRig(binary, db string, limited bool) (r *rig, err error) {
	r = &rig{binary: binary, db: db}
	if !limited {
		r.env = []string{"WARPDEALER_REQUESTS_PER_SECOND=0"}
	}
	for _, name := range []string{"GOGC", "GOMEMLIMIT", "GOMAXPROCS", "GODEBUG"} {
		if value, set := os.LookupEnv(name); set {
			r.env = append(r.env, name+"="+value)
		}
	}
	r.measure()
	r.discord, err = standin.Start(standin.Options{
		OnChange: r.hear, RateLimits: limited, KeepMessages: 100, KeepInteractions: 20_000, KeepChanges: 1,
	})
	return r, err
}

func (r *rig) hear(c standin.Change) {
	if m, ok := r.byChannel.Load(c.Message.ChannelID); ok {
		m.(*match).hear(c)
	}
}

// measure begins a new tally.
func (r *rig) measure() *tally {
	t := new(tally)
	r.tally.Store(t)
	return t
}

// start runs the bot, and gives the time that it took to be ready.
func (r *rig) start(ctx context.Context) (took time.Duration, err error) {
	began := time.Now()
	r.bot, err = launch(ctx, r.binary, filepath.Dir(r.db), append([]string{
		"DISCORD_TOKEN=" + r.discord.Token(), "WARPDEALER_DISCORD_API=" + r.discord.URL(), "WARPDEALER_DB=" + r.db,
	}, r.env...))
	return time.Since(began), err
}

func (r *rig) stop() error {
	bot := r.bot
	if r.bot = nil; bot == nil {
		return nil
	}
	return bot.stop()
}

// close stops everything, and reports logged errors and breaches of contract.
func (r *rig) close() error {
	err := r.stop()
	r.discord.Close()
	if breaches := r.discord.Violations(); len(breaches) > 0 {
		err = errors.Join(err, fmt.Errorf("%d breaches of Discord's contract, first %v", len(breaches), breaches[0]))
	}
	return err
}

// seat adds tables, each with a server and two players of its own.
func (r *rig) seat(n int) []*match {
	matches := make([]*match, n)
	for i := range matches {
		r.seated++
		guild := r.discord.AddGuild(standin.Guild{Name: "club"})
		m := &match{
			rig: r, channel: r.discord.AddChannel(guild.ID, "table").ID, random: rand.New(rand.NewPCG(1, r.seated)),
			changed: make(chan struct{}, 1), panelWait: time.Second,
		}
		r.byChannel.Store(m.channel, m)
		for side, name := range []string{"alice", "bob"} {
			m.users[side] = r.discord.AddUser(standin.User{Name: name}).ID
			r.byChannel.Store(r.discord.DM(m.users[side]), m)
		}
		matches[i] = m
	}
	return matches
}

// quiet waits until the bot has changed no message for a while.
func (r *rig) quiet(ctx context.Context, while time.Duration) error {
	for deadline := time.Now().Add(5 * stuckAfter); time.Now().Before(deadline); {
		before := r.discord.Cursor()
		if err := sleep(ctx, while); err != nil || r.discord.Cursor() == before {
			return err
		}
	}
	return errors.New("the bot never went quiet")
}

// calls counts the requests so far whose method and route hold a text.
func (r *rig) calls(text string) (n int) {
	for route, count := range r.discord.Requests() {
		if strings.Contains(route, text) {
			n += count
		}
	}
	return n
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}

// each runs a job at every table, so many at once, and stops at the first failure.
func each(ctx context.Context, matches []*match, atOnce int, job func(*match, context.Context) error) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var next atomic.Int64
	var workers sync.WaitGroup
	for range atOnce {
		workers.Go(func() {
			for i := next.Add(1); i <= int64(len(matches)) && ctx.Err() == nil; i = next.Add(1) {
				if err := job(matches[i-1], ctx); err != nil {
					fail(err)
				}
			}
		})
	}
	workers.Wait()
	return context.Cause(ctx)
}

// pace makes every table tap at a steady rate, each at a random offset. A table
// that falls behind skips the taps that it missed.
func pace(ctx context.Context, matches []*match, every, length time.Duration) error {
	began := time.Now()
	return each(ctx, matches, len(matches), func(m *match, ctx context.Context) error {
		m.mu.Lock()
		clear(m.owed[:]) // the rush of the opening can leave a debt that was paid early
		m.mu.Unlock()
		for at := time.Duration(m.random.Int64N(int64(every))); at < length; at += every {
			if time.Since(began) > at+every {
				continue
			}
			if err := sleep(ctx, at-time.Since(began)); err != nil {
				return err
			}
			if err := m.step(ctx); err != nil {
				return err
			}
		}
		return nil
	})
}
