package outbox

import (
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/render"
)

// draw adds a screen's picture to its message. The text carries everything, so a
// picture that cannot be had is left out.
func (o *Outbox) draw(m discord.Message, p *render.Picture) discord.Message {
	if p == nil {
		return m
	}
	png, err := o.painter.PNG(p.Picture)
	if err != nil {
		o.log.Warn().Msg("a picture could not be drawn") // the error could name a card
		return m
	}
	m.Files = append(m.Files, p.File(png))
	return m
}

// takeEasel waits a little for the right to draw a hand. One is drawn at a time,
// so that under load the pictures give way and the answers do not.
func (o *Outbox) takeEasel() (release func(), ok bool) {
	var tired <-chan time.Time
	if o.Patience > 0 {
		tired = time.After(o.Patience)
	}
	select {
	case o.easel <- struct{}{}:
		return func() { <-o.easel }, true
	case <-tired:
		return nil, false
	}
}
