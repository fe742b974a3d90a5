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

// host is a stand-in, a bot that talks to it, and the tables that play there.
type host struct {
	discord    *standin.Server
	network    network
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

// newHost starts a stand-in. A remote one has Discord's latency and rate limits.
func newHost(binary, db string, remote bool) (h *host, err error) {
	h = &host{binary: binary, db: db}
	if !remote {
		h.env = []string{"WARPDEALER_REQUESTS_PER_SECOND=0"}
	}
	for _, name := range []string{"GOGC", "GOMEMLIMIT", "GOMAXPROCS", "GODEBUG"} {
		if value, set := os.LookupEnv(name); set {
			h.env = append(h.env, name+"="+value)
		}
	}
	h.measure()
	h.discord, err = standin.Start(standin.Options{
		OnChange: h.onChange, RateLimits: remote, KeepMessages: 100, KeepInteractions: 20_000, KeepChanges: 1,
	})
	if err == nil && remote {
		h.discord.SetFaults(h.network.delay)
	}
	return h, err
}

func (h *host) onChange(c standin.Change) {
	if m, ok := h.byChannel.Load(c.Message.ChannelID); ok {
		m.(*match).onChange(c)
	}
}

// measure begins a new tally.
func (h *host) measure() *tally {
	t := new(tally)
	h.tally.Store(t)
	return t
}

// start runs the bot, and gives the time that it took to be ready.
func (h *host) start(ctx context.Context) (took time.Duration, err error) {
	began := time.Now()
	h.bot, err = launch(ctx, h.binary, filepath.Dir(h.db), append([]string{
		"DISCORD_TOKEN=" + h.discord.Token(), "WARPDEALER_DISCORD_API=" + h.discord.URL(), "WARPDEALER_DB=" + h.db,
	}, h.env...))
	return time.Since(began), err
}

func (h *host) stop() error {
	bot := h.bot
	if h.bot = nil; bot == nil {
		return nil
	}
	return bot.stop()
}

// close stops everything, and reports logged errors and breaches of contract.
func (h *host) close() error {
	err := h.stop()
	h.discord.Close()
	if breaches := h.discord.Violations(); len(breaches) > 0 {
		err = errors.Join(err, fmt.Errorf("%d breaches of Discord's contract, first %v", len(breaches), breaches[0]))
	}
	return err
}

// addMatches adds tables, each with a server and two players of its own.
func (h *host) addMatches(n int) []*match {
	matches := make([]*match, n)
	for i := range matches {
		h.seated++
		guild := h.discord.AddGuild(standin.Guild{Name: "club"})
		m := &match{
			host: h, channel: h.discord.AddChannel(guild.ID, "table").ID, random: rand.New(rand.NewPCG(1, h.seated)),
			changed: make(chan struct{}, 1), panelWait: 2 * time.Second,
		}
		h.byChannel.Store(m.channel, m)
		m.newPlayers()
		matches[i] = m
	}
	return matches
}

// newPlayers seats two people who have not played before.
func (m *match) newPlayers() {
	var users [2]string
	for side, name := range names() {
		users[side] = m.host.discord.AddUser(standin.User{Name: name}).ID
		m.host.byChannel.Store(m.host.discord.DM(users[side]), m)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.users = users
}

// quiet waits until the bot has changed no message for a while.
func (h *host) quiet(ctx context.Context, while time.Duration) error {
	for deadline := time.Now().Add(5 * stuckTimeout); time.Now().Before(deadline); {
		before := h.discord.Cursor()
		if err := sleep(ctx, while); err != nil || h.discord.Cursor() == before {
			return err
		}
	}
	return errors.New("the bot never went quiet")
}

// calls counts the requests so far whose method and route hold a text.
func (h *host) calls(text string) (n int) {
	for route, count := range h.discord.Requests() {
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

// pace makes every table act at a steady rate, each at a random offset. A table
// that falls behind skips the turns that it missed.
func pace(ctx context.Context, matches []*match, every, length time.Duration, act func(*match, context.Context) error) error {
	began := time.Now()
	return each(ctx, matches, len(matches), func(m *match, ctx context.Context) error {
		for at := time.Duration(m.random.Int64N(int64(every))); at < length; at += every {
			if time.Since(began) > at+every {
				continue
			}
			if err := sleep(ctx, at-time.Since(began)); err != nil {
				return err
			}
			if err := act(m, ctx); err != nil {
				return err
			}
		}
		return nil
	})
}
