package outbox

import (
	"runtime"
	"time"

	"golang.org/x/time/rate"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/picture"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

const (
	// picturesPerSecond is for each drawPool. Together they draw more than Discord's
	// limit on calls lets out.
	picturesPerSecond = 30
	pictureBurst      = 100
	// drawTimeout is how long a message waits for a slot in which to draw its picture.
	drawTimeout = 100 * time.Millisecond
)

// drawPool limits how many panels are composed and pictures drawn at once. It has a
// slot for every processor but one, which stays free for answering interactions.
type drawPool struct {
	painter *picture.Painter
	slots   chan struct{}
	limiter *rate.Limiter
}

func newDrawPool() drawPool {
	return drawPool{
		painter: picture.NewPainter(),
		slots:   make(chan struct{}, max(min(runtime.GOMAXPROCS(0), runtime.NumCPU())-1, 1)),
		limiter: rate.NewLimiter(picturesPerSecond, pictureBurst),
	}
}

// acquire waits for a slot, and reports whether it got one before timeout fired.
// A nil timeout never fires.
func (p drawPool) acquire(timeout <-chan time.Time) bool {
	select {
	case p.slots <- struct{}{}:
		return true
	case <-timeout:
		return false
	}
}

func (p drawPool) release() { <-p.slots }

// draw is a screen's message with its picture. The text carries everything, so a
// picture that cannot be had is left out.
func (o *Outbox) draw(pool drawPool, screen render.Screen) discord.Message {
	m := screen.Message()
	if screen.Picture == nil || o.SkipPicturesWhenBusy && !pool.limiter.Allow() {
		return m
	}
	var timeout <-chan time.Time
	if o.SkipPicturesWhenBusy {
		timeout = time.After(drawTimeout)
	}
	if !pool.acquire(timeout) {
		return m
	}
	defer pool.release()
	data, err := pool.painter.Paint(screen.Picture.Picture, o.photo)
	if err != nil {
		o.log.Warn().Msg("a picture could not be drawn") // the error could name a card
		return m
	}
	m.Files = append(m.Files, screen.Picture.File(data))
	return m
}

// photo is a stored photograph, or nil if it cannot be had.
func (o *Outbox) photo(digest string) (data []byte) {
	_ = o.store.View(func(tx *store.Tx) error { // without it, the card is drawn
		data = tx.PhotoData(digest)
		return nil
	})
	return data
}
