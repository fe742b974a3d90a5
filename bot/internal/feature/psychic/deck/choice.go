package deck

import (
	"sync"

	"warpdealer/bot/internal/dealer"
	"warpdealer/engine/cards"
	"warpdealer/store"
)

// The decks that a game can be played with, as options and settings name them.
const (
	// DarkMillennium is the server's cards, with its manager's changes.
	DarkMillennium = "dark-millennium"
	// Starter is the same on every server.
	Starter = "starter"
)

// starter is parsed once. It never changes.
var starter = sync.OnceValue(cards.Starter)

// Param is the option that chooses a deck.
func Param(into *string) dealer.Param {
	return dealer.OneOf("deck", "starter.choice", into, DarkMillennium, Starter).Since(1)
}

// Named is one of the decks on a server: DarkMillennium for "".
func Named(tx *store.Tx, server, name string) (*cards.Set, error) {
	if name == Starter {
		return starter(), nil
	}
	return Cards(tx, server)
}
