package photo

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"math"

	"github.com/disintegration/imaging"
)

// The longer side, at most, of each copy of a picture.
const (
	overviewSide = 1000 // in which cards are looked for
	oneCardSide  = 450  // in which one card is looked for, up to MaxFiles times a zip
	cardSide     = 900  // that is stored
)

// A picture is a decoded file. Its methods speak of it as upright.
type picture struct {
	stored image.Image
	orientation
}

func (p picture) size() (w, h float64) {
	s := p.stored.Bounds().Size()
	if p.swap {
		return float64(s.Y), float64(s.X)
	}
	return float64(s.X), float64(s.Y)
}

// overview returns a small copy, and what multiplies its coordinates into the picture's.
func (p picture) overview(g Grid) (*image.RGBA, point) {
	w, h := p.size()
	limit := float64(overviewSide)
	if g == oneCard {
		limit = oneCardSide
	}
	// A whole factor leaves most of the work to shrink, which is quick and averages out noise.
	side := max(w, h) / math.Ceil(max(w, h)/limit)
	small := p.read(rectangle(w, h), side)
	return small, point{w / float64(small.Rect.Dx()), h / float64(small.Rect.Dy())}
}

func (p picture) card(q quad) *image.RGBA { return p.read(q, cardSide) }

// read returns what is in q, straightened, and reduced if it is longer than side.
func (p picture) read(q quad, side float64) *image.RGBA {
	w, h := q.size()
	reduction := max(1, max(w, h)/side)
	bounds := p.stored.Bounds()
	for i, c := range q {
		if p.swap {
			c.x, c.y = c.y, c.x
		}
		if p.mirrorX {
			c.x = float64(bounds.Dx()) - c.x
		}
		if p.mirrorY {
			c.y = float64(bounds.Dy()) - c.y
		}
		q[i] = c
	}
	area, factor := q.bounds().Intersect(bounds), int(reduction+0.25)
	for i, c := range q {
		q[i] = c.minus(point{float64(area.Min.X), float64(area.Min.Y)}).times(1 / float64(factor))
	}
	return straighten(shrink(p.stored, area, factor), q, w/reduction, h/reduction)
}

// shrink averages squares of factor pixels, with white behind what is transparent. It converts a row at a time, where
// imaging.Resize would hold a copy of the picture's full height.
func shrink(src image.Image, area image.Rectangle, factor int) *image.RGBA {
	dst := image.NewRGBA(image.Rect(0, 0, max(1, area.Dx()/factor), max(1, area.Dy()/factor)))
	row := image.NewRGBA(image.Rect(0, 0, dst.Rect.Dx()*factor, 1))
	sums := make([]uint32, dst.Stride)
	for y := range dst.Rect.Dy() {
		clear(sums)
		for line := range factor {
			draw.Draw(row, row.Rect, src, area.Min.Add(image.Pt(0, y*factor+line)), draw.Src)
			pix := row.Pix
			for x := 0; x < len(sums); x += 4 {
				sum := sums[x : x+3]
				for range factor {
					white := uint32(255 - pix[3])
					sum[0] += uint32(pix[0]) + white
					sum[1] += uint32(pix[1]) + white
					sum[2] += uint32(pix[2]) + white
					pix = pix[4:]
				}
			}
		}
		for i, sum := range sums {
			dst.Pix[y*dst.Stride+i] = uint8(sum / uint32(factor*factor))
		}
	}
	return dst
}

// straighten maps q onto an opaque rectangle, by bilinear sampling. It does not read src's alpha.
func straighten(src *image.RGBA, q quad, width, height float64) *image.RGBA {
	w, h := max(minSide, int(math.Round(width))), max(minSide, int(math.Round(height)))
	dst := image.NewRGBA(image.Rect(0, 0, w, h))
	project := q.projection()
	lastX, lastY := src.Rect.Dx()-1, src.Rect.Dy()-1
	out := dst.Pix
	for y := range h {
		v := (float64(y) + 0.5) / float64(h)
		for x := range w {
			p := project.at((float64(x)+0.5)/float64(w), v)
			sx, sy := min(max(int(p.x*256)-128, 0), lastX<<8), min(max(int(p.y*256)-128, 0), lastY<<8)
			fx, fy := sx&255, sy&255
			left, right := sx>>8*4, min(sx>>8+1, lastX)*4
			above, below := src.Pix[sy>>8*src.Stride:], src.Pix[min(sy>>8+1, lastY)*src.Stride:]
			for c := range 3 {
				top := int(above[left+c])*(256-fx) + int(above[right+c])*fx
				bottom := int(below[left+c])*(256-fx) + int(below[right+c])*fx
				out[c] = uint8((top*(256-fy) + bottom*fy + 1<<15) >> 16)
			}
			out[3], out = 255, out[4:]
		}
	}
	return dst
}

// encode gives up quality, and then size, until the JPEG fits MaxStored.
func encode(img image.Image) ([]byte, error) {
	var b bytes.Buffer
	for {
		for _, quality := range []int{82, 65, 50} {
			b.Reset()
			if err := jpeg.Encode(&b, img, &jpeg.Options{Quality: quality}); err != nil {
				return nil, err
			}
			if b.Len() <= MaxStored {
				return bytes.Clone(b.Bytes()), nil
			}
		}
		img = imaging.Resize(img, img.Bounds().Dx()*4/5, 0, imaging.Linear)
	}
}
