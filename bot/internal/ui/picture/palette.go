package picture

import (
	"image"
	"image/color"

	"warpdealer/bot/internal/ui/kit"
)

// hue is one of the colours a card can have.
type hue int

// Deep hues are printed on paper, for powers; those from gold on are printed on ink,
// for warp cards.
const (
	cobalt hue = iota
	crimson
	teal
	green
	violet
	bronze
	plum
	magenta
	azure
	olive
	rust
	pine
	indigo
	wine
	steel
	umber
	slate
	gold
	sky
	coral
	mint
	orange
	lilac
	lime
	pink
	ash
	hueCount
)

// rgb is a colour written 0xRRGGBB.
type rgb uint32

const (
	paper rgb = 0xfbf7ec
	ink   rgb = 0x15141f
)

func (h hue) rgb() rgb {
	return [hueCount]rgb{
		cobalt: 0x2453c4, crimson: 0xb81f2d, teal: 0x0b7477, green: 0x27782a, violet: 0x6540c4,
		bronze: 0x96590d, plum: 0x80308c, magenta: 0xbd2475, azure: 0x0a70ad, olive: 0x6a6c12,
		rust: 0xb0451a, pine: 0x17694c, indigo: 0x4549a6, wine: 0x922d50, steel: 0x3f6585,
		umber: 0x7a5238, slate: 0x6b6d75,
		gold: 0xf5c542, sky: 0x5cb8ff, coral: 0xff6b61, mint: 0x62e3d0, orange: 0xff9838,
		lilac: 0xbb9bff, lime: 0xa4dd55, pink: 0xff86c8, ash: 0xa2a4ad,
	}[h]
}

// ground is the colour of the card under h.
func (h hue) ground() rgb { return kit.Either(h >= gold, ink, paper) }

// lettering is the colour of plain text on h's ground.
func (h hue) lettering() rgb { return kit.Either(h.ground() == ink, paper, ink) }

func (c rgb) opaque() color.NRGBA {
	return color.NRGBA{R: uint8(c >> 16 & 0xff), G: uint8(c >> 8 & 0xff), B: uint8(c & 0xff), A: 0xff}
}

// All pictures share one palette, so that tiles compose by copying. It holds
// transparency, the shades from ink to paper, then for each hue its shades
// towards its ground and a half-transparent one for the card's edge. Few shades
// keep the PNG small.
const (
	shades   = 5
	firstHue = 1 + shades
	perHue   = shades + 1

	hatchShade = shades - 2 // the faintest before the ground
)

func (h hue) index() int { return firstHue + int(h)*perHue }

func newPalette() color.Palette {
	p := append(color.Palette{color.NRGBA{}}, ramp(ink, paper)...)
	for h := range hueCount {
		edge := h.rgb().opaque()
		edge.A = 0x80
		p = append(append(p, ramp(h.rgb(), h.ground())...), edge)
	}
	return p
}

func ramp(from, to rgb) color.Palette {
	a, b := from.opaque(), to.opaque()
	p := make(color.Palette, shades)
	for i := range p {
		mix := func(x, y uint8) uint8 { return uint8((int(x)*(shades-1-i) + int(y)*i) / (shades - 1) & 0xff) }
		p[i] = color.NRGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff}
	}
	return p
}

// quantise turns a drawing made in h, ink and paper into palette indexes.
func quantise(img *image.RGBA, h hue) []byte {
	choices := append(ramp(ink, paper), ramp(h.rgb(), h.ground())...)
	nearest := func(c color.RGBA) int {
		switch {
		case c.A < 0x40:
			return 0
		case c.A < 0xc0:
			return h.index() + shades
		}
		i := choices.Index(c)
		if i < shades {
			return 1 + i
		}
		return h.index() + i - shades
	}
	pixels := make([]byte, len(img.Pix)/4)
	var last color.RGBA
	var index byte
	for i := range pixels {
		p := img.Pix[4*i : 4*i+4]
		if c := (color.RGBA{R: p[0], G: p[1], B: p[2], A: p[3]}); c != last {
			last, index = c, byte(nearest(c)&0xff)
		}
		pixels[i] = index
	}
	return pixels
}

// dropAntialiasing drops the shades that smooth edges, but not the one used for hatching.
func dropAntialiasing(pixels []byte) {
	const inkIndex, paperIndex = 1, shades
	for i, index := range pixels {
		switch {
		case index >= firstHue:
			if shade := (index - firstHue) % perHue; shade < hatchShade {
				pixels[i] -= shade
			}
		case index > (inkIndex+paperIndex)/2:
			pixels[i] = paperIndex
		case index > inkIndex:
			pixels[i] = inkIndex
		}
	}
}
