package dealer

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Scene is what anyone may know of a game's table, and a language to say it in.
type Scene struct {
	text.Printer
	table.View
	Game store.GameID
	// Venue is the game's channel.
	Venue discord.ID

	// Guided marks a practice game that teaches.
	Guided bool
	// Reader is who a private scene is for.
	Reader table.UserID
	// Hindsight is set for the account of a finished game, which tells even the
	// facts that a panel has no need to.
	Hindsight bool

	inLeague bool
	members  []table.Player
	timers   map[string]store.Timer
	now      store.Reading
}

func (d *Dealer) scene(g *store.Game, p text.Printer) Scene {
	p.Units = text.Units(g.Units)
	return Scene{
		Guided: g.Guided, Printer: p, View: g.Table.View(), Game: g.ID, Venue: g.Channel, members: g.Members,
		inLeague: g.League != "", timers: g.Timers, now: d.reading(),
	}
}

// SideName is what a side is called: usually its player's name.
func (s Scene) SideName(side table.Side) string {
	players := s.Players[side]
	switch {
	case len(players) == 0:
		return s.T("side.empty")
	case s.Practice:
		return s.T("side.practice", "name", text.User(players[0].Name), "letter", s.T("side.letter."+letter(side)))
	case len(players) > 1:
		return s.T("side.team", "name", text.User(players[0].Name))
	}
	return text.User(players[0].Name)
}

// Summon names a side that must act, by mention.
func (s Scene) Summon(side table.Side) string {
	if s.Practice || len(s.Players[side]) == 0 {
		return s.SideName(side)
	}
	var mentions []string
	for _, p := range s.Players[side] {
		mentions = append(mentions, Mention(p.ID))
	}
	return strings.Join(mentions, " / ")
}

// Waiting names the sides that have a question to answer, by SideName or Summon.
func (s Scene) Waiting(name func(table.Side) string) string {
	var names []string
	for _, side := range s.Asked() {
		names = append(names, name(side))
	}
	return s.List(names)
}

// NameOf is the name of someone who has had a seat, or "".
func (s Scene) NameOf(user table.UserID) string {
	if i := slices.IndexFunc(s.members, func(p table.Player) bool { return p.ID == user }); i >= 0 {
		return text.User(s.members[i].Name)
	}
	return ""
}

// Title names the game and its sides.
func (s Scene) Title() string {
	// A record does not know its game's number.
	return s.T(kit.Either(s.Game == 0, "game.sides", "game.title"), "game", s.Game, "first", s.SideName(table.First), "second", s.SideName(table.Second))
}

// Anyone is a control for any player, which is never stale.
func (s Scene) Anyone() Control { return Control{game: s.Game} }

// For is a control for one side, which is never stale.
func (s Scene) For(side table.Side) Control { return Control{game: s.Game, side: letter(side)} }

// Prompt is a control that answers one side's question.
func (s Scene) Prompt(side table.Side) Control {
	c := s.For(side)
	c.prompts[side] = s.Prompts[side].ID
	return c
}

// EitherPrompt is a control that answers the question of whichever side taps it.
func (s Scene) EitherPrompt() Control {
	return Control{game: s.Game, prompts: table.BySide[table.PromptID]{s.Prompts[0].ID, s.Prompts[1].ID}}
}

// Once is a control for one side that is stale after anything else happens.
func (s Scene) Once(side table.Side) Control {
	c := s.For(side)
	c.after = s.Seq
	return c
}

// Mention names a user so that Discord can ping them.
func Mention(user table.UserID) string { return "<@" + string(user) + ">" }

// ChannelLink names a channel.
func ChannelLink(channel discord.ID) string { return "<#" + channel + ">" }

// Relative is a moment, which each reader sees as "in 2 minutes" or "3 days ago".
func Relative(t time.Time) string { return fmt.Sprintf("<t:%d:R>", t.Unix()) }
