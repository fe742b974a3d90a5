package store

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestOnlyAbandonedDraftsAreRemoved(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	live := fmt.Sprint(tempPrefix, os.Getpid(), "-1")
	for _, name := range []string{live, tempPrefix + "2147483646-1", tempPrefix + "12345", "club.db"} {
		if err := os.WriteFile(filepath.Join(folder, name), nil, private); err != nil {
			t.Fatal(err)
		}
	}
	removeTemps(folder)
	if left, _ := filepath.Glob(filepath.Join(folder, "*")); !slices.Equal(left, []string{filepath.Join(folder, live), filepath.Join(folder, "club.db")}) {
		t.Errorf("left %v", left)
	}
}

// If the writer had to map the file again, it would wait for this reader for ever.
func TestTheFileGrowsDuringALongRead(t *testing.T) {
	t.Parallel()
	s, err := Open(filepath.Join(t.TempDir(), "test.db"))
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	err = s.View(func(*Tx) error {
		return s.Update(func(tx *Tx) error { return tx.write(bucketPersonal, []byte("large"), make([]byte, 8<<20)) })
	})
	if err != nil {
		t.Fatal(err)
	}
}
