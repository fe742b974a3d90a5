package armylist

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// MaxSize is the largest file that Read takes, in bytes.
	MaxSize     = 5 << 20
	maxUnpacked = 20 << 20
	// maxParts bounds the tags, attributes and values, each of which takes far more memory
	// than file. A real list of 1,300 points has about 4,500.
	maxParts      = 100_000
	maxPart       = 256 << 10
	maxSelections = 10_000
	maxDepth      = 32
)

// ErrTooBig is the error for a file of more than MaxSize.
var ErrTooBig error = fault{cause: "armylist.too-big", limit: MaxSize >> 20}

var (
	errTooDeep = fault{cause: "armylist.too-deep", limit: maxDepth}
	errTooLong = fault{cause: "armylist.too-long"}
)

func decode(data []byte) (doc document, err error) {
	if len(data) > MaxSize {
		return doc, ErrTooBig
	}
	if bytes.HasPrefix(data, []byte("PK")) {
		data, err = unpack(data)
	} else {
		data, err = readText(bytes.NewReader(data), len(data))
	}
	start := bytes.TrimSpace(data)
	switch {
	case err != nil:
		return doc, err
	case len(start) == 0, start[0] != '<' && start[0] != '{':
		return doc, fault{cause: "armylist.no-list"}
	case !utf8.Valid(data):
		return doc, fault{cause: "armylist.encoding"}
	case parts(data) > maxParts:
		return doc, errTooLong
	case start[0] == '<':
		return decodeXML(data)
	}
	return decodeJSON(data)
}

// readText gives UTF-8. Room is made once, for UTF-16 that grows by half.
func readText(r io.Reader, size int) ([]byte, error) {
	text := bytes.NewBuffer(make([]byte, 0, size+size/2+bytes.MinRead))
	_, err := text.ReadFrom(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	return text.Bytes(), err
}

func parts(data []byte) (n int) {
	for _, mark := range []byte("<={,") {
		n += bytes.Count(data, []byte{mark})
	}
	return n
}

// unpack takes the one list in a zip.
func unpack(data []byte) ([]byte, error) {
	broken := fault{cause: "armylist.bad-zip"}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, broken
	}
	files := archive.File
	if len(files) > 1 {
		files = slices.DeleteFunc(files, func(f *zip.File) bool {
			ext := strings.ToLower(path.Ext(f.Name))
			return ext != ".ros" && ext != ".json" || strings.HasPrefix(f.Name, "__MACOSX/")
		})
	}
	switch {
	case len(files) == 0:
		return nil, fault{cause: "armylist.no-list"}
	case len(files) > 1:
		return nil, fault{cause: "armylist.several", limit: len(files)}
	case files[0].UncompressedSize64 > maxUnpacked:
		return nil, fault{cause: "armylist.too-big-unpacked", limit: maxUnpacked >> 20}
	}
	file, err := files[0].Open()
	if err != nil {
		return nil, broken
	}
	// The reader fails as soon as it passes the size that the zip declares.
	data, err = readText(file, int(files[0].UncompressedSize64))
	if errors.Join(err, file.Close()) != nil {
		return nil, broken
	}
	return data, nil
}

func decodeXML(data []byte) (document, error) {
	// The decoder holds a whole tag or text, and copies it as it grows.
	for part := range bytes.SplitSeq(data, []byte("<")) {
		if len(part) > maxPart {
			return document{}, errTooLong
		}
	}
	var root struct {
		XMLName xml.Name
		document
	}
	d := xml.NewDecoder(bytes.NewReader(data))
	// The text is UTF-8 by now, whatever its first line says.
	d.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	err := d.Decode(&root)
	line, _ := d.InputPos()
	switch name := root.XMLName.Local; {
	case name == "catalogue", name == "gameSystem":
		return document{}, fault{cause: "armylist.catalogue"}
	case name != "roster" && name != "":
		return document{}, fault{cause: "armylist.no-list"}
	case err != nil:
		return document{}, damaged(err, line)
	}
	if rest := data[d.InputOffset():]; bytes.Contains(rest, []byte("<roster")) {
		return document{}, fault{cause: "armylist.several", limit: 1 + bytes.Count(rest, []byte("<roster"))}
	}
	return root.document, nil
}

func decodeJSON(data []byte) (document, error) {
	var root struct{ Roster document }
	err := json.Unmarshal(data, &root)
	if err == nil {
		return root.Roster, nil
	}
	var offset int64
	if e, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = e.Offset
	} else if e, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = e.Offset
	}
	return document{}, damaged(err, 1+bytes.Count(data[:min(int(offset), len(data))], []byte("\n")))
}

func damaged(err error, line int) error {
	// Neither decoder has a type for this error.
	if strings.Contains(err.Error(), "exceeded max depth") {
		return errTooDeep
	}
	return fault{cause: "armylist.damaged", limit: line}
}
