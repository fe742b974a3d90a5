package render

import (
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/text"
)

const maxAlt = 1024

// Picture is cards to be drawn when their message is sent. Only the outbox
// draws, and never inside a transaction.
type Picture struct {
	picture.Picture
	// Alt says what it shows, for a screen reader.
	Alt string `json:"alt"`
}

// File is the picture as an attachment, once it is drawn.
func (p *Picture) File(png []byte) discord.File {
	return discord.File{Name: "cards.png", ContentType: "image/png", Alt: clip(text.Bare(p.Alt), maxAlt), Data: png}
}
