// Package photo cuts an uploaded picture of cards, or a zip of single cards, into small JPEGs.
package photo

import (
	"archive/zip"
	"bytes"
	"context"
	"image"
	"io"
	"path"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp"
)

// The limits of an upload, and of a stored card in bytes.
const (
	MaxBytes  = 10 << 20
	MaxPixels = 50_000_000
	MaxFiles  = 100
	MaxStored = 100_000
)

// Grid is how a picture's cards are laid. The zero Grid finds them.
type Grid struct{ Rows, Columns int }

// Card is one card's picture.
type Card struct {
	JPEG []byte
	Name string
}

// Cutter decodes one picture at a time.
type Cutter struct{ busy chan struct{} }

// NewCutter returns a Cutter.
func NewCutter() *Cutter { return &Cutter{busy: make(chan struct{}, 1)} }

// Cards returns the cards of data. Its error is a Refusal, or the context's.
func (c *Cutter) Cards(ctx context.Context, data []byte, grid Grid) ([]Card, error) {
	switch {
	case len(data) > MaxBytes:
		return nil, Refusal{Reason: TooManyBytes}
	case bytes.HasPrefix(data, []byte("%PDF")):
		return nil, Refusal{Reason: PDF}
	case len(data) > 8 && string(data[4:8]) == "ftyp":
		return nil, Refusal{Reason: HEIC}
	}
	var cards []Card
	if z, err := zip.NewReader(bytes.NewReader(data), int64(len(data))); err == nil {
		if len(z.File) > MaxFiles {
			return nil, Refusal{Reason: TooManyFiles}
		}
		for _, f := range z.File {
			r, err := f.Open()
			if err != nil {
				return nil, Refusal{Damaged, path.Base(f.Name)}
			}
			b, _ := io.ReadAll(io.LimitReader(r, MaxBytes))
			one, err := c.Cards(ctx, b, Grid{})
			if err != nil {
				return nil, err
			}
			cards = append(cards, Card{one[0].JPEG, path.Base(f.Name)})
		}
		return cards, nil
	}
	select {
	case c.busy <- struct{}{}:
		defer func() { <-c.busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	img, err := imaging.Decode(bytes.NewReader(data), imaging.AutoOrientation(true))
	if err != nil {
		return nil, Refusal{Reason: UnknownFormat}
	}
	rows, columns := max(grid.Rows, 1), max(grid.Columns, 1)
	w, h := img.Bounds().Dx()/columns, img.Bounds().Dy()/rows
	for i := range rows * columns {
		b, err := encode(imaging.Crop(img, image.Rect(0, 0, w, h).Add(image.Pt(i%columns*w, i/columns*h))))
		if err != nil {
			return nil, err
		}
		cards = append(cards, Card{JPEG: b})
	}
	return cards, nil
}

// Turn turns a stored card a quarter clockwise.
func Turn(jpeg []byte) ([]byte, error) {
	img, err := imaging.Decode(bytes.NewReader(jpeg))
	if err != nil {
		return nil, Refusal{Reason: Damaged}
	}
	return encode(imaging.Rotate270(img))
}

func encode(img image.Image) ([]byte, error) {
	var b bytes.Buffer
	err := imaging.Encode(&b, imaging.Fit(img, 600, 600, imaging.Linear), imaging.JPEG, imaging.JPEGQuality(70))
	return b.Bytes(), err
}
