package app

import (
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/text"
)

// Verify checks a record against every game that the bot knows, and describes it.
func Verify(record []byte) (report string, replayed bool, err error) {
	catalog, err := text.Load()
	if err != nil {
		return "", false, err
	}
	return game.Verify(features(), catalog.For(), record)
}
