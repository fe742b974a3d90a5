package dealer

import (
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Public puts into words what anyone may know of a game.
type Public interface {
	// Footer ends a public post: what happens next, and the controls.
	Footer() render.Screen
	// Status is all that a player coming back needs.
	Status() []string
	// Turn says in a word or two how far a dealt game has come.
	Turn() string
	// Picture shows the card that a public fact lays on the table, or is nil.
	Picture(f table.Fact) *render.Picture
	// SmallPrint is what a post adds below a public fact's own lines.
	SmallPrint(f table.Fact) []string
	// Starts reports whether a fact begins a post, rather than adding to the latest.
	Starts(f table.Fact) bool
	// InFooter reports whether the footer shows a fact, which then needs no line.
	InFooter(f table.Fact) bool
	// Waits reports whether the sides that are asked are holding up play.
	Waits() bool
}

// Private puts into words what one side knows.
type Private interface {
	// Panel is the side's secrets and plays, and the chapter of the game that they
	// belong to. Its Head is what the side is asked.
	Panel() (panel render.Screen, chapter int)
	// Secrets is what it holds, for a game played with open hands.
	Secrets() []string
	// Advice says what it can do at this moment.
	Advice() []string
}

// Presenter is a game's [Views], whatever their types.
type Presenter interface {
	Ruleset() table.Ruleset
	public(tx *store.Tx, g *store.Game, v GameView) Public
	private(tx *store.Tx, g *store.Game, v GameView, side table.Side) Private
}

// Views joins an engine's public view P and side's view S to their wording. Only
// the engine's functions get the table, so wording cannot leak what a view lacks.
type Views[P, S, K any] struct {
	Rules      table.Ruleset
	PublicView func(table.Table) P
	SideView   func(table.Table, table.Side) S
	// Known, if set, looks up what a server and one reader keep outside the game, such
	// as notes on cards. Public wording gets it with no reader.
	Known   func(tx *store.Tx, server string, reader table.UserID) K
	Public  func(GameView, P, K) Public
	Private func(GameView, P, S, K) Private
}

// Ruleset is the game's.
func (w Views[P, S, K]) Ruleset() table.Ruleset { return w.Rules }

func (w Views[P, S, K]) known(tx *store.Tx, server string, reader table.UserID) (known K) {
	if w.Known != nil {
		known = w.Known(tx, server, reader)
	}
	return known
}

func (w Views[P, S, K]) public(tx *store.Tx, g *store.Game, v GameView) Public {
	return w.Public(v, w.PublicView(g.Table), w.known(tx, g.Server, ""))
}

func (w Views[P, S, K]) private(tx *store.Tx, g *store.Game, v GameView, side table.Side) Private {
	return w.Private(v, w.PublicView(g.Table), w.SideView(g.Table, side), w.known(tx, g.Server, v.Reader))
}

// Layout puts posts and panels together, from a presenter's words and what every
// table has.
type Layout interface {
	// Posts announces an entry. There are none if nothing public happened.
	Posts(t *Transaction, g *store.Game, e table.Entry, before table.View) ([]outbox.Post, error)
	// Footer ends any other post of a game.
	Footer(t *Transaction, g *store.Game) render.Screen
	// Record is a finished game's files, and what is said of them.
	Record(t *Transaction, g *store.Game) (render.Screen, error)
	// Reminder is the post that mentions the sides that have been waited for.
	Reminder(t *Transaction, g *store.Game, sides []table.Side) outbox.Post
	// Panel is a page of a side's panel, under some notes.
	Panel(t *Transaction, g *store.Game, v GameView, side table.Side, page int, notes ...string) (outbox.Panel, error)
}
