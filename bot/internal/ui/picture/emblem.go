package picture

import (
	"hash/crc32"
	"math"

	"github.com/fogleman/gg"
)

// outline is a closed polygon: x, y pairs within -1 to 1, y pointing down.
type outline []float64

// emblem is a figure filled even-odd: an outline inside another is a hole.
type emblem []outline

// look is the colour and emblem of a card's family.
type look struct {
	hue    hue
	emblem emblem
}

func lookOf(c Card) look {
	l, spent := disciplineLook(c.Emblem), slate
	if c.Warp {
		l, spent = warpLook(c.Emblem), ash
	}
	if c.Spent {
		l.hue = spent
	}
	return l
}

func disciplineLook(id string) look {
	switch id {
	case "librarian": // an open book
		page := outline{.09, -.5, 1, -.8, 1, .5, .09, .8}
		return look{cobalt, emblem{page, page.mirrored()}}
	case "inquisition": // a keyhole
		keyhole := append(arc(.33, 125, 415).moved(0, -.25), .34, .62, -.34, .62)
		return look{crimson, emblem{disc(1), keyhole}}
	case "adeptus": // nested hexagons
		return look{teal, emblem{polygon(6, 1), polygon(6, .7), polygon(6, .38)}}
	case "ork": // a bolt
		return look{green, emblem{{-.2, -1, .65, -1, .22, -.25, .8, -.25, -.45, 1, -.15, .17, -.75, .17}}}
	case "eldar": // a four-pointed star
		return look{violet, emblem{star(4, 1.05, .42), disc(.18)}}
	case "squat": // a stepped mountain
		return look{bronze, emblem{bar(.3, -.8, -.36), bar(.65, -.22, .22), bar(1, .36, .8)}}
	case "tyranid": // chevrons
		v := outline{-.85, -1, 0, -.55, .85, -1, .85, -.6, 0, -.15, -.85, -.6}
		return look{plum, emblem{v, v.moved(0, .6), v.moved(0, 1.2)}}
	case "slaanesh": // a flower
		return look{magenta, append(around(5, disc(.35).moved(0, -.66)), disc(.21))}
	case "tzeentch": // a pinwheel
		return look{azure, around(4, outline{.05, -.05, .05, -1, .7, -.55})}
	case "nurgle": // a drop
		return look{olive, emblem{append(arc(.7, -30, 210).moved(0, .3), 0, -1), disc(.19).moved(-.2, .42)}}
	}
	return hashedLook(id, rust, slate)
}

func warpLook(slug string) look {
	switch slug {
	case "force": // the diamond of the cost pips
		return look{gold, emblem{polygon(4, 1), polygon(4, .76), polygon(4, .56)}}
	case "nullify": // a barred ring
		half := arc(.74, -35, 125)
		return look{sky, append(around(2, half), disc(1))}
	case "daemonic-attack": // claw marks
		claw := outline{.4, -1, .2, .05, -.4, 1, -.2, -.1}
		return look{coral, emblem{claw.moved(-.6, 0), claw, claw.moved(.6, 0)}}
	case "reflection": // an arrowhead and its mirror image
		head, hollow := outline{.22, 0, 1.05, -.72, 1.05, .72}, outline{.48, 0, .88, -.35, .88, .35}
		return look{mint, emblem{head.mirrored(), bar(.07, -1, 1), head, hollow}}
	case "ultimate-force": // Force in a sunburst
		return look{orange, emblem{star(12, 1.05, .74), polygon(4, .58), polygon(4, .36)}}
	case "psychic-duel": // two minds overlapping
		return look{lilac, emblem{disc(.74).moved(-.42, 0), disc(.74).moved(.42, 0), star(4, .26, .11)}}
	case "energy-drain": // a funnel
		return look{lime, emblem{
			{-1, -.9, 1, -.9, .8, -.54, -.8, -.54},
			{-.72, -.38, .72, -.38, .52, -.02, -.52, -.02},
			{-.44, .14, .44, .14, 0, 1},
		}}
	case "destroy-power": // a cracked slab
		return look{pink, around(2, outline{-.9, -.8, -.02, -.8, -.36, -.14, .08, .26, -.26, .92, -.9, .92})}
	}
	return hashedLook(slug, gold, ash)
}

// hashedLook gives an unknown id a pierced shape and a hue from first up to end.
func hashedLook(id string, first, end hue) look {
	shapes := []outline{
		polygon(5, 1), polygon(8, 1), bar(.85, -.85, .85), polygon(3, 1.15).moved(0, .12),
		star(5, 1.05, .62), star(7, 1.05, .68),
	}
	holes := []outline{disc(.33), polygon(4, .42), polygon(3, .42), bar(.4, -.13, .13), bar(.13, -.4, .4)}
	n := int(crc32.ChecksumIEEE([]byte(id)) >> 1)
	shape, n := shapes[n%len(shapes)], n/len(shapes)
	hole, n := holes[n%len(holes)], n/len(holes)
	return look{first + hue(n)%(end-first), emblem{shape, hole}}
}

// fill paints e, in the current colour, as large as fits the middle of b.
func (e emblem) fill(dc *gg.Context, b box) {
	r := min(b.w, b.h) / 2
	for _, o := range e {
		dc.NewSubPath()
		for i := 0; i < len(o); i += 2 {
			dc.LineTo(b.x+b.w/2+r*o[i], b.y+b.h/2+r*o[i+1])
		}
		dc.ClosePath()
	}
	dc.SetFillRuleEvenOdd()
	dc.Fill()
}

// arc runs clockwise between two angles, in degrees from the right.
func arc(r, from, to float64) outline {
	const steps = 40
	var o outline
	for i := range steps + 1 {
		sin, cos := math.Sincos(gg.Radians(from + (to-from)*float64(i)/steps))
		o = append(o, r*cos, r*sin)
	}
	return o
}

func disc(r float64) outline { return arc(r, 0, 360) }

func bar(halfWidth, top, bottom float64) outline {
	return outline{-halfWidth, top, halfWidth, top, halfWidth, bottom, -halfWidth, bottom}
}

func polygon(sides int, r float64) outline {
	return star(sides, r, r*math.Cos(math.Pi/float64(sides)))
}

func star(points int, outer, inner float64) outline {
	var o outline
	for i := range 2 * points {
		r := [2]float64{outer, inner}[i%2]
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(points))
		o = append(o, r*sin, -r*cos)
	}
	return o
}

// around repeats o n times about the centre.
func around(n int, o outline) emblem {
	e := make(emblem, n)
	for i := range e {
		e[i] = o.transformed(gg.Rotate(2 * math.Pi * float64(i) / float64(n)))
	}
	return e
}

func (o outline) moved(x, y float64) outline { return o.transformed(gg.Translate(x, y)) }

func (o outline) mirrored() outline { return o.transformed(gg.Scale(-1, 1)) }

func (o outline) transformed(m gg.Matrix) outline {
	t := make(outline, len(o))
	for i := 0; i < len(o); i += 2 {
		t[i], t[i+1] = m.TransformPoint(o[i], o[i+1])
	}
	return t
}
