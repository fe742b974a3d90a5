package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"warpdealer/bot/internal/sim/standin"
)

// maxIdle is how many taps in a row may post nothing before a game counts as stuck.
const maxIdle = 100

// step makes the table's next tap or command. A finished game is followed by another.
func (m *match) step(ctx context.Context) error {
	m.mu.Lock()
	if m.record != nil {
		m.screen = screen{}
	}
	s := m.screen
	m.mu.Unlock()
	switch {
	case m.idle > maxIdle:
		return fmt.Errorf("a game is stuck (private reply %q) after:\n%s", s.reply.Content, s.post.Content)
	case s.posts == 0:
		return m.do(ctx, m.command(0, "game new", standin.Args{"opponent": m.users[1]}))
	case s.posts == 1:
		return m.do(ctx, m.command(0, "psyker add", standin.Args{"name": "Varro", "type": "librarian", "mastery": "3"}))
	case s.posts == 2:
		return m.do(ctx, m.command(1, "psyker add", standin.Args{"name": "Gobzag", "type": "weirdboy", "mastery": "3"}))
	case s.phases > m.host.gameLength:
		return m.concede(ctx)
	case m.idle > 0 && len(offers(s.reply)) > 0:
		return m.do(ctx, m.tap(s.reply.OnlyFor, s.reply))
	}
	side, called := m.calledOn(s.post)
	if called && s.phases > 0 {
		var fresh bool
		s, fresh = m.await(ctx, m.panelWait, func(s screen) bool { return s.drawn[side].After(s.played) && len(offers(s.panels[side])) > 0 })
		if fresh {
			return m.do(ctx, m.tap(m.users[side], s.panels[side]))
		}
	}
	if len(offers(s.post)) == 0 {
		return m.showHand(ctx, side)
	}
	return m.do(ctx, m.tap(m.users[side], s.post))
}

// calledOn picks one of the sides that a post mentions, or else either.
func (m *match) calledOn(post standin.Message) (side int, called bool) {
	side = m.random.IntN(2)
	for _, s := range []int{side, 1 - side} {
		if strings.Contains(post.Content, "<@"+m.users[s]+">") {
			return s, true
		}
	}
	return side, false
}

// open plays up to the first phase.
func (m *match) open(ctx context.Context) error {
	return m.playUntil(ctx, func() bool { return m.snapshot().phases > 0 })
}

// finish plays to the end of the game.
func (m *match) finish(ctx context.Context) error {
	return m.playUntil(ctx, func() bool { return m.snapshot().record != nil })
}

func (m *match) playUntil(ctx context.Context, done func() bool) (err error) {
	for err == nil && !done() {
		err = m.step(ctx)
	}
	return err
}

func (m *match) concede(ctx context.Context) error {
	return m.do(ctx, m.command(0, "game end", standin.Args{"result": "concede"}))
}

func (m *match) showHand(ctx context.Context, side int) error {
	post := m.snapshot().post
	for _, c := range post.Controls() {
		if c.Label == "My hand" {
			return m.do(ctx, m.click(m.users[side], post, c))
		}
	}
	return fmt.Errorf("a post has no button for the hand:\n%s", post.Content)
}

func (m *match) command(side int, path string, args standin.Args) action {
	return action{name: path, public: true, send: func() (*standin.Interaction, error) {
		return m.host.discord.As(m.users[side], m.channel).Run(path, args)
	}}
}

// offers lists the controls that take a game forward.
func offers(message standin.Message) []standin.Component {
	skipped := []string{"More", "Back", "Undo", "My hand", "Mark a casualty", "Add psyker", "Same as last"}
	return slices.DeleteFunc(message.Controls(), func(c standin.Component) bool {
		return c.Disabled || slices.ContainsFunc(skipped, func(s string) bool { return strings.HasPrefix(c.Label+c.Placeholder, s) })
	})
}

// tap uses one of a message's offers at random. There must be one.
func (m *match) tap(user string, message standin.Message) action {
	controls := offers(message)
	c := controls[m.random.IntN(len(controls))]
	if c.Type == standin.Button {
		return m.click(user, message, c)
	}
	least, _ := c.Picks()
	var values []string
	for _, i := range m.random.Perm(len(c.Options))[:max(least, 1)] {
		values = append(values, c.Options[i].Value)
	}
	return action{name: c.Placeholder, send: func() (*standin.Interaction, error) {
		return m.host.discord.As(user, message.ChannelID).Pick(message, c.CustomID, values...)
	}}
}

func (m *match) click(user string, message standin.Message, button standin.Component) action {
	return action{name: button.Label, send: func() (*standin.Interaction, error) {
		return m.host.discord.As(user, message.ChannelID).Click(message, button.CustomID)
	}}
}
