package bot_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"warpdealer/bot"
)

// FuzzVerify puts a patch in place of part of a real record, which reaches the
// replay far more often than changing the whole file would.
func FuzzVerify(f *testing.F) {
	record, err := os.ReadFile("testdata/record.json")
	if err != nil {
		f.Fatal(err)
	}
	sound, err := bot.Verify(record)
	if err != nil {
		f.Fatalf("a record from an earlier build no longer verifies: %v", err)
	}
	seal, _, _ := strings.Cut(sound, "\n")
	f.Add(uint16(0), uint16(len(record)), []byte(`{"format":1}`))
	for _, seed := range []struct{ find, put string }{
		{`"rules_version":1`, `"rules_version":0`},
		{`"rules":"psychic"`, `"rules":"other"`},
		{`"seq":2,"side":0`, `"seq":2,"side":2`},
		{`"Readied","data":{"side":0`, `"Readied","data":{"side":2`},
		{`"stage":"setup"`, `"stage":null`},
		{`"kind":"Keep"`, `"kind":"\u001b[2J"`},
		{`"kind":"Decided"`, `"kind":"\u001b[2J"`},
		{`"seq":1,"side":0`, `"seq":1,"side":9`},
		{`"of":36`, `"of":0`},
		{`"die_of":0`, `"die_of":9`},
	} {
		at := bytes.Index(record, []byte(seed.find))
		if at < 0 {
			f.Fatalf("the record has no %s", seed.find)
		}
		f.Add(uint16(at), uint16(len(seed.find)), []byte(seed.put))
	}
	f.Fuzz(func(t *testing.T, at, drop uint16, patch []byte) {
		from := int(at) % len(record)
		to := min(from+int(drop), len(record))
		patched := slices.Concat(record[:from], patch, record[to:])
		report, err := bot.Verify(patched)
		switch {
		case err != nil && report != "":
			t.Errorf("both a report and an error: %v", err)
		case strings.Contains(fmt.Sprint(report, err), "\x1b"):
			t.Errorf("an escape code reaches the terminal: %q, %q", report, err)
		case err == nil && !strings.HasPrefix(report, seal):
			t.Errorf("verified under another seal:\n%s", report)
		case strings.Contains(report, "was replayed") && !twoSided(patched):
			t.Error("verified with a third side")
		}
	})
}

func twoSided(record []byte) bool {
	type entry struct{ Side uint }
	var r struct{ Entries []entry }
	return json.Unmarshal(record, &r) == nil && !slices.ContainsFunc(r.Entries, func(e entry) bool { return e.Side > 1 })
}
