package psychic

import (
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/deck"
)

// fillButton is Fill in my cards, if the reader has any to fill in.
func (h private) fillButton() []discord.Button {
	if !h.known.Lacks(h.own) {
		return nil
	}
	return []discord.Button{h.For(h.own.Side).Button(h.T("photos.fill"), deck.FillCall())}
}
