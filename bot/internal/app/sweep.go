package app

import (
	"context"
	"time"

	"warpdealer/bot/internal/discord"
)

// The first sweep waits, so that start-up reads little of the file.
const firstSweep, sweepInterval = 10 * time.Minute, 24 * time.Hour

// sweep deletes old games and the card sets that no game uses, until ctx ends.
func (a *App) sweep(ctx context.Context) {
	for wait := firstSweep; discord.Sleep(ctx, wait); wait = sweepInterval {
		a.deleteOldGames(ctx)
		if n, err := a.store.SweepBoxes(); err != nil {
			a.dealer.Log.Warn().Err(err).Msg("cannot delete unused card sets")
		} else if n > 0 {
			a.dealer.Log.Info().Int("count", n).Msg("deleted unused card sets")
		}
	}
}

func (a *App) deleteOldGames(ctx context.Context) {
	n, err := a.dealer.DeleteOldGames(ctx)
	if err != nil {
		a.dealer.Log.Warn().Err(err).Msg("cannot delete old games")
	}
	if n > 0 {
		a.dealer.Log.Info().Int("count", n).Int("days", a.dealer.Privacy.KeepDays).Msg("deleted old games")
	}
}
