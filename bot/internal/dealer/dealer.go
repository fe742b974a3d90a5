// Package dealer takes every interaction down the same path: decode,
// acknowledge, one transaction, private reply, deliver.
//
// It runs tables and knows no game. A [Feature] brings commands and controls,
// and a game's feature also brings a [Presenter] to put it into words.
package dealer

import (
	"context"
	"io"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Config is what a Dealer works with.
type Config struct {
	Store   *store.Store
	Discord *discord.Client
	Catalog *text.Catalog
	Log     zerolog.Logger
	// Random is the source of games' secrets, and of dice outside any game.
	Random io.Reader
	Now    func() time.Time
}

// Dealer answers interactions.
type Dealer struct {
	Config
	Outbox *outbox.Outbox
	// Owners are those of the application, who can read the database. It is set
	// before the first interaction.
	Owners []discord.ID

	watch      watch
	commands   []Command
	controls   map[Verb]Handler
	presenters map[string]Presenter
	features   []Feature
	// preparing holds the ids of the interactions that are in or past Prepare.
	preparing sync.Map
}

// Feature is a part of the bot.
type Feature struct {
	Commands []Command
	Controls map[Verb]Handler
	// Presenter is set by a feature that brings a game.
	Presenter Presenter
	// Rules names the only kind of game that the commands and controls are for.
	// With a Presenter it is that one's.
	Rules   string
	Explain Explainer
	// Tell is the lines for the facts of the feature's own procedures, or none.
	// The scene has no table if one was run outside any game.
	Tell func(s Scene, f table.Fact) []string
	// Fixture is set by a game that a league can be played in.
	Fixture *Fixture
	// Resume finishes, at start-up, what an earlier run left half done.
	Resume func(ctx context.Context, d *Dealer) error
	// Holds is its lines in /privacy, and Erase removes what they describe.
	Holds func(r *Request) []string
	Erase func(r *Request) error
	// Welcome is its part of /help, for someone with no game.
	Welcome func(r *Request) render.Screen
	// After is called in the transaction of every action of every game, once the
	// action is saved and its post is queued.
	After func(d *Dealer, tx *store.Tx, g *store.Game, e table.Entry) error
}

// Fixture makes a game's first state with rules that its players cannot change.
type Fixture struct {
	// Params are the options that SetUp reads.
	Params []Param
	SetUp  func(r *Request) (table.Game, error)
}

// Explainer says what is wrong and what to do, for the refusals that it knows.
// For any other error it returns "".
type Explainer func(p text.Printer, err error) string

// Presenter puts one set of rules into words. It is given a table only to take
// a view of it: the public one, or for Panel that side's.
type Presenter interface {
	Ruleset() table.Ruleset
	// Tell is the lines for one of its facts, or none if it needs no telling.
	Tell(s Scene, f table.Fact) []string
	// Face is the card that a public fact lays on the table, or nil.
	Face(s Scene, t table.Table, f table.Fact) *render.Picture
	// Advice says what a side can do at this moment.
	Advice(s Scene, t table.Table, side table.Side) []string
	// Turn says in a word or two how far a dealt game has come.
	Turn(s Scene, t table.Table) string
	// Board is how a public post ends: what happens next, and the controls.
	Board(s Scene, t table.Table) render.Screen
	// Status is all that a player coming back needs of the public state.
	Status(s Scene, t table.Table) []string
	// Secrets is what a side holds, for a game played with open hands.
	Secrets(s Scene, t table.Table, side table.Side) []string
	// Panel is a side's secrets and plays, and the chapter of the game that they
	// belong to. Each chapter gets its own DM.
	Panel(s Scene, t table.Table, side table.Side) (panel render.Screen, chapter int)
}

// New makes a dealer with the table's own commands and those of the features.
// It panics if two claim the same command or verb.
func New(c Config, features ...Feature) *Dealer {
	d := &Dealer{Config: c, controls: map[Verb]Handler{}, presenters: map[string]Presenter{}}
	d.Outbox = outbox.New(c.Store, c.Discord, d, c.Log)
	for _, f := range append(features, tableFeature(), Feature{Tell: tellClock}) {
		d.add(f)
	}
	return d
}

// Resume lets each feature finish what an earlier run left half done.
func (d *Dealer) Resume(ctx context.Context) {
	for _, f := range d.features {
		if f.Resume == nil {
			continue
		}
		if err := guarded(func() error { return f.Resume(ctx, d) }); err != nil && ctx.Err() == nil {
			d.Log.Warn().Err(err).Msg("cannot finish what the last run began")
		}
	}
}

func (d *Dealer) add(f Feature) {
	rules := f.Rules
	if f.Presenter != nil {
		rules = f.Presenter.Ruleset().Name
		d.presenters[rules] = f.Presenter
	}
	d.features = append(d.features, f)
	for _, c := range f.Commands {
		if _, taken := d.command(c.Name); taken {
			panic("dealer: two commands are named " + c.Name)
		}
		c.rules = rules
		d.commands = append(d.commands, c)
	}
	for verb, h := range f.Controls {
		if _, taken := d.controls[verb]; taken {
			panic("dealer: two controls are named " + string(verb))
		}
		h.rules = rules
		d.controls[verb] = h
	}
}

func tableFeature() Feature {
	return Feature{
		Commands: []Command{
			readyCommand(), statusCommand(), listCommand(), recordCommand(), endCommand(),
			seatCommand(), nudgeCommand(), clockCommand(), undoCommand(), handCommand(), rollCommand(), helpCommand(), privacyCommand(),
		},
		Controls: map[Verb]Handler{
			verbJoin: {Act: join}, verbReady: readyHandler(), verbHand: Shows(showHand),
			verbAgree: Plays(agree), verbDecline: Plays(decline), verbUndo: Plays(undo), verbPause: Plays(pause),
			verbTakeSeat: {Act: takeSeat}, verbDropOffer: {Act: dropOffer},
			verbErase: {Look: confirmErase, Act: erase},
		},
		Explain: explain, Tell: tellRoll, After: forgetNudges,
	}
}
