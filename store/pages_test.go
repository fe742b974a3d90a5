package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"
)

func TestRestoreRefusesASmallFileThatWouldFillTheMemory(t *testing.T) {
	t.Parallel()
	for want, loop := range map[string]bool{"limit of 4 MB": false, "pages do not fit": true} {
		dir := t.TempDir()
		backup := filepath.Join(dir, "backup.db")
		s, err := Open(backup)
		if err != nil {
			t.Fatal(err)
		}
		err = s.Close()
		db, failed := bbolt.Open(backup, private, nil)
		if err = errors.Join(err, failed); err != nil {
			t.Fatal(err)
		}
		err = db.Update(func(tx *bbolt.Tx) error {
			log, err := tx.CreateBucketIfNotExists([]byte(bucketLog))
			if err != nil {
				return err
			}
			return log.Put([]byte("k"), bytes.Repeat(pack(make([]byte, 1<<20)), 5))
		})
		var root uint64
		size := uint64(db.Info().PageSize)
		err = errors.Join(err, db.View(func(tx *bbolt.Tx) error {
			root = uint64(tx.Bucket([]byte(bucketLog)).Root())
			return nil
		}), db.Close())
		data, failed := os.ReadFile(backup)
		if err = errors.Join(err, failed); err != nil {
			t.Fatal(err)
		}
		if page := data[root*size:]; loop {
			binary.NativeEndian.PutUint16(page[atFlags:], branchFlag)
			binary.NativeEndian.PutUint64(page[atBody+atChild:], root)
		}
		if err := os.WriteFile(backup, data, private); err != nil {
			t.Fatal(err)
		}
		if _, err := Restore(t.Context(), filepath.Join(dir, "new.db"), backup, time.Time{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
