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
)

const (
	// pollInterval is the pause between two looks at the screen.
	pollInterval = 40 * time.Millisecond
	// answerTimeout is how long a player waits for an answer before trying again.
	answerTimeout = 300 * time.Millisecond
	// gameLength is the number of posts after which a player concedes.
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
		// Whether the bot was down or never answered, the player looks again.
		if in, err := m.act(posts, closing.Err() != nil); in != nil && err == nil {
			waiting, cancel := context.WithTimeout(ctx, answerTimeout)
			_, _ = in.Wait(waiting)
			cancel()
		}
	}
}

func (m *match) act(posts []standin.Message, closing bool) (*standin.Interaction, error) {
	for _, l := range m.opening(m.users[1]) {
		if !slices.ContainsFunc(posts, func(p standin.Message) bool { return strings.Contains(p.Content, l.until) }) {
			return m.discord.As(m.users[l.side], m.channel).Run(l.command, l.args)
		}
	}
	user := m.users[m.random.IntN(len(m.users))]
	if closing || len(posts) >= gameLength {
		return m.discord.As(user, m.channel).Run("game end", standin.Args{"result": "concede"})
	}
	direct := m.discord.Messages(m.discord.DM(user), user)
	for _, reply := range []standin.Message{newest(direct), newest(m.discord.Messages(m.channel, user))} {
		if key := fmt.Sprint(reply.ID, reply.Edited); reply.Ephemeral && !m.spent[key] && len(offers(reply, m.never)) > 0 {
			m.spent[key] = true
			return m.tap(user, reply, offers(reply, m.never))
		}
	}
	panel := newest(slices.DeleteFunc(slices.Clone(direct), func(d standin.Message) bool { return d.Ephemeral }))
	if plays := offers(panel, m.never); len(plays) > 0 {
		return m.tap(user, panel, plays)
	}
	return m.tap(user, newest(posts), offers(newest(posts), slices.Concat(m.never, m.notInPublic)))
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
