package deckfile

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
)

// Limits on a workbook, each at least twice what 500 cards take. excelize has none
// but the first, and builds all that a file describes.
const (
	maxUnzipped = 8 << 20
	maxSheets   = 20
	// maxMarks counts tags and attributes. maxMarksRead counts the largest part's once
	// for each sheet, since all the sheets can be that one part.
	maxMarks, maxMarksRead = 250_000, 1_000_000
	// maxCell is the bytes of XML in one cell, and maxShared those of the shared texts,
	// counted at every cell that shows one.
	maxCell, maxShared = 32 << 10, 2 << 20
)

// workbookSize is what reading a workbook would cost.
type workbookSize struct {
	sheets int
	// These go by the index of a shared text.
	sharedSize, sharedMarks, sharedUses map[int]int64
}

// checkWorkbook goes by what the parts hold, since a workbook can give them any names.
func checkWorkbook(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return &fault{cause: "deckfile.format"}
	}
	size := workbookSize{sharedSize: map[int]int64{}, sharedMarks: map[int]int64{}, sharedUses: map[int]int64{}}
	var unzipped uint64
	var marks, largest int
	for _, f := range archive.File {
		// Package zip reads no further than the stated size.
		if unzipped += min(f.UncompressedSize64, maxUnzipped+1); unzipped > maxUnzipped {
			return &fault{cause: "deckfile.too-big"}
		}
		part, err := unzip(f)
		if err != nil {
			return &fault{cause: "deckfile.format"}
		}
		n := marksIn(part)
		if marks, largest = marks+n, max(largest, n); marks > maxMarks {
			return &fault{cause: "deckfile.too-intricate", other: maxMarks}
		}
		if err := size.add(part); err != nil {
			return err
		}
	}
	var shared, sharedMarks int64
	for i, uses := range size.sharedUses {
		shared, sharedMarks = shared+uses*size.sharedSize[i], sharedMarks+uses*size.sharedMarks[i]
	}
	if shared > maxShared {
		return &fault{cause: "deckfile.too-big"}
	}
	if (largest+int(sharedMarks))*size.sheets > maxMarksRead {
		return &fault{cause: "deckfile.too-intricate", other: maxMarksRead / size.sheets}
	}
	return nil
}

// marksIn counts tags and attributes, and what is as slow to read: escapes such as
// _x000D_, and every 64 bytes.
func marksIn(part []byte) int {
	return bytes.Count(part, []byte("<")) + bytes.Count(part, []byte("=")) + bytes.Count(part, []byte("_x")) + len(part)/64
}

func unzip(f *zip.File) ([]byte, error) {
	r, err := f.Open()
	if err != nil {
		return nil, err
	}
	part, err := io.ReadAll(r)
	return part, errors.Join(err, r.Close())
}

// add measures one part, as far as it is XML.
func (s *workbookSize) add(part []byte) error {
	d, foreign := xml.NewDecoder(bytes.NewReader(part)), false
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { foreign = true; return r, nil }
	type element struct {
		name   string
		from   int64
		shared bool // it is, or is in, a cell that shows a shared text
		value  []byte
	}
	open, texts := []element{{}}, 0
	for {
		token, err := d.Token()
		if err != nil && foreign && !errors.Is(err, io.EOF) { // excelize would read on, unmeasured
			return &fault{cause: "deckfile.format"}
		} else if err != nil {
			token = xml.EndElement{} // what is left open may be read too
		}
		last := &open[len(open)-1]
		switch t := token.(type) {
		case xml.StartElement:
			shared := last.shared || slices.ContainsFunc(t.Attr, func(a xml.Attr) bool { return a.Name.Local == "t" && a.Value == "s" })
			open = append(open, element{name: t.Name.Local, from: d.InputOffset(), shared: shared})
			if t.Name.Local == "sheet" {
				if s.sheets++; s.sheets > maxSheets {
					return &fault{cause: "deckfile.too-many-sheets", other: maxSheets}
				}
			}
		case xml.CharData:
			if last.name == "v" {
				last.value = append(last.value, t...)
			}
		case xml.EndElement:
			if len(open) == 1 {
				return nil
			}
			switch length := d.InputOffset() - last.from; {
			case (last.name == "si" || last.name == "c") && length > maxCell:
				return &fault{cause: "deckfile.cell-too-long", other: maxCell >> 10}
			case last.name == "si" && len(open) == 3: // under the root
				s.sharedSize[texts] = max(s.sharedSize[texts], length)
				s.sharedMarks[texts] = max(s.sharedMarks[texts], int64(marksIn(part[last.from:d.InputOffset()])))
				texts++
			case last.name == "v" && last.shared:
				i, _ := strconv.Atoi(strings.TrimSpace(string(last.value))) // as excelize reads it
				s.sharedUses[i]++
			}
			open = open[:len(open)-1]
		}
	}
}
