package outbox

import (
	"runtime"
	"time"

	"golang.org/x/time/rate"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/picture"
	"warpdealer/bot/internal/render"
)

const (
	// picturesPerSecond is Discord's own limit on calls, so only a bot whose
	// limit was lifted can run out.
	picturesPerSecond = 50
	pictureBurst      = 100
	// patience is how long a message waits for a place at the easel to draw its picture.
	patience = 100 * time.Millisecond
)

// easel is where panels are composed and pictures drawn. It has a place for every
// processor but one, so that under load these give way and the answers do not.
type easel struct {
	painter *picture.Painter
	places  chan struct{}
	ration  *rate.Limiter
}

func newEasel() easel {
	return easel{
		painter: picture.NewPainter(),
		places:  make(chan struct{}, max(min(runtime.GOMAXPROCS(0), runtime.NumCPU())-1, 1)),
		ration:  rate.NewLimiter(picturesPerSecond, pictureBurst),
	}
}

// take waits for a place, or until tired, which may be nil.
func (e easel) take(tired <-chan time.Time) bool {
	select {
	case e.places <- struct{}{}:
		return true
	case <-tired:
		return false
	}
}

func (e easel) leave() { <-e.places }

// draw adds a screen's picture to its message. The text carries everything, so a
// picture that cannot be had is left out.
func (o *Outbox) draw(m discord.Message, p *render.Picture) discord.Message {
	if p == nil || o.Hurried && !o.easel.ration.Allow() {
		return m
	}
	var tired <-chan time.Time
	if o.Hurried {
		tired = time.After(patience)
	}
	if !o.easel.take(tired) {
		return m
	}
	defer o.easel.leave()
	png, err := o.easel.painter.PNG(p.Picture)
	if err != nil {
		o.log.Warn().Msg("a picture could not be drawn") // the error could name a card
		return m
	}
	m.Files = append(m.Files, p.File(png))
	return m
}
