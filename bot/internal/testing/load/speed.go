package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	// idleWait is longer than a panel waits for its post, so a bot silent that long is idle.
	idleWait = 40 * time.Millisecond
	// concurrency is how many tables act at once when they go as fast as they can.
	concurrency = 16
)

// timePlays times so many plays at one table, letting the bot go quiet before
// each tap. after runs after each play, once the bot is quiet again.
func (b *bench) timePlays(ctx context.Context, m *match, after func() error) (*tally, error) {
	t := m.host.measure()
	for t.posts.count() < b.plays {
		before := t.posts.count()
		if err := errors.Join(m.step(ctx), m.host.quiet(ctx, idleWait)); err != nil {
			return nil, err
		}
		if t.posts.count() > before {
			if err := after(); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

// overhead times the bot alone, in turn with the floor.
func (b *bench) overhead(ctx context.Context, h *host) (err error) {
	floor, err := openFloor(ctx, h.db+".floor")
	if err != nil {
		return fmt.Errorf("start the floor: %w", err)
	}
	defer func() { err = errors.Join(err, floor.host.close()) }()
	if err := h.quiet(ctx, 5*idleWait); err != nil {
		return err
	}
	b.note("Memory, idle", "30 MB", "%s", h.bot.memory())
	b.note("Memory, idle floor", "", "%s", floor.host.bot.memory())
	m := h.addMatches(1)[0]
	if err := errors.Join(m.open(ctx), h.quiet(ctx, 5*idleWait)); err != nil {
		return err
	}
	least := floor.host.measure()
	t, err := b.timePlays(ctx, m, func() error {
		return errors.Join(floor.do(ctx, floor.tap(0, floor.snapshot().post)), sleep(ctx, idleWait))
	})
	if err != nil {
		return err
	}
	b.note("Tap to public post", "", "%s", &t.posts)
	b.note("The floor", "", "%s", &least.posts)
	b.note("Median against the floor", "at most 3", "%.2f times", t.posts.percentile(50)/least.posts.percentile(50))
	b.note("Tap to acknowledgement", "", "%s", &t.acks)
	b.note("Tap to panel", "", "%s", &t.panels)
	b.note("Memory, after play", "", "%s", h.bot.memory())
	return nil
}

func (b *bench) manyTables(ctx context.Context, h *host) error {
	matches := h.addMatches(b.tables)
	b.announce("  opening %d games", b.tables)
	if err := errors.Join(each(ctx, matches, concurrency, (*match).open), h.quiet(ctx, 10*idleWait)); err != nil {
		return err
	}
	b.announce("  tapping for %v", b.length)
	t, began := h.measure(), time.Now()
	before, _ := h.bot.cpu()
	if err := pace(ctx, matches, b.every, b.length, (*match).step); err != nil {
		return err
	}
	b.note("Taps", "", "%.0f a second at %d tables", float64(t.acks.count())/b.length.Seconds(), b.tables)
	b.note("Tap to acknowledgement", "p99 under 20 ms", "%s", &t.acks)
	b.note("Late acknowledgements", "0", "%d", h.late.Load())
	b.note("Tap to public post", "", "%s", &t.posts)
	b.note("Tap to panel", "", "%s", &t.panels)
	if after, known := h.bot.cpu(); known {
		used := (after - before).Seconds()
		b.note("The bot's processor time", "", "%.0f%% of a core, %.2f ms a tap", 100*used/time.Since(began).Seconds(), 1000*used/float64(t.acks.count()))
	}
	b.note("Memory", "under 100 MB", "%s", h.bot.memory())
	return nil
}

func (b *bench) soak(ctx context.Context, h *host) error {
	matches, began := h.addMatches(concurrency), time.Now()
	for tenth := 1; tenth <= 10; tenth++ {
		h.measure() // so that the timings do not pile up
		goal := int64(b.interactions * tenth / 10)
		err := each(ctx, matches, concurrency, func(m *match, ctx context.Context) error {
			return m.playUntil(ctx, func() bool { return h.interactions.Load() >= goal })
		})
		if err != nil {
			return err
		}
		memory := h.bot.memory()
		b.announce("  %d interactions: %s", goal, memory)
		b.note(fmt.Sprintf("Memory after %d", goal), "flat", "%s", memory)
	}
	b.note("Interactions", "", "%.0f a second, %d games finished", float64(h.interactions.Load())/time.Since(began).Seconds(), h.finished.Load())
	return nil
}
