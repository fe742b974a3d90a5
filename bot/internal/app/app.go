// Package app wires the bot together, starts it, and stops it cleanly.
package app

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/hulk"
	"warpdealer/bot/internal/feature/league"
	"warpdealer/bot/internal/feature/lookup"
	"warpdealer/bot/internal/feature/notes"
	"warpdealer/bot/internal/feature/psychic"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/feature/psychic/reference"
	"warpdealer/bot/internal/feature/psychic/roster"
	"warpdealer/bot/internal/feature/trader"
	"warpdealer/bot/internal/privacy"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/store"
)

// shutdownTimeout is how long a stop waits for what is in flight. It is less
// than the ten seconds that Docker allows.
const shutdownTimeout = 8 * time.Second

// Options sets up the bot.
type Options struct {
	Token string
	// API is a scheme and host to use in place of Discord's.
	API string
	// DB is the database file.
	DB  string
	Log zerolog.Logger
	// PerSecond caps the calls to Discord: 0 for the default, or negative for no cap.
	PerSecond int
	// Listen is the address of /healthz, or empty for none.
	Listen  string
	Privacy privacy.Settings
	// Stall is how long the outbox may fail before the bot is unhealthy: 2 minutes if 0.
	Stall time.Duration
	// Random is the source of games' secrets: crypto/rand if nil.
	Random io.Reader
	// Now is the clock: time.Now if nil.
	Now func() time.Time
	// Stepped says that Now is moved by hand. Otherwise its jumps count as outages.
	Stepped bool
	// Local allows loopback addresses only, and lifts the global rate limit.
	Local bool
	// SideBySide lets a Local bot start several threads at once, as any other does.
	SideBySide bool
	// Backups gives a Local bot the daily snapshots and live backups that any other has.
	Backups bool
	// Copies is a folder to which each day's snapshot is copied, or empty for none.
	Copies string
	// Attach lends the database to a local table, from before the bot connects until
	// detach, which is called after its last message.
	Attach func(*store.Store) (detach func() error, err error)
}

func (o Options) discord() discord.Config {
	config := discord.Config{Token: o.Token, API: o.API, Log: o.Log, PerSecond: o.PerSecond}
	if o.Local {
		config.LoopbackOnly, config.PerSecond, config.IdentifyGap = true, -1, time.Millisecond
	}
	return config
}

// App is a running bot.
type App struct {
	store    *store.Store
	client   *discord.Client
	dealer   *dealer.Dealer
	handlers *handlers
	// stopBackups ends the snapshots and backups, if they have begun.
	stopBackups func()
	// stopHealth ends /healthz, if it is served.
	stopHealth func()
	// detach ends what Options.Attach began, if anything.
	detach func() error
	// connected says that every shard is up, and started that Start has returned.
	connected, started atomic.Bool

	// background is the work that no interaction starts. It stops with the gateway.
	background sync.WaitGroup
	resumed    chan struct{}

	stopGateway context.CancelFunc
	// gatewayDone is closed when the gateway has gone for good, and fatal says why.
	gatewayDone chan struct{}
	fatal       error
}

func features() dealer.Features {
	games := []dealer.Feature{psychic.Feature(), hulk.Feature()}
	return append(games, roster.Feature(), deck.Feature(), reference.Feature(), trader.Feature(),
		league.Feature(games...), notes.Feature(), lookup.Feature(), game.Feature())
}

// Run runs the bot until ctx ends, or until a failure that retrying cannot fix.
func Run(ctx context.Context, o Options) error {
	a, err := Start(ctx, o)
	if err != nil {
		if ctx.Err() != nil {
			return nil
		}
		return err
	}
	debug.FreeOSMemory() // an idle bot would keep what start-up left for minutes
	select {
	case <-ctx.Done():
	case <-a.gatewayDone:
	}
	o.Log.Info().Msg("stopping")
	return a.Close()
}

// Start returns once the commands are registered and the gateway is ready.
func Start(ctx context.Context, o Options) (*App, error) {
	a, err := assemble(o)
	if err != nil {
		return nil, err
	}
	if o.Attach != nil {
		if a.detach, err = o.Attach(a.store); err != nil {
			return nil, errors.Join(err, a.Close())
		}
	}
	if o.Listen != "" {
		if a.stopHealth, err = serveHealth(o.Listen, func() error { return a.health(o.Stall) }); err != nil {
			return nil, errors.Join(err, a.Close())
		}
	}
	if !o.Local || o.Backups { // before connecting, which may take as long as Discord is down
		a.stopBackups = startBackups(a.store, o.Copies, o.Log, a.dealer.Now, snapshotInterval)
	}
	if err := a.connect(ctx); err != nil {
		if closing := a.Close(); !errors.Is(closing, err) {
			err = errors.Join(err, closing)
		}
		return nil, err
	}
	a.started.Store(true)
	o.Log.Info().Str("database", o.DB).Msg("ready")
	return a, nil
}

func assemble(o Options) (*App, error) {
	if o.Random == nil {
		o.Random = rand.Reader
	}
	if o.Now == nil {
		o.Now = time.Now
	}
	catalog, err := text.Load()
	if err != nil {
		return nil, fmt.Errorf("load the message catalogs: %w", err)
	}
	a := &App{handlers: newHandlers(), resumed: make(chan struct{})}
	if a.client, err = discord.New(o.discord()); err != nil {
		return nil, err
	}
	all := features()
	if a.store, err = store.Open(o.DB, all.Rulesets()...); err != nil {
		return nil, err
	}
	a.dealer = dealer.New(dealer.Config{
		Store: a.store, Discord: a.client, Catalog: catalog, Log: o.Log, Random: o.Random, Now: o.Now, Layout: game.Layout{}, Features: all,
		Privacy: o.Privacy, Stepped: o.Stepped, InOrder: o.Local && !o.SideBySide,
	})
	a.dealer.Outbox.SkipPicturesWhenBusy = !o.Local // a local table must show the same each time
	return a, nil
}

// Settle waits until an interaction, if one is named, has been handled, and all
// that can be delivered has been.
func (a *App) Settle(ctx context.Context, interaction string) error {
	if err := a.handlers.await(ctx, interaction); err != nil {
		return err
	}
	select {
	case <-a.resumed:
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := a.dealer.Tick(); err != nil {
		return err
	}
	return a.dealer.Outbox.Idle(ctx)
}

// Close stops listening, finishes what is in flight, and lets go of the database.
func (a *App) Close() error {
	if a.stopHealth != nil {
		a.stopHealth()
	}
	if a.stopGateway != nil {
		a.stopGateway()
		<-a.gatewayDone
		a.background.Wait()
	}
	ctx, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
	defer cancel()
	a.handlers.finish(ctx)
	a.dealer.Outbox.Close(ctx)
	a.client.Close()
	if a.stopBackups != nil {
		a.stopBackups()
	}
	var detached error
	if a.detach != nil {
		detached = a.detach()
	}
	return errors.Join(a.fatal, detached, a.store.Close())
}
