package store

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"warpdealer/engine/table"
)

// Record is a game's record: all of it once the game is over, and until then
// its public events.
func (tx *Tx) Record(g *Game) ([]byte, error) {
	if packed := tx.read(bucketRecords, g.ID.key()); packed != nil {
		return unpack(packed)
	}
	codec, err := tx.codec(g)
	if err != nil {
		return nil, err
	}
	log, err := tx.Log(g)
	if err != nil {
		return nil, err
	}
	return codec.Record(g.Table, log)
}

// Log loads all of a game's entries.
func (tx *Tx) Log(g *Game) ([]table.Entry, error) {
	codec, err := tx.codec(g)
	if err != nil {
		return nil, err
	}
	if packed := tx.read(bucketRecords, g.ID.key()); packed != nil {
		record, err := unpack(packed)
		if err != nil {
			return nil, err
		}
		return codec.ReadRecord(record)
	}
	var log []table.Entry
	for _, data := range tx.scan(bucketLog, g.ID.key()) {
		entry, err := decodeEntry(codec, data)
		if err != nil {
			return nil, fmt.Errorf("read the log of game %d: %w", g.ID, err)
		}
		log = append(log, entry)
	}
	return log, nil
}

// archive replaces a finished game's log with its record, which holds the same
// in a tenth of the space.
func (tx *Tx) archive(g *Game) error {
	record, err := tx.Record(g)
	if err != nil {
		return err
	}
	return errors.Join(tx.write(bucketRecords, g.ID.key(), pack(record)), tx.removeIf(bucketLog, g.ID.key(), nil))
}

func pack(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a Buffer takes all
	_ = w.Close()
	return packed.Bytes()
}

func unpack(packed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, fmt.Errorf("unpack: %w", err)
	}
	return io.ReadAll(r)
}
