package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/selftest"
)

// connect claims the database, registers the commands and opens the gateway.
func (a *App) connect(ctx context.Context) error {
	application, err := retry(ctx, a, func() (discord.Application, error) { return a.client.Application(ctx) })
	if discord.ClassOf(err) == discord.BadToken {
		return errors.New("the token was refused by Discord: copy a new one from the Bot page of the developer portal into DISCORD_TOKEN")
	} else if err != nil && ctx.Err() == nil {
		// A proxy may not pass that route on, and the gateway names the application too.
		a.dealer.Log.Warn().Err(err).Msg("cannot read the application's settings")
	}
	if application.InteractionsURL != "" {
		a.dealer.Log.Warn().Msg("no command will arrive while the application has an Interactions Endpoint URL: clear it in the developer portal")
	}

	a.dealer.Owners = application.Owners
	a.dealer.Privacy.URL = cmp.Or(a.dealer.Privacy.URL, application.PrivacyURL)
	if application.ID != "" { // before the gateway's login is written to a file that may be another bot's
		if err := a.store.Claim(application.ID); err != nil {
			return err
		}
	}

	id, err := a.listen(ctx)
	if err != nil {
		return err
	}
	if err := a.dealer.Outbox.Resume(); err != nil {
		return err
	}
	ids, err := retry(ctx, a, func() (map[string]discord.ID, error) { return a.client.SetCommands(ctx, id, a.dealer.Definitions()) })
	if err != nil {
		return fmt.Errorf("register the slash commands: %w", err)
	}
	a.dealer.MentionCommands(ids)
	return nil
}

// listen opens the gateway and returns the application's id. No interaction is
// handled unless the database belongs to that application, nor before the games of
// a restored one have their new seals.
func (a *App) listen(ctx context.Context) (discord.ID, error) {
	ready, settled, claimed := make(chan discord.ID, 1), make(chan struct{}), false
	defer close(settled)
	var listening context.Context
	listening, a.stopGateway = context.WithCancel(context.Background())
	a.gatewayDone = make(chan struct{})
	handle := func(i *discord.Interaction) {
		a.handlers.start(i.ID, func(ctx context.Context) {
			if <-settled; claimed && !selftest.Owns(i) {
				a.dealer.Handle(ctx, i)
			}
		})
	}
	go func() {
		defer close(a.gatewayDone)
		a.fatal = a.client.Listen(listening, discord.Handlers{
			Ready: func(id discord.ID) { ready <- id }, Interaction: handle, Connected: a.setConnected, Alive: a.dealer.Alive,
		}, a.store)
	}()
	select {
	case id := <-ready:
		for _, step := range []func() error{func() error { return a.store.Claim(id) }, a.dealer.RestoreUptime, a.dealer.Reseal} {
			if err := step(); err != nil {
				return "", err
			}
		}
		claimed = true
		a.background.Go(func() { a.dealer.KeepTime(listening) })
		a.background.Go(func() { a.sweep(listening) })
		a.background.Go(func() {
			defer close(a.resumed)
			a.dealer.Resume(listening)
			a.deleteOldGames(listening)
		})
		return id, nil
	case <-a.gatewayDone:
		return "", a.fatal
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func (a *App) setConnected(up bool) {
	a.connected.Store(up)
	a.dealer.Connected(up)
}

// retry repeats a call for as long as its failure is temporary: a host may
// start the bot before the network is up.
func retry[T any](ctx context.Context, a *App, call func() (T, error)) (T, error) {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval = 100 * time.Millisecond
	for {
		value, err := call()
		failure, ok := errors.AsType[*discord.Error](err)
		if !ok || failure.Class != discord.Passing {
			return value, err
		}
		a.dealer.Log.Warn().Err(err).Msg("cannot reach Discord yet")
		if !discord.Sleep(ctx, max(pauses.NextBackOff(), failure.RetryAfter)) {
			return value, ctx.Err()
		}
	}
}
