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
	case s.commands < len(m.setup()):
		if s.commands == 0 {
			if m.opened++; m.opened%gamesEach == 0 { // one person can open only so many in an hour
				m.newPlayers()
			}
		}
		m.mu.Lock()
		m.commands++
		m.mu.Unlock()
		return m.do(ctx, m.setup()[s.commands])
	case s.phases > m.host.gameLength:
		return m.concede(ctx)
	case m.idle > 0 && len(offers(s.reply)) > 0:
		return m.do(ctx, m.tap(max(slices.Index(m.users[:], s.reply.OnlyFor), 0), s.reply))
	}
	sides := calledOn(s.post)
	if len(sides) == 0 {
		sides = []int{0, 1}
	}
	side, onPost := sides[m.random.IntN(len(sides))], len(offers(s.post)) > 0
	if s.phases > 0 && (!m.usesPost || !onPost) {
		var fresh bool
		s, fresh = m.await(ctx, m.panelWait, func(s screen) bool { return s.drawn[side].After(s.played) && len(offers(s.panels[side])) > 0 })
		if fresh {
			return m.do(ctx, m.tap(side, s.panels[side]))
		}
	}
	if !onPost {
		return m.showHand(ctx, side)
	}
	return m.do(ctx, m.tap(side, s.post))
}

func names() [2]string { return [2]string{"alice", "bob"} }

func (m *match) setup() []action {
	return []action{
		m.command(0, "game new", standin.Args{"opponent": m.users[1]}),
		m.command(0, "psyker add", standin.Args{"name": "Varro", "type": "librarian", "mastery": "3"}),
		m.command(1, "psyker add", standin.Args{"name": "Gobzag", "type": "weirdboy", "mastery": "3"}),
	}
}

// calledOn lists the sides that a post's closing line names.
func calledOn(post standin.Message) (sides []int) {
	closing := post.Content[strings.LastIndex(post.Content, "\n")+1:]
	for side, name := range names() {
		if strings.Contains(closing, name) {
			sides = append(sides, side)
		}
	}
	return sides
}

// open plays up to the first phase.
func (m *match) open(ctx context.Context) error {
	return m.playUntil(ctx, func() bool { return m.snapshot().phases > 0 })
}

// move makes one play, with the taps in menus that lead to it.
func (m *match) move(ctx context.Context) error {
	before := m.snapshot().posted
	return m.playUntil(ctx, func() bool { return m.snapshot().posted.After(before) })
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
			return m.do(ctx, m.click(side, post, c))
		}
	}
	return fmt.Errorf("a post has no button for the hand:\n%s", post.Content)
}

func (m *match) command(side int, path string, args standin.Args) action {
	return action{name: path, side: side, public: true, send: func() (*standin.Interaction, error) {
		return m.host.discord.As(m.users[side], m.channel).Run(path, args)
	}}
}

// offers lists the controls that take a game forward.
func offers(message standin.Message) []standin.Component {
	return slices.DeleteFunc(message.Controls(), func(c standin.Component) bool {
		return c.Disabled || startsWith(c.Label+c.Placeholder,
			"More", "Back", "Undo", "My hand", "Mark a casualty", "Add psyker", "Same as last", "Card", "Stop asking", "Other…", "Write…",
			"Roll", "Fill in", "Use the starter")
	})
}

// tap uses one of a message's offers at random. There must be one.
func (m *match) tap(side int, message standin.Message) action {
	controls := offers(message)
	c := controls[m.random.IntN(len(controls))]
	if c.Type == standin.Button {
		return m.click(side, message, c)
	}
	least, _ := c.Picks()
	var values []string
	for _, i := range m.random.Perm(len(c.Options))[:max(least, 1)] {
		values = append(values, c.Options[i].Value)
	}
	return action{name: c.Placeholder, side: side, onPost: message.OnlyFor == "", send: func() (*standin.Interaction, error) {
		return m.host.discord.As(m.users[side], message.ChannelID).Pick(message, c.CustomID, values...)
	}}
}

func (m *match) click(side int, message standin.Message, button standin.Component) action {
	return action{name: button.Label, side: side, onPost: message.OnlyFor == "", send: func() (*standin.Interaction, error) {
		return m.host.discord.As(m.users[side], message.ChannelID).Click(message, button.CustomID)
	}}
}
