package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSaveWritesARecordThatVerifies(t *testing.T) {
	t.Parallel()
	const script = "alice /game new opponent:bob\nalice /game end\nbob [Agree]\n"
	dir := filepath.Join(t.TempDir(), "new", "folder")
	invoke(t, nil, script, "play", "--seed", "1", "--save", dir).expect(t, 0)
	if files, err := os.ReadDir(dir); err != nil || len(files) != 2 || files[1].Name() != "game-1.txt" {
		t.Errorf("want the record and the account; got %v, %v", files, err)
	}
	record := filepath.Join(dir, "game-1.json")
	invoke(t, nil, "", "verify", record).expect(t, 0, "was replayed")
	invoke(t, nil, "", "demo", "--save", record).expect(t, exitFailed, "folder for saved files", "game-1.json")
}
