package club

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/engine/cards"
)

// verbNoteForm takes a card.
const verbNoteForm dealer.Verb = "card-note"

// NoteCall opens the form in which a player enters a card's values and a note
// (K3). Its control must name a game.
func NoteCall(card cards.ID) dealer.Call { return verbNoteForm.With(card) }
