package render

import (
	"net/http"
	"path"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/text"
)

const maxAlt = 1024

// Picture is cards, or a ranking, to be drawn when its message is sent. Only the outbox
// draws, and never inside a transaction.
type Picture struct {
	picture.Picture
	// Alt says what it shows, for a screen reader.
	Alt string `json:"alt"`
}

// File is the picture as an attachment, once it is drawn as a PNG or a JPEG.
func (p *Picture) File(data []byte) discord.File {
	kind := http.DetectContentType(data)
	return discord.File{Name: kit.Either(p.Ranking != nil, "ranking.", "cards.") + path.Base(kind), ContentType: kind, Alt: text.Clip(text.Bare(p.Alt), maxAlt), Data: data}
}
