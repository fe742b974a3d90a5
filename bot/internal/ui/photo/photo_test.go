package photo

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"

	"github.com/disintegration/imaging"
)

var (
	keep   = flag.String("keep", "", "save each sheet and its cards in this `folder`")
	sheets = flag.Int("sheets", 3, "how many random sheets to cut")
)

// checkCards fails unless the cards are whole, upright, small, bare of metadata and numbered from first.
func checkCards(t *testing.T, cards []Card, first, count int) {
	t.Helper()
	var got, want []int
	for i := range count {
		want = append(want, first+i)
	}
	for i, c := range cards {
		img := must(jpeg.Decode(bytes.NewReader(c.JPEG)))
		got = append(got, number(img))
		if shape := float64(img.Bounds().Dx()) / float64(img.Bounds().Dy()); shape < 0.62 || shape > 0.8 {
			t.Errorf("card %d is %v", i, img.Bounds().Size())
		}
		if len(c.JPEG) > MaxStored || bytes.Contains(c.JPEG, []byte("secret")) {
			t.Errorf("card %d has %d bytes, or metadata", i, len(c.JPEG))
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got cards %v, want %d from %d", got, count, first)
	}
}

func checkScene(t *testing.T, s scene, given Grid) {
	t.Helper()
	t.Parallel()
	sheet := s.draw()
	cards, err := NewCutter().Cards(t.Context(), asJPEG(sheet, 1), given)
	if *keep != "" {
		both := imaging.Paste(imaging.New(1600, 800, image.White), imaging.Fit(sheet, 790, 800, imaging.Linear), image.Point{})
		for i, c := range cards {
			side := 800 / max(s.Rows, s.Columns)
			card := imaging.Fit(must(jpeg.Decode(bytes.NewReader(c.JPEG))), side-6, side-6, imaging.Linear)
			both = imaging.Paste(both, card, image.Pt(800+i%s.Columns*side, i/s.Columns*side))
		}
		must(0, os.WriteFile(filepath.Join(*keep, filepath.Base(t.Name())+".png"), asPNG(both, 1), 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
	checkCards(t, cards, s.first, s.cards)
}

func photograph(g Grid, cards int, table surface, edge rgb, degrees float64) scene {
	return scene{Grid: g, cards: cards, gap: 9, margin: 25, table: table, edge: edge, untidy: 2, degrees: degrees,
		tilt: 0.1, shadow: 0.3, light: 0.35, noise: 8, width: 700}
}

func scan(g Grid, cards int, page, edge rgb, shadow float64) scene {
	return scene{Grid: g, cards: cards, gap: 5, margin: 10, table: plain(page), edge: edge, untidy: 0.7, shadow: shadow, noise: 2, width: 650}
}

func gapless(g Grid, cards int, blank, edge rgb) scene {
	return scene{Grid: g, cards: cards, table: plain(blank), edge: edge, width: max(400, 100*g.Columns)}
}

func (s scene) with(change func(*scene)) scene {
	change(&s)
	return s
}

func TestSheets(t *testing.T) {
	borderless := func(s *scene) { s.borderless = true }
	boxes := func(s *scene) { s.boxes = true }
	touching := func(s *scene) { s.gap, s.untidy, s.tilt = 0, 0, 0 }
	for name, s := range map[string]scene{
		"wood":               photograph(Grid{2, 4}, 8, wood, black, 4),
		"wood short row":     photograph(Grid{3, 4}, 9, wood, white, -7),
		"cloth":              photograph(Grid{2, 3}, 5, cloth, black, 12),
		"gingham":            photograph(Grid{2, 3}, 6, gingham, white, -3),
		"hand":               photograph(Grid{1, 4}, 4, wood, white, 2),
		"pair":               photograph(Grid{1, 2}, 2, cloth, white, 0),
		"one on wood":        photograph(oneCard, 1, wood, black, -9).with(func(s *scene) { s.width = 500 }),
		"sixty":              photograph(Grid{6, 10}, 60, cloth, white, 2).with(func(s *scene) { s.width, s.margin = 1800, 45 }),
		"steep":              photograph(Grid{3, 4}, 11, wood, white, -2).with(func(s *scene) { s.tilt, s.margin = 0.22, 45 }),
		"touching on cloth":  photograph(Grid{2, 4}, 8, cloth, white, 5).with(touching),
		"touching short row": photograph(Grid{2, 4}, 6, wood, black, -3).with(touching),
		"black on white":     scan(Grid{3, 3}, 8, white, black, 0),
		"white on white":     scan(Grid{3, 3}, 9, white, white, 0.15),
		"unseen white":       scan(Grid{3, 3}, 7, white, white, 0),
		"white on black":     scan(Grid{2, 3}, 4, black, white, 0),
		"black on black":     scan(Grid{3, 3}, 9, black, black, 0),
		"printed page":       scan(Grid{3, 3}, 9, white, black, 0).with(touching),
		"narrow gaps":        scan(Grid{3, 3}, 8, white, black, 0).with(func(s *scene) { s.gap, s.untidy = 1, 0 }),
		"even gaps":          scan(Grid{2, 3}, 6, white, black, 0).with(func(s *scene) { s.gap, s.untidy = 20, 0 }),
		"gapless full":       gapless(Grid{7, 10}, 70, black, black),
		"gapless blanks":     gapless(Grid{7, 10}, 23, black, black),
		"gapless one row":    gapless(Grid{7, 10}, 6, white, black),
		"gapless white":      gapless(Grid{3, 4}, 10, black, white),
		"gapless four":       gapless(Grid{2, 2}, 4, black, black),
		"gapless strip":      gapless(Grid{1, 5}, 5, black, white),
		"borderless":         gapless(Grid{4, 6}, 21, white, black).with(borderless),
		"boxes on wood":      photograph(Grid{2, 3}, 5, wood, black, 3).with(boxes),
		"boxes scanned":      scan(Grid{2, 3}, 5, white, white, 0.15).with(boxes),
		"boxes gapless":      gapless(Grid{3, 4}, 10, black, black).with(boxes),
		"boxes single":       gapless(oneCard, 1, black, black).with(boxes),
		"single":             gapless(oneCard, 1, black, black),
		"single white":       gapless(oneCard, 1, black, white).with(func(s *scene) { s.first = 4 }),
		"single borderless":  gapless(oneCard, 1, black, black).with(borderless),
	} {
		t.Run(name, func(t *testing.T) { checkScene(t, s, Grid{}) })
		if slices.Contains([]string{"cloth", "touching short row", "printed page", "gapless white", "one on wood", "single"}, name) {
			t.Run(name+" by grid", func(t *testing.T) { checkScene(t, s, s.Grid) })
		}
	}
}

func TestRandomSheets(t *testing.T) {
	for seed := range uint64(*sheets) {
		r := rand.New(rand.NewPCG(seed, 2))
		g := Grid{1 + r.IntN(4), 1 + r.IntN(5)}
		cards, edge := g.Rows*g.Columns, []rgb{white, black}[r.IntN(2)]
		if g.Rows > 1 {
			cards -= r.IntN(g.Columns)
		}
		s := []scene{
			photograph(g, cards, []surface{wood, cloth, gingham}[r.IntN(3)], edge, 20*r.Float64()-10),
			scan(g, cards, []rgb{white, black}[r.IntN(2)], edge, 0.2*float64(r.IntN(2))),
			gapless(g, cards, []rgb{white, black}[r.IntN(2)], edge),
		}[seed%3]
		s.seed, s.first, s.width = seed, r.IntN(100), 300+g.Columns*(100+r.IntN(80))
		t.Run(fmt.Sprint(seed), func(t *testing.T) { checkScene(t, s, Grid{}) })
	}
}

func TestEveryFormatIsTurnedUpright(t *testing.T) {
	sheet := scan(Grid{2, 2}, 3, white, black, 0).with(func(s *scene) { s.width = 300 }).draw()
	stored := []image.Image{sheet, imaging.FlipH(sheet), imaging.Rotate180(sheet), imaging.FlipV(sheet),
		imaging.Transpose(sheet), imaging.Rotate90(sheet), imaging.Transverse(sheet), imaging.Rotate270(sheet)}
	for name, format := range map[string]func(image.Image, int) []byte{"JPEG": asJPEG, "PNG": asPNG, "WebP": asWebP} {
		for i, img := range stored {
			t.Run(fmt.Sprint(name, i+1), func(t *testing.T) {
				checkCards(t, must(NewCutter().Cards(t.Context(), format(img, i+1), Grid{})), 0, 3)
			})
		}
	}
}

func single(n, width int) *image.RGBA {
	return gapless(oneCard, 1, black, black).with(func(s *scene) { s.first, s.width = n, width }).draw()
}

func TestZip(t *testing.T) {
	onWood := photograph(oneCard, 1, wood, white, 6).with(func(s *scene) { s.first, s.width = 2, 400 }).draw()
	cards := must(NewCutter().Cards(t.Context(), asZip(
		zipped{name: "deck/"},
		zipped{name: "deck/Card 10.png", data: asJPEG(onWood, 1)},
		zipped{name: `deck\` + "\x82clair.webp", data: asWebP(single(3, 200), 1)},
		zipped{name: "deck/card 2.jpg", data: asJPEG(imaging.Rotate90(single(1, 200)), 6)},
		zipped{name: "deck/card.png", data: asPNG(single(0, 200), 1)},
		zipped{name: "__MACOSX/deck/card.png", data: []byte("x")},
		zipped{name: "deck/.DS_Store", data: []byte("x")},
		zipped{name: "deck/Thumbs.db", data: []byte("x")},
	), Grid{2, 2}))
	checkCards(t, cards, 0, 4)
	for i, want := range []string{"card.png", "card 2.jpg", "Card 10.png", "éclair.webp"} {
		if cards[i].Name != want {
			t.Errorf("card %d is named %q, want %q", i, cards[i].Name, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	card := asJPEG(single(0, 100), 1)
	heic := []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00")
	many := func(n int, data []byte) []byte {
		return asZip(slices.Repeat([]zipped{{name: "a", data: data}}, n)...)
	}
	for name, c := range map[string]struct {
		data []byte
		grid Grid
		want Refusal
	}{
		"bytes":            {data: slices.Concat(card, make([]byte, MaxBytes)), want: Refusal{Reason: TooManyBytes}},
		"JPEG pixels":      {data: jpegOf(0xc0, 10000, 5001, 0x22), want: Refusal{Reason: TooManyPixels}},
		"PNG pixels":       {data: pngOf(10000, 5001, 8, 0), want: Refusal{Reason: TooManyPixels}},
		"WebP pixels":      {data: webpOf(10000, 5001), want: Refusal{Reason: TooManyPixels}},
		"progressive":      {data: jpegOf(0xc2, 8000, 6000, 0x22), want: Refusal{Reason: TooMuchMemory}},
		"16 bits":          {data: pngOf(8000, 6000, 16, 0), want: Refusal{Reason: TooMuchMemory}},
		"interlaced":       {data: pngOf(8000, 6000, 8, 1), want: Refusal{Reason: TooMuchMemory}},
		"lossless":         {data: webpOf(8000, 6000), want: Refusal{Reason: TooMuchMemory}},
		"one line":         {data: pngOf(MaxPixels/2, 1, 8, 0), want: Refusal{Reason: NoCards}},
		"HEIC":             {data: heic, want: Refusal{Reason: HEIC}},
		"PDF":              {data: []byte("%PDF-1.7"), want: Refusal{Reason: PDF}},
		"GIF":              {data: []byte("GIF89a"), want: Refusal{Reason: UnknownFormat}},
		"nothing":          {want: Refusal{Reason: UnknownFormat}},
		"cut short":        {data: card[:len(card)/2], want: Refusal{Reason: Damaged}},
		"blank":            {data: asPNG(imaging.New(300, 400, image.White), 1), want: Refusal{Reason: NoCards}},
		"bare table":       {data: asJPEG(photograph(Grid{2, 4}, 0, wood, black, 3).draw(), 1), want: Refusal{Reason: NoCards}},
		"cards":            {data: asJPEG(scan(Grid{9, 12}, 101, white, black, 0).with(func(s *scene) { s.gap, s.width = 12, 900 }).draw(), 1), want: Refusal{Reason: TooManyCards}},
		"half a grid":      {data: card, grid: Grid{Rows: 2}, want: Refusal{Reason: BadGrid}},
		"large grid":       {data: card, grid: Grid{11, 10}, want: Refusal{Reason: BadGrid}},
		"fine grid":        {data: card, grid: Grid{10, 10}, want: Refusal{Reason: BadGrid}},
		"files":            {data: many(MaxFiles+1, nil), want: Refusal{Reason: TooManyFiles}},
		"empty zip":        {data: asZip(), want: Refusal{Reason: NoCards}},
		"half a zip":       {data: many(1, card)[:200], want: Refusal{Reason: Damaged}},
		"zip's pixels":     {data: many(8, pngOf(6000, 6000, 8, 0)), want: Refusal{Reason: TooManyPixels}},
		"zip's bytes":      {data: asZip(slices.Repeat([]zipped{{"a", card, MaxBytes}}, 4)...), want: Refusal{Reason: TooManyBytes}},
		"bomb":             {data: asZip(zipped{"d/a", card, 1 << 40}), want: Refusal{TooManyBytes, "a"}},
		"claims less":      {data: asZip(zipped{"a", card, 100}), want: Refusal{Damaged, "a"}},
		"claims more":      {data: asZip(zipped{"a", card, MaxBytes}), want: Refusal{Damaged, "a"}},
		"nested":           {data: many(1, many(1, card)), want: Refusal{NestedZip, "a"}},
		"HEIC in a zip":    {data: asZip(zipped{name: "a", data: card}, zipped{name: "b", data: heic}), want: Refusal{HEIC, "b"}},
		"damaged in a zip": {data: many(1, card[:len(card)/2]), want: Refusal{Damaged, "a"}},
	} {
		if _, err := NewCutter().Cards(t.Context(), c.data, c.grid); !errors.Is(err, c.want) {
			t.Errorf("%s: got %#v, want %#v", name, err, c.want)
		}
	}
}

func TestTheLimitsThemselvesPass(t *testing.T) {
	for i, data := range [][]byte{jpegOf(0xc0, 10000, 5000, 0x11), jpegOf(0xc2, 4000, 3000, 0x22), pngOf(7600, 5000, 8, 0)} {
		if _, err := inspect(data); err != nil {
			t.Errorf("header %d: %v", i, err)
		}
	}
	card := asJPEG(single(0, 40), 1)
	for want, data := range map[int][]byte{
		1:        slices.Concat(card, make([]byte, MaxBytes-len(card))),
		MaxFiles: asZip(slices.Repeat([]zipped{{name: "a", data: card}}, MaxFiles)...),
	} {
		if cards, err := NewCutter().Cards(t.Context(), data, Grid{}); len(cards) != want {
			t.Errorf("got %d cards and %v, want %d", len(cards), err, want)
		}
	}
}

func TestEndlessScansAreRefused(t *testing.T) {
	data := slices.Concat(jpegOf(0xc2, 4000, 3000, 0x22), bytes.Repeat(jpegSegment(0xda, make([]byte, 6)), maxScans+1))
	if _, err := inspect(data); !errors.Is(err, Refusal{Reason: Damaged}) {
		t.Error(err)
	}
}

func TestANoisyCardStillFits(t *testing.T) {
	s := gapless(oneCard, 1, black, black).with(func(s *scene) { s.noise, s.width = 120, 640 })
	c := must(NewCutter().Cards(t.Context(), asPNG(s.draw(), 1), oneCard))[0]
	if height := must(jpeg.DecodeConfig(bytes.NewReader(c.JPEG))).Height; len(c.JPEG) > MaxStored || height < 500 {
		t.Errorf("%d bytes, %d pixels high", len(c.JPEG), height)
	}
}

func TestTransparentIsWhite(t *testing.T) {
	sheet := imaging.Paste(imaging.New(400, 280, image.Transparent), single(5, 100), image.Pt(20, 20))
	checkCards(t, must(NewCutter().Cards(t.Context(), asPNG(imaging.Paste(sheet, single(6, 100), image.Pt(150, 30)), 1), Grid{})), 5, 2)
}

func TestTurn(t *testing.T) {
	checkCards(t, []Card{{JPEG: must(Turn(asJPEG(imaging.Rotate90(single(9, 300)), 1)))}}, 9, 1)
	if _, err := Turn(jpegOf(0xc0, 4000, 3000, 0x22)); !errors.Is(err, Refusal{Reason: TooManyPixels}) {
		t.Errorf("a large picture: %v", err)
	}
}

func TestOnePictureAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, card := NewCutter(), asJPEG(single(0, 100), 1)
		c.busy <- struct{}{}
		ctx, cancel := context.WithCancel(t.Context())
		done := make(chan error, 2)
		for _, ctx := range []context.Context{ctx, t.Context()} {
			go func() {
				_, err := c.Cards(ctx, card, Grid{})
				done <- err
			}()
		}
		if synctest.Wait(); len(done) > 0 {
			t.Fatal("a picture did not wait")
		}
		if _, err := c.Cards(t.Context(), []byte("%PDF"), Grid{}); !errors.Is(err, Refusal{Reason: PDF}) {
			t.Errorf("a refusal, which does not wait: %v", err)
		}
		cancel()
		if err := <-done; !errors.Is(err, context.Canceled) {
			t.Errorf("the cancelled call: %v", err)
		}
		<-c.busy
		if err := <-done; err != nil {
			t.Errorf("the waiting call: %v", err)
		}
	})
}

func FuzzCards(f *testing.F) {
	sheet := scan(Grid{1, 2}, 2, white, black, 0).with(func(s *scene) { s.width = 64 }).draw()
	for _, data := range [][]byte{asJPEG(sheet, 6), asPNG(sheet, 3), asWebP(sheet, 8), asZip(zipped{name: "a", data: asJPEG(sheet, 1)})} {
		f.Add(data, 0, 0)
		f.Add(data, 1, 2)
	}
	f.Fuzz(func(t *testing.T, data []byte, rows, columns int) {
		cards, err := NewCutter().Cards(t.Context(), data, Grid{rows, columns})
		if _, refused := errors.AsType[Refusal](err); refused == (len(cards) > 0) || len(cards) > MaxFiles {
			t.Fatalf("%d cards and %v", len(cards), err)
		}
		for _, c := range cards {
			must(Turn(c.JPEG))
		}
	})
}

func BenchmarkPhotograph(b *testing.B) {
	data := asJPEG(photograph(Grid{2, 4}, 8, wood, black, 4).with(func(s *scene) { s.width = 4000 }).draw(), 1)
	b.ReportAllocs()
	for b.Loop() {
		must(NewCutter().Cards(b.Context(), data, Grid{}))
	}
}
