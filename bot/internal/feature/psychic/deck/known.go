package deck

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Known looks up what a server has been told of its cards, and what one reader has
// entered. It is good for as long as its transaction. What cannot be read is unknown.
type Known struct {
	tx     *store.Tx
	server string
	// reader is empty for anything public.
	reader table.UserID
}

// KnownTo is what a reader may be shown on a server.
func KnownTo(tx *store.Tx, server string, reader table.UserID) Known {
	return Known{tx, server, reader}
}

// Recall is what the server remembers of a card, and the reader's own entry.
func (k Known) Recall(card cards.ID) (remembered, own Recollection) {
	if k.tx != nil {
		remembered, own, _ = Recall(k.tx, k.server, k.reader, card)
	}
	return remembered, own
}
