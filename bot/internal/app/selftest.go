package app

import (
	"context"
	"fmt"
	"io"
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/selftest"
	"warpdealer/bot/internal/ui/text"
)

// SelfTest tries the bot's client and commands on Discord. It opens no database.
func SelfTest(ctx context.Context, o Options, channel discord.ID, wait time.Duration, report io.Writer) error {
	catalog, err := text.Load()
	if err != nil {
		return fmt.Errorf("load the message catalogs: %w", err)
	}
	return selftest.Run(ctx, selftest.Options{
		Discord: o.discord(), Catalog: catalog, Channel: channel, Wait: wait, Report: report,
		Commands: dealer.New(dealer.Config{Catalog: catalog, Features: features()}).Definitions(),
	})
}
