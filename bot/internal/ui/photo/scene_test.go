package photo

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
)

// A card is drawn 63 by 88 millimetres, with a border of 3.
const cardW, cardH, border = 63.0, 88.0, 3.0

type rgb [3]float64

var (
	white, black = rgb{250, 250, 248}, rgb{18, 18, 20}
	faces        = []rgb{{225, 210, 170}, {120, 150, 200}, {170, 70, 60}, {110, 160, 110}}
	// cornerMarks are in the corners of every face, clockwise from the top left.
	cornerMarks = []struct {
		x, y   float64
		colour rgb
	}{{6, 6, rgb{255, 0, 0}}, {57, 6, rgb{0, 255, 0}}, {57, 82, rgb{0, 0, 255}}, {6, 82, rgb{255, 255, 0}}}
)

// bitAt is the middle of the square that holds one bit of a card's number.
func bitAt(bit int) (x, y float64) { return 13.5 + 6*float64(bit), 81 }

// hash is a repeatable value from 0 to 1.
func hash(a, b, c int) float64 {
	h := uint32(a*73856093^b*19349663^c*83492791) * 2654435761
	return float64((h^h>>15)*2246822519>>8) / (1 << 24)
}

// cardColour draws card n: a title, a picture, a box of text, the corner marks and its number.
func cardColour(n int, x, y float64, edge rgb) rgb {
	in := func(x0, y0, x1, y1 float64) bool { return x >= x0 && x < x1 && y >= y0 && y < y1 }
	if !in(border, border, cardW-border, cardH-border) {
		return edge
	}
	for _, m := range cornerMarks {
		if in(m.x-2, m.y-2, m.x+2, m.y+2) {
			return m.colour
		}
	}
	bit := int((x - 10.5) / 6)
	bx, by := bitAt(bit)
	ink := hash(n, int(x*2), int(y*2)) < 0.5 && hash(n, int(x/2), int(y/4)) < 0.8
	switch {
	case bit < 7 && bit >= 0 && in(bx-2.5, by-2.5, bx+2.5, by+2.5):
		return []rgb{black, white}[n>>bit&1]
	case in(12, 6, 30+20*hash(n, 0, 0), 10) && ink:
		return black
	case in(7, 13, 56, 46):
		wave := func(k int) float64 {
			return 110 + 90*math.Sin(x*hash(n, k, 1)/3+y*(hash(n, k, 2)-0.5)/2+math.Floor(math.Hypot(x-30, y-float64(n%40))/9))
		}
		return rgb{wave(0), wave(1), wave(2)}
	case in(9, 50, 54, 58+float64(n%5*4)) && int(y)%4 >= 2 && ink:
		return black
	case in(7, 48, 56, 77):
		return rgb{235, 230, 215}
	}
	return faces[n%len(faces)]
}

type surface func(x, y float64) rgb

func plain(c rgb) surface { return func(_, _ float64) rgb { return c } }

// wood has a grain, and dark joints between its planks.
func wood(x, y float64) rgb {
	plank, across := math.Modf((y + 1000) / 115)
	k := 0.9 + 0.15*hash(int(plank), 0, 0) + 0.13*math.Sin(y*1.3+3*math.Sin(x/37+y/19)) + 0.1*hash(int(x/25), int(y*2), 0)
	if across < 0.008 {
		k = 0.45
	}
	return rgb{150 * k, 100 * k, 58 * k}
}

func cloth(x, y float64) rgb {
	k := 0.85 + 0.3*hash(int(x*1.5), int(y*1.5), 1) + 0.08*math.Sin(x/13+y/29)
	return rgb{45 * k, 105 * k, 65 * k}
}

func gingham(x, y float64) rgb {
	k := float64(int(x+1000)/9%2 + int(y+1000)/9%2)
	return rgb{225 - 70*k, 225 - 50*k, 225 - 15*k}
}

// A scene is cards on a surface, in millimetres, as a camera or a scanner sees them.
type scene struct {
	Grid
	cards         int
	first         int // the first card's number
	gap, margin   float64
	table         surface
	edge          rgb
	borderless    bool
	boxes         bool    // the face has the colour of the border, so that only its boxes stand out
	untidy        float64 // how far a card strays, and half as many degrees
	degrees, tilt float64
	shadow        float64 // how much darker a card makes the table beside it
	light, noise  float64
	width         int // pixels
	seed          uint64
}

func (s scene) draw() *image.RGBA {
	random := rand.New(rand.NewPCG(s.seed, 1))
	type place struct{ dx, dy, sin, cos float64 }
	places := make([]place, s.cards)
	stray := func() float64 { return s.untidy * (2*random.Float64() - 1) }
	for i := range places {
		sin, cos := math.Sincos(stray() * math.Pi / 360)
		places[i] = place{stray(), stray(), sin, cos}
	}
	pitchX, pitchY := cardW+s.gap, cardH+s.gap
	blockW, blockH := float64(s.Columns)*pitchX, float64(s.Rows)*pitchY
	sin, cos := math.Sincos(s.degrees * math.Pi / 180)
	w := (blockW-s.gap)*cos + blockH*math.Abs(sin) + 2*s.margin
	h := (blockH-s.gap)*cos + blockW*math.Abs(sin) + 2*s.margin
	colour := func(x, y float64) rgb {
		depth := 1 + s.tilt*(x/w/2-y/h)
		x, y = (x*cos+y*sin)/depth+blockW/2, (y*cos-x*sin)/depth+blockH/2
		column, row := min(max(int(x/pitchX), 0), s.Columns-1), min(max(int(y/pitchY), 0), s.Rows-1)
		n := row*s.Columns + column
		if n >= s.cards {
			return s.table(x, y)
		}
		p := places[n]
		u, v := x-(float64(column)+0.5)*pitchX-p.dx, y-(float64(row)+0.5)*pitchY-p.dy
		u, v = u*p.cos+v*p.sin, v*p.cos-u*p.sin
		radius := min(s.gap, 3)
		outside := math.Hypot(max(0, math.Abs(u)-cardW/2+radius), max(0, math.Abs(v)-cardH/2+radius)) - radius
		if outside > 0 {
			c, k := s.table(x, y), 1-s.shadow*max(0, 1-outside/0.8)
			return rgb{c[0] * k, c[1] * k, c[2] * k}
		}
		if s.borderless {
			u, v = u*(cardW-2*border)/cardW, v*(cardH-2*border)/cardH
		}
		c := cardColour(s.first+n, u+cardW/2, v+cardH/2, s.edge)
		if s.boxes && slices.Contains(faces, c) {
			return s.edge
		}
		return c
	}
	scale := w / float64(s.width)
	img := image.NewRGBA(image.Rect(0, 0, s.width, int(math.Round(h/scale))))
	for py := range img.Rect.Dy() {
		for px := range s.width {
			x, y := (float64(px)+0.5)*scale-w/2, (float64(py)+0.5)*scale-h/2
			c, k := colour(x, y), 1.0
			if s.light > 0 { // a lamp to one side, and the soft shadow of the phone
				k -= s.light * (0.3 + 0.5*x/w + (x*x+y*y)/(w*w+h*h) + 0.4*min(1, max(0, (40-math.Hypot(x, y-h/4))/15)))
			}
			channel := func(v float64) uint8 { return uint8(min(255, max(0, v*k+s.noise*(2*random.Float64()-1)))) }
			img.SetRGBA(px, py, color.RGBA{channel(c[0]), channel(c[1]), channel(c[2]), 255})
		}
	}
	return img
}

// number reads a card's number, or -1 unless all its corner marks are in place. Any side may have lost its border,
// which cannot be seen where it has the colour of the table.
func number(img image.Image) int {
	for sides := range 16 {
		trim := func(side int) float64 { return border * float64(sides>>side&1) }
		at := func(x, y float64) rgb {
			size := img.Bounds().Size()
			x, y = (x-trim(0))/(cardW-trim(0)-trim(1)), (y-trim(2))/(cardH-trim(2)-trim(3))
			r, g, b, _ := img.At(int(x*float64(size.X)), int(y*float64(size.Y))).RGBA()
			return rgb{float64(r >> 8), float64(g >> 8), float64(b >> 8)}
		}
		whole := true
		for _, m := range cornerMarks {
			for i, v := range at(m.x, m.y) {
				whole = whole && (v > 120 && m.colour[i] > 0 || v < 70 && m.colour[i] == 0)
			}
		}
		n := 0
		for bit := range 7 {
			if at(bitAt(bit))[1] > 90 {
				n |= 1 << bit
			}
		}
		if whole {
			return n
		}
	}
	return -1
}
