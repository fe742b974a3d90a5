package photo

import (
	"image"
	"math"
	"slices"
)

// maxTouching is the most cards each way that are told apart without a gap or a Grid.
const maxTouching = 10

// A profile holds, for each column or each row of a picture, the share of it that is an edge running the same way.
type profile []float64

func profiles(img *image.RGBA) (columns, rows profile) {
	const edge = 20
	w, h := img.Rect.Dx(), img.Rect.Dy()
	columns, rows = make(profile, w), make(profile, h)
	for y := 1; y < h-1; y++ {
		for x := 1; x < w-1; x++ {
			i := y*w + x
			if difference(img, i-1, i+1) > edge {
				columns[x] += 1 / float64(h)
			}
			if difference(img, i-w, i+w) > edge {
				rows[y] += 1 / float64(w)
			}
		}
	}
	return columns, rows
}

// gridOf returns the finest grid of card-shaped cells that divides the whole of img, which is oneCard if none does.
func gridOf(img *image.RGBA) Grid {
	columns, rows := profiles(img)
	best := oneCard
	for c := 1; c <= maxTouching; c++ {
		if !columns.divides(c) {
			continue
		}
		for r := 1; r <= maxTouching; r++ {
			cell := rectangle(float64(len(columns))/float64(c), float64(len(rows))/float64(r))
			// The upper and lower halves of one card have the shape of two cards on their side.
			halves := c == 1 && r == 2
			if r*c > best.Rows*best.Columns && cell.cardShaped() && !halves && rows.divides(r) {
				best = Grid{r, c}
			}
		}
	}
	return best
}

// divides reports whether p is n cards: either their frames repeat, or each meets the next in a line.
// Blank slots may follow them.
func (p profile) divides(n int) bool {
	if n == 1 {
		return true
	}
	period, peak := float64(len(p))/float64(n), slices.Max(p)
	if period < 2*minSide || peak < 0.05 {
		return false
	}
	used := len(p)
	for p[used-1] < peak/5 {
		used--
	}
	filled := int(math.Ceil((float64(used) - 3) / period))
	if filled <= 1 {
		return float64(used) > 0.88*period
	}
	// Cards within a margin repeat too, but sooner.
	pitch, likeness := period, p.repeats(period, filled)
	for other := 0.8 * period; other < period; other += 0.5 {
		if l := p.repeats(other, filled); l > likeness {
			pitch, likeness = other, l
		}
	}
	if likeness > 0.7 {
		return period-pitch < 1+period/100
	}
	for i := 1; i < filled; i++ {
		seam := int(math.Round(float64(i) * period))
		quiet := median(p[seam-int(period/4):seam+int(period/4)], func(v float64) float64 { return v })
		if slices.Max(p[seam-1:seam+1]) < max(0.6*peak, 2*quiet) {
			return false
		}
	}
	return filled > 2 || n == 2 && peak > 0.5
}

// repeats returns how like its neighbour each of the first n stretches is, up to 1.
func (p profile) repeats(length float64, n int) (likeness float64) {
	previous := p.peaks(0, length)
	for i := 1; i < n; i++ {
		next := p.peaks(float64(i)*length, length)
		likeness, previous = likeness+correlation(previous, next)/float64(n-1), next
	}
	return likeness
}

// framed reports whether img has straight, level edges both ways, as a card has and a table has not.
func framed(img *image.RGBA) bool {
	columns, rows := profiles(img)
	return !slices.ContainsFunc([]profile{columns, rows}, func(p profile) bool { return slices.Max(p.peaks(0, float64(len(p)))) < 0.1 })
}

// peaks returns how far each value of a stretch stands above those near it. Only straight, level edges stand out.
func (p profile) peaks(start, length float64) []float64 {
	at := func(i int) float64 {
		x := min(max(start+float64(i), 0), float64(len(p)-2))
		part := x - float64(int(x))
		return p[int(x)]*(1-part) + p[int(x)+1]*part
	}
	out := make([]float64, 0, int(length))
	for i := 2; i < int(length)-2; i++ {
		out = append(out, max(0, (at(i-1)+2*at(i)+at(i+1))/4-(at(i-4)+at(i+4))/2))
	}
	return out
}

func correlation(a, b []float64) float64 {
	var sumA, sumB, aa, bb, ab float64
	for i, x := range a {
		sumA, sumB, aa, bb, ab = sumA+x, sumB+b[i], aa+x*x, bb+b[i]*b[i], ab+x*b[i]
	}
	n := float64(len(a))
	return (ab - sumA*sumB/n) / math.Sqrt((aa-sumA*sumA/n)*(bb-sumB*sumB/n)+1e-12)
}

// blank reports whether nothing is printed in q, away from its edge.
func blank(img *image.RGBA, q quad) bool {
	p := q.projection()
	w, h := q.size()
	inner := straighten(img, quad{p.at(0.06, 0.06), p.at(0.94, 0.06), p.at(0.94, 0.94), p.at(0.06, 0.94)}, w, h)
	edges := contrasts(inner)
	return len(slices.DeleteFunc(edges, func(c uint8) bool { return c < 16 })) <= len(edges)/1000
}
