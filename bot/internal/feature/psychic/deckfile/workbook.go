package deckfile

import (
	"bytes"

	"github.com/xuri/excelize/v2"
)

// readWorkbook reads the one visible sheet that has a header.
func readWorkbook(data []byte) (found []line, err error) {
	defer func() {
		// excelize trusts the indexes inside a workbook.
		if recover() != nil {
			found, err = nil, &fault{cause: "deckfile.format"}
		}
	}()
	if err := checkWorkbook(data); err != nil {
		return nil, err
	}
	// Raw values, because a date can be formatted to look just like a cost.
	book, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{RawCellValue: true, UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil {
		return nil, &fault{cause: "deckfile.format"}
	}
	defer func() { _ = book.Close() }() // nothing was written
	sheets := book.GetSheetList()
	if len(sheets) == 0 {
		return nil, &fault{cause: "deckfile.format"}
	}
	reader := sheetReader{book: book}
	for _, sheet := range sheets {
		if visible, _ := book.GetSheetVisible(sheet); !visible {
			continue
		}
		lines, err := reader.read(sheet)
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

// maxRows counts the empty rows too, of all the sheets.
const maxRows = 4 * excelize.TotalRows

// sheetReader counts what all the sheets hold, since one far cell or row implies
// all those before it.
type sheetReader struct {
	book       *excelize.File
	size, rows int
}

func (r *sheetReader) read(sheet string) ([]line, error) {
	rows, err := r.book.Rows(sheet)
	if err != nil {
		return nil, &fault{cause: "deckfile.format"}
	}
	defer func() { _ = rows.Close() }() // nothing was written
	var lines []line
	for number := 1; rows.Next(); number++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil || number > excelize.TotalRows {
			return nil, &fault{cause: "deckfile.format"}
		}
		for _, cell := range cells {
			r.size += len(cell) + 1
		}
		if r.rows++; r.rows > maxRows {
			return nil, &fault{cause: "deckfile.too-many-rows", other: maxLines}
		}
		if r.size > MaxSize {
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
