package photo

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// The limits of a whole zip. Pictures hardly compress, so an honest one is far below the first.
const (
	maxZipBytes  = 3 * MaxBytes
	maxZipPixels = 5 * MaxPixels
	maxPath      = 1024
)

type entry struct {
	*zip.File
	base, order string
}

func isZip(data []byte) bool {
	return bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06"))
}

// unzip checks every file before it decodes the first. It unpacks each twice, so as to hold only one.
func (c *Cutter) unzip(ctx context.Context, data []byte) ([]Card, error) {
	entries, err := list(data)
	if err != nil {
		return nil, err
	}
	var pixels int64
	for _, e := range entries {
		f, err := e.unpack()
		if err != nil {
			return nil, e.named(err)
		}
		if pixels += f.pixels; pixels > maxZipPixels {
			return nil, Refusal{Reason: TooManyPixels}
		}
	}
	var cards []Card
	for _, e := range entries {
		f, err := e.unpack()
		if err != nil {
			return nil, e.named(err)
		}
		one, err := c.cut(ctx, f, oneCard)
		if err != nil {
			return nil, e.named(err)
		}
		cards = append(cards, Card{one[0].JPEG, e.base})
	}
	return cards, nil
}

// list returns the files that count, in order, if the sizes that they claim are within the limits.
func list(data []byte) ([]entry, error) {
	r, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written to disk
		return nil, Refusal{Reason: Damaged}
	}
	var entries []entry
	var total uint64
	for _, f := range r.File {
		if len(f.Name) > maxPath {
			return nil, Refusal{Reason: Damaged}
		}
		name := entryPath(f.Name)
		if ignored(name) {
			continue
		}
		entries = append(entries, entry{f, path.Base(name), naturalOrder(name)})
		switch total += f.UncompressedSize64; {
		case f.UncompressedSize64 > MaxBytes:
			return nil, Refusal{TooManyBytes, path.Base(name)}
		case total > maxZipBytes:
			return nil, Refusal{Reason: TooManyBytes}
		case len(entries) > MaxFiles:
			return nil, Refusal{Reason: TooManyFiles}
		}
	}
	if len(entries) == 0 {
		return nil, Refusal{Reason: NoCards}
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return strings.Compare(a.order, b.order) })
	return entries, nil
}

// entryPath undoes Windows's code page and backslashes, and macOS's separate accents.
func entryPath(name string) string {
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage850.NewDecoder().String(name) // every byte has a letter
	}
	return norm.NFC.String(strings.ReplaceAll(name, `\`, "/"))
}

// ignored reports a folder, or a file that an operating system adds.
func ignored(name string) bool {
	base := strings.ToLower(path.Base(name))
	return strings.HasSuffix(name, "/") || strings.Contains("/"+name, "/__MACOSX/") ||
		strings.HasPrefix(base, ".") || base == "thumbs.db" || base == "desktop.ini"
}

var digits = regexp.MustCompile(`[0-9]+`)

// naturalOrder returns a key by which "card 2" comes before "Card 10".
func naturalOrder(name string) string {
	stem := strings.ToLower(strings.TrimSuffix(name, path.Ext(name)))
	return digits.ReplaceAllStringFunc(stem, func(n string) string { return strings.Repeat("0", max(0, 20-len(n))) + n })
}

// unpack reads no more than the size that the entry claims.
func (e entry) unpack() (file, error) {
	const encrypted = 1
	r, err := e.Open()
	if e.Flags&encrypted != 0 || errors.Is(err, zip.ErrAlgorithm) {
		return file{}, Refusal{Reason: UnknownFormat}
	}
	if err != nil {
		return file{}, Refusal{Reason: Damaged}
	}
	defer r.Close()
	data := bytes.NewBuffer(make([]byte, 0, e.UncompressedSize64+bytes.MinRead))
	if _, err := io.Copy(data, r); err != nil {
		return file{}, Refusal{Reason: Damaged}
	}
	return inspect(data.Bytes())
}

// named puts the entry's name on a Refusal.
func (e entry) named(err error) error {
	if r, ok := errors.AsType[Refusal](err); ok {
		return Refusal{r.Reason, e.base}
	}
	return err
}
