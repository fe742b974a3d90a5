package picture

import (
	"bytes"
	"fmt"
	"image/png"
	"strings"
	"testing"
)

func TestTheLongestRankingFits(t *testing.T) {
	t.Parallel()
	r := &Ranking{Title: "Winter league", Subtitle: "Standings, with 5 rounds paired", Unwritable: "(name in the text)"}
	names := []string{"alice", "Zoé d'Arc", "Владимир", "李小龙", "Bob 李", "Maximilian Featherstonehaugh III", strings.Repeat("W", 32), "🎲🎲"}
	for i := range MaxRows + 6 {
		r.Rows = append(r.Rows, Row{Rank: i + 1, Name: names[i%len(names)], Score: 120 - 2*i, Detail: fmt.Sprint(1234-17*i, " VP")})
	}
	data, err := NewPainter().PNG(Picture{Ranking: r})
	if err != nil {
		t.Fatal(err)
	}
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err != nil || size.Height != rankingHead+MaxRows*rowHeight {
		t.Errorf("%+v, %v", size, err)
	}
}

func TestARankingShowsOnlyLettersThatTheFontHas(t *testing.T) {
	t.Parallel()
	f, err := loadFonts()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"Zoé": "Zoé", "Ωμέγα": "Ωμέγα", "李小龙": "?", "محمد (1234)": "?", "🎲": "?", "Bob 李": "Bob…", "Al 🎲": "Al"} {
		if got := rowName(f, name, "?"); got != want {
			t.Errorf("%q is shown as %q, want %q", name, got, want)
		}
	}
}
