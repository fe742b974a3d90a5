package photo

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// cardsApart finds cards that have some table between them, in no order. No one mask suits every table, so the
// rectangles of several are pooled.
func cardsApart(img *image.RGBA) []quad {
	m := newMask(img)
	var pool []quad
	gather := func() {
		for _, outline := range m.outlines() {
			if q, ok := fit(outline, m.spill); ok && !fills(q, img) {
				pool = append(pool, q)
			}
		}
	}
	for _, light := range []float64{0, 0.25} {
		m.markColours(img, light)
		gather()
	}
	edges := contrasts(img)
	for _, threshold := range []uint8{6, 11, 20, 34, 60} {
		m.markEdges(edges, threshold)
		gather()
	}
	slices.SortStableFunc(pool, func(a, b quad) int { return cmp.Compare(b.area(), a.area()) })
	cards := outermost(slices.DeleteFunc(slices.Clone(pool), func(q quad) bool { return isGroup(q, pool) }))
	for i, q := range cards {
		cards[i] = sharpest(q, pool, edges, img.Rect)
	}
	return alike(cards)
}

// sharpest returns the largest of the pool's versions of q whose sides all lie on edges. The largest of all may
// include a shadow, or the ripples that JPEG leaves around an edge.
func sharpest(q quad, largestFirst []quad, contrasts []uint8, bounds image.Rectangle) quad {
	const samples, sharp = 20, 40
	best, bestScore := q, 0.0
	for _, o := range largestFirst {
		if o.area() > q.area() || o.area() < 0.72*q.area() || !q.overlaps(o) {
			continue
		}
		score := math.Inf(1)
		for i, corner := range o {
			side, sum := o[(i+1)%4].minus(corner), 0.0
			for n := range samples {
				p := corner.plus(side.times(0.1 + 0.8*float64(n)/samples))
				if at := image.Pt(int(p.x), int(p.y)); at.In(bounds) {
					sum += float64(min(sharp, contrasts[at.Y*bounds.Dx()+at.X]))
				}
			}
			score = min(score, sum)
		}
		if score > 1.25*bestScore {
			best, bestScore = o, score
		}
	}
	return best
}

// fills reports whether q is the picture itself, as when a mask takes the table's grain for edges.
func fills(q quad, img *image.RGBA) bool {
	const rim = 16 // pixels on both sides together
	w, h := q.size()
	return w > float64(img.Rect.Dx()-rim) && h > float64(img.Rect.Dy()-rim)
}

// outermost drops the quads that lie on an earlier one.
func outermost(largestFirst []quad) (kept []quad) {
	for _, q := range largestFirst {
		if !slices.ContainsFunc(kept, q.overlaps) {
			kept = append(kept, q)
		}
	}
	return kept
}

// isGroup reports whether q is several cards that one mask ran together, or the mat or page that they lie on.
// A card may have two boxes printed on it, but they stop short of its edge.
func isGroup(q quad, pool []quad) bool {
	parts := alike(outermost(slices.DeleteFunc(slices.Clone(pool), func(p quad) bool {
		return p.area() > 0.55*q.area() || !q.contains(p.centre()) || !p.cardShaped()
	})))
	return len(parts) > 2 || len(parts) == 2 && enclose(corners(parts)).area() > 0.92*q.area()
}

func corners(quads []quad) (points []point) {
	for _, q := range quads {
		points = append(points, q[:]...)
	}
	return points
}

// alike keeps the quads of the size that covers most, and divides those that are several of that size.
func alike(quads []quad) (cards []quad) {
	similar := func(a, b quad) bool {
		return min(a.area(), b.area()) > 0.55*max(a.area(), b.area()) && math.Abs(a.squareness()-b.squareness()) < 0.17
	}
	var usual quad
	var most float64
	for _, q := range quads {
		var covered, count float64
		for _, o := range quads {
			if similar(q, o) {
				covered, count = covered+o.area(), count+1
			}
		}
		if covered *= math.Sqrt(count); q.squareness() > 0.45 && covered > most {
			usual, most = q, covered
		}
	}
	if most == 0 {
		return quads[:min(1, len(quads))]
	}
	usualW, usualH := usual.size()
	for _, q := range quads {
		w, h := q.size()
		g := Grid{int(math.Round(h / usualH)), int(math.Round(w / usualW))}
		switch {
		case similar(q, usual):
			cards = append(cards, q)
		case g.Rows*g.Columns > 1 && similar(q.cells(g)[0], usual):
			cards = append(cards, q.cells(g)...)
		}
	}
	return cards
}

// inRows sorts cards into reading order, along the slant that most of them have.
func inRows(cards []quad) (rows [][]quad) {
	if len(cards) == 0 {
		return nil
	}
	axis := point{1, median(cards, func(q quad) float64 { return q.across().y / q.across().x })}.unit()
	slices.SortFunc(cards, func(a, b quad) int { return cmp.Compare(axis.dot(a.centre()), axis.dot(b.centre())) })
	// From left to right, a card joins the row whose last card is level with it, so that a row may drift.
	for _, q := range cards {
		i := slices.IndexFunc(rows, func(row []quad) bool {
			return math.Abs(axis.cross(q.centre().minus(row[len(row)-1].centre()))) < q.down().length()/2
		})
		if i < 0 {
			i, rows = len(rows), append(rows, nil)
		}
		rows[i] = append(rows[i], q)
	}
	slices.SortFunc(rows, func(a, b []quad) int { return cmp.Compare(axis.cross(a[0].centre()), axis.cross(b[0].centre())) })
	return rows
}
