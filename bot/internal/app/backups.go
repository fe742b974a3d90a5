package app

import (
	"context"
	"sync"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/discord"
	"warpdealer/store"
)

// snapshotInterval is how often a running bot looks for the day's snapshot.
const snapshotInterval = time.Hour

// startBackups writes the daily snapshots, copies them to the folder copies if there is
// one, and answers the backup command, until stop is called. None can stop the games:
// a failure is logged.
func startBackups(s *store.Store, copies string, log zerolog.Logger, now func() time.Time, every time.Duration) (stop func()) {
	stopServing, err := s.ServeBackups(func(err error) { log.Warn().Err(err).Msg("a backup was not finished") })
	if err != nil {
		log.Warn().Err(err).Msg("warpdealer backup will work only while the bot is stopped")
		stopServing = func() {}
	}
	ctx, cancel := context.WithCancel(context.Background())
	var snapshots sync.WaitGroup
	snapshots.Go(func() {
		for ctx.Err() == nil {
			if path, err := s.Snapshot(ctx, now()); err != nil && ctx.Err() == nil {
				log.Error().Err(err).Msg("the daily snapshot failed")
			} else if path != "" {
				log.Info().Str("file", path).Msg("wrote the daily snapshot")
			}
			if copies != "" {
				copySnapshots(ctx, s, copies, log)
			}
			discord.Sleep(ctx, every)
		}
	})
	return func() {
		cancel()
		stopServing()
		snapshots.Wait()
	}
}

func copySnapshots(ctx context.Context, s *store.Store, place string, log zerolog.Logger) {
	copied, err := s.CopySnapshots(ctx, place)
	for _, path := range copied {
		log.Info().Str("file", path).Msg("copied a snapshot")
	}
	if err != nil && ctx.Err() == nil {
		log.Warn().Err(err).Msg("the snapshots were not all copied: trying again in an hour")
	}
}
