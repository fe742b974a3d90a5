package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"slices"

	"github.com/disintegration/imaging"
)

const (
	// photoWidth is that of a grid with photographs, whose print is finer than a face's.
	photoWidth    = 960
	maxPhotoBytes = 250_000
	photoMargin   = 4
)

// Paint is PNG for a picture whose cards may have photographs, which load finds by
// digest. With any, it is a JPEG: a lone card's own photograph, or a grid of at most
// 250 KB. A card whose photograph has gone is drawn.
func (p *Painter) Paint(pic Picture, load func(digest string) []byte) ([]byte, error) {
	groups := slices.DeleteFunc(slices.Clone(pic.Groups), func(g Group) bool { return len(g.Cards) == 0 })
	photos, count := map[string][]byte{}, 0
	for _, g := range groups {
		for _, c := range g.Cards {
			if count++; c.Photo == "" {
				continue
			}
			if data := load(c.Photo); data != nil {
				photos[c.Photo] = data
			}
		}
	}
	switch {
	case len(photos) == 0 || count > MaxCards:
		return p.PNG(pic)
	case count == 1 && groups[0].Title == "":
		return photos[groups[0].Cards[0].Photo], nil
	}
	f, err := p.fonts()
	if err != nil {
		return nil, err
	}
	return encodeJPEG(p.photoGrid(f, groups, photos))
}

// enlarged is a part of a drawn grid, in a grid with photographs.
func enlarged(x, y, w, h int) image.Rectangle {
	scale := func(n int) int { return n * photoWidth / width }
	return image.Rect(scale(x), scale(y), scale(x+w), scale(y+h))
}

func (p *Painter) photoGrid(f fonts, groups []Group, photos map[string][]byte) image.Image {
	sheet := image.NewRGBA(enlarged(0, 0, width, gridHeight(groups)))
	draw.Draw(sheet, sheet.Rect, image.NewUniform(ink.opaque()), image.Point{}, draw.Src)
	y := 0
	for _, g := range groups {
		if g.Title != "" {
			heading := p.headings.getOrDraw(g.Title, func() []byte { return drawHeading(f, g.Title) })
			lay(sheet, p.paletted(heading, width), enlarged(0, y, width, headingHeight))
			y += headingHeight
		}
		for row := range slices.Chunk(g.Cards, columns) {
			for i, c := range row {
				place := enlarged(i*tileWidth, y, tileWidth, tileHeight)
				if photos[c.Photo] == nil {
					c.Photo = ""
				}
				tile := image.RGBA{Rect: enlarged(0, 0, tileWidth, tileHeight)}
				tile.Stride, tile.Pix = 4*tile.Rect.Dx(), p.enlarged.getOrDraw(c, func() []byte { return p.photoTile(f, c, photos[c.Photo]) })
				draw.Draw(sheet, place, &tile, image.Point{}, draw.Over)
			}
			y += tileHeight
		}
	}
	return sheet
}

func (p *Painter) paletted(pixels []byte, w int) image.Image {
	return &image.Paletted{Pix: pixels, Stride: w, Rect: image.Rect(0, 0, w, len(pixels)/w), Palette: p.palette}
}

// photoTile is the pixels of a card's photograph under its mark, or else of its face.
func (p *Painter) photoTile(f fonts, c Card, data []byte) []byte {
	tile := image.NewRGBA(enlarged(0, 0, tileWidth, tileHeight))
	photo, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		lay(tile, p.paletted(drawCard(f, c, portrait(c)), tileWidth), tile.Rect)
		return tile.Pix
	}
	if c.Spent {
		photo = imaging.Grayscale(photo)
	}
	lay(tile, photo, tile.Rect.Inset(photoMargin))
	if c.Mark != "" {
		mark := newCanvas(f, tileWidth, tileHeight, lookOf(c).hue)
		mark.footer(c, portrait(c).footer)
		lay(tile, mark.img, tile.Rect)
	}
	return tile.Pix
}

// lay draws img as large as fits, in the middle of a place.
func lay(sheet *image.RGBA, img image.Image, place image.Rectangle) {
	size, w, h := img.Bounds().Size(), place.Dx(), place.Dy()
	w, h = max(min(w, h*size.X/size.Y), 1), max(min(h, w*size.Y/size.X), 1)
	corner := place.Min.Add(place.Size().Sub(image.Pt(w, h)).Div(2))
	draw.Draw(sheet, image.Rect(0, 0, w, h).Add(corner), imaging.Resize(img, w, h, imaging.CatmullRom), image.Point{}, draw.Over)
}

func encodeJPEG(sheet image.Image) ([]byte, error) {
	var out bytes.Buffer
	for _, quality := range []int{70, 40, 20} {
		out.Reset()
		if err := jpeg.Encode(&out, sheet, &jpeg.Options{Quality: quality}); err != nil {
			return nil, fmt.Errorf("encode a picture: %w", err)
		}
		if out.Len() <= maxPhotoBytes {
			return out.Bytes(), nil
		}
	}
	return encodeJPEG(imaging.Resize(sheet, sheet.Bounds().Dx()*2/3, 0, imaging.Linear))
}
