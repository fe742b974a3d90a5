package outbox

import (
	"runtime"
	"time"

	"golang.org/x/time/rate"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/render"
)

const (
	// picturesPerSecond is for each easel. Together they draw more than Discord's
	// limit on calls lets out.
	picturesPerSecond = 30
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

// draw is a screen's message with its picture. The text carries everything, so a
// picture that cannot be had is left out.
func (o *Outbox) draw(at easel, screen render.Screen) discord.Message {
	m := screen.Message()
	if screen.Picture == nil || o.Hurried && !at.ration.Allow() {
		return m
	}
	var tired <-chan time.Time
	if o.Hurried {
		tired = time.After(patience)
	}
	if !at.take(tired) {
		return m
	}
	defer at.leave()
	png, err := at.painter.PNG(screen.Picture.Picture)
	if err != nil {
		o.log.Warn().Msg("a picture could not be drawn") // the error could name a card
		return m
	}
	m.Files = append(m.Files, screen.Picture.File(png))
	return m
}
