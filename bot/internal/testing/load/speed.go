package main

import (
	"context"
	"errors"
	"fmt"
	"time"
)

const (
	// lull is longer than a panel waits for its post, so a bot silent that long is idle.
	lull = 40 * time.Millisecond
	// crowd is how many tables act at once when they go as fast as they can.
	crowd = 16
)

// playCalmly times so many plays at one table, letting the bot go quiet before
// each tap. after runs after each play, once the bot is quiet again.
func (b *bench) playCalmly(ctx context.Context, m *match, after func() error) (*tally, error) {
	t := m.rig.measure()
	for t.posts.count() < b.plays {
		before := t.posts.count()
		if err := errors.Join(m.step(ctx), m.rig.quiet(ctx, lull)); err != nil {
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

func (b *bench) latency(ctx context.Context, r *rig) (err error) {
	floor, err := openFloor(ctx, r.db+".floor")
	if err != nil {
		return fmt.Errorf("start the floor: %w", err)
	}
	defer func() { err = errors.Join(err, floor.rig.close()) }()
	if err := r.quiet(ctx, 5*lull); err != nil {
		return err
	}
	b.note("Memory, idle", "30 MB", "%s", r.bot.memory())
	b.note("Memory, idle floor", "", "%s", floor.rig.bot.memory())
	m := r.seat(1)[0]
	if err := errors.Join(m.open(ctx), r.quiet(ctx, 5*lull)); err != nil {
		return err
	}
	const channelRoutes = " /channels/"
	calls, least := r.calls(channelRoutes), floor.rig.measure()
	t, err := b.playCalmly(ctx, m, func() error {
		return errors.Join(floor.do(ctx, floor.tap(floor.users[0], floor.look().post)), sleep(ctx, lull))
	})
	if err != nil {
		return err
	}
	b.note("Tap to public post", "", "%s", &t.posts)
	b.note("The floor", "", "%s", &least.posts)
	b.note("Median against the floor", "at most 3", "%.2f times", t.posts.percentile(50)/least.posts.percentile(50))
	b.note("Tap to acknowledgement", "", "%s", &t.acks)
	b.note("Tap to panel", "", "%s", &t.panels)
	b.note("Rate-limited calls per play", "at most 3", "%.2f", ratio(r.calls(channelRoutes)-calls, t.posts.count()))
	b.note("DMs opened, once for each player", "", "%d", r.calls("POST /users/@me/channels"))
	b.note("Memory, after play", "", "%s", r.bot.memory())
	return nil
}

func (b *bench) manyTables(ctx context.Context, r *rig) error {
	matches := r.seat(b.tables)
	b.announce("  opening %d games", b.tables)
	if err := errors.Join(each(ctx, matches, crowd, (*match).open), r.quiet(ctx, 10*lull)); err != nil {
		return err
	}
	b.announce("  tapping for %v", b.length)
	t, began := r.measure(), time.Now()
	before, _ := r.bot.cpu()
	if err := pace(ctx, matches, b.every, b.length); err != nil {
		return err
	}
	b.note("Taps", "", "%.0f a second at %d tables", float64(t.acks.count())/b.length.Seconds(), b.tables)
	b.note("Tap to acknowledgement", "p99 under 20 ms", "%s", &t.acks)
	b.note("Late acknowledgements", "0", "%d", r.late.Load())
	b.note("Tap to public post", "", "%s", &t.posts)
	b.note("Tap to panel", "", "%s", &t.panels)
	if after, known := r.bot.cpu(); known {
		used := (after - before).Seconds()
		b.note("The bot's processor time", "", "%.0f%% of a core, %.2f ms a tap", 100*used/time.Since(began).Seconds(), 1000*used/float64(t.acks.count()))
	}
	b.note("Memory", "under 100 MB", "%s", r.bot.memory())
	return nil
}

func (b *bench) soak(ctx context.Context, r *rig) error {
	matches, began := r.seat(crowd), time.Now()
	for tenth := 1; tenth <= 10; tenth++ {
		r.measure() // so that the timings do not pile up
		goal := int64(b.interactions * tenth / 10)
		err := each(ctx, matches, crowd, func(m *match, ctx context.Context) (err error) {
			for err == nil && r.interactions.Load() < goal {
				err = m.step(ctx)
			}
			return err
		})
		if err != nil {
			return err
		}
		memory := r.bot.memory()
		b.announce("  %d interactions: %s", goal, memory)
		b.note(fmt.Sprintf("Memory after %d", goal), "flat", "%s", memory)
	}
	b.note("Interactions", "", "%.0f a second, %d games finished", float64(r.interactions.Load())/time.Since(began).Seconds(), r.finished.Load())
	return nil
}
