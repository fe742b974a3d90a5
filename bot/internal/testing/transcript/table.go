// Package transcript gives tests a strict local table, and runs transcripts on it.
package transcript

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rs/zerolog"

	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/openapi"
	"warpdealer/bot/internal/ui/text"
)

const specVariable = "DISCORD_OPENAPI"

// textMarks are those with which package text sets off users' text and commands.
const textMarks = "\x02\x03\x04\x05\x06"

// loadSpec reads Discord's large OpenAPI file once for all the tests of a package.
var loadSpec = sync.OnceValues(func() (*openapi.Spec, error) { return openapi.Load(os.Getenv(specVariable)) })

// Table is a local table that belongs to a test.
type Table struct {
	*local.Table
	t testing.TB
}

// Open starts a table that closes with the test. Unless o says otherwise it has a
// temporary database, seed 1 and a stopped clock. The test fails if the bot logs
// an error, or breaks Discord's contract or, when DISCORD_OPENAPI names it,
// Discord's OpenAPI file. o.Log is not used.
func Open(t testing.TB, o local.Options) *Table {
	t.Helper()
	o.DB, o.Seed = cmp.Or(o.DB, filepath.Join(t.TempDir(), "table.db")), cmp.Or(o.Seed, 1)
	o.Log = zerolog.New(testLog{t}).Level(zerolog.WarnLevel)
	o.Discord.AckWindow = cmp.Or(o.Discord.AckWindow, 4*time.Second) // the machine may be busy
	if o.Now == nil {
		o.Now = NewClock().Now
	}
	if o.Discord.Check == nil {
		o.Discord.Check = check(t)
	}
	table, err := local.Open(t.Context(), o)
	if err != nil {
		t.Fatalf("open the table: %v", err)
	}
	t.Cleanup(func() {
		if err := table.Close(); err != nil {
			t.Errorf("close the table: %v", err)
		}
		for _, v := range table.Discord.Violations() {
			t.Errorf("Discord would refuse: %v", v)
		}
		for _, change := range table.Discord.Changes(0) {
			if m := change.Message; strings.Contains(fmt.Sprint(m.Content, m.Components), text.Missing) {
				t.Errorf("a message is not in the catalog: %s %v", m.Content, m.Components)
			} else if strings.ContainsAny(fmt.Sprint(m.Content, m.Components), textMarks) {
				t.Errorf("a text was sent with its marks: %q %v", m.Content, m.Components)
			}
		}
	})
	return &Table{table, t}
}

// Do runs lines that must be good, and returns the output of the last.
func (t *Table) Do(lines ...string) string {
	t.t.Helper()
	var out string
	for _, line := range lines {
		var err error
		if out, err = t.Run(t.t.Context(), line); err != nil {
			t.t.Fatalf("%s: %v", line, err)
		}
	}
	return out
}

func check(t testing.TB) func(method, route string, body []byte) error {
	t.Helper()
	if os.Getenv(specVariable) == "" {
		t.Log(specVariable + " is not set: requests are not checked against Discord's OpenAPI file")
		return nil
	}
	spec, err := loadSpec()
	if err != nil {
		t.Fatalf("%s: %v", specVariable, err)
	}
	return spec.Check
}

// testLog fails the test on an error, and shows the rest if it fails anyway.
type testLog struct{ t testing.TB }

func (l testLog) Write(line []byte) (int, error) { return l.WriteLevel(zerolog.NoLevel, line) }

func (l testLog) WriteLevel(level zerolog.Level, line []byte) (int, error) {
	if level >= zerolog.ErrorLevel && level <= zerolog.PanicLevel {
		l.t.Errorf("the bot logged an error: %s", line)
	} else {
		l.t.Logf("%s", line)
	}
	return len(line), nil
}
