package store

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"

	"warpdealer/engine/table"
)

// Record is a game's record: all of it once the game is over, and until then
// its public events.
func (tx *Tx) Record(g *Game) ([]byte, error) {
	var record bytes.Buffer
	err := tx.WriteRecord(&record, g)
	return record.Bytes(), err
}

// WriteRecord is Record in bounded memory.
func (tx *Tx) WriteRecord(w io.Writer, g *Game) error {
	if packed := tx.read(bucketRecords, g.ID.key()); packed != nil {
		record, err := gzip.NewReader(bytes.NewReader(packed))
		if err == nil {
			_, err = io.Copy(w, record) //nolint:gosec // we packed it ourselves
		}
		return err
	}
	codec, err := tx.codec(g)
	if err != nil {
		return err
	}
	return codec.WriteRecord(w, g.Table, tx.Entries(g))
}

// Log loads all of a game's entries.
func (tx *Tx) Log(g *Game) (log []table.Entry, err error) {
	err = tx.Entries(g)(func(e table.Entry, _ bool) error { log = append(log, e); return nil })
	return log, err
}

// Entries is Log in bounded memory.
func (tx *Tx) Entries(g *Game) table.Entries {
	return func(visit func(table.Entry, bool) error) error {
		codec, err := tx.codec(g)
		if err != nil {
			return err
		}
		if packed := tx.read(bucketRecords, g.ID.key()); packed != nil {
			record, err := gzip.NewReader(bytes.NewReader(packed))
			if err != nil {
				return err
			}
			return codec.EntriesOf(record)(visit)
		}
		undone := map[table.Seq]bool{}
		// Decoding is slow, so the search for undos skips what cannot hold one.
		err = tx.scanLog(g, codec, `"Undone"`, func(e table.Entry) error {
			maps.Copy(undone, table.TakenBack([]table.Entry{e}))
			return nil
		})
		return cmp.Or(err, tx.scanLog(g, codec, "", func(e table.Entry) error { return visit(e, undone[e.Seq]) }))
	}
}

// scanLog visits the entries of an unarchived log whose JSON holds some text.
func (tx *Tx) scanLog(g *Game, codec *table.Codec, holding string, visit func(table.Entry) error) error {
	for _, stored := range tx.scan(bucketLog, g.ID.key()) {
		data, err := entryJSON(stored)
		if err == nil && bytes.Contains(data, []byte(holding)) {
			var entry table.Entry
			if entry, err = codec.DecodeEntry(data); err == nil {
				err = visit(entry)
			}
		}
		if err != nil {
			return fmt.Errorf("read the log of game %d: %w", g.ID, err)
		}
	}
	return nil
}

// Archive replaces a finished game's log with its record, which holds the same in a
// tenth of the space. It builds that without holding up any other game. It does nothing
// for a game that is open, archived or gone.
func (s *Store) Archive(id GameID) error {
	var packed []byte
	err := s.View(func(tx *Tx) (err error) { packed, err = tx.packRecord(id); return err })
	if err != nil || packed == nil {
		return err
	}
	return s.Update(func(tx *Tx) error { return tx.archive(id, packed) })
}

func (tx *Tx) hasLog(id GameID) bool { return tx.read(bucketLog, id.key(1)) != nil }

// packRecord is nil if there is nothing to archive.
func (tx *Tx) packRecord(id GameID) ([]byte, error) {
	if !tx.hasLog(id) {
		return nil, nil
	}
	g, err := tx.Game(id)
	if err != nil || g.Table.View().Stage != table.Over {
		return nil, err
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	err = errors.Join(tx.WriteRecord(w, g), w.Close())
	return packed.Bytes(), err
}

func (tx *Tx) archive(id GameID, packed []byte) error {
	if packed == nil || !tx.hasLog(id) { // an erasure came first
		return nil
	}
	return errors.Join(tx.write(bucketRecords, id.key(), packed), tx.removeIf(bucketLog, id.key(), nil))
}

func pack(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a Buffer takes all
	_ = w.Close()
	return packed.Bytes()
}
