package picture

import (
	"errors"
	"image"
	"strings"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"warpdealer/bot/internal/ui/kit"
)

const (
	smallestType = 16  // about 10 px on a phone
	leading      = 1.1 // a line's height, in type sizes
	maxRunes     = 400 // more than any box or paragraph shows
)

type fonts struct{ bold, medium *opentype.Font }

func loadFonts() (fonts, error) {
	bold, boldErr := opentype.Parse(gobold.TTF)
	medium, mediumErr := opentype.Parse(gomedium.TTF)
	return fonts{bold, medium}, errors.Join(boldErr, mediumErr)
}

// label is a place for text, and the largest type it is set in.
type label struct {
	box
	size  float64
	align float64 // the share of spare width that goes to the left
}

const (
	left   = 0
	centre = 0.5
	right  = 1
)

// write sets s in l, wrapped and shrunk to fit.
func (c canvas) write(s string, l label, f *opentype.Font, colour rgb) {
	if s = printable(s, f); s == "" {
		return
	}
	t, lines := fit(s, l, f)
	d := font.Drawer{Dst: c.img, Src: image.NewUniform(colour.opaque()), Face: t.face}
	step := t.size * leading
	const halfCapital = 0.35
	y := l.y + (l.h-step*float64(len(lines)-1))/2 + t.size*halfCapital
	for _, line := range lines {
		d.Dot = fixed.P(int(l.x+(l.w-t.width(line))*l.align), int(y+0.5))
		d.DrawString(line)
		y += step
	}
}

// printable composes accents and drops what is invisible. A letter that the font lacks
// gives way to its base letter, or else is left out.
func printable(s string, f *opentype.Font) string {
	has := func(r rune) bool {
		glyph, err := f.GlyphIndex(nil, r)
		return err == nil && glyph != 0 && r != unicode.ReplacementChar && !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Mn)
	}
	var out []rune
	for _, r := range norm.NFC.String(s) {
		if len(out) >= maxRunes {
			break
		}
		switch {
		case r == '\u00a0' || r == '\u202f':
			out = append(out, '\u00a0')
		case unicode.IsSpace(r):
			if len(out) > 0 && out[len(out)-1] != ' ' {
				out = append(out, ' ')
			}
		case has(r):
			out = append(out, r)
		default:
			out = append(out, kit.Only([]rune(norm.NFKD.String(string(r))), has)...)
		}
	}
	return strings.TrimSpace(string(out))
}

// heading is a title that is never empty. An ellipsis stands for a name of which the
// font has no letter.
func heading(s string, f *opentype.Font) string {
	shown := printable(s, f)
	if shown == "" || hasLetter(s) && !hasLetter(shown) {
		return strings.TrimSpace("… " + shown)
	}
	return shown
}

// titleOf falls back on a card's kind, if the font has nothing of its title.
func titleOf(c Card, f *opentype.Font) string {
	return heading(kit.Either(printable(c.Title, f) == "", c.Kind, c.Title), f)
}

func hasLetter(s string) bool { return strings.ContainsFunc(s, unicode.IsLetter) }

// typeface is a font at one size. It is not safe for concurrent use.
type typeface struct {
	face font.Face
	size float64
}

func newTypeface(f *opentype.Font, size float64) typeface {
	// Hinting puts each letter on a whole pixel, so repeats compress well.
	face, _ := opentype.NewFace(f, &opentype.FaceOptions{Size: size, DPI: 72, Hinting: font.HintingFull}) // never fails
	return typeface{face, size}
}

func (t typeface) width(s string) float64 { return float64(font.MeasureString(t.face, s)) / 64 }

// fit finds the largest type in which s fits l with its words whole. Only the
// smallest type splits words, and ends in an ellipsis if it must.
func fit(s string, l label, f *opentype.Font) (typeface, []string) {
	for size := l.size; ; size = max(size-2, smallestType) {
		t := newTypeface(f, size)
		lines, split := t.wrap(s, l.w)
		room := max(1, int(l.h/(size*leading)))
		if len(lines) <= room && (!split || size <= smallestType) {
			return t, lines
		}
		if size <= smallestType {
			last, _ := t.cut(strings.Join(lines[room-1:], " "), l.w-t.width("…"))
			return t, append(lines[:room-1], strings.TrimSpace(last)+"…")
		}
	}
}

// wrap breaks s into lines, and reports whether it had to split a word.
func (t typeface) wrap(s string, limit float64) (lines []string, split bool) {
	for s != "" {
		line, rest := t.cut(s, limit)
		if rest != "" && rest[0] != ' ' {
			if i := strings.LastIndexAny(line, " -"); i > 0 {
				line, rest = s[:i+1], s[i+1:]
			} else {
				split = true
			}
		}
		lines, s = append(lines, strings.TrimRight(line, " ")), strings.TrimLeft(rest, " ")
	}
	return lines, split
}

// cut splits s after as many letters as fit limit, and at least one.
func (t typeface) cut(s string, limit float64) (head, rest string) {
	for i, r := range s {
		if limit -= t.width(string(r)); limit < 0 && i > 0 {
			return s[:i], s[i:]
		}
	}
	return s, ""
}
