package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
)

// Report is what Verify found in a sound record.
type Report struct {
	Rules string
	Seals []Seal
	Cuts  BySide[string]
	Draws int
	// Replayed says that the rules were checked too, and not only the draws. That
	// takes the very version of the rules that the game ran under.
	Replayed bool
	// Log leaves out any action or fact that these rules cannot read.
	Log []Entry
	// Digest is the one that the closing post shows, if this is that game.
	Digest Digest
}

// Verify checks a finished game's record. Its error names the first thing that is wrong.
func Verify(data []byte, rules ...Ruleset) (Report, error) {
	head, entries, err := splitRecord(data)
	if err != nil {
		return Report{}, err
	}
	reader := newStrictReader()
	r, err := reader.readHead(head)
	if err != nil {
		return Report{}, err
	}
	report := Report{Rules: r.Rules, Cuts: r.Cuts}
	if i := slices.IndexFunc(rules, func(have Ruleset) bool { return have.Name == r.Rules }); i >= 0 {
		reader.codec, report.Replayed = NewCodec(rules[i]), rules[i].plays(r.RulesVersion)
	}
	reader.otherRules = !report.Replayed
	if err := r.checkSeals(); err != nil {
		return Report{}, err
	}
	if report.Draws, err = reader.checkEntries(r, entries); err != nil {
		return Report{}, err
	}
	for _, s := range r.Seals {
		report.Seals = append(report.Seals, s.Seal)
	}
	r.Entries = make([]recordEntry, len(entries))
	for i, entry := range entries {
		_ = json.Unmarshal(entry.json, &r.Entries[i]) // checkEntries has read it
	}
	codec := reader.codec
	if err := codec.checkVersion(r); err != nil {
		return Report{}, err
	}
	if report.Replayed {
		if err := codec.replay(r); err != nil {
			return Report{}, err
		}
	}
	for _, e := range r.Entries {
		report.Log = append(report.Log, codec.loadKnown(e.storedEntry))
	}
	undone := TakenBack(report.Log)
	for _, e := range r.Entries {
		if e.Undone != undone[e.Seq] {
			return Report{}, fmt.Errorf("entry %d: its undone mark disagrees with the log", e.Seq)
		}
	}
	report.Digest = ReadDigest(bytes.NewReader(data))
	return report, nil
}

func (s *strictReader) readHead(head part) (r record, err error) {
	var version struct{ Format int }
	if err := json.Unmarshal(head.json, &version); err != nil {
		return r, fmt.Errorf("this is not a game record: %w", err)
	}
	switch {
	case version.Format > recordFormat:
		return r, fmt.Errorf("the record is in format %d, from a newer warpdealer: upgrade this one", version.Format)
	case version.Format < 1:
		return r, errors.New("this is not a game record: it has no format")
	}
	if err := s.read(head, &r); err != nil {
		return r, fmt.Errorf("the record's head: %w", err)
	}
	if len(r.Entries) > 0 {
		return r, errors.New(`the record's head: the key "entries" is written with escapes`)
	}
	if r.Secret == nil {
		return r, errors.New("the record has no secret: a game can be checked only once it has ended")
	}
	return r, nil
}

func (r record) checkSeals() error {
	if len(r.Seals) == 0 || r.Secret.Seal() != r.Seals[0].Seal {
		return errors.New("the secret does not match the seal")
	}
	for i, s := range r.Seals {
		if s.Secret == nil || s.Secret.Seal() != s.Seal {
			return fmt.Errorf("seal %d does not match its secret", i+1)
		}
	}
	return nil
}

// announced is what the table's own public facts say, gathered without any rules.
type announced struct {
	seals []recordSeal
	cuts  BySide[string]
	ended bool
}

func (a *announced) add(e Entry) {
	for _, event := range e.Events {
		switch f := event.Fact.(type) {
		case Opened:
			a.seals = append(a.seals, recordSeal{Seal: f.Seal, From: e.Seq})
		case Resealed:
			a.seals = append(a.seals, recordSeal{Seal: f.Seal, From: e.Seq})
		case Readied:
			a.cuts[f.Side&1] = f.Cut
		case Ended:
			a.ended = true
		}
	}
}

// checkEntries holds one entry at a time. It needs no rules: it checks the
// numbering, the seals and cuts that were announced, and every draw.
func (s *strictReader) checkEntries(r record, entries []part) (draws int, err error) {
	var told announced
	own, counters := NewCodec(Ruleset{}), map[Purpose]uint64{}
	for i, entry := range entries {
		var e recordEntry
		if err := s.read(entry, &e); err != nil {
			return 0, fmt.Errorf("entry %d: %w", i+1, err)
		}
		if err := s.charge(len(entry.json) - drawSize*len(e.Draws)); err != nil {
			return 0, fmt.Errorf("entry %d: %w", i+1, err)
		}
		if e.Seq != Seq(i+1) {
			return 0, fmt.Errorf("entry %d is missing: entry %d stands in its place", i+1, e.Seq)
		} else if told.ended {
			return 0, fmt.Errorf("entry %d comes after the end", e.Seq)
		}
		told.add(own.loadKnown(e.storedEntry))
		n := len(told.seals)
		if n == 0 || n > len(r.Seals) || told.seals[n-1] != (recordSeal{Seal: r.Seals[n-1].Seal, From: r.Seals[n-1].From}) {
			return 0, fmt.Errorf("entry %d: the seal that was announced is not the one in the list of seals", e.Seq)
		}
		if len(e.Draws) > 0 && told.cuts != r.Cuts {
			return 0, fmt.Errorf("entry %d: the record's cuts are not those that the players made", e.Seq)
		}
		if err := checkDraws(e.Draws, *r.Seals[n-1].Secret, r.Cuts, counters); err != nil {
			return 0, fmt.Errorf("entry %d: %w", e.Seq, err)
		}
		draws += len(e.Draws)
	}
	switch {
	case !told.ended:
		return 0, fmt.Errorf("the game's ending is missing after entry %d", len(entries))
	case len(told.seals) != len(r.Seals):
		return 0, fmt.Errorf("seal %d was never announced", len(told.seals)+1)
	case told.cuts != r.Cuts:
		return 0, errors.New("the record's cuts are not those that the players made")
	case !maps.Equal(counters, r.Counters):
		return 0, errors.New("draws are missing: the log does not add up to the final counters")
	}
	return draws, nil
}

func checkDraws(draws []Draw, secret Secret, cuts BySide[string], counters map[Purpose]uint64) error {
	mac := keyed(secret, cuts)
	for _, d := range draws {
		if next := counters[d.Purpose]; d.Counter != next {
			return fmt.Errorf("draw %d for %q is missing: draw %d stands in its place", next, d.Purpose, d.Counter)
		}
		if d.Of < 1 || d.Of > maxPile || d.DieOf != nil && *d.DieOf > Second {
			return fmt.Errorf("draw %d for %q is no card or die", d.Counter, d.Purpose)
		}
		if want := pick(mac, d.Purpose, d.Counter, d.Of); d.Got != want {
			return fmt.Errorf("draw %d for %q is recorded as %d of %d, but the secret and the cuts give %d", d.Counter, d.Purpose, d.Got, d.Of, want)
		}
		counters[d.Purpose]++
	}
	return nil
}

// maxPile is far more than any pile has cards or any die has sides.
const maxPile = 1 << 16

// loadKnown reads as much of an entry as the codec knows.
func (c *Codec) loadKnown(stored storedEntry) Entry {
	e := Entry{Seq: stored.Seq, Side: stored.Side, User: stored.User, Draws: stored.Draws}
	e.Action, _ = c.actions.untag(stored.Action)
	for _, event := range stored.Events {
		if read, err := c.event(event); err == nil {
			e.Events = append(e.Events, read)
		}
	}
	return e
}

// sameJSON compares two values, whatever the spacing, escapes and order of keys.
func sameJSON(a, b []byte) bool { return bytes.Equal(a, b) || bytes.Equal(canonical(a), canonical(b)) }

func canonical(data []byte) []byte {
	var value any
	if json.Unmarshal(data, &value) != nil {
		return data
	}
	out, _ := json.Marshal(value) // it came from JSON
	return out
}
