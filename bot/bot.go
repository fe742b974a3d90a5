// Package bot is the dealer on Discord: interactions in, messages out.
package bot

import (
	"context"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/app"
	"warpdealer/bot/internal/privacy"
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
	// Listen is the address of /healthz, or empty for none.
	Listen string
	// Copies is a folder to which each day's snapshot is copied, or empty for none.
	Copies  string
	Privacy Privacy
}

// Privacy is the host's part of the privacy policy, which its Policy method writes.
type Privacy = privacy.Settings

// Run serves until ctx ends or the bot cannot go on, and finishes what is in flight.
func Run(ctx context.Context, o Options) error {
	return app.Run(ctx, app.Options{
		Token: o.Token, API: o.API, DB: o.DB, PerSecond: o.PerSecond, Listen: o.Listen, Copies: o.Copies, Privacy: o.Privacy, Log: o.Log,
	})
}

// Diagnosis is what stands between some settings and a working bot.
type Diagnosis = app.Diagnosis

// Diagnose checks the token, the application and the database, and starts nothing.
func Diagnose(ctx context.Context, o Options) Diagnosis {
	return app.Diagnose(ctx, app.Options{Token: o.Token, API: o.API, DB: o.DB, Log: o.Log})
}
