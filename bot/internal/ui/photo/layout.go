package photo

import (
	"image"
	"math"
	"slices"
)

// layout returns the cards of an overview in reading order. For oneCard it returns at most one.
func layout(img *image.RGBA, given Grid) []quad {
	whole := rectangle(float64(img.Rect.Dx()), float64(img.Rect.Dy()))
	apart := cardsApart(img)
	if given == oneCard {
		if len(apart) == 1 && !printedOn(whole, apart) && apart[0].cardShaped() && apart[0].contains(whole.centre()) {
			return apart
		}
		return []quad{whole}
	}
	rows := inRows(apart)
	apart = slices.Concat(rows...)
	printed := func(g Grid) []quad {
		return slices.DeleteFunc(whole.cells(g), func(q quad) bool { return blank(img, q) })
	}

	if g := gridOf(img); g != oneCard && (given == Grid{} || given == g) {
		if cells := printed(g); !preferApart(apart, cells) {
			return cells
		}
	}
	if given != (Grid{}) {
		if len(rows) == given.Rows && len(rows[0]) == given.Columns {
			return apart
		}
		if cards := onTable(img, given); cards != nil {
			return cards
		}
		return printed(given)
	}
	switch touching := onTable(img, Grid{}); {
	case len(touching) > max(1, len(apart)):
		return touching
	case len(apart) > 0 && !printedOn(whole, apart):
		return apart
	case whole.cardShaped() && (whole.squareness() > 0.6 && whole.squareness() < 0.73 || framed(img)): // no camera's shape
		return printed(oneCard)
	}
	return nil
}

// preferApart reports whether what was found apart is the cards, although the picture also divides into cells.
// Otherwise it is the faces of touching cards, or boxes printed on them.
func preferApart(apart, cells []quad) bool {
	if len(apart) == 0 || len(apart) < len(cells) || !apart[0].cardShaped() {
		return false
	}
	w, h := apart[0].size()
	switch {
	case len(cells) == 0 || median(apart, func(q quad) float64 { return math.Abs(q.down().unit().x) }) > 0.02:
		return true // they are askew
	case len(apart) > len(cells):
		return h > w
	}
	share := apart[0].area() / cells[0].area()
	return share > 0.45 && share < 0.7 // too large for a box, and too small for a face
}

// printedOn reports whether the whole picture is one card, and what was found is its face or its boxes.
func printedOn(whole quad, found []quad) bool {
	w, h := whole.size()
	foundW, _ := found[0].size()
	return whole.cardShaped() && len(found) <= 2 && found[0].level() &&
		(foundW > 0.75*w || h > w && foundW > 0.6*w && foundW > found[0].down().length())
}

// onTable divides the block that cards make when they touch on a table. With the zero Grid it works out how.
// It returns nil if it sees no table around them.
func onTable(img *image.RGBA, g Grid) []quad {
	m := newMask(img)
	m.markColours(img, 0.25)
	outline := slices.Concat(m.outlines()...)
	if len(outline) == 0 {
		return nil
	}
	block, ok := fit(outline, m.spill)
	if !ok {
		block = enclose(outline)
	}
	w, h := block.size()
	// On a sheet without margins, the cards' own border looks like a table, and starts in the corner.
	inCorner := g != Grid{} && block.level() && block[0].x < 0.1*w/float64(g.Columns) && block[0].y < 0.1*h/float64(g.Rows)
	if inCorner || min(w, h) < minSide {
		return nil
	}
	if g == (Grid{}) {
		g = gridOf(straighten(img, block, w, h))
	}
	return slices.DeleteFunc(block.cells(g), func(q quad) bool { return !m.covers(q) })
}
