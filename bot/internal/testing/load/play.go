package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	// turns is how many tables take it in turn to play, so that none spends its
	// channel's limit and every call belongs to one play.
	turns = 4
	// channelWindow is the period of a channel's limit.
	channelWindow = 5 * time.Second
)

// plays is what was measured of one kind of play.
type plays struct {
	post, shown  timings
	trips, calls counts
}

// play times single plays, from the tap until the channel and both panels show them.
func (b *bench) play(ctx context.Context, h *host) error {
	matches := h.addMatches(turns)
	if err := errors.Join(each(ctx, matches, turns, (*match).open), h.quiet(ctx, channelWindow)); err != nil {
		return err
	}
	var inDM, onPost, deals plays
	for n, timed := 0, 0; timed < b.plays; n++ {
		m := matches[n%turns]
		m.usesPost = m.random.IntN(3) == 0
		before := m.snapshot()
		if err := m.step(ctx); err != nil {
			return err
		}
		s := m.snapshot()
		if s.posts == before.posts || before.phases == 0 || s.record != nil { // a menu, setup or the end
			continue
		}
		s, drawn := m.await(ctx, stuckTimeout, func(s screen) bool { return s.drawn[0].After(s.tapped) && s.drawn[1].After(s.tapped) })
		if !drawn {
			return errors.Join(ctx.Err(), fmt.Errorf("a panel never showed:\n%s", s.post.Content))
		}
		if err := h.quiet(ctx, callTime); err != nil {
			return err
		}
		kind := &inDM
		if s.phases > before.phases {
			kind = &deals
		} else if s.tappedPost {
			kind = &onPost
		}
		s = m.snapshot()
		shown := slices.MaxFunc([]time.Time{s.posted, s.drawn[0], s.drawn[1]}, time.Time.Compare)
		kind.post.add(s.posted.Sub(s.tapped))
		kind.shown.add(shown.Sub(s.tapped))
		kind.trips.add(serial(h.network.between(s.tapped, shown)))
		kind.calls.add(limited(h.network.between(s.tapped, time.Now())))
		timed++
	}
	b.notePlays("Tapped in the DM", &inDM, "2")
	b.notePlays("Tapped on the post", &onPost, "2")
	b.notePlays("The deal", &deals, "")
	return nil
}

func (b *bench) notePlays(kind string, p *plays, calls string) {
	b.note(kind+": to the channel", "", "%s", &p.post)
	b.note(kind+": to the channel and both panels", "", "%s", &p.shown)
	b.note(kind+": serial round trips", "1", "%s", p.trips)
	b.note(kind+": rate-limited calls", calls, "%s", p.calls)
}
