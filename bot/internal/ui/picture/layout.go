package picture

// Sizes are in pixels of a picture 600 wide; a phone shows it at three fifths.
const (
	tileWidth     = 200
	tileHeight    = 252
	faceHeight    = 184
	headingHeight = 50
)

type box struct{ x, y, w, h float64 }

func (b box) inset(d float64) box { return box{b.x + d, b.y + d, b.w - 2*d, b.h - 2*d} }

// layout places the parts of a card on its tile.
type layout struct {
	width, height int
	frame, emblem box
	kind, title   label
	footer        box // the mark and the count of copies

	// body is the lines of the text on a large face.
	body []string

	// Powers only.
	band, cost          box
	rangeText, duration label
}

// portrait lays out a card in a grid.
func portrait(c Card) layout {
	l := layout{width: tileWidth, height: tileHeight, frame: box{4, 12, 186, 236}, footer: box{16, 209, 162, 28}}
	if c.Warp {
		l.kind = label{box{26, 24, 142, 24}, 18, centre}
		l.emblem = box{53, 55, 88, 88}
		l.title = label{box{16, 147, 162, 60}, 27, centre}
		return l
	}
	l.band = box{4, 12, 186, 58}
	l.emblem = box{14, 20, 42, 42}
	l.kind = label{box{63, 18, 121, 46}, 20, left}
	l.title = label{box{13, 73, 168, 76}, 28, centre}
	l.cost = box{16, 150, 84, 30}
	l.rangeText = label{box{102, 150, 76, 30}, 24, right}
	l.duration = label{box{13, 181, 168, 25}, 20, centre}
	return l
}

// landscape lays out a card shown alone.
func landscape(c Card) layout {
	l := layout{
		width: width, height: faceHeight,
		frame:  box{4, 12, 586, 168},
		emblem: box{32, 46, 100, 100},
		kind:   label{box{176, 26, 396, 32}, 24, left},
		title:  label{box{176, 60, 396, 68}, 44, left},
		footer: box{412, 26, 160, 32},
	}
	if c.Mark != "" || c.Copies > 1 {
		l.kind.w = 228
	}
	if c.Warp {
		l.emblem.x, l.kind.y, l.footer.y, l.title.y, l.title.h = 42, 38, 38, 72, 84
		return l
	}
	l.band = box{4, 12, 154, 168}
	l.cost = box{176, 131, 100, 36}
	l.rangeText = label{box{292, 131, 88, 36}, 26, left}
	l.duration = label{box{386, 131, 186, 36}, 24, right}
	return l
}
