package table

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
)

// recordFormat is the version of the record's layout, which docs/fairness.md describes.
const recordFormat = 1

// record is a game as it is handed to the players.
type record struct {
	Format       int    `json:"format"`
	Rules        string `json:"rules"`
	RulesVersion int    `json:"rules_version"`
	// Secret is that of the first seal. A game that is not over has none.
	Secret   *Secret            `json:"secret,omitempty"`
	Seals    []recordSeal       `json:"seals"`
	Cuts     BySide[string]     `json:"cuts"`
	Counters map[Purpose]uint64 `json:"counters,omitempty"`
	Entries  []recordEntry      `json:"entries,omitempty"`
}

type recordSeal struct {
	Seal   Seal    `json:"seal"`
	Secret *Secret `json:"secret,omitempty"`
	From   Seq     `json:"from"`
}

type recordEntry struct {
	storedEntry
	Undone bool `json:"undone,omitempty"`
}

// Record writes the record of a table and its whole log. Until the game is over
// it holds only the public events.
func (c *Codec) Record(t Table, log []Entry) ([]byte, error) {
	var data bytes.Buffer
	undone := TakenBack(log)
	err := c.WriteRecord(&data, t, func(visit func(Entry, bool) error) error {
		for _, e := range log {
			if err := visit(e, undone[e.Seq]); err != nil {
				return err
			}
		}
		return nil
	})
	return data.Bytes(), err
}

// Entries visits a log in order, one entry at a time, and says of each whether it was undone.
type Entries func(visit func(e Entry, undone bool) error) error

// WriteRecord is Record for a log too long to hold. It puts each entry on a line of its
// own, so that the file can be read and compared.
func (c *Codec) WriteRecord(w io.Writer, t Table, log Entries) error {
	over, stream := t.s.Stage == Over, &t.s.Stream
	r := record{Format: recordFormat, Rules: t.s.Rules, RulesVersion: t.s.Version, Cuts: stream.Cuts}
	for _, s := range stream.Secrets {
		seal := recordSeal{Seal: s.Secret.Seal(), From: s.From}
		if over {
			seal.Secret = &s.Secret
		}
		r.Seals = append(r.Seals, seal)
	}
	if over {
		r.Secret, r.Counters = r.Seals[0].Secret, map[Purpose]uint64{}
		for _, c := range stream.Counters {
			r.Counters[c.Purpose] = c.Next
		}
	}
	head, err := json.Marshal(r)
	if err != nil {
		return err
	}
	out, before := bufio.NewWriter(w), ""
	fmt.Fprintf(out, "%s,\"entries\":[\n", head[:len(head)-1])
	err = log(func(e Entry, undone bool) error {
		stored, err := c.store(e)
		if !over {
			public := slices.DeleteFunc(stored.Events, func(e storedEvent) bool { return e.Only != nil })
			stored = storedEntry{Seq: e.Seq, Side: e.Side, User: e.User, Events: public}
		}
		if err != nil || !over && len(stored.Events) == 0 {
			return err
		}
		line, err := json.Marshal(recordEntry{stored, undone})
		fmt.Fprintf(out, "%s%s", before, line)
		before = ",\n"
		return err
	})
	fmt.Fprint(out, "\n]}\n")
	return errors.Join(err, out.Flush())
}

// ReadRecord returns the log in a finished game's record, without checking it.
func (c *Codec) ReadRecord(data []byte) (log []Entry, err error) {
	err = c.EntriesOf(bytes.NewReader(data))(func(e Entry, _ bool) error { log = append(log, e); return nil })
	return log, err
}

// EntriesOf is ReadRecord for a record too long to hold.
func (c *Codec) EntriesOf(record io.Reader) Entries {
	return func(visit func(Entry, bool) error) error {
		in := json.NewDecoder(record)
		_, err := in.Token()
		for err == nil && in.More() {
			var key json.Token
			if key, err = in.Token(); key != "entries" {
				err = cmp.Or(err, in.Decode(new(json.RawMessage)))
				continue
			}
			for _, err = in.Token(); err == nil && in.More(); {
				var stored recordEntry
				if err = in.Decode(&stored); err != nil {
					return err
				}
				var e Entry
				if e, err = c.load(stored.storedEntry); err == nil {
					err = visit(e, stored.Undone)
				}
			}
			break
		}
		return err
	}
}

// TakenBack marks the entries of a log that were undone.
func TakenBack(log []Entry) map[Seq]bool {
	undone := map[Seq]bool{}
	for _, e := range log {
		for _, event := range e.Events {
			if f, ok := event.Fact.(Undone); ok {
				for _, seq := range f.Entries {
					undone[seq] = true
				}
			}
		}
	}
	return undone
}
