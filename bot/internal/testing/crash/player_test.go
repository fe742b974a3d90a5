//go:build unix

package crash

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"warpdealer/bot/internal/sim/standin"
	"warpdealer/bot/internal/ui/kit"
)

const (
	// pollInterval is the pause between two looks at the screen.
	pollInterval = 40 * time.Millisecond
	// answerTimeout is how long a player waits for an answer before trying again.
	answerTimeout = 300 * time.Millisecond
	// gameLength is the number of plays told after which a player concedes.
	gameLength = 40
)

// match is one game, and two people who know only what Discord shows them.
type match struct {
	script
	discord *standin.Server
	random  *rand.Rand
	channel string
	users   [2]string
	// spent holds the private replies that have had their one tap.
	spent map[string]bool
	// panelled says that a player has seen a DM panel, and so must be left with one.
	panelled [2]bool
}

func newMatch(discord *standin.Server, s script, random *rand.Rand) *match {
	guild := discord.AddGuild(standin.Guild{Name: "club"})
	m := &match{script: s, discord: discord, random: random, channel: discord.AddChannel(guild.ID, "table").ID, spent: map[string]bool{}}
	for side, name := range names() {
		m.users[side] = discord.AddUser(standin.User{Name: name}).ID
	}
	return m
}

func names() [2]string { return [2]string{"alice", "bob"} }

// posts lists what an onlooker sees.
func (m *match) posts() []standin.Message { return m.discord.Messages(m.channel, "") }

// play goes on until the record is posted or ctx ends. Once closing has ended,
// the game is cut short.
func (m *match) play(ctx, closing context.Context) {
	for ; ctx.Err() == nil; time.Sleep(pollInterval) {
		posts := m.posts()
		if _, over := recordIn(posts); over {
			return
		}
		m.step(ctx, posts, closing.Err() != nil)
	}
}

// step does one thing. Whether the bot was down or never answered, the player looks again.
func (m *match) step(ctx context.Context, posts []standin.Message, closing bool) {
	if in, err := m.act(posts, closing); in != nil && err == nil {
		waiting, cancel := context.WithTimeout(ctx, answerTimeout)
		defer cancel()
		_, _ = in.Wait(waiting)
	}
}

func (m *match) act(posts []standin.Message, closing bool) (*standin.Interaction, error) {
	for _, l := range m.opening(m.users[1]) {
		if !slices.ContainsFunc(posts, func(p standin.Message) bool { return strings.Contains(p.Content, l.until) }) {
			return m.discord.As(m.users[l.side], m.channel).Run(l.command, l.args)
		}
	}
	side := m.random.IntN(len(m.users))
	user := m.users[side]
	if told, _ := m.told(posts...); closing || len(told) >= gameLength {
		return m.discord.As(user, m.channel).Run("game end", standin.Args{"result": "concede"})
	}
	panels := m.panels(user)
	m.panelled[side] = m.panelled[side] || len(panels) > 0
	switch n := m.random.IntN(16); {
	case len(panels) == 0:
	case n == 0: // the reply buries the panel
		return m.discord.As(user, m.discord.DM(user)).Run("help", nil)
	case n == 1:
		return m.tap(user, newest(posts), labelled(newest(posts), "My hand"))
	case n < 5: // a play in public, which the post itself answers
		return m.tap(user, newest(posts), offers(newest(posts), m.never))
	}
	for _, channel := range []string{m.discord.DM(user), m.channel} {
		reply := newest(kit.Only(m.discord.Messages(channel, user), func(r standin.Message) bool { return r.Ephemeral }))
		// Changes to the setup would only put off the deal.
		if key := fmt.Sprint(reply.ID, reply.Edited); !m.spent[key] && len(offers(reply, m.never)) > 0 && len(panels) > 0 && m.random.IntN(2) == 0 {
			m.spent[key] = true
			return m.tap(user, reply, offers(reply, m.never))
		}
	}
	if len(panels) > 0 {
		// While a panel moves down there are two, and either may be tapped.
		panel := panels[m.random.IntN(len(panels))]
		if plays := offers(panel, m.never); len(plays) > 0 {
			return m.tap(user, panel, plays)
		}
	}
	return m.tap(user, newest(posts), offers(newest(posts), slices.Concat(m.never, m.notInPublic)))
}

// panels lists what stays in a user's DM.
func (m *match) panels(user string) []standin.Message {
	return kit.Only(m.discord.Messages(m.discord.DM(user), user), func(d standin.Message) bool { return !d.Ephemeral })
}

// versions lists every state that the match's messages have had, in order.
func (m *match) versions() (all []standin.Message) {
	channels := []string{m.channel, m.discord.DM(m.users[0]), m.discord.DM(m.users[1])}
	for _, change := range m.discord.Changes(0) {
		if change.Kind != standin.Deleted && slices.Contains(channels, change.Message.ChannelID) {
			all = append(all, change.Message)
		}
	}
	return all
}

func labelled(message standin.Message, label string) []standin.Component {
	return kit.Only(message.Controls(), func(c standin.Component) bool { return c.Label == label })
}

func newest(messages []standin.Message) standin.Message {
	if len(messages) == 0 {
		return standin.Message{}
	}
	return messages[len(messages)-1]
}

// offers lists a message's controls, but for those that begin with a skipped word.
func offers(message standin.Message, skipped []string) []standin.Component {
	return slices.DeleteFunc(message.Controls(), func(c standin.Component) bool {
		return c.Disabled || slices.ContainsFunc(skipped, func(s string) bool { return strings.HasPrefix(c.Label+c.Placeholder, s) })
	})
}

// tap uses one of the controls at random. With none, there is no interaction.
func (m *match) tap(user string, message standin.Message, controls []standin.Component) (in *standin.Interaction, err error) {
	if len(controls) == 0 {
		return in, err
	}
	actor, c := m.discord.As(user, message.ChannelID), controls[m.random.IntN(len(controls))]
	if c.Type == standin.Button {
		return actor.Click(message, c.CustomID)
	}
	least, _ := c.Picks()
	var values []string
	for _, i := range m.random.Perm(len(c.Options))[:max(least, 1)] {
		values = append(values, c.Options[i].Value)
	}
	return actor.Pick(message, c.CustomID, values...)
}
