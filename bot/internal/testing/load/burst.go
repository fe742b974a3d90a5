package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"warpdealer/bot/internal/sim/standin"
)

// rollInterval is twice the pace that a channel's limit allows.
const rollInterval = 500 * time.Millisecond

// rolls times each of a run of rolls in a game, until the channel shows it.
func (b *bench) rolls(ctx context.Context, h *host) error {
	m := h.addMatches(1)[0]
	if err := errors.Join(m.open(ctx), h.quiet(ctx, channelWindow)); err != nil {
		return err
	}
	label := func(n int) string { return fmt.Sprintf("shot %03d", n+1) }
	began, sent := time.Now(), make([]time.Time, b.rollCount)
	typed := make(chan error, 1)
	go func() {
		var err error
		for n := 0; n < len(sent) && err == nil; n++ {
			if err = sleep(ctx, time.Duration(n)*rollInterval-time.Since(began)); err == nil {
				sent[n] = time.Now()
				_, err = m.command(0, "roll", standin.Args{"dice": "2D6", "for": label(n)}).send()
			}
		}
		typed <- err
	}()
	seen := make([]time.Time, len(sent))
	for n := range seen {
		s, shown := m.await(ctx, stuckTimeout, func(s screen) bool { return strings.Contains(s.post.Content, label(n)) })
		if !shown {
			return errors.Join(<-typed, fmt.Errorf("roll %d never showed after:\n%s", n+1, s.post.Content))
		}
		seen[n] = s.posted
	}
	if err := <-typed; err != nil {
		return err
	}
	var lags timings
	var all []string
	for n := range seen {
		lags.add(seen[n].Sub(sent[n]))
		all = append(all, fmt.Sprintf("%.1f", seen[n].Sub(sent[n]).Seconds()))
	}
	b.announce("  lags in seconds: %s", strings.Join(all, " "))
	last := len(seen) - 1
	b.note(fmt.Sprintf("Lag of roll %d, at two a second", last+1), "under 1 s", "%.2f s", seen[last].Sub(sent[last]).Seconds())
	b.note("Lag of every roll", "", "%s", &lags)
	b.note("Refused with 429", "0", "%d", h.calls("429 "))
	return nil
}

// ready has many tables tap their last Ready at once, and times the hands.
func (b *bench) ready(ctx context.Context, h *host) error {
	matches := h.addMatches(b.together)
	err := each(ctx, matches, len(matches), func(m *match, ctx context.Context) error {
		// Setup's commands, and then the first Ready.
		return m.playUntil(ctx, func() bool { return m.snapshot().posts > len(m.setup()) })
	})
	if err := errors.Join(err, h.quiet(ctx, channelWindow)); err != nil {
		return err
	}
	var first, both, posts timings
	began := time.Now()
	err = each(ctx, matches, len(matches), func(m *match, ctx context.Context) error {
		if err := m.step(ctx); err != nil {
			return err
		}
		s, dealt := m.await(ctx, stuckTimeout, func(s screen) bool { return !slices.ContainsFunc(s.drawn[:], time.Time.IsZero) })
		if !dealt {
			return errors.Join(ctx.Err(), fmt.Errorf("a hand never came after:\n%s", s.post.Content))
		}
		first.add(slices.MinFunc(s.drawn[:], time.Time.Compare).Sub(began))
		both.add(slices.MaxFunc(s.drawn[:], time.Time.Compare).Sub(began))
		posts.add(s.posted.Sub(began))
		return nil
	})
	if err != nil {
		return err
	}
	b.note(fmt.Sprintf("The first hand of %d tables", len(matches)), "under 0.5 s", "%.2f s", first.percentile(0)/1000)
	b.note("Each table's first hand", "", "%s", &first)
	b.note("Each table's second hand", "", "%s", &both)
	b.note("Each table's post", "", "%s", &posts)
	b.note("Rate-limited calls", "", "%d", limited(h.network.between(began, time.Now())))
	b.note("Refused with 429", "0", "%d", h.calls("429 "))
	return nil
}
