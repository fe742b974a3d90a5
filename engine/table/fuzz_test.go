package table

import (
	"bytes"
	"encoding/json"
	"testing"
)

// diceOnly is a game with no moves of its own.
type diceOnly struct{}

func (g *diceOnly) Clone() Game            { return g }
func (*diceOnly) Begin(Play) error         { return nil }
func (*diceOnly) Apply(Play, Action) error { return errNotSeated }
func (*diceOnly) Question(Side) Question   { return Question{} }

// FuzzRecord starts from a small game, so that it makes many runs.
func FuzzRecord(f *testing.F) {
	rules := Ruleset{Name: "dice", Version: 1, Empty: func() Game { return &diceOnly{} }}
	t, entry, err := Open(rules, &diceOnly{}, Opening{Players: BySide[Player]{{ID: "ann"}, {ID: "bob"}}}, Secret{1})
	if err != nil {
		f.Fatal(err)
	}
	log := []Entry{entry}
	for _, in := range []Input{as(First, Ready{Cut: "a"}), as(Second, Ready{Cut: "b"}), as(First, d6()), as(Second, Concede{})} {
		if t, entry, err = t.Apply(in, nil); err != nil {
			f.Fatal(err)
		}
		log = append(log, entry)
	}
	record, err := NewCodec(rules).Record(t, log)
	if report, failed := Verify(record, rules); err != nil || !report.Replayed {
		f.Fatal(err, failed)
	}
	f.Add(record)
	f.Add([]byte(`{"format":1,"entries":[{"a":"\"]"},[]]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		var whole map[string]json.RawMessage
		var want []json.RawMessage
		if _, entries, err := splitRecord(data); err == nil && bytes.Count(data, []byte(`"entries"`)) == 1 && !bytes.Contains(data, []byte(`\u`)) &&
			json.Unmarshal(data, &whole) == nil && json.Unmarshal(whole["entries"], &want) == nil && len(entries) != len(want) {
			t.Fatalf("split into %d entries, not %d", len(entries), len(want))
		}
		if report, err := Verify(data, rules); err == nil && (!json.Valid(data) || report.Digest == "") {
			t.Fatalf("verified with the digest %q", report.Digest)
		}
	})
}
