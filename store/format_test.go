package store

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// earlierFile is a closed copy of the fixture, marked as format 1.
func (fx *fixture) earlierFile() string {
	fx.in(func(tx *Tx) { fx.is(put(tx, bucketMeta, []byte(keyFormat), 1), nil) })
	var data bytes.Buffer
	fx.is(fx.copyTo(&data), nil)
	return fx.fileOf(data.Bytes())
}

func (fx *fixture) formatOf(path string) (found int) {
	fx.Helper()
	fx.is(inspect(path, func(tx *Tx) (err error) {
		found, err = get[int](tx, bucketMeta, []byte(keyFormat))
		return err
	}), nil)
	return found
}

func (fx *fixture) opened(path string) *fixture {
	fx.Helper()
	s, err := Open(path, rules())
	fx.is(err, nil)
	return &fixture{fx.T, s}
}

func TestAnEarlierFormatIsCopiedBeforeItsFirstChange(t *testing.T) {
	fx := newFixture(t)
	path := fx.earlierFile()
	kept := formatCopy(path, 1)
	fx.is(os.WriteFile(kept, []byte("from an earlier upgrade"), private), nil)
	for range 2 {
		s := fx.opened(path)
		s.in(func(tx *Tx) { s.play(tx, add{}) })
		s.in(func(tx *Tx) { s.play(tx, add{}) })
		fx.is(s.Close(), nil)
	}
	equal(fx, fx.formatOf(path), format)
	equal(fx, fx.formatOf(kept), 1)
	fx.isPrivate(kept)
	fx.holds(path, 4)
	fx.holds(kept, 0)
}

func TestAnEarlierFormatIsNotChangedWithoutItsCopy(t *testing.T) {
	fx := newFixture(t)
	path := fx.earlierFile()
	before, kept := fx.bytesOf(path), formatCopy(path, 1)
	fx.is(os.MkdirAll(filepath.Join(kept, "in the way"), privateFolder), nil)
	s := fx.opened(path)
	fx.says(s.MarkRestored(), errExists, kept)
	equal(fx, bytes.Equal(fx.bytesOf(path), before), true)

	fx.is(os.RemoveAll(kept), nil)
	fx.is(s.MarkRestored(), nil)
	fx.is(s.Close(), nil)
	equal(fx, fx.formatOf(path), format)
}

func TestCheckingOrCopyingLeavesAnEarlierFormatAlone(t *testing.T) {
	fx := newFixture(t)
	path := fx.earlierFile()
	s := fx.opened(path)
	fx.is(s.Claim("1"), nil)
	before := fx.bytesOf(path)
	fx.is(s.Claim("1"), nil)
	fx.is(s.Claim("2"), errOtherApplication)
	fx.is(s.Close(), nil)
	fx.is(Backup(t.Context(), path, path+".backup"), nil)
	equal(fx, bytes.Equal(fx.bytesOf(path), before), true)
	equal(fx, fx.formatOf(path), 1)
	equal(fx, fx.formatOf(path+".backup"), 1)
	equal(fx, exists(formatCopy(path, 1)), false)
}

func TestRestoreStampsOnlyItsCopyOfAnEarlierFormat(t *testing.T) {
	fx := newFixture(t)
	backup, folder := fx.earlierFile(), t.TempDir()
	db := filepath.Join(folder, "restored.db")
	_, err := Restore(t.Context(), db, backup, time.Time{})
	fx.is(err, nil)
	equal(fx, fx.formatOf(db), format)
	equal(fx, fx.formatOf(backup), 1)
	left, err := os.ReadDir(folder)
	fx.is(err, nil)
	equal(fx, len(left), 1)
}
