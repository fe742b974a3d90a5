package dealer

import (
	"slices"
	"strings"
	"time"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// GameView is what anyone may know of a game's table, and a language to say it in.
type GameView struct {
	text.Printer
	table.View
	Game store.GameID

	// Guided marks a practice game that teaches.
	Guided   bool
	InLeague bool
	// Reader is who a private view is for.
	Reader table.UserID
	// Hindsight is set for the account of a finished game, which tells even the
	// facts that a panel has no need to.
	Hindsight bool

	members []table.Player
	timers  map[string]store.Timer
	now     store.Reading
}

// View is a game as anyone may know it, in a language.
func (t *Transaction) View(g *store.Game, p text.Printer) GameView {
	p.Units = text.Units(g.Units)
	return GameView{
		Guided: g.Guided, Printer: p, View: g.Table.View(), Game: g.ID, members: g.Members,
		InLeague: g.League != "", timers: g.Timers, now: t.d.reading(),
	}
}

// PublicView is View in the language of the game's posts.
func (t *Transaction) PublicView(g *store.Game) GameView { return t.View(g, t.Catalog.For(g.Language)) }

// SideName is what a side is called: usually its player's name.
func (v GameView) SideName(side table.Side) string {
	players := v.Players[side]
	switch {
	case len(players) == 0:
		return v.T("side.empty")
	case v.Practice:
		return v.T("side.practice", "name", v.Called(players[0]), "letter", v.T("side.letter."+letter(side)))
	case len(players) > 1:
		return v.T("side.team", "name", v.Called(players[0]))
	}
	return v.Called(players[0])
}

// Mention names a side that must act, by mention.
func (v GameView) Mention(side table.Side) string {
	if v.Practice || len(v.Players[side]) == 0 {
		return v.SideName(side)
	}
	var mentions []string
	for _, p := range v.Players[side] {
		mentions = append(mentions, render.Mention(p.ID))
	}
	return strings.Join(mentions, " / ")
}

// Waiting names the sides that have a question to answer, by SideName or Mention.
func (v GameView) Waiting(name func(table.Side) string) string {
	var names []string
	for _, side := range v.Asked() {
		names = append(names, name(side))
	}
	return v.List(names)
}

// NameOf is the name of someone who has had a seat, or "".
func (v GameView) NameOf(user table.UserID) string {
	if i := slices.IndexFunc(v.members, func(p table.Player) bool { return p.ID == user }); i >= 0 {
		return v.Called(v.members[i])
	}
	return ""
}

// Title names the game and its sides.
func (v GameView) Title() string {
	// A record does not know its game's number.
	return v.T(kit.Either(v.Game == 0, "game.sides", "game.title"), "game", v.Game, "first", v.SideName(table.First), "second", v.SideName(table.Second))
}

// Anyone is a control for any player, which is never stale.
func (v GameView) Anyone() Control { return Control{game: v.Game} }

// For is a control for one side, which is never stale.
func (v GameView) For(side table.Side) Control { return Control{game: v.Game, side: letter(side)} }

// Prompt is a control that answers one side's question.
func (v GameView) Prompt(side table.Side) Control {
	c := v.For(side)
	c.prompts[side] = v.Prompts[side].ID
	return c
}

// EitherPrompt is a control that answers the question of whichever side taps it.
func (v GameView) EitherPrompt() Control {
	return Control{game: v.Game, prompts: table.BySide[table.PromptID]{v.Prompts[0].ID, v.Prompts[1].ID}}
}

// Once is a control for one side that is stale after anything else happens.
func (v GameView) Once(side table.Side) Control {
	c := v.For(side)
	c.after = v.Seq
	return c
}

// Deadline is when an alarm is due, if nothing stops it. If it is paused, left is
// the time that it still has.
func (v GameView) Deadline(alarm string) (at time.Time, left time.Duration, ok bool) {
	t, ok := v.timers[alarm]
	if t.Paused {
		return time.Time{}, time.Duration(t.Due), ok
	}
	return v.now.At.Add(time.Duration(t.Due - v.now.Uptime)).Round(time.Second), 0, ok
}
