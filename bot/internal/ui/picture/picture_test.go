package picture

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"
)

func hand(cards ...Card) Picture { return Picture{Groups: []Group{{Cards: cards}}} }

func mustPNG(t testing.TB, p *Painter, pic Picture) []byte {
	t.Helper()
	data, err := p.PNG(pic)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func decode(t *testing.T, data []byte) image.Image {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return img
}

func TestFullestPictureFits(t *testing.T) {
	t.Parallel()
	var pic Picture
	for i, c := range slices.Concat(wordyPowers(), wordyPowers())[:MaxCards] {
		pic.Groups = append(pic.Groups, Group{Title: fmt.Sprint("Grand Maître Archiviste Zéphyrin, rang ", i), Cards: []Card{c}})
	}
	size := len(mustPNG(t, NewPainter(), pic))
	t.Log(size, "bytes")
	if size > 100_000 {
		t.Errorf("%d bytes", size)
	}
}

func TestRefusesNoCardsAndTooMany(t *testing.T) {
	t.Parallel()
	for _, n := range []int{0, MaxCards + 1} {
		if _, err := NewPainter().PNG(hand(make([]Card, n)...)); err == nil {
			t.Errorf("drew %d cards", n)
		}
	}
}

func TestSameBytesWhateverWasDrawnBefore(t *testing.T) {
	t.Parallel()
	shared := NewPainter()
	var wg sync.WaitGroup
	for _, pic := range []Picture{sampleHand(), hand(warpCards()...), hand(warpCards()[:2]...), hand(wordyPowers()[0])} {
		want := mustPNG(t, NewPainter(), pic)
		wg.Go(func() {
			for range 3 {
				got, err := shared.PNG(pic)
				if err != nil || !bytes.Equal(got, want) {
					t.Errorf("%v differs on a used painter (error %v)", pic, err)
				}
				clear(got) // the caller owns the bytes
			}
		})
	}
	wg.Wait()
}

func TestEmblemsDifferInGreyscale(t *testing.T) {
	t.Parallel()
	const side = 25 // the smallest an emblem is on a phone
	cards := slices.Concat(warpCards(), wordyPowers(), []Card{{Emblem: "club"}})
	var drawn [][]byte
	for i, card := range cards {
		c := newCanvas(fonts{}, side, side, ash)
		c.figure(lookOf(card).emblem, box{0, 0, side, side}, paper)
		drawn = append(drawn, c.img.Pix)
		for j := range i {
			differing := 0
			for at := 0; at < len(c.img.Pix); at += 4 {
				if math.Abs(float64(drawn[i][at])-float64(drawn[j][at])) > 100 {
					differing++
				}
			}
			if differing < side*side/10 {
				t.Errorf("%s and %s differ in only %d pixels", card.Emblem, cards[j].Emblem, differing)
			}
		}
	}
}

func TestEveryFieldShowsWithoutColour(t *testing.T) {
	t.Parallel()
	p := NewPainter()
	// Only light or dark counts, so a change of hue alone goes unseen.
	tones := func(pic Picture) (light []bool) {
		img := decode(t, mustPNG(t, p, pic)).(*image.Paletted)
		var isLight [256]bool
		for i, c := range img.Palette {
			isLight[i] = color.GrayModel.Convert(c).(color.Gray).Y > 230
		}
		for _, i := range img.Pix {
			light = append(light, isLight[i])
		}
		return light
	}
	base := Card{Emblem: "ork", CostMin: 1, CostMax: 2}
	face, tile := tones(hand(base)), tones(hand(base, base))
	for name, change := range map[string]func(*Card){
		"emblem": func(c *Card) { c.Emblem = "eldar" }, "warp": func(c *Card) { c.Warp = true },
		"title": func(c *Card) { c.Title = "x" }, "kind": func(c *Card) { c.Kind = "x" },
		"range": func(c *Card) { c.Range = "x" }, "duration": func(c *Card) { c.Duration = "x" },
		"least cost": func(c *Card) { c.CostMin = 2 }, "most cost": func(c *Card) { c.CostMax = 3 },
		"unknown cost": func(c *Card) { c.CostMin = 0 }, "mark": func(c *Card) { c.Mark = "x" },
		"copies": func(c *Card) { c.Copies = 2 }, "spent": func(c *Card) { c.Spent = true },
	} {
		c := base
		change(&c)
		if slices.Equal(face, tones(hand(c))) || slices.Equal(tile, tones(hand(base, c))) {
			t.Errorf("%s does not show", name)
		}
	}
}

func TestOddTextStaysInItsBox(t *testing.T) {
	t.Parallel()
	f, err := loadFonts()
	if err != nil {
		t.Fatal(err)
	}
	p, l := NewPainter(), portrait(Card{Mark: "x"}).title
	for _, s := range []string{"", " \n\t", "\xff\x00\u202e", "火の玉 🔥", strings.Repeat("W", 40), strings.Repeat("é- ", 999)} {
		c := Card{Emblem: s, Title: s, Kind: s, Range: s, Duration: s, Mark: s, Text: s, CostMin: 9, CostMax: math.MaxInt, Copies: math.MaxInt}
		mustPNG(t, p, Picture{Groups: []Group{{Title: s, Cards: []Card{c}}}})
		mustPNG(t, p, hand(c))
		face, lines := fit(printable(s, f.bold), l, f.bold)
		if float64(len(lines))*face.size > l.h || slices.ContainsFunc(lines, func(s string) bool { return face.width(s) > l.w }) {
			t.Errorf("%q overflows", lines)
		}
	}
	const long = "Malédiction Éternelle de la Machine Œuvr"
	if _, lines := fit(long, l, f.bold); strings.Join(lines, " ") != long {
		t.Errorf("a name of 40 letters became %q", lines)
	}
}

func TestCacheIsBoundedAndKeepsWhatIsInUse(t *testing.T) {
	t.Parallel()
	c := cache[int]{limit: 100}
	for i := range 50 {
		c.put(i, make([]byte, 10))
		if _, ok := c.get(0); !ok {
			t.Fatalf("lost the entry in use after %d others", i)
		}
		if n := len(c.young) + len(c.old); n > 10 {
			t.Fatalf("holds %d entries", n)
		}
	}
}
