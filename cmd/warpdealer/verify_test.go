package main

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"warpdealer/engine/table"
)

func releasedRecord(t testing.TB) string {
	t.Helper()
	record, err := os.ReadFile("../../bot/testdata/format1/record.json")
	if err != nil {
		t.Fatal(err)
	}
	return string(record)
}

func savedRecord(t *testing.T, record string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.json")
	if err := os.WriteFile(path, []byte(record), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func gzipOf(text string) string {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write([]byte(text)) // a Buffer takes all
	_ = w.Close()
	return packed.String()
}

func TestVerifyExitsWith0OnlyAfterBothChecks(t *testing.T) {
	t.Parallel()
	record := releasedRecord(t)
	for _, c := range []struct {
		find, put string
		code      int
		want      string
	}{
		{``, ``, 0, "was replayed"},
		{`"rules":"psychic"`, `"rules":"other"`, exitNotReplayed, "NOT CHECKED"},
		{`"rules_version":1`, `"rules_version":0`, exitFailed, "claims version 0"},
		{`"rules_version":1`, `"rules_version":9`, exitFailed, "claims version 9"},
		{`"entries":[`, `"entries":[],"ENTRIES":[`, exitFailed, `"ENTRIES" should be "entries"`},
		{`"entries":[`, `"entries":[],"entries":[`, exitFailed, "repeated"},
		{`"entries":[`, `"entries":[],"\u0065ntries":[`, exitFailed, "repeated"},
		{`"format":1`, `"format":1,"winner":"bob"`, exitFailed, `"winner" is unknown`},
		{`"cuts":[`, `"cuts":["",`, exitFailed, "a list of 2 has 3"},
		{`"seq":2,`, `"seq":2,"ſeq":2,`, exitFailed, `should be "seq"`},
		{`"got":`, `"got":0,"got":`, exitFailed, "repeated"},
		{`"dice":[`, `"dice":[6],"dice":[`, exitFailed, "repeated"},
		{`"name":"alice"`, `"Name":"bob","name":"alice"`, exitFailed, `should be "name"`},
		{`"kind":"Ready","data":{`, `"kind":"Ready","data":{"note":0,`, exitFailed, `"note" is unknown`},
		{`"en":"Smite"`, `"EN":"Smite"`, exitFailed, `should be "en"`},
	} {
		if !strings.Contains(record, c.find) {
			t.Fatalf("the record has no %s", c.find)
		}
		invoke(t, nil, "", "verify", savedRecord(t, strings.Replace(record, c.find, c.put, 1))).expect(t, c.code, c.want)
	}
}

func TestVerifyPrintsADigestThatShowsSwappedNames(t *testing.T) {
	t.Parallel()
	record := releasedRecord(t)
	digest := string(table.ReadDigest(strings.NewReader(record)))
	invoke(t, nil, "", "verify", savedRecord(t, gzipOf("\ufeff"+strings.ReplaceAll(record, "\n", "\r\n")))).expect(t, 0, "digest: "+digest)
	game, people, _ := strings.Cut(digest, "-")
	swapped := string(table.ReadDigest(strings.NewReader(strings.NewReplacer(`"alice"`, `"bob"`, `"bob"`, `"alice"`).Replace(record))))
	shortened := string(table.ReadDigest(strings.NewReader(regexp.MustCompile(`(?m)^{"seq":11,.*\n`).ReplaceAllString(record, ""))))
	if !strings.HasPrefix(swapped, game) || strings.HasSuffix(swapped, people) || shortened == "" || strings.HasPrefix(shortened, game) {
		t.Errorf("%s, with swapped names %s, and shortened %s", digest, swapped, shortened)
	}
}

func TestVerifyNamesTheLimitThatAFilePasses(t *testing.T) {
	t.Parallel()
	entries := func(list string) string { return `{"format":1,"entries":[` + list + `]}` }
	for want, file := range map[string]string{
		"128 MB, unpacked": strings.Repeat(gzipOf(strings.Repeat("0", 1<<20)), 129),
		"16 MB of white":   strings.Repeat(gzipOf(strings.Repeat(" ", 1<<20)), 17),
		"10100 entries":    entries(strings.Repeat("{},", 11_000) + "{}"),
		"32 levels":        entries(strings.Repeat("[", 100)),
		"16 KB in one":     entries(`"` + strings.Repeat("a", 17<<10) + `"`),
		"10000 objects":    entries(`{"events":[` + strings.Repeat("{},", 11_000) + "{}]}"),
		"100000 values":    `{"cuts":[` + strings.Repeat("0,", 110_000) + "0]}",
		"4 MB in one":      entries(strings.Repeat("1", 5<<20)),
	} {
		invoke(t, nil, "", "verify", savedRecord(t, file)).expect(t, exitFailed, "over the limit of "+want)
	}
}

func TestThePythonCheckerAgreesOnKeysAndTheDigest(t *testing.T) {
	t.Parallel()
	python, err := exec.LookPath("python3")
	if err != nil {
		t.Skip("there is no python3")
	}
	record := strings.ReplaceAll(releasedRecord(t), `"alice"`, `"<é&\u2028\b>"`)
	for _, c := range []struct{ find, put, want string }{
		{``, ``, string(table.ReadDigest(strings.NewReader(record)))},
		{`"entries":[`, `"ENTRIES":[],"entries":[`, "repeated"},
		{`"dice":[`, `"dice":[6],"dice":[`, "repeated"},
		{`"got":`, `"note":0,"got":`, "'note' is unknown"},
		{`"name":"bob"`, `"Name":"bob"`, "'Name' is unknown"},
	} {
		path := savedRecord(t, strings.Replace(record, c.find, c.put, 1))
		out, err := exec.CommandContext(t.Context(), python, "../../docs/check_record.py", path).CombinedOutput()
		if (err == nil) != (c.find == "") || !strings.Contains(string(out), c.want) {
			t.Errorf("with %s: %v, %s", c.put, err, out)
		}
	}
}
