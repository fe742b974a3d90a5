package main

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"

	"github.com/rs/zerolog"

	"warpdealer/bot"
	"warpdealer/config"
)

const tokenAdvice = `To get one, make an application at https://discord.com/developers/applications, open its
Bot page and press Reset Token. Then run warpdealer setup, or put DISCORD_TOKEN=the-token in .env.
To try the bot with no account, run: warpdealer play`

const newDatabaseAdvice = "starting a new, empty database. If you have games already, " +
	"stop, and run warpdealer setup in their folder, or warpdealer restore"

// minThreads keeps a thread spare on a small machine: the kernel wakes it for a
// tap at once, where Go would let running work keep its thread for 10 ms.
const minThreads = 4

type runCommand struct {
	config.Flags
	Service string `hidden:"" help:"Run in this folder, and log to a file there. Installed services pass it."`
}

func (c runCommand) Run(ctx context.Context, p process) error {
	return supervised(ctx, func(ctx context.Context) error {
		if c.Service != "" {
			return p.asService(c.Service, func(p process) error { return c.run(ctx, p) })
		}
		return c.run(ctx, p)
	})
}

func (c runCommand) run(ctx context.Context, p process) error {
	settings, err := p.botSettings(c.Flags)
	if err != nil {
		return err
	}
	if fresh, err := newDatabase(settings); err != nil {
		return err
	} else if fresh { // at any level: it is the only sign of a database that was deleted
		log := p.logger(zerolog.WarnLevel)
		full, _ := filepath.Abs(settings.DB) // its folder was found
		log.Warn().Str("database", full).Msg(newDatabaseAdvice)
	}
	if p.getenv("GOMAXPROCS") == "" && runtime.GOMAXPROCS(0) < minThreads {
		runtime.GOMAXPROCS(minThreads)
	}
	return bot.Run(ctx, bot.Options{
		Token: string(settings.Token), API: settings.API, DB: settings.DB, PerSecond: settings.PerSecond,
		Listen: settings.Listen, Copies: settings.Copies, Privacy: bot.Privacy(settings.Privacy), Log: p.logger(settings.LogLevel),
	})
}

// botSettings loads the settings of a command that needs the token.
func (p process) botSettings(flags config.Flags) (config.Config, error) {
	p, err := p.inGamesFolder(flags.DB)
	if err != nil {
		return config.Config{}, err
	}
	settings, err := config.Load(flags, p.getenv, p.dotenv)
	if errors.Is(err, config.ErrNoToken) {
		err = fmt.Errorf("%w.\n%s", err, tokenAdvice)
	}
	return settings, err
}
