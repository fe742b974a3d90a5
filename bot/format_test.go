package bot_test

import (
	"bytes"
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"warpdealer/bot"
	"warpdealer/bot/internal/sim/local"
	"warpdealer/bot/internal/testing/transcript"
)

// The samples stand for what hosts have stored, so they are never made again.
const format1 = "testdata/format1/"

func TestARecordOfFormat1Verifies(t *testing.T) {
	t.Parallel()
	record, err := os.ReadFile(format1 + "record.json")
	check(t, err)
	if report, err := bot.Verify(record); err != nil || !strings.Contains(report, "Turn 1, alice.") {
		t.Errorf("%v\n%s", err, report)
	}
}

func TestADatabaseOfFormat1OpensWhole(t *testing.T) {
	t.Parallel()
	table := transcript.Open(t, local.Options{DB: unpacked(t, format1+"warpdealer.db.gz")})
	// The stand-in numbers people and channels as they come, as it did for the sample.
	for _, name := range []string{"carol", "dave", "erin", "frank", "gina", "hugo"} {
		table.UserID(name)
	}
	for _, name := range []string{"open", "hulk", "league"} {
		table.ChannelID(name)
	}
	for _, step := range []struct{ line, want string }{
		{"alice /card name:smite", "Club wording"},
		{"alice /roster list", "**Ultra**: Tigurius (3)"},
		{"alice /seal list", "Hold the bridge"},
		{"alice /trader robots", "Turn 1: 12 o'clock"},
		{"gina #league /league standings", "9 VP"},
		{"frank #hulk /hand", "Blip 3"},
		{"dave #open /hand", "Force, Psychic Duel, Energy Drain"},
		{"dave [Let it through]", "Hypnotic Gaze"},
		{"dave /game end result:concede", "game-2.json"},
		{"alice /game record game:1", "game-1.json"},
	} {
		if got := table.Do(step.line); !strings.Contains(got, step.want) {
			t.Errorf("%s: no %q in\n%s", step.line, step.want, got)
		}
	}
	record, err := os.ReadFile(format1 + "record.json")
	check(t, err)
	if !bytes.Equal(lastFile(t, table, "alice", ".json"), record) {
		t.Error("the finished game's record has changed")
	}
	table.Do("alice /game record game:2")
	if _, err := bot.Verify(lastFile(t, table, "alice", ".json")); err != nil {
		t.Errorf("the game that was carried on: %v", err)
	}
}

// unpacked is the path of a temporary copy of a gzipped file's content.
func unpacked(t *testing.T, path string) string {
	t.Helper()
	packed, err := os.ReadFile(path)
	check(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	check(t, err)
	data, err := io.ReadAll(reader)
	check(t, err)
	path = filepath.Join(t.TempDir(), "sample.db")
	check(t, os.WriteFile(path, data, 0o600))
	return path
}
