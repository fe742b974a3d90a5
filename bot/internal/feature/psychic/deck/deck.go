package deck

import (
	"sync"

	"warpdealer/engine/cards"
	"warpdealer/store"
)

// builtin is parsed once. It never changes.
var builtin = sync.OnceValue(cards.Builtin)

// deck is a server's cards.
type deck struct {
	// Cards is nil while the server uses the built-in ones.
	Cards *cards.Set `json:"cards,omitempty"`
	// Revision counts the changes, so that a confirmation can tell that it is stale.
	Revision int `json:"revision"`
}

const deckName = "current"

func decks() store.Shelf[deck] { return store.ServerShelf[deck]("deck") }

func (d deck) set() *cards.Set {
	if d.Cards == nil {
		return builtin()
	}
	return withSpecials(d.Cards)
}

// Cards is a server's deck, or the built-in one if it has changed nothing.
func Cards(tx *store.Tx, server string) (*cards.Set, error) {
	d, err := decks().GetOrZero(tx, server, deckName)
	return d.set(), err
}
