// Package deck keeps what a server knows about the cards beyond the built-in
// data: its manager's deck (K1), and what its players have declared (K3).
package deck

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/engine/psychic"
)

// Feature is the club's cards, for the dealer.
func Feature() dealer.Feature {
	return dealer.Feature{
		Rules:    psychic.Ruleset().Name,
		Commands: []dealer.Command{cardCommand(), exportCommand(), importCommand(), editCommand(), resetCommand()},
		Controls: map[dealer.Verb]dealer.Handler{
			verbNoteForm: {Form: noteForm}, verbNote: {Act: saveNote},
			verbApply: {Act: managed(applyImport)}, verbCancel: {Act: cancelImport},
			verbEdit: {Act: managed(submitEdit)}, verbReset: {Act: managed(reset)}, verbKeep: {Look: cancelled},
		},
		Explain: deckfile.Explain,
		After:   remember,
	}
}
