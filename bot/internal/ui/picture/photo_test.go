package picture

import (
	"bytes"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"strconv"
	"testing"
)

// grainy is a photograph that compresses worse than any card.
func grainy(t testing.TB) []byte {
	t.Helper()
	img, random := image.NewGray(image.Rect(0, 0, 430, 600)), rand.New(rand.NewPCG(1, 1))
	for i := range img.Pix {
		img.Pix[i] = uint8(random.Uint32())
	}
	var out bytes.Buffer
	if err := jpeg.Encode(&out, img, &jpeg.Options{Quality: 40}); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func photographed(cards int) Picture {
	g := Group{Title: "Tigurius"}
	for n := range cards {
		g.Cards = append(g.Cards, Card{Title: "Smite", Photo: strconv.Itoa(n), Mark: "used", Spent: n == 1})
	}
	return Picture{Groups: []Group{g}}
}

func TestPaintShowsPhotographsAndDrawsThoseThatHaveGone(t *testing.T) {
	t.Parallel()
	p, photo := NewPainter(), grainy(t)
	load := func(string) []byte { return photo }
	lone := Picture{Groups: []Group{{Cards: photographed(1).Groups[0].Cards}}}
	if got, err := p.Paint(lone, load); err != nil || !bytes.Equal(got, photo) {
		t.Errorf("a lone card is not its photograph: %v", err)
	}
	drawn, _ := p.PNG(lone)
	if got, err := p.Paint(lone, func(string) []byte { return nil }); err != nil || !bytes.Equal(got, drawn) {
		t.Errorf("a card whose photograph has gone is not drawn: %v", err)
	}
	got, err := p.Paint(photographed(MaxCards), load)
	if size, bad := jpeg.DecodeConfig(bytes.NewReader(got)); err != nil || bad != nil || len(got) > maxPhotoBytes || size.Width < width {
		t.Errorf("the largest hand has %d bytes and is %d wide (%v, %v)", len(got), size.Width, err, bad)
	}
}

func BenchmarkPaintFourPhotographs(b *testing.B) {
	p, photo := NewPainter(), grainy(b)
	for b.Loop() {
		if _, err := p.Paint(photographed(4), func(string) []byte { return photo }); err != nil {
			b.Fatal(err)
		}
	}
}
