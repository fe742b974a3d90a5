package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"runtime/debug"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"warpdealer/bot"
	"warpdealer/engine/table"
)

var errNotReplayed = errors.New("the game was not replayed, so its plays are unchecked")

type verifyCommand struct {
	File string `arg:"" help:"The record that the dealer posted, such as game-7.json."`
}

func (c verifyCommand) Run(p process) error {
	// By default the heap would grow to twice a large file.
	const gcPercent = 20
	defer debug.SetGCPercent(debug.SetGCPercent(gcPercent))
	data, err := readRecord(c.File)
	if err != nil {
		return err
	}
	report, replayed, err := bot.CheckRecord(data)
	if err != nil {
		return fmt.Errorf("%s does not verify: %w", c.File, err)
	}
	if _, err = io.WriteString(p.stdout, report); err == nil && !replayed {
		return fmt.Errorf("%s: %w", c.File, errNotReplayed)
	}
	return err
}

// maxPiped bounds a record that has to be held as it came, too.
const maxPiped = 32 << 20

// readRecord takes a record gzipped, or as an editor may have saved it. It measures
// the record first, so that it holds nothing of one that is too large.
func readRecord(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written
	var stored io.ReaderAt = file
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() { // a pipe can be read only once
		piped, err := io.ReadAll(io.LimitReader(file, maxPiped+1))
		if err != nil {
			return nil, err
		} else if len(piped) > maxPiped {
			return nil, fmt.Errorf("%s is over the limit of %d MB for a pipe: save it as a file", path, maxPiped>>20)
		}
		stored = bytes.NewReader(piped)
	}
	size, err := io.Copy(io.Discard, unpacked(stored))
	if size > table.MaxRecordSize {
		return nil, fmt.Errorf("%s is over the limit of %d MB, unpacked", path, table.MaxRecordSize>>20)
	}
	var data []byte
	if err == nil {
		data = make([]byte, size)
		_, err = io.ReadFull(unpacked(stored), data)
	}
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	return data, nil
}

// unpacked reads a stored record from its start, to one byte past the limit.
func unpacked(stored io.ReaderAt) io.Reader {
	const most = table.MaxRecordSize + 1
	var r io.Reader = io.NewSectionReader(stored, 0, math.MaxInt64)
	if unzipped, err := gzip.NewReader(io.NewSectionReader(stored, 0, most)); err == nil {
		r = unzipped
	}
	return io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), most)
}
