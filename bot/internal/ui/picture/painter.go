package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"sync"
	"sync/atomic"
)

const (
	maxBytes = 100_000
	columns  = 3
	width    = columns * tileWidth
)

// Painter turns pictures into PNGs. It is safe for concurrent use, and keeps
// at most 7.5 MB of what it has drawn, and 16 MB more for hands with photographs.
type Painter struct {
	fonts    func() (fonts, error)
	palette  color.Palette
	tiles    cache[Card]   // pixels of cards in a grid
	headings cache[string] // pixels of groups' titles
	faces    cache[Card]   // finished PNGs of lone cards
	enlarged cache[Card]   // RGBA pixels of cards in a grid with photographs
	encoders spare[png.EncoderBuffer]
	sheets   spare[image.Paletted]
}

// NewPainter returns a painter, which loads its fonts when first used.
func NewPainter() *Painter {
	return &Painter{
		fonts:    sync.OnceValues(loadFonts),
		palette:  newPalette(),
		tiles:    cache[Card]{limit: 5_500_000},
		headings: cache[string]{limit: 1_000_000},
		enlarged: cache[Card]{limit: 16_000_000},
		faces:    cache[Card]{limit: 1_000_000},
	}
}

// PNG draws pic in at most 100 KB; equal pictures give equal bytes, which the
// caller owns. It fails on a picture with no card or more than MaxCards.
func (p *Painter) PNG(pic Picture) ([]byte, error) {
	if pic.Ranking != nil {
		return p.ranking(*pic.Ranking)
	}
	groups := slices.DeleteFunc(slices.Clone(pic.Groups), func(g Group) bool { return len(g.Cards) == 0 })
	count := 0
	for _, g := range groups {
		count += len(g.Cards)
	}
	if count == 0 || count > MaxCards {
		return nil, fmt.Errorf("a picture holds 1 to %d cards, not %d", MaxCards, count)
	}
	f, err := p.fonts()
	if err != nil {
		return nil, err
	}
	if count == 1 && groups[0].Title == "" {
		return p.face(f, groups[0].Cards[0])
	}
	return p.grid(f, groups)
}

func (p *Painter) face(f fonts, c Card) ([]byte, error) {
	if data, ok := p.faces.get(c); ok {
		return slices.Clone(data), nil
	}
	l := landscape(c)
	if c.Text != "" {
		l = large(f, c)
	}
	sheet := p.sheet(l.height)
	defer p.sheets.Put(sheet)
	paste(sheet, drawCard(f, c, l), width, 0, 0)
	data, err := p.encode(sheet)
	if err == nil {
		p.faces.put(c, slices.Clone(data))
	}
	return data, err
}

func (p *Painter) grid(f fonts, groups []Group) ([]byte, error) {
	sheet := p.sheet(gridHeight(groups))
	defer p.sheets.Put(sheet)
	y := 0
	for _, g := range groups {
		if g.Title != "" {
			heading := p.headings.getOrDraw(g.Title, func() []byte { return drawHeading(f, g.Title) })
			paste(sheet, heading, width, 0, y)
			y += headingHeight
		}
		for row := range slices.Chunk(g.Cards, columns) {
			for i, c := range row {
				tile := p.tiles.getOrDraw(c, func() []byte { return drawCard(f, c, portrait(c)) })
				paste(sheet, tile, tileWidth, i*tileWidth, y)
			}
			y += tileHeight
		}
	}
	return p.encode(sheet)
}

func gridHeight(groups []Group) int {
	height := 0
	for _, g := range groups {
		if g.Title != "" {
			height += headingHeight
		}
		height += (len(g.Cards) + columns - 1) / columns * tileHeight
	}
	return height
}

// sheet returns a transparent image, cleared of the hand that it last held.
func (p *Painter) sheet(height int) *image.Paletted {
	bounds := image.Rect(0, 0, width, height)
	s := p.sheets.Get()
	if s == nil || cap(s.Pix) < width*height {
		return image.NewPaletted(bounds, p.palette)
	}
	s.Rect, s.Pix = bounds, s.Pix[:width*height]
	clear(s.Pix)
	return s
}

// paste copies pixels, whose rows are stride long, to x, y.
func paste(sheet *image.Paletted, pixels []byte, stride, x, y int) {
	for row := range slices.Chunk(pixels, stride) {
		copy(sheet.Pix[sheet.PixOffset(x, y):], row)
		y++
	}
}

// encode gives up speed and smooth lettering only when the PNG is too big.
func (p *Painter) encode(sheet *image.Paletted) ([]byte, error) {
	var out bytes.Buffer
	quick := png.Encoder{CompressionLevel: png.BestSpeed, BufferPool: &p.encoders}
	err := quick.Encode(&out, sheet)
	if err == nil && out.Len() > maxBytes {
		out.Reset()
		dropAntialiasing(sheet.Pix)
		err = png.Encode(&out, sheet)
	}
	if err != nil {
		return nil, fmt.Errorf("encode a picture: %w", err)
	}
	if out.Len() > maxBytes {
		return nil, fmt.Errorf("the picture has too much text: %d bytes, over %d", out.Len(), maxBytes)
	}
	return out.Bytes(), nil
}

// spare keeps one thing for its next use. A sync.Pool would lose it to the
// collector between pictures, and an encoder takes a megabyte to make.
type spare[T any] struct{ kept atomic.Pointer[T] }

// Get returns nil if none is kept.
func (s *spare[T]) Get() *T { return s.kept.Swap(nil) }

func (s *spare[T]) Put(thing *T) { s.kept.Store(thing) }
