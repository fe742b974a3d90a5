package photo

import (
	"image"
	"math"
)

type point struct{ x, y float64 }

func (p point) plus(o point) point    { return point{p.x + o.x, p.y + o.y} }
func (p point) minus(o point) point   { return point{p.x - o.x, p.y - o.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(o point) float64   { return p.x*o.x + p.y*o.y }
func (p point) cross(o point) float64 { return p.x*o.y - p.y*o.x }
func (p point) length() float64       { return math.Sqrt(p.dot(p)) }
func (p point) unit() point           { return p.times(1 / p.length()) }

// along returns p in the axes whose x is the unit vector axis.
func (p point) along(axis point) point { return point{axis.dot(p), axis.cross(p)} }

// A quad is four corners, clockwise from the top left.
type quad [4]point

func rectangle(w, h float64) quad { return quad{{0, 0}, {w, 0}, {w, h}, {0, h}} }

func (q quad) across() point { return q[1].minus(q[0]).plus(q[2].minus(q[3])).times(0.5) }
func (q quad) down() point   { return q[3].minus(q[0]).plus(q[2].minus(q[1])).times(0.5) }
func (q quad) centre() point { return q[0].plus(q[1]).plus(q[2]).plus(q[3]).times(0.25) }
func (q quad) area() float64 { return q.across().cross(q.down()) }

func (q quad) size() (w, h float64) { return q.across().length(), q.down().length() }

// squareness is the shorter side over the longer.
func (q quad) squareness() float64 {
	w, h := q.size()
	return min(w, h) / max(w, h)
}

// cardShaped allows for tarot and poker cards, on their side or not.
func (q quad) cardShaped() bool { return q.squareness() > 0.54 && q.squareness() < 0.84 }

// level reports whether q is as straight as a drawn box, which a card laid by hand rarely is.
func (q quad) level() bool { return math.Abs(q.across().unit().y)+math.Abs(q.down().unit().x) < 0.012 }

func (q quad) contains(p point) bool {
	for i, c := range q {
		if q[(i+1)%4].minus(c).cross(p.minus(c)) < 0 {
			return false
		}
	}
	return true
}

func (q quad) overlaps(o quad) bool { return q.contains(o.centre()) || o.contains(q.centre()) }

func (q quad) scaled(by point) quad {
	for i, c := range q {
		q[i] = point{c.x * by.x, c.y * by.y}
	}
	return q
}

func (q quad) bounds() (r image.Rectangle) {
	for _, c := range q {
		x, y := int(math.Floor(c.x)), int(math.Floor(c.y))
		r = r.Union(image.Rect(x, y, x+1, y+1))
	}
	return r
}

// cells divides q evenly, in reading order.
func (q quad) cells(g Grid) (cells []quad) {
	p := q.projection()
	at := func(x, y int) point { return p.at(float64(x)/float64(g.Columns), float64(y)/float64(g.Rows)) }
	for y := range g.Rows {
		for x := range g.Columns {
			cells = append(cells, quad{at(x, y), at(x+1, y), at(x+1, y+1), at(x, y+1)})
		}
	}
	return cells
}

// A projection maps the unit square onto a quad, in perspective (Heckbert, 1989).
type projection struct {
	origin, u, v point
	g, h         float64
}

func (q quad) projection() *projection {
	d1, d2, skew := q[1].minus(q[2]), q[3].minus(q[2]), q[0].minus(q[1]).plus(q[2]).minus(q[3])
	g, h := skew.cross(d2)/d1.cross(d2), d1.cross(skew)/d1.cross(d2)
	return &projection{q[0], q[1].times(1 + g).minus(q[0]), q[3].times(1 + h).minus(q[0]), g, h}
}

func (p *projection) at(u, v float64) point {
	k := 1 / (p.g*u + p.h*v + 1)
	return point{(p.origin.x + p.u.x*u + p.v.x*v) * k, (p.origin.y + p.u.y*u + p.v.y*v) * k}
}
