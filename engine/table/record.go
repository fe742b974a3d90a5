package table

import (
	"bytes"
	"encoding/json"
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
	undone := TakenBack(log)
	for _, e := range log {
		stored, err := c.store(e)
		if err != nil {
			return nil, err
		}
		if !over {
			public := slices.DeleteFunc(stored.Events, func(e storedEvent) bool { return e.Only != nil })
			stored = storedEntry{Seq: e.Seq, Side: e.Side, User: e.User, Events: public}
		}
		if over || len(stored.Events) > 0 {
			r.Entries = append(r.Entries, recordEntry{stored, undone[e.Seq]})
		}
	}
	return r.write()
}

// write puts each entry on a line of its own, so that the file can be read and compared.
func (r record) write() ([]byte, error) {
	entries := r.Entries
	r.Entries = nil
	head, err := json.Marshal(r)
	if err != nil {
		return nil, err
	}
	lines := make([][]byte, len(entries))
	for i, e := range entries {
		if lines[i], err = json.Marshal(e); err != nil {
			return nil, err
		}
	}
	return slices.Concat(head[:len(head)-1], []byte(`,"entries":[`+"\n"), bytes.Join(lines, []byte(",\n")), []byte("\n]}\n")), nil
}

// ReadRecord returns the log in a finished game's record, without checking it.
func (c *Codec) ReadRecord(data []byte) ([]Entry, error) {
	var r record
	if err := json.Unmarshal(data, &r); err != nil {
		return nil, err
	}
	log := make([]Entry, len(r.Entries))
	for i, e := range r.Entries {
		var err error
		if log[i], err = c.load(e.storedEntry); err != nil {
			return nil, err
		}
	}
	return log, nil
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
