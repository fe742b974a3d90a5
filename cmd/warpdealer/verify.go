package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"warpdealer/bot"
)

// maxRecordSize is far more than 10,000 actions take.
const maxRecordSize = 256 << 20

type verifyCommand struct {
	File string `arg:"" help:"The record that the dealer posted, such as game-7.json."`
}

func (c verifyCommand) Run(p process) error {
	data, err := readRecord(c.File)
	if err != nil {
		return err
	}
	report, err := bot.Verify(data)
	if err != nil {
		return fmt.Errorf("%s does not verify: %w", c.File, err)
	}
	_, err = io.WriteString(p.stdout, report)
	return err
}

// readRecord takes a record gzipped, or as an editor may have saved it.
func readRecord(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var r io.Reader = bytes.NewReader(data)
	if unzipped, err := gzip.NewReader(bytes.NewReader(data)); err == nil {
		r = unzipped
	}
	data, err = io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), maxRecordSize))
	if err != nil {
		return nil, fmt.Errorf("read %s: %w", path, err)
	}
	return data, nil
}
