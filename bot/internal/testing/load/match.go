package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"warpdealer/bot/internal/sim/standin"
)

// match is a channel, and two people who know only what Discord shows them.
type match struct {
	host    *host
	channel string
	users   [2]string
	random  *rand.Rand
	// panelWait is how long a player waits for a panel before using the post's buttons.
	panelWait time.Duration
	// usesPost says that the post's buttons are used even when a panel is there.
	usesPost bool
	// opened counts its games.
	opened int
	// idle counts the taps since the last post.
	idle    int
	changed chan struct{}

	mu sync.Mutex
	screen
}

// screen is what the players have seen of the present game.
type screen struct {
	// commands counts those of setup that have been typed.
	commands int
	// posts counts the times that the channel moved on, by a new post or a longer one.
	posts, phases, casts int
	post                 standin.Message
	panels               [2]standin.Message
	// reply is the private answer to the last tap: a message, or a panel's menu or refusal.
	reply standin.Message
	// record is set once the game is over.
	record     []byte
	tapped     time.Time
	tapper     int
	tappedPost bool
	// posted is when the channel last moved on, and played when the tap behind that was made.
	posted, played time.Time
	// drawn is when each panel last changed, and owed when the oldest play that it
	// has not yet followed was made.
	drawn, owed [2]time.Time
}

func (m *match) onChange(c standin.Change) {
	now, message, tally := time.Now(), c.Message, m.host.tally.Load()
	if c.Kind == standin.Deleted || message.Loading {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	switch side := slices.Index(m.users[:], message.OnlyFor); {
	case message.Ephemeral:
		m.reply = message
	case side >= 0:
		if !m.owed[side].IsZero() {
			tally.panels.add(now.Sub(m.owed[side]))
		}
		m.panels[side], m.drawn[side], m.owed[side] = message, now, time.Time{}
		if !m.tappedPost && side == m.tapper && !showsHand(message) {
			m.reply = message
		}
	case len(message.Pinged) > 0 && m.posts > 0: // a reminder follows no tap
	case len(message.Controls()) > 0 || len(recordIn(message)) > 0: // not a seal, nor a post that lost its buttons
		tally.posts.add(now.Sub(m.tapped))
		m.read(message, now)
	}
	select {
	case m.changed <- struct{}{}:
	default:
	}
}

func (m *match) read(post standin.Message, now time.Time) {
	added := func(words string) int {
		if post.ID != m.post.ID {
			return strings.Count(post.Content, words)
		}
		return strings.Count(post.Content, words) - strings.Count(m.post.Content, words)
	}
	m.posts, m.phases, m.casts = m.posts+1, m.phases+added("**Turn "), m.casts+added(" casts **")
	m.post, m.posted, m.played = post, now, m.tapped
	// The panel that is timed is the one that the next play waits for.
	for _, side := range calledOn(post) {
		switch {
		case m.phases == 0 || !m.owed[side].IsZero():
		case m.drawn[side].After(m.tapped):
			m.host.tally.Load().panels.add(m.drawn[side].Sub(m.tapped))
		default:
			m.owed[side] = m.tapped
		}
	}
	if m.record = recordIn(post); m.record != nil {
		m.host.finished.Add(1)
	}
}

func recordIn(post standin.Message) []byte {
	for _, file := range post.Files {
		if strings.HasSuffix(file.Name, ".json") {
			return file.Data
		}
	}
	return nil
}

// showsHand reports whether a panel begins with what is asked, and is neither a menu
// nor under a refusal.
func showsHand(panel standin.Message) bool {
	isBack := func(c standin.Component) bool { return c.Label == "Back" }
	return startsWith(panel.Content, "**", "Waiting for", "Start the next") && !slices.ContainsFunc(panel.Controls(), isBack)
}

func startsWith(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(s, prefix) })
}

func (m *match) snapshot() screen {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.screen
}

// await waits until done accepts the screen, and reports false after the timeout.
func (m *match) await(ctx context.Context, timeout time.Duration, done func(screen) bool) (screen, bool) {
	timer := time.NewTimer(timeout)
	defer timer.Stop()
	for {
		s := m.snapshot()
		if done(s) {
			return s, true
		}
		select {
		case <-m.changed:
		case <-timer.C:
			return s, false
		case <-ctx.Done():
			return s, false
		}
	}
}

// action is one tap or command.
type action struct {
	name string
	send func() (*standin.Interaction, error)
	// public says that a post must follow, even after a private reply.
	public bool
	side   int
	onPost bool
}

// do makes an action, and waits for its post or its private answer.
func (m *match) do(ctx context.Context, a action) error {
	began := time.Now()
	m.mu.Lock()
	m.tapped, m.tapper, m.tappedPost, m.reply = began, a.side, a.onPost, standin.Message{}
	posts := m.posts
	m.mu.Unlock()
	in, err := a.send()
	if err != nil {
		return fmt.Errorf("%s: %w", a.name, err)
	}
	m.host.interactions.Add(1)
	ack, err := in.Wait(ctx)
	m.host.tally.Load().acks.add(time.Since(began))
	if errors.Is(err, standin.ErrNoAnswer) {
		m.host.late.Add(1)
		return nil
	} else if err != nil || ack.Type == standin.OpenModal {
		m.idle++
		return err
	}
	s, answered := m.await(ctx, stuckTimeout, func(s screen) bool {
		return s.posts > posts || !a.public && s.reply.ID != "" && (!a.onPost || s.reply.InteractionID == in.ID)
	})
	if !answered {
		return errors.Join(ctx.Err(), fmt.Errorf("%q had no outcome (private reply %q) after:\n%s", a.name, s.reply.Content, s.post.Content))
	}
	if m.idle++; s.posts > posts {
		m.idle = 0
	}
	return nil
}
