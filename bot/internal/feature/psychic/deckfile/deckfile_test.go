package deckfile_test

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func english() text.Printer { return must(text.Load()).For(text.English) }

func read(t *testing.T, file string, base *cards.Set) *cards.Set {
	t.Helper()
	set, err := readCards([]byte(file), base)
	if err != nil {
		t.Fatal(text.Bare(deckfile.Explain(english(), err)), err)
	}
	return set
}

func same(t *testing.T, want, got *cards.Set) {
	t.Helper()
	if diff := cmp.Diff(want.Contents(), got.Contents()); diff != "" {
		t.Error(diff)
	}
}

func preview(was, now *cards.Set) string {
	return text.Bare(strings.Join(deckfile.Changes(english(), was, now), "\n"))
}

func fixture(path string) string { return string(must(os.ReadFile(path))) }

func TestOurOwnFilesChangeNothing(t *testing.T) {
	t.Parallel()
	base := cards.Builtin()
	for name, file := range map[string]string{
		"built in":         fixture("../../../../../engine/cards/cards.csv"),
		"export":           string(deckfile.Write(base)),
		"LibreOffice CSV":  fixture("testdata/libreoffice.csv"),
		"LibreOffice xlsx": fixture("testdata/libreoffice.xlsx"),
	} {
		t.Run(name, func(t *testing.T) { same(t, base, read(t, file, base)) })
	}
}

func TestNoneIsATargetAndOnlyUnknownClearsOne(t *testing.T) {
	t.Parallel()
	set := read(t, "nom;cible\nSmite;ennemi\nVortex;aucune\nScan;inconnue\nGuide;\nDoom;au choix\n", cards.Builtin())
	for id, want := range map[cards.ID]cards.Target{
		"smite": cards.TargetEnemy, "vortex": cards.TargetNone, "scan": "", "guide": cards.TargetFriend, "doom": cards.TargetAny,
	} {
		if card, _ := set.Card(id); card.Target != want {
			t.Errorf("%s has the target %q, want %q", id, card.Target, want)
		}
	}
	same(t, set, read(t, string(deckfile.Write(set)), cards.Builtin()))
	if got := preview(cards.Builtin(), set); !strings.Contains(got, "an enemy") || strings.Contains(got, text.Missing) {
		t.Errorf("the preview is:\n%s", got)
	}
	_, err := readCards([]byte("name,target\nSmite,tank\n"), set)
	if err == nil || !strings.Contains(deckfile.Explain(english(), err), "is not a target") {
		t.Errorf("a bad target gave %v", err)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const french = "Durée;Portée;Coût;Nom\r\nreste en jeu;45 cm;1–3;Téléportation\r\n"
	encode := func(e encoding.Encoding) string { return must(e.NewEncoder().String(french)) }
	for name, file := range map[string]string{
		"clean":        "id,force,range,duration\nteleportation,1 to 3,18,stays\n",
		"French":       french,
		"BOM":          deckfile.BOM + french,
		"Windows-1252": encode(charmap.Windows1252),
		"UTF-16 LE":    encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 BE":    encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"sep":          "sep=;\n" + french,
		"title":        "Cartes, 2e édition;;;\n\n;;;\n" + french + ";;;\n",
		"tabs":         "NAME \t Cost\tRange\tLasts\tnotes\r teleportation\t1 - 3\t18\"\tSTAYS\tcheck\r",
		"padded":       "name , force , range (cm), duration\n \"Teleportation\" , \"1 à 3\" , 45 , stays\n",
		"full width":   "ｎａｍｅ,force,range,duration,discipline\nＴｅｌｅｐｏｒｔａｔｉｏｎ,１－３,１８,ｓｔａｙｓ,ｌｉｂｒａｒｉａｎ\n",
		"twice":        "name,force,range,duration\nTeleportation,1-3,18\nTeleportation,1 to 3,45cm,stays\n",
	} {
		t.Run(name, func(t *testing.T) {
			set := read(t, file, cards.Builtin())
			got, _ := set.Card("teleportation")
			if got.Cost != (cards.Cost{Min: 1, Max: 3}) || got.Range != 18 || got.Duration != cards.Stays ||
				!got.DurationConfirmed || got.Name.English != "Teleportation" || len(set.Contents().Cards) != 60 {
				t.Errorf("got %+v", got)
			}
		})
	}
}

const club = `kind,discipline,name,force,secondary,only,god
type,Necron,Cryptek,,"Adeptus, Archiviste",,
,Necron,Time Slip,2,,cryptek,
discipline,,Malal,,,,yes
,malal,Spite,,,,
`

func TestChanges(t *testing.T) {
	t.Parallel()
	for file, want := range map[string]string{
		"id,duration,duration_confirmed\nsmite,instant,no":  "",
		"id,duration,duration_confirmed\nsmite,instant":     "",
		"id,duration,duration_confirmed\nsmite,instant,yes": "Smite: duration confirmed (instant)",
		"id,duration\nsmite,instant":                        "Smite: duration confirmed (instant)",
		"id,force,range\nscan,,20 cm":                       "Scan: range 36\" → 8\"",
		"id,force,hint\nsmite,unknown,none":                 "Smite: text “calls for a Leadership test” → none",
		"id,force\nscan,inconnu":                            "Scan: Force 1 → unknown",
		"nom,coût\nTéléportation,2":                         "Teleportation: Force unknown → 2",
		"id,nom\nlightning-arc,Arc Électrique":              "Lightning Arc: French name Arc Electrique → Arc Électrique",
		"id,name\nsmite,Zap":                                "Smite: name Smite → Zap",
		"name,force\nCOUP D’BOULE,1-2":                      "'Eadbutt: Force unknown → 1–2",
		"name,force\neadbutt,2":                             "'Eadbutt: name confirmed ('Eadbutt); Force unknown → 2",
		"kind,id,secondary\ntype,warlock,adeptus":           "Psyker type Warlock: secondary decks none → adeptus",
		"discipline,name,force\nork,Da Krunch,1\nork,Sqish": "New card in Ork: Sqish\nDa Krunch: Force unknown → 1",
		club: "New card in Necron: Time Slip; Force 2; only for cryptek\nNew card in Malal: Spite\n" +
			"New discipline: Malal; god yes\nNew discipline: Necron\n" +
			"New psyker type: Cryptek; discipline necron; secondary decks adeptus librarian",
	} {
		base := cards.Builtin()
		set := read(t, file, base)
		if got := preview(base, set); got != want {
			t.Errorf("%s\n got %q\nwant %q", file, got, want)
		}
		same(t, set, read(t, file, set))
		same(t, set, read(t, string(deckfile.Write(set)), base))
	}
}

func TestAStrayQuoteInANoteLosesNoRow(t *testing.T) {
	t.Parallel()
	const file = "name,force,notes\nSmite,2,%s\nVortex,3,\n"
	for _, note := range []string{`"Smite" is on page 4`, `"unclosed`} {
		_, err := readCards(fmt.Appendf(nil, file, note), cards.Builtin())
		if said := deckfile.Explain(english(), err); !strings.Contains(said, "Row 2") || !strings.Contains(said, "quote") {
			t.Errorf("%s: %q", note, said)
		}
	}
	for _, note := range []string{`reaches 18"`, "\"two,\nlines\""} {
		if got := preview(cards.Builtin(), read(t, fmt.Sprintf(file, note), cards.Builtin())); !strings.Contains(got, "Vortex") {
			t.Errorf("%s: %q", note, got)
		}
	}
}

func TestResetListsWhatGoes(t *testing.T) {
	t.Parallel()
	if got := preview(read(t, club, cards.Builtin()), cards.Builtin()); !strings.Contains(got, "Card removed: Spite") {
		t.Error(got)
	}
}

func TestEditedDurationIsConfirmedDespiteTheNoBesideIt(t *testing.T) {
	t.Parallel()
	const file = "id,duration,duration_confirmed\nsmite,stays,no"
	if card, _ := read(t, file, read(t, file, cards.Builtin())).Card("smite"); !card.DurationConfirmed {
		t.Errorf("got %+v", card)
	}
}

func TestExportHoldsNoFormula(t *testing.T) {
	t.Parallel()
	for _, hint := range []string{"=1+1", "+2 to saves", "-1", "@home", "a; =1+1", "1-3", "'Ere", `say, "hi" now`} {
		set := must(deckfile.Edit(cards.Builtin(), "smite", map[string]string{"hint": hint, "name": hint}))
		if card, _ := set.Card("smite"); card.Hint != hint {
			t.Errorf("stored %q for %q", card.Hint, hint)
		}
		file := deckfile.Write(set)
		for _, cell := range must(csv.NewReader(bytes.NewReader(file)).ReadAll())[1] {
			for part := range strings.SplitSeq(cell, ";") {
				if strings.IndexAny(strings.TrimSpace(part), "=+-@") == 0 {
					t.Errorf("live formula %q", cell)
				}
			}
		}
		same(t, set, read(t, string(file), cards.Builtin()))
	}
}

func TestEditRefusals(t *testing.T) {
	t.Parallel()
	p := english()
	for _, c := range []struct{ card, column, cell, want string }{
		{"smite", "force", "9", "In “force”: “9” is not a cost"},
		{"smite", "name", "quickening", "is taken"},
		{"smite", "id", "doom", "do not know the column"},
		{"smote", "force", "1", "no card “smote”"},
	} {
		_, err := deckfile.Edit(cards.Builtin(), cards.ID(c.card), map[string]string{c.column: c.cell})
		if got := text.Bare(deckfile.Explain(p, err)); !strings.Contains(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
	if got := deckfile.Explain(p, errors.New("disk full")); got != "" {
		t.Errorf("explained another package's error as %q", got)
	}
}

func FuzzRead(f *testing.F) {
	base, p := cards.Builtin(), english()
	for _, seed := range []string{club, fixture("testdata/effects.csv"), "sep=;\nnom;coût\nScan;03-janv", "id\thint\nscan\t''=1;+2", "\xff\xfei\x00", fixture("testdata/dated.xlsx")} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		set, err := readCards(data, base)
		if err != nil {
			if why := deckfile.Explain(p, err); why == "" || strings.Contains(text.Redacted(why), text.Missing) {
				t.Fatalf("%v is explained as %q", err, why)
			}
			return
		}
		same(t, set, read(t, string(deckfile.Write(set)), set))
	})
}
