package picture

import "strings"

// The text of a large face.
const (
	bodySize     = 30 // 18 px on a phone
	bodyStep     = 38
	bodyLeft     = 30
	bodyTop      = 262
	bodyWidth    = 534
	maxBodyLines = 24
)

// large lays out a card that is shown alone with its text, as tall as that needs.
func large(f fonts, c Card) layout {
	lines := bodyLines(f, c.Text)
	height := bodyTop + max(len(lines), 2)*bodyStep + 28
	l := layout{
		width: width, height: height, body: lines,
		frame:  box{4, 12, 586, float64(height - 16)},
		emblem: box{bodyLeft, 24, 64, 64},
		kind:   label{box{112, 30, 290, 52}, 30, left},
		title:  label{box{bodyLeft, 110, bodyWidth, 84}, 52, left},
		footer: box{412, 40, 152, 32},
	}
	if c.Warp {
		l.emblem, l.kind.x, l.kind.y, l.footer.y = box{bodyLeft, 36, 110, 110}, 164, 65, 75
		l.kind.w, l.title.y = 238, 160
		return l
	}
	l.band = box{4, 12, 586, 88}
	l.cost = box{bodyLeft, 202, 120, 40}
	l.rangeText = label{box{166, 202, 110, 40}, 30, left}
	l.duration = label{box{280, 202, 284, 40}, 28, right}
	return l
}

// bodyLines wraps some paragraphs, with an empty line between them.
func bodyLines(f fonts, text string) []string {
	t := newTypeface(f.medium, bodySize)
	var lines []string
	for paragraph := range strings.Lines(text) {
		wrapped, _ := t.wrap(printable(paragraph, f.medium), bodyWidth)
		if len(lines) > 0 && len(wrapped) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, wrapped...)
	}
	if len(lines) > maxBodyLines {
		lines = append(lines[:maxBodyLines-1], "…")
	}
	return lines
}

func (c canvas) body(lines []string) {
	for i, line := range lines {
		c.write(line, label{box{bodyLeft, float64(bodyTop + i*bodyStep), bodyWidth, bodyStep}, bodySize, left}, c.medium, c.hue.lettering())
	}
}
