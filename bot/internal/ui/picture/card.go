package picture

import (
	"image"
	"image/color"
	"strconv"

	"github.com/fogleman/gg"

	"warpdealer/bot/internal/ui/kit"
)

const (
	border  = 4
	corner  = 16
	maxPips = 4
)

// canvas is one tile being drawn, in one hue, ink and paper.
type canvas struct {
	fonts
	img *image.RGBA
	dc  *gg.Context
	hue hue
}

func newCanvas(f fonts, w, h int, colour hue) canvas {
	img := image.NewRGBA(image.Rect(0, 0, w, h))
	return canvas{f, img, gg.NewContextForRGBA(img), colour}
}

// drawHeading returns a group's title on a plate of its own, because the
// reader's background may be dark or light.
func drawHeading(f fonts, title string) []byte {
	c := newCanvas(f, width, headingHeight, ash)
	plate := box{4, 6, 586, 42}
	c.rounded(plate, 10, ash.rgb())
	c.rounded(plate.inset(2), 8, ink)
	c.write(heading(title, f.bold), label{box{18, 12, 558, 30}, 26, left}, f.bold, paper)
	return quantise(c.img, ash)
}

// drawCard returns a card's pixels as palette indexes. A power is light with
// round corners and a band of colour; a warp card is dark with cut corners.
func drawCard(f fonts, card Card, l layout) []byte {
	style := lookOf(card)
	c := newCanvas(f, l.width, l.height, style.hue)
	for depth := min(max(card.Copies, 1), 3) - 1; depth >= 0; depth-- {
		b := l.frame
		b.x, b.y = b.x+float64(4*depth), b.y-float64(5*depth)
		c.blank(card, b, depth > 0)
	}
	if card.Warp {
		c.warp(card, style.emblem, l)
	} else {
		c.power(card, style.emblem, l)
	}
	c.write(titleOf(card, f.bold), l.title, f.bold, c.hue.lettering())
	c.body(l.body)
	c.footer(card, l.footer)
	return quantise(c.img, c.hue)
}

// blank draws an empty card; one under another gets a thinner edge.
func (c canvas) blank(card Card, b box, under bool) {
	shape := kit.Either(card.Warp, c.chamfered, c.rounded)
	edge := kit.Either[float64](under, 2, border)
	shape(b, corner, c.hue.rgb())
	shape(b.inset(edge), corner-edge*0.6, c.hue.ground())
	if card.Spent && !under {
		c.hatch(b)
	}
}

// hatch rules faint diagonals over the card's ground, so that being spent is
// not told by grey alone.
func (c canvas) hatch(b box) {
	const pitch, thickness = 16, 3
	ground, faint := c.hue.ground().opaque(), ramp(c.hue.rgb(), c.hue.ground())[hatchShade]
	for y := int(b.y); y < int(b.y+b.h); y++ {
		for x := int(b.x); x < int(b.x+b.w); x++ {
			if (x+y)%pitch < thickness && c.img.RGBAAt(x, y) == color.RGBA(ground) {
				c.img.Set(x, y, faint)
			}
		}
	}
}

func (c canvas) warp(card Card, e emblem, l layout) {
	c.figure(e, l.emblem, c.hue.rgb())
	c.write(card.Kind, l.kind, c.medium, c.hue.rgb())
}

func (c canvas) power(card Card, e emblem, l layout) {
	// The band keeps the frame's round corners and is square towards the text.
	b, kind := l.band, c.hue.rgb()
	c.rounded(b, corner, c.hue.rgb())
	if across := b.w == l.frame.w; across {
		b.y, b.h, kind = b.y+corner, b.h-corner, paper
	} else {
		b.x, b.w = b.x+corner, b.w-corner
	}
	c.dc.DrawRectangle(b.x, b.y, b.w, b.h)
	c.dc.Fill()

	c.figure(e, l.emblem, paper)
	c.write(card.Kind, l.kind, c.bold, kind)
	c.cost(card.CostMin, max(card.CostMin, card.CostMax), card.Free, l.cost)
	c.write(card.Range, l.rangeText, c.bold, ink)
	c.write(card.Duration, l.duration, c.medium, ink)
}

// cost draws a pip for each Force card, hollow for those that are optional.
// An unknown cost is a question mark, and one too long to count is in figures.
func (c canvas) cost(least, most int, free bool, b box) {
	switch {
	case most <= 0 && !free:
		// Inside the pip it would pass for a glyph that the font lacks.
		c.figure(emblem{polygon(4, 1)}, box{b.x, b.y, 22, b.h}, c.hue.rgb())
		c.write("?", label{box{b.x + 22, b.y, b.h, b.h}, b.h - 4, centre}, c.bold, c.hue.rgb())
	case most > maxPips || free:
		figures := strconv.Itoa(least)
		if most > least {
			figures += "–" + strconv.Itoa(most)
		}
		c.figure(emblem{polygon(4, 1)}, box{b.x, b.y, 22, b.h}, c.hue.rgb())
		c.write(figures, label{box{b.x + 26, b.y, b.w - 26, b.h}, 24, left}, c.bold, ink)
	default:
		step := b.w / float64(max(most, 3))
		for i := range most {
			pip := emblem{polygon(4, 0.96)}
			if i >= least {
				pip = append(pip, polygon(4, 0.62))
			}
			c.figure(pip, box{b.x + step*float64(i), b.y, step, b.h}, c.hue.rgb())
		}
	}
}

func (c canvas) footer(card Card, b box) {
	if card.Copies > 1 {
		const countWidth = 54
		count := label{b, 30, centre}
		if card.Mark != "" {
			b.w -= countWidth
			count.box, count.align = box{b.x + b.w + 5, b.y, countWidth - 5, b.h}, right
		}
		c.write("×"+strconv.Itoa(card.Copies), count, c.bold, c.hue.lettering())
	}
	if card.Mark != "" {
		c.rounded(b, b.h/2, c.hue.lettering())
		c.write(card.Mark, label{box{b.x + 7, b.y - 1, b.w - 14, b.h}, 22, centre}, c.bold, c.hue.ground())
	}
}

func (c canvas) figure(e emblem, b box, colour rgb) {
	c.dc.SetColor(colour.opaque())
	e.fill(c.dc, b)
}

func (c canvas) rounded(b box, radius float64, colour rgb) {
	c.dc.DrawRoundedRectangle(b.x, b.y, b.w, b.h, radius)
	c.dc.SetColor(colour.opaque())
	c.dc.Fill()
}

func (c canvas) chamfered(b box, cut float64, colour rgb) {
	x0, y0, x1, y1 := b.x, b.y, b.x+b.w, b.y+b.h
	for _, p := range [][2]float64{
		{x0 + cut, y0}, {x1 - cut, y0}, {x1, y0 + cut}, {x1, y1 - cut},
		{x1 - cut, y1}, {x0 + cut, y1}, {x0, y1 - cut}, {x0, y0 + cut},
	} {
		c.dc.LineTo(p[0], p[1])
	}
	c.dc.SetColor(colour.opaque())
	c.dc.Fill()
}
