package deckfile_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/engine/cards"
)

// workbookOf makes a workbook whose sheets are all one part.
func workbookOf(sheets int, rows, shared, styles string) string {
	var list string
	for i := range sheets {
		list += fmt.Sprintf(`<sheet name="s%d" sheetId="%d" r:id="a"/>`, i, i+1)
	}
	const main, office = ` xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"`, "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	const rels = `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="a" Type="` + office + `/%s" Target="%s"/></Relationships>`
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, part := range [][2]string{
		{"_rels/.rels", fmt.Sprintf(rels, "officeDocument", "xl/workbook.xml")},
		{"xl/_rels/workbook.xml.rels", fmt.Sprintf(rels, "worksheet", "worksheets/sheet1.xml")},
		{"xl/workbook.xml", `<workbook` + main + ` xmlns:r="` + office + `"><sheets>` + list + `</sheets></workbook>`},
		{"xl/worksheets/sheet1.xml", `<worksheet` + main + `><sheetData>` + rows + `</sheetData></worksheet>`},
		{"xl/sharedStrings.xml", `<sst` + main + `>` + shared + `</sst>`},
		{"xl/styles.xml", `<styleSheet` + main + `><cellXfs>` + styles + `</cellXfs></styleSheet>`},
	} {
		must(must(archive.Create(part[0])).Write([]byte(part[1])))
	}
	must(0, archive.Close())
	return file.String()
}

func TestASmallFileThatHoldsTooMuchIsRefusedByItsLimit(t *testing.T) {
	n, p := strings.Repeat, english()
	uses := "<row>" + n(`<c t="s"><v>0</v></c>`, 1000) + "</row>"
	for name, c := range map[string]struct{ file, want string }{
		"a shared text":   {workbookOf(1, uses, "<si><t>"+n("a", 30_000)+"</t></si>", ""), "1 MB"},
		"empty runs":      {workbookOf(1, uses, "<si>"+n("<r/>", 7000)+"</si>", ""), "1 MB"},
		"a long cell":     {workbookOf(1, uses, "<si><t>"+n("a", 40_000)+"</t></si>", ""), "32 KB"},
		"styles":          {workbookOf(1, "", "", n("<xf/>", 250_000)), "250000 cells, styles"},
		"one part, often": {workbookOf(20, "<row>"+n("<c/>", 50_000)+"</row>", "", ""), "50000 cells, styles"},
		"sheets":          {workbookOf(21, "", "", ""), "20 sheets"},
		"far cells":       {workbookOf(20, n(`<row><c r="XFD1"><f/></c></row>`, 10), "", ""), "1 MB"},
		"columns":         {"id,force" + n(",a", 2000) + "\nscan,1", "1024 columns"},
	} {
		_, err := readCards([]byte(c.file), cards.Builtin())
		if got := deckfile.Explain(p, err); !strings.Contains(got, c.want) {
			t.Errorf("%s: %q, want %q", name, got, c.want)
		}
	}
}

func TestAWorkbookOf500FullRowsIsWithinTheLimits(t *testing.T) {
	row := func(first int) string {
		return fmt.Sprintf(`<row><c t="s"><v>%d</v></c><c t="s"><v>%d</v></c>`, first, first+1)
	}
	rows := row(0) + "</row>" + strings.Repeat(row(2)+strings.Repeat(`<c s="0" cm="0" t="s"><v>4</v></c>`, 28)+"</row>", 500)
	shared := "<si><t>id</t></si><si><t>force</t></si><si><t>scan</t></si><si><t>1</t></si><si><t> </t></si>"
	if card, _ := read(t, workbookOf(1, rows, shared, ""), cards.Builtin()).Card("scan"); card.Cost.Max != 1 {
		t.Errorf("Scan costs %v", card.Cost)
	}
}
