package picture

import (
	"bytes"
	"strings"
	"testing"
)

func mustFonts(t *testing.T) fonts {
	t.Helper()
	f, err := loadFonts()
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func TestALetterThatTheFontLacksIsNeverABox(t *testing.T) {
	t.Parallel()
	f := mustFonts(t)
	for typed, want := range map[string]string{
		"Tempe\u0302te\n火\u200d": "Tempête", "Nguyễn": "Nguyen", "Big 🔥 Mek ❤️": "Big Mek", "Ｍｅｋ": "Mek",
		"ティグリウス (4)": "… (4)", "ティグリウス": "…", "🔥": "…", "\xff": "…", "Дым": "Дым", "13": "13",
	} {
		if got := heading(typed, f.bold); got != want {
			t.Errorf("%q is drawn as %q, want %q", typed, got, want)
		}
	}
	p := NewPainter()
	everywhere := func(s string) Card { return Card{Title: s, Kind: s, Range: s, Duration: s, Mark: s, Text: s} }
	for _, pictureOf := range []func(string) Picture{
		func(s string) Picture { return hand(everywhere(s)) },
		func(s string) Picture { return Picture{Groups: []Group{{Title: s, Cards: []Card{everywhere(s)}}}} },
	} {
		if !bytes.Equal(mustPNG(t, p, pictureOf("Nguyễn カ🔥")), mustPNG(t, p, pictureOf("Nguyen"))) {
			t.Error("a missing letter left a mark")
		}
	}
	if got := titleOf(Card{Title: "火の玉", Kind: "Eldar"}, f.bold); got != "Eldar" {
		t.Errorf("the title is %q", got)
	}
}

func TestALargeFaceShowsAllItsText(t *testing.T) {
	t.Parallel()
	paragraph := strings.TrimSpace(strings.Repeat("Une touche de F6 sans sauvegarde. ", 6))
	text := strings.Repeat(paragraph+"\n", 3)
	lines := bodyLines(mustFonts(t), text)
	if got := strings.Fields(strings.Join(lines, " ")); len(got) != len(strings.Fields(text)) {
		t.Errorf("the text became %q", lines)
	}
	if height := decode(t, mustPNG(t, NewPainter(), hand(Card{Text: text}))).Bounds().Dy(); height < bodyTop+len(lines)*bodyStep {
		t.Errorf("%d lines are in %d pixels", len(lines), height)
	}
}
