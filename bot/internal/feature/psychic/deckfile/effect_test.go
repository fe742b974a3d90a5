package deckfile_test

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
	"testing"

	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

func oneCell(force, column, cell string) string {
	return "name;cost;" + column + "\nVortex;" + force + ";" + cell + "\n"
}

func TestEffectsAsPeopleWriteThem(t *testing.T) {
	t.Parallel()
	test := func(c cards.Characteristic, dice int, pass cards.Pass) cards.Effect {
		return cards.Effect{Test: cards.Test{Characteristic: c, Dice: dice, Pass: pass}}
	}
	base := cards.Builtin()
	for _, c := range []struct {
		force, column, cells string
		want                 cards.Effect
	}{
		{"1", "hits", "d6|1D6|Ｄ６|D6 hits|1d6 touches", cards.Effect{Hits: "D6"}},
		{"1", "Touches", "1D6 + 1|d6+1|1+D6", cards.Effect{Hits: "D6+1"}},
		{"1", "hits", "2|2.0|2,00|x2|'2|02|+2", cards.Effect{Hits: "2"}},
		{"1", "hits", "-|—|none|unknown", cards.Effect{}},
		{"1", "S", "5|S5|s 5|F5|Force 5|Strength 5|５", cards.Effect{Strength: "5"}},
		{"1", "strength", "auto|Automatic|automatique", cards.Effect{Strength: "auto"}},
		{"1 to 3", "strength", "4/5/6|4 / 5 / 6|'4/5/6|’4/5/6|S4/S5/S6|４／５／６|4/5/2006|04/05/06|04/05/2006 00:00", cards.Effect{Strength: "4/5/6"}},
		{"１－３", "hits", "1/2/3|01/02/03|1/2/2003", cards.Effect{Hits: "1/2/3"}},
		{"1 to 3", "hits", "5/10/20", cards.Effect{Hits: "5/10/20"}},
		{"1 to 2", "damage", "1/2|½|01/02/26|1/2/2026", cards.Effect{Damage: "1/2"}},
		{"1", "Dégâts", "D3|d3 wounds|1D3 blessures|D3 PV", cards.Effect{Damage: "D3"}},
		{"1", "save", "-2|−2|–2|'-2|- 2|－２|-2.0|-2 to saves|svg -2", cards.Effect{Save: "-2"}},
		{"1", "save", "+1|'+1", cards.Effect{Save: "+1"}},
		{"1", "save", "0|-0", cards.Effect{Save: "0"}},
		{"1", "sauvegarde", "none|No save|no armour save|aucune|pas de sauvegarde", cards.Effect{Save: "none"}},
		{"1 to 3", "save", "0/-1/none|0 / −1 / no save", cards.Effect{Save: "0/-1/none"}},
		{"1", "test", "Ld|Cd|leadership|Leadership test|test de Commandement", test(cards.Leadership, 0, "")},
		{"1", "test", "Ld 2d6|2D6 vs Ld|Cd (2D6)|Ld - 2D6", test(cards.Leadership, 2, "")},
		{"1", "test", "Leadership 2D6 at or under|leadership 2 at-or-under|2D6 ≤ Ld|2d6<=Cd|2D6 inférieur ou égal au Commandement|" +
			"Ld or less on ２Ｄ６", test(cards.Leadership, 2, cards.AtOrUnder)},
		{"1", "test", "D6 under Toughness|T 1D6 under|d6 < E|1D6 sous l'Endurance", test(cards.Toughness, 1, cards.Under)},
		{"1", "test", "WS|Weapon Skill|weapon-skill|CC|Capacité de Combat", test(cards.WeaponSkill, 0, "")},
		{"1", "effect", "scream|Psychic Scream|hurlement", cards.Effect{Special: cards.Scream}},
	} {
		for cell := range strings.SplitSeq(c.cells, "|") {
			set, err := readCards([]byte(oneCell(c.force, c.column, cell)), base)
			if err != nil {
				t.Errorf("%s %q: %v", c.column, cell, err)
			} else if card, _ := set.Card("vortex"); card.Effect != c.want {
				t.Errorf("%s %q: got %+v, want %+v", c.column, cell, card.Effect, c.want)
			}
		}
	}
}

func TestEffectRefusals(t *testing.T) {
	t.Parallel()
	p, base := english(), cards.Builtin()
	for _, c := range []struct{ force, column, cells, want string }{
		{"1", "hits", "lots|61|-1|1-3|1+1|20D6|2 3|1//2", "is not a number of hits"},
		{"1", "strength", "0|11|D6|4.5", "is not a Strength"},
		{"1", "damage", "D6-3|D1", "is not damage"},
		{"1", "save", "3+|-11|-D3|-", "is not a save modifier"},
		{"1", "save", "2|1.0", "needs a sign"},
		{"1 to 2", "save", "0.5|-0,166666667", "may have divided"},
		{"1 to 3", "strength", "38812|2006-04-05|2004/5/6|05.04.2006|5-Apr-06|04-mai|04/05/2026", "is a date"},
		{"1 to 3", "strength", "4/5|4/5/6/7", "needs 3 values"},
		{"2", "strength", "4/5", "varies with the Force"},
		{"", "hits", "1/2/3", "varies with the Force"},
		{"1", "test", "luck|2D6|Ld 7|Ld -1|Ld-1 under|Ld D8|Ld 2D6+1|Ld 11D6|Ld 0D6|2D6 over Ld|2D6 >= Ld|2D6 = Ld|Ld or T|Ld D6 2D6", "is not a test"},
		{"1", "special", "boom", "is not an effect"},
	} {
		for cell := range strings.SplitSeq(c.cells, "|") {
			set, err := readCards([]byte(oneCell(c.force, c.column, cell)), base)
			want := "Row 2, column “" + c.column + "”: “" + cell + "” "
			if got := text.Bare(deckfile.Explain(p, err)); set != nil || !strings.HasPrefix(got, want) || !strings.Contains(got, c.want) {
				t.Errorf("got %q, want %q and %q", got, want, c.want)
			}
		}
	}
}

func TestACostMustFitTheSteps(t *testing.T) {
	t.Parallel()
	base := read(t, "name,strength,force\nVortex,4/5/6,\nVortex,,1 to 3", cards.Builtin())
	for _, cost := range []string{"2", "1 to 2", "unknown"} {
		_, err := readCards([]byte("name,Cost\nScan,1\nVortex,"+cost), base)
		want := "Row 3, column “Cost”: “" + cost + "” no longer fits the card's"
		if got := text.Bare(deckfile.Explain(english(), err)); !strings.Contains(got, want) || !strings.Contains(got, "strength") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if card, _ := read(t, "name,force,strength\nVortex,2,5", base).Card("vortex"); card.Effect.Strength != "5" {
		t.Errorf("got %+v", card)
	}
}

func TestHeadingsWithTwoMeanings(t *testing.T) {
	t.Parallel()
	base := cards.Builtin()
	for file, want := range map[string]string{
		"name,effect\nVortex,Swallows all":        "Vortex: text none → “Swallows all”",
		"name,effet\nVortex,scan":                 "Vortex: effect none → scans the enemy's cards",
		"name,effect,text\nScan,none,":            "Scan: effect scans the enemy's cards → none",
		"name,hits,effect\nVortex,1,Swallows all": "Row 2, column “effect”: “Swallows all” is not an effect",
		"nom;force;coût\nVortex;5;2":              "Vortex: Force unknown → 2; Strength not given → 5",
		"nom;force;F;dégâts\nVortex;2;5;":         "Vortex: Force unknown → 2; Strength not given → 5",
		"nom;force;dégâts\nVortex;5;1":            "Row 1: “force” could be the cost or the Strength",
	} {
		set, err := readCards([]byte(file), base)
		got := text.Bare(deckfile.Explain(english(), err))
		if err == nil {
			got = preview(base, set)
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%s\n got %q\nwant %q", file, got, want)
		}
	}
}

func TestAnExportWithEffectsSurvivesASpreadsheet(t *testing.T) {
	t.Parallel()
	base := cards.Builtin()
	set := read(t, fixture("testdata/effects.csv"), base)
	const bolt = "New card in Librarian: Club Bolt; Force 1–3; text “A bolt, thrown far”; target an enemy; hits 1/2/3; Strength 4/5/6; " +
		"damage D3; save −1/−2/not allowed; French text “Un éclair, lancé très loin”"
	if got := preview(base, set); !strings.HasPrefix(got, bolt) || !strings.Contains(got, "test 2D6 at or under Leadership") {
		t.Errorf("the preview is:\n%s", got)
	}
	// Gnumeric opened and saved the export of this set.
	same(t, set, read(t, fixture("testdata/gnumeric.xlsx"), base))

	set = read(t, "name,hits,save,test,special\nDestructor,none,unknown,none,\nScan,,,,none", set)
	file := deckfile.Write(set)
	same(t, set, read(t, string(file), base))
	converted := regexp.MustCompile(`^[-+=]|^\d+[-/dD]`)
	for _, line := range must(csv.NewReader(bytes.NewReader(file)).ReadAll()) {
		for _, cell := range line {
			if converted.MatchString(cell) {
				t.Errorf("a spreadsheet would convert %q", cell)
			}
		}
	}
}
