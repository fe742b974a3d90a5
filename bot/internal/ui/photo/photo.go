// Package photo cuts an uploaded picture of cards, or a zip of single cards, into small JPEGs.
//
// A file's header is checked against the limits before anything is decoded. The cards are then looked for in a small
// upright copy of the picture, and each is read from the original through its four corners, which straightens it.
package photo

import (
	"context"
	"runtime"
	"runtime/debug"

	"github.com/disintegration/imaging"
)

// The limits of an upload and of what is made from it.
const (
	MaxBytes  = 10 << 20   // of an upload, and of a file in a zip
	MaxPixels = 50_000_000 // of one picture
	MaxFiles  = 100        // pictures in a zip, or cards in a picture
	MaxStored = 100_000    // bytes of a Card's JPEG
)

// largePicture is the decoded size in bytes above which garbage is collected early. Left alone, the collector would let
// the heap grow to twice the picture.
const largePicture = 64 << 20

// Grid is how a picture's cards are laid. With the zero Grid, the Cutter works it out.
type Grid struct{ Rows, Columns int }

var oneCard = Grid{1, 1}

func (g Grid) valid() bool {
	return g == Grid{} || min(g.Rows, g.Columns) > 0 && g.Rows <= MaxFiles/g.Columns
}

// Card is one card's picture: straight, without metadata, and of at most MaxStored bytes.
type Card struct {
	JPEG []byte
	Name string // the base name of its file in a zip, with the extension; otherwise empty
}

// Cutter cuts up uploads. It is safe for concurrent use, and decodes one picture at a time.
type Cutter struct{ busy chan struct{} }

// NewCutter returns a Cutter. A process needs only one.
func NewCutter() *Cutter { return &Cutter{busy: make(chan struct{}, 1)} }

// Cards returns the cards of a JPEG, PNG or WebP picture in reading order, without its blank slots. For a zip it
// returns a card for each file, in the natural order of their names, and ignores grid.
// The error is a Refusal, or the context's.
func (c *Cutter) Cards(ctx context.Context, data []byte, grid Grid) ([]Card, error) {
	switch {
	case len(data) > MaxBytes:
		return nil, Refusal{Reason: TooManyBytes}
	case isZip(data):
		return c.unzip(ctx, data)
	case !grid.valid():
		return nil, Refusal{Reason: BadGrid}
	}
	f, err := inspect(data)
	if err != nil {
		return nil, err
	}
	return c.cut(ctx, f, grid)
}

// cut waits for its turn to decode f.
func (c *Cutter) cut(ctx context.Context, f file, grid Grid) ([]Card, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	select {
	case c.busy <- struct{}{}:
		defer func() { <-c.busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if f.memory > largePicture {
		defer debug.FreeOSMemory()
	}
	return f.cards(ctx, grid)
}

func (f file) cards(ctx context.Context, grid Grid) ([]Card, error) {
	collect := func() {
		if f.memory > largePicture {
			runtime.GC()
		}
	}
	img, err := f.decode()
	if err != nil {
		return nil, err
	}
	collect()
	p := picture{img, f.orientation}
	if w, h := p.size(); grid != (Grid{}) && min(w/float64(grid.Columns), h/float64(grid.Rows)) < minSide {
		return nil, Refusal{Reason: BadGrid}
	}
	small, scale := p.overview(grid)
	quads := layout(small, grid)
	switch {
	case len(quads) == 0:
		return nil, Refusal{Reason: NoCards}
	case len(quads) > MaxFiles:
		return nil, Refusal{Reason: TooManyCards}
	}
	cards := make([]Card, len(quads))
	for i, q := range quads {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		collect()
		if cards[i].JPEG, err = encode(p.card(q.scaled(scale))); err != nil {
			return nil, err
		}
	}
	return cards, nil
}

// Turn returns a Card's JPEG turned a quarter clockwise. Anything larger than a Card's is refused.
func Turn(jpeg []byte) ([]byte, error) {
	if len(jpeg) > MaxStored {
		return nil, Refusal{Reason: TooManyBytes}
	}
	f, err := inspect(jpeg)
	if err != nil {
		return nil, err
	}
	if f.pixels > cardSide*cardSide {
		return nil, Refusal{Reason: TooManyPixels}
	}
	img, err := f.decode()
	if err != nil {
		return nil, err
	}
	return encode(imaging.Rotate270(img))
}
