package deckfile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

func zipOf(size int) string {
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	must(must(w.Create("xl/sharedStrings.xml")).Write(make([]byte, size)))
	must(0, w.Close())
	return out.String()
}

func newCards(n int) string {
	var file strings.Builder
	file.WriteString("discipline,name\n")
	for i := range n {
		fmt.Fprintf(&file, "ork,Zap %d\n", i)
	}
	return file.String()
}

func TestRefusals(t *testing.T) {
	t.Parallel()
	refusals := map[string]string{
		"":                                      "no header row",
		"name,force\n":                          "nothing under its header",
		"\xD0\xCF\x11\xE0":                      "Save it as CSV or .xlsx",
		zipOf(10):                               "Save it as CSV or .xlsx",
		zipOf(9 << 20):                          "too big",
		strings.Repeat("a", deckfile.MaxSize+1): "too big",
		newCards(441):                           "Row 442, column “name”: “Zap 440” is one card too many",
		fixture("testdata/dated.xlsx"):          "Row 3, column “force”: “46025” is a date",

		"\"A\ntitle\"\n\nname,Cost\n\nScan,7":                       "Row 5, column “Cost”: “7” is not a cost",
		"name,force\nScan,3-1":                                      "not a cost",
		"name,force\nScan,1\nScan,2":                                "Row 3, column “force”: “2” disagrees with row 2",
		"name,force\nSmote,1":                                       "No card is called “Smote”",
		"id,force\nsmote,1":                                         "Nothing has the id “smote”",
		"name,force\n,1":                                            "a name or an id",
		"name,force,rnage\nScan,1,2":                                "do not know the column “rnage”",
		"name,force,cost\nScan,1,2":                                 "repeats an earlier column",
		"name,hint\nScan,a, b":                                      "has no heading",
		"name,hint\nScan,\"a\nDoom,b":                               "line break",
		"name,hint\nScan,#NAME?":                                    "formula",
		"name,hint\nScan," + strings.Repeat("é", 201):               "limit is 200",
		"id,name\nscan," + strings.Repeat("é", 41):                  "limit is 40",
		"name,range\nScan,46 cm":                                    "The nearest is 18 in",
		"name,range\nScan,0":                                        "not a range",
		"name,duration\nScan,soon":                                  "not a duration",
		"name,moves\nScan,maybe":                                    "not yes or no",
		"name,only\nScan,Wizard":                                    "not a psyker type",
		"name,god\nScan,yes":                                        "no meaning",
		"name,discipline\nScan,ork\nScan,":                          "More than one card",
		"kind,name\ndiscipline,Necron":                              "Row 2: The discipline “Necron” would have no cards",
		"kind,name\ntype,Cryptek":                                   "no primary deck",
		"kind,id,secondary\ntype,warlock,eldar":                     "same deck twice",
		"kind,id,secondary\ntype,warlock,necron":                    "does not exist",
		"kind,id,secondary\ntype,daemon,nurgle":                     "two gods",
		"kind,id,god\ndiscipline,adeptus,yes":                       "Row 2, column “god”: “yes” would change",
		"kind,id,secondary\ntype,warlock,ork squat tyranid adeptus": "at most 4 decks",
	}
	for _, date := range []string{"03-Jan", "Jan-03", "01-mars", "1-févr.", "1/3", "01/03/2026", "2026-01-03", "01.03.26", "01-03", "46025"} {
		refusals["name,force\nScan,"+date] = "Row 2, column “force”: “" + date + "” is a date"
	}
	p, base := english(), cards.Builtin()
	for file, want := range refusals {
		set, err := readCards([]byte(file), base)
		if got := text.Bare(deckfile.Explain(p, err)); set != nil || !strings.Contains(got, want) {
			t.Errorf("%.60q\n got %q\nwant %q", file, got, want)
		}
	}
	same(t, cards.Builtin(), base)
	read(t, newCards(440), base)
}
