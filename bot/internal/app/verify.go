package app

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/text"
)

// Verify checks a record against every game that the bot knows, and describes it.
func Verify(record []byte) (string, error) {
	catalog, err := text.Load()
	if err != nil {
		return "", err
	}
	return dealer.New(dealer.Config{Catalog: catalog}, features()...).Verify(record)
}
