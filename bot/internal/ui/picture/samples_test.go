package picture

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
)

var sample = flag.String("sample", "", "write the sample hand to this file, such as ../../../../docs/cards.png")

func warpCards() []Card {
	var cards []Card
	for _, name := range []string{
		"Force", "Nullify", "Daemonic Attack", "Reflection",
		"Ultimate Force", "Psychic Duel", "Energy Drain", "Destroy Power",
	} {
		slug := strings.ReplaceAll(strings.ToLower(name), " ", "-")
		cards = append(cards, Card{Emblem: slug, Warp: true, Title: name, Kind: "Warp card"})
	}
	return cards
}

// wordyPowers is a power of each discipline, with every field long and different.
func wordyPowers() []Card {
	var cards []Card
	for i, id := range strings.Fields("librarian inquisition adeptus ork eldar squat tyranid slaanesh tzeentch nurgle") {
		cards = append(cards, Card{
			Emblem: id, Title: fmt.Sprintf("Malédiction %d Éternelle de %s à Noël", i, id), Kind: "Discipline " + id,
			Range: fmt.Sprint(20+5*i, " cm"), Duration: "jusqu'à la phase", Mark: "en jeu",
			CostMin: i % 4, CostMax: i % 7, Copies: i % 3, Spent: i%5 == 4,
		})
	}
	return cards
}

func sampleHand() Picture {
	w := warpCards()
	w[0].Copies, w[1].Copies, w[3].Mark = 3, 2, "keep"
	return Picture{Groups: []Group{
		{Title: "Your warp cards", Cards: []Card{w[0], w[1], w[3], w[2], w[4], w[6]}},
		{Title: "Farseer Ilyrë", Cards: []Card{
			{Emblem: "eldar", Kind: "Eldar", Title: "Guide", CostMin: 1, CostMax: 2, Range: `12"`, Duration: "instant", Mark: "used", Spent: true},
			{Emblem: "eldar", Kind: "Eldar", Title: "Destructor", CostMin: 2, CostMax: 2, Duration: "stays in play", Mark: "in play"},
			{Emblem: "eldar", Kind: "Eldar", Title: "Executioner", CostMin: 1, CostMax: 3, Range: `18"`},
		}},
	}}
}

func TestSampleHand(t *testing.T) {
	t.Parallel()
	data := mustPNG(t, NewPainter(), sampleHand())
	if got, want := decode(t, data).Bounds().Dy(), 2*headingHeight+3*tileHeight; got != want {
		t.Errorf("height = %d, want %d", got, want)
	}
	if *sample != "" {
		if err := os.WriteFile(*sample, data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func BenchmarkPNG(b *testing.B) {
	eight, face := hand(warpCards()...), hand(wordyPowers()[1])
	for _, bench := range []struct {
		name string
		pic  Picture
		warm bool
	}{{"warm hand of 8", eight, true}, {"cold hand of 8", eight, false}, {"warm face", face, true}, {"cold face", face, false}} {
		b.Run(bench.name, func(b *testing.B) {
			p := NewPainter()
			size := len(mustPNG(b, p, bench.pic))
			b.ReportAllocs()
			for b.Loop() {
				if !bench.warm {
					p = NewPainter()
				}
				mustPNG(b, p, bench.pic)
			}
			b.ReportMetric(float64(size), "bytes/png")
		})
	}
}
