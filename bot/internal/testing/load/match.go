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
	// idle counts the taps since the last post.
	idle    int
	changed chan struct{}

	mu sync.Mutex
	screen
}

// screen is what the players have seen of the present game.
type screen struct {
	posts, phases int
	post          standin.Message
	panels        [2]standin.Message
	// reply is the private answer to the last tap.
	reply standin.Message
	// record is set once the game is over.
	record []byte
	tapped time.Time
	// played is when the tap behind the last post was made.
	played time.Time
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
	case c.Kind == standin.Created:
		tally.posts.add(now.Sub(m.tapped))
		m.read(message)
	}
	select {
	case m.changed <- struct{}{}:
	default:
	}
}

func (m *match) read(post standin.Message) {
	m.post, m.played = post, m.tapped
	m.posts++
	if strings.Contains(post.Content, "**Turn ") {
		m.phases++
	}
	for side, user := range m.users {
		// Only the panel of a player who is called on is sure to change.
		if m.phases > 0 && m.owed[side].IsZero() && m.drawn[side].Before(m.tapped) && slices.Contains(post.Pinged, user) {
			m.owed[side] = m.tapped
		}
	}
	for _, file := range post.Files {
		if strings.HasSuffix(file.Name, ".json") {
			m.record = file.Data
			m.host.finished.Add(1)
		}
	}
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
}

// do makes an action, and waits for its post or its private answer.
func (m *match) do(ctx context.Context, a action) error {
	began := time.Now()
	m.mu.Lock()
	m.tapped, m.reply = began, standin.Message{}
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
		return err
	}
	s, answered := m.await(ctx, stuckTimeout, func(s screen) bool {
		return s.posts > posts || !a.public && s.reply.ID != "" && (s.reply.InteractionID == in.ID || len(offers(s.reply)) > 0)
	})
	if !answered {
		return errors.Join(ctx.Err(), fmt.Errorf("%q had no outcome (private reply %q) after:\n%s", a.name, s.reply.Content, s.post.Content))
	}
	if m.idle++; s.posts > posts {
		m.idle = 0
	}
	return nil
}
