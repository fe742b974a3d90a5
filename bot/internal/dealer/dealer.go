// Package dealer is the framework that every feature plugs into: it routes an
// interaction to its handler, runs the transaction, and sends the reply.
//
// It knows no game and has no command of its own. A [Feature] brings commands and
// verbs, a game's feature also a [Presenter], and a [Layout] puts posts and panels
// together from what the presenters say.
package dealer

import (
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/privacy"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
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
	// Stepped says that Now is moved by hand, so that its jumps are time played.
	Stepped bool
	// InOrder starts threads one at a time, so that they get the same ids in every run.
	InOrder  bool
	Layout   Layout
	Features Features
	Privacy  privacy.Settings
}

// Dealer answers interactions. It holds the network and the store, so a handler
// gets it only outside a transaction, from [Interaction.Network].
type Dealer struct {
	Config
	Outbox *outbox.Outbox
	// Owners are those of the application, who can read the database. It is set
	// before the first interaction.
	Owners []discord.ID

	uptime uptime
	// ticking lets one Tick work at a time. It guards savedUptime.
	ticking     sync.Mutex
	savedUptime store.Uptime

	commands []command
	verbs    map[string]verb
	forms    formCache
	rates    rates
	// online holds the ids of the running interactions that have used the network.
	online    sync.Map
	recording sync.Mutex
}

// New makes a dealer. It panics if two features claim the same command or verb.
func New(c Config) *Dealer {
	d := &Dealer{Config: c, verbs: map[string]verb{}, uptime: uptime{now: c.Now, stepped: c.Stepped}}
	d.Outbox = outbox.New(c.Store, c.Discord, panels{d}, c.Catalog, c.Log, c.Now)
	verbAgain.Handle(again).register(d, "")
	verbRetry.Handle(Reads(retry)).register(d, "")
	for _, f := range c.Features {
		for _, route := range f.Routes {
			route.register(d, f.Rules)
		}
	}
	return d
}

// Resume lets each feature finish what an earlier run left half done.
func (d *Dealer) Resume(ctx context.Context) {
	for _, f := range d.Features {
		if f.Resume == nil {
			continue
		}
		if err := guarded(func() error { return f.Resume(ctx, d) }); err != nil && ctx.Err() == nil {
			d.Log.Warn().Err(err).Msg("cannot finish what the last run began")
		}
	}
}

// StartThread opens a public thread, named without the players' text if a filter objects.
func (d *Dealer) StartThread(ctx context.Context, channel discord.ID, in discord.ChannelType, name string) (discord.ID, error) {
	thread, err := d.Discord.StartThread(ctx, channel, in, render.Label(name))
	if discord.ClassOf(err) == discord.ContentRefused {
		return d.Discord.StartThread(ctx, channel, in, render.Label(text.Redacted(name)))
	}
	return thread, err
}

// guarded makes a panic cost one interaction. The value that was thrown could
// hold a secret, so only its type is kept.
func guarded(fn func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic (%T) at %s", cause, debug.Stack())
		}
	}()
	return fn()
}
