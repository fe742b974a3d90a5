// Package deck keeps what a server knows about the cards beyond the built-in
// data: its manager's deck (K1), what its players have declared (K3), and
// photographs of their printed cards.
package deck

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/engine/psychic"
)

// Feature is the club's cards, for the dealer.
func Feature() dealer.Feature {
	return dealer.Feature{
		Rules: psychic.Ruleset().Name,
		Routes: append([]dealer.Route{
			cardCommand(), exportCommand(), importCommand(), editCommand(), resetCommand(),

			verbNoteForm.Handle(dealer.Reads(dealer.ForPlayer(noteForm))), verbNote.Handle(dealer.Writes(dealer.ForPlayer(saveNote))),
			verbApply.Handle(dealer.Writes(managed(applyImport))), verbCancel.Handle(dealer.Writes(cancelImport)),
			verbEdit.Handle(dealer.Writes(managed(submitEdit))), verbReset.Handle(dealer.Writes(managed(reset))), verbKeep.Handle(dealer.Reads(cancelled)),
		}, photoRoutes()...),
		Explain: deckfile.Explain,
		Before:  remember,
		After:   expireAtEnd, Resume: resumeWalks, Holds: heldPhotos, Erase: eraseWalks,
	}
}
