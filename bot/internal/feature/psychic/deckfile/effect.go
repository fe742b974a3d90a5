package deckfile

import (
	"cmp"
	"fmt"
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// effectColumn is how one part of a card's effect is read, written and worded.
type effectColumn struct {
	column
	// read is given the card after the row's cost, and only a cell that is not blank.
	read  func(*row, *cards.Card)
	write func(cards.Effect) string
	word  func(text.Printer, cards.Effect) string
}

func effectColumns() []effectColumn {
	var all []effectColumn
	for _, f := range figureColumns() {
		all = append(all, effectColumn{f.column, f.read, f.write, f.word})
	}
	return append(all,
		effectColumn{colTest, readTest, writeTest, wordTest},
		effectColumn{colSpecial, readSpecial, func(e cards.Effect) string { return string(e.Special) }, wordSpecial})
}

func (r *row) effect(card *cards.Card) {
	for _, c := range effectColumns() {
		// A profile has a dash for what does not apply. Under save, it could be 0 or none.
		if cell := r.cells[c.column]; cell != "" && (plain(cell) != "-" || c.column == colSave) {
			c.read(r, card)
		}
	}
}

// EffectWords words each part of an effect, such as "Strength 6", always in the same
// order. A part that is unknown is "".
func EffectWords(p text.Printer, e cards.Effect) []string {
	var parts []string
	for _, c := range effectColumns() {
		switch {
		case c.write(e) == "":
			parts = append(parts, "")
		case c.column == colSpecial:
			parts = append(parts, c.word(p, e))
		default:
			parts = append(parts, label(p, c.column)+" "+c.word(p, e))
		}
	}
	return parts
}

// allowed asks the engine, which alone knows the limits, about an effect with no steps.
func allowed(e cards.Effect) bool {
	const id = "any"
	_, err := cards.NewSet(cards.Contents{
		Disciplines: []cards.Discipline{{ID: id}}, Cards: []cards.Card{{ID: id, Discipline: id, Effect: e}},
	})
	return err == nil
}

func specials() []spelling[cards.Special] {
	return []spelling[cards.Special]{
		{cards.Scan, "scan"},
		{cards.Scream, "scream psychicscream hurlement hurlementpsychique"},
		{"", noneWords},
	}
}

func readSpecial(r *row, card *cards.Card) {
	choose(r, colSpecial, &card.Effect.Special, "deckfile.special", specials())
}

func wordSpecial(p text.Printer, e cards.Effect) string {
	return p.T("deckfile.works-as." + string(e.Special))
}

func writeTest(e cards.Effect) string {
	return joinWords(string(e.Test.Characteristic), testDice(e.Test), string(e.Test.Pass))
}

func wordTest(p text.Printer, e cards.Effect) string {
	t := e.Test
	return p.T("deckfile.tested."+string(cmp.Or(t.Pass, "unknown"))+kit.Either(t.Dice > 0, "-dice", ""),
		"what", p.T("deckfile.characteristic."+string(t.Characteristic)), "dice", testDice(t))
}

func testDice(t cards.Test) string {
	switch t.Dice {
	case 0:
		return ""
	case 1:
		return "D6"
	}
	return fmt.Sprintf("%dD6", t.Dice)
}

func joinWords(words ...string) string {
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
