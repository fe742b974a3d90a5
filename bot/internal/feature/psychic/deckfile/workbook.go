package deckfile

import (
	"archive/zip"
	"bytes"

	"github.com/xuri/excelize/v2"
)

// maxUnzipped is many times what 500 cards take.
const maxUnzipped = 8 << 20

// readWorkbook reads the one visible sheet that has a header.
func readWorkbook(data []byte) (found []line, err error) {
	defer func() {
		// excelize trusts the indexes inside a workbook.
		if recover() != nil {
			found, err = nil, &fault{cause: "deckfile.format"}
		}
	}()
	if unzipsTooBig(data) {
		return nil, &fault{cause: "deckfile.too-big"}
	}
	// Raw values, because a date can be formatted to look just like a cost.
	book, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{RawCellValue: true, UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return nil, &fault{cause: "deckfile.format"}
	}
	defer func() { _ = book.Close() }() // nothing was written
	const maxSheets = 20
	sheets := book.GetSheetList()
	switch {
	case len(sheets) == 0:
		return nil, &fault{cause: "deckfile.format"}
	case len(sheets) > maxSheets:
		return nil, &fault{cause: "deckfile.sheets", value: sheets[maxSheets]}
	}
	for _, sheet := range sheets {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		lines, err := readSheet(book, sheet)
		if err != nil {
			return nil, err
		}
		if lines = fromHeader(lines); lines != nil && found != nil {
			return nil, &fault{cause: "deckfile.sheets", value: sheet}
		} else if lines != nil {
			found = lines
		}
	}
	if found == nil {
		return nil, &fault{cause: "deckfile.no-header"}
	}
	return found, nil
}

// unzipsTooBig trusts the stated sizes, since package zip reads no further.
func unzipsTooBig(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return false
	}
	var total uint64
	for _, f := range archive.File {
		total += min(f.UncompressedSize64, maxUnzipped+1)
	}
	return total > maxUnzipped
}

func readSheet(book *excelize.File, sheet string) ([]line, error) {
	rows, err := book.Rows(sheet)
	if err != nil {
		return nil, &fault{cause: "deckfile.format"}
	}
	defer func() { _ = rows.Close() }() // nothing was written
	var lines []line
	size := 0 // cells can share one long string
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil || number > excelize.TotalRows {
			return nil, &fault{cause: "deckfile.format"}
		}
		for _, cell := range cells {
			size += len(cell) + 1
		}
		if size > MaxSize {
			return nil, &fault{cause: "deckfile.too-big"}
		}
		if !blank(cells) {
			lines = append(lines, line{number: number, cells: cells})
		}
	}
	if rows.Error() != nil {
		return nil, &fault{cause: "deckfile.format"}
	}
	return lines, nil
}
