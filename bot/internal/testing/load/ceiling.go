package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// drainWait outlasts any pause that a rate limit can impose.
const drainWait = channelWindow + 500*time.Millisecond

// ceiling has many tables share the global limit.
func (b *bench) ceiling(ctx context.Context, h *host) error {
	matches := h.addMatches(b.busy)
	for _, m := range matches {
		m.panelWait = 0
	}
	b.announce("  opening %d games", b.busy)
	if err := errors.Join(each(ctx, matches, b.busy, (*match).open), h.quiet(ctx, drainWait)); err != nil {
		return err
	}
	b.announce("  playing for %v", b.length)
	t, calls, refused := h.measure(), h.calls(" /channels/"), h.calls("429 ")
	if err := pace(ctx, matches, b.every, b.length, (*match).move); err != nil {
		return err
	}
	stopped := time.Now()
	if err := h.quiet(ctx, drainWait); err != nil {
		return err
	}
	h.measure()
	plays, refused := t.posts.count(), h.calls("429 ")-refused
	b.note("Plays", "", "%.1f a second at %d tables", float64(plays)/b.length.Seconds(), b.busy)
	b.note("Tap to public post", "ahead of panels", "%s", &t.posts)
	b.note("Tap to panel", "", "%s", &t.panels)
	b.note("Rate-limited calls a play", "", "%.2f", ratio(h.calls(" /channels/")-calls, plays))
	b.note("Last panel after the last tap", "", "%.1f s", max(lastDrawn(matches).Sub(stopped), 0).Seconds())
	b.note("Refused with 429", "0", "%d", refused)
	b.announce("  checking that nothing was lost")
	if err := each(ctx, matches, b.busy, (*match).audit); err != nil {
		return err
	}
	b.note("Lost posts, stale panels", "none", "none in %d games", b.busy)
	return nil
}

func lastDrawn(matches []*match) time.Time {
	var times []time.Time
	for _, m := range matches {
		drawn := m.snapshot().drawn
		times = append(times, drawn[:]...)
	}
	return slices.MaxFunc(times, time.Time.Compare)
}

// audit checks each panel against a hand drawn afresh, then ends the game and
// checks the posts against its record.
func (m *match) audit(ctx context.Context) error {
	if s := m.snapshot(); s.record == nil {
		for side := 0; side < len(m.users) && s.phases > 0; side++ {
			if !showsHand(s.panels[side]) { // a menu was left open
				continue
			}
			if err := m.showHand(ctx, side); err != nil {
				return err
			}
			if panel, hand := s.panels[side].Content, m.snapshot().reply.Content; panel != hand {
				return fmt.Errorf("a panel shows:\n%s\nbut the hand is:\n%s", panel, hand)
			}
		}
		if err := m.concede(ctx); err != nil {
			return err
		}
	}
	s := m.snapshot()
	entries, err := table.NewCodec(psychic.Ruleset()).ReadRecord(s.record)
	if err != nil {
		return err
	}
	var phases, casts int
	for _, entry := range entries {
		for _, event := range entry.Events {
			switch event.Fact.(type) {
			case psychic.PhaseStarted:
				phases++
			case psychic.PowerCast:
				casts++
			}
		}
	}
	if phases != s.phases || casts != s.casts {
		return fmt.Errorf("a game has %d deals and %d casts, but its posts tell of %d and %d", phases, casts, s.phases, s.casts)
	}
	return nil
}
