package picture

import (
	"strconv"
	"strings"
	"unicode"

	"warpdealer/bot/internal/ui/kit"
)

// MaxRows is the most rows that a ranking shows.
const MaxRows = 64

const (
	rankingHead = 112
	rowHeight   = 64
)

// Ranking is a list of names and scores, in one column.
type Ranking struct {
	Title    string `json:"title"`
	Subtitle string `json:"subtitle"`
	// Unwritable stands for a name of which the font has no letter.
	Unwritable string `json:"unwritable"`
	Rows       []Row  `json:"rows"`
}

// Row is one place in a Ranking.
type Row struct {
	Rank  int    `json:"rank"`
	Name  string `json:"name"`
	Score int    `json:"score"`
	// Detail is a few characters, such as a tie-break.
	Detail string `json:"detail"`
}

func (p *Painter) ranking(r Ranking) ([]byte, error) {
	f, err := p.fonts()
	if err != nil {
		return nil, err
	}
	rows := r.Rows[:min(len(r.Rows), MaxRows)]
	sheet := p.sheet(rankingHead + len(rows)*rowHeight)
	defer p.sheets.Put(sheet)
	head := newCanvas(f, width, rankingHead, gold)
	head.rounded(box{0, 0, width, rankingHead - 4}, 10, ink)
	head.write(heading(r.Title, f.bold), label{box{18, 10, width - 36, 52}, 42, left}, f.bold, gold.rgb())
	head.write(r.Subtitle, label{box{18, 62, width - 36, 36}, 28, left}, f.medium, paper)
	paste(sheet, quantise(head.img, gold), width, 0, 0)
	for i, row := range rows {
		paste(sheet, drawRow(f, row, r.Unwritable), width, 0, rankingHead+i*rowHeight)
	}
	return p.encode(sheet)
}

func drawRow(f fonts, row Row, unwritable string) []byte {
	c := newCanvas(f, width, rowHeight, gold)
	const tall = rowHeight - 4
	c.rounded(box{0, 0, width, tall}, 10, ink)
	c.write(strconv.Itoa(row.Rank), label{box{8, 0, 50, tall}, 32, right}, f.bold, gold.rgb())
	c.write(rowName(f, row.Name, unwritable), label{box{74, 4, 322, tall - 8}, 34, left}, f.bold, kit.Either(row.Rank == 1, gold.rgb(), paper))
	c.write(strconv.Itoa(row.Score), label{box{400, 8, 72, tall - 16}, 38, right}, f.bold, gold.rgb())
	c.write(row.Detail, label{box{480, 14, 108, tall - 28}, 24, right}, f.medium, paper)
	return quantise(c.img, gold)
}

// rowName is as much of a name as the font has and large type can fit. An ellipsis marks what is missing.
func rowName(f fonts, name, unwritable string) string {
	const smallest, room = 26, 320
	shown := printable(name, f.bold)
	if shown == "" || hasLetter(name) && !hasLetter(shown) {
		return unwritable
	}
	missing := strings.ContainsFunc(name, func(r rune) bool { return unicode.IsLetter(r) && printable(string(r), f.bold) == "" })
	if t := newTypeface(f.bold, smallest); missing || t.width(shown) > room {
		shown, _ = t.cut(shown, room-t.width("…"))
		return strings.TrimSpace(shown) + "…"
	}
	return shown
}
