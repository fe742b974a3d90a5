package app

import (
	"time"

	"github.com/rs/zerolog"

	"warpdealer/store"
)

// KeepQuickly lets a test pass a day each time that the clock is read.
func KeepQuickly(s *store.Store, now func() time.Time) (stop func()) {
	return keep(s, zerolog.Nop(), now, time.Millisecond)
}
