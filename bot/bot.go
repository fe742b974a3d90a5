// Package bot is the dealer on Discord: interactions in, messages out.
package bot

import (
	"context"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/app"
)

// Options sets up the bot.
type Options struct {
	// Token is the bot's Discord token.
	Token string
	// API is a scheme and host to use in place of https://discord.com.
	API string
	// DB is the database file, which is made if it is missing.
	DB  string
	Log zerolog.Logger
	// PerSecond caps the calls to Discord: 0 for the default, or negative for no cap.
	PerSecond int
}

// Run serves until ctx ends or the bot cannot go on, and finishes what is in flight.
func Run(ctx context.Context, o Options) error {
	return app.Run(ctx, app.Options{Token: o.Token, API: o.API, DB: o.DB, PerSecond: o.PerSecond, Log: o.Log})
}
