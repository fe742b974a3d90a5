package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"warpdealer/engine/table"
)

// longEntry is the size past which an entry is stored gzipped. The opening
// entry lists every card, and would be most of a new game's size.
const longEntry = 4096

// gzipMagic starts a gzipped entry, and never JSON.
const gzipMagic = "\x1f\x8b"

// Entry loads one entry of an open game's log.
func (tx *Tx) Entry(g *Game, seq table.Seq) (table.Entry, error) {
	codec, err := tx.codec(g)
	if err != nil {
		return table.Entry{}, err
	}
	data := tx.read(bucketLog, g.ID.key(uint64(seq)))
	if data == nil {
		return table.Entry{}, fmt.Errorf("entry %d of game %d: %w", seq, g.ID, ErrNotFound)
	}
	return decodeEntry(codec, data)
}

func decodeEntry(codec *table.Codec, stored []byte) (table.Entry, error) {
	data, err := entryJSON(stored)
	if err != nil {
		return table.Entry{}, err
	}
	return codec.DecodeEntry(data)
}

// maxEntry is many times an entry that lists 500 cards.
const maxEntry = 4 << 20

var errLongEntry = errors.New("an entry of a log is over the limit of 4 MB, unpacked")

func entryJSON(stored []byte) ([]byte, error) {
	if !bytes.HasPrefix(stored, []byte(gzipMagic)) {
		return stored, nil
	}
	r, err := gzip.NewReader(bytes.NewReader(stored))
	if err != nil {
		return nil, fmt.Errorf("unpack: %w", err)
	}
	data, err := io.ReadAll(io.LimitReader(r, maxEntry+1))
	if len(data) > maxEntry {
		return nil, errLongEntry
	}
	return data, err
}
