package app

import (
	"time"

	"github.com/rs/zerolog"

	"warpdealer/store"
)

// StartFastBackups lets a test pass a day each time that the clock is read.
func StartFastBackups(s *store.Store, now func() time.Time) (stop func()) {
	return startBackups(s, "", zerolog.Nop(), now, time.Millisecond)
}
