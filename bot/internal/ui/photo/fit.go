package photo

import (
	"cmp"
	"math"
	"slices"
)

// enclose returns the smallest rectangle around the points, to half a degree.
func enclose(points []point) quad {
	var best quad
	step := 1 + len(points)/400
	for half := -89; half <= 90; half++ {
		sin, cos := math.Sincos(float64(half) * math.Pi / 360)
		low, high := point{math.MaxFloat64, math.MaxFloat64}, point{-math.MaxFloat64, -math.MaxFloat64}
		for i := 0; i < len(points); i += step {
			p := points[i].along(point{cos, sin})
			low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
		}
		q := quad{low, {high.x, low.y}, high, {low.x, high.y}}
		for i, c := range q {
			q[i] = c.along(point{cos, -sin})
		}
		if half == -89 || q.area() < best.area() {
			best = q
		}
	}
	return best
}

// A line passes through a point, in the direction of a unit vector.
type line struct{ through, direction point }

func (l line) distance(p point) float64 { return math.Abs(l.direction.cross(p.minus(l.through))) }

func (l line) meet(o line) point {
	return l.through.plus(l.direction.times(o.through.minus(l.through).cross(o.direction) / l.direction.cross(o.direction)))
}

// fit finds the four straight sides of an outline, if it has them, and moves them inwards by inset.
// It ignores rounded corners and small bumps.
func fit(outline []point, inset float64) (quad, bool) {
	box := enclose(outline)
	w, h := box.size()
	if min(w, h) < minSide {
		return quad{}, false
	}
	var sides [4]line
	for i, c := range box {
		sides[i] = line{c, box[(i+1)%4].minus(c).unit()}
	}
	var points [4][]point
	for _, p := range outline {
		nearest := 0
		for i, s := range sides {
			if s.distance(p) < sides[nearest].distance(p) {
				nearest = i
			}
		}
		points[nearest] = append(points[nearest], p)
	}
	tolerance := max(1.5, 0.015*min(w, h))
	for i, s := range sides {
		if len(points[i]) < minSide/2 {
			return quad{}, false
		}
		sides[i] = medianLine(points[i], s.direction)
		near := 0
		for _, p := range points[i] {
			if sides[i].distance(p) < tolerance {
				near++
			}
		}
		if !(sides[i].direction.dot(s.direction) > 0.96) || float64(near) < 0.75*float64(len(points[i])) {
			return quad{}, false
		}
		sides[i].through = sides[i].through.plus(point{-s.direction.y, s.direction.x}.times(inset))
	}
	var q quad
	for i, s := range sides {
		q[i] = s.meet(sides[(i+3)%4])
	}
	return q, q.area() > 0.7*box.area() && q.area() < 1.1*box.area()
}

// medianLine joins the medians of the first and the second half of points that run roughly along axis.
func medianLine(points []point, axis point) line {
	slices.SortFunc(points, func(a, b point) int { return cmp.Compare(axis.dot(a), axis.dot(b)) })
	middle := func(half []point) point {
		x := median(half, func(p point) float64 { return p.along(axis).x })
		y := median(half, func(p point) float64 { return p.along(axis).y })
		return point{x, y}.along(point{axis.x, -axis.y})
	}
	a, b := middle(points[:len(points)/2]), middle(points[len(points)/2:])
	return line{a, b.minus(a).unit()}
}

func median[T any](items []T, value func(T) float64) float64 {
	values := make([]float64, len(items))
	for i, item := range items {
		values[i] = value(item)
	}
	slices.Sort(values)
	return values[len(values)/2]
}
