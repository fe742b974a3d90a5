package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestSnapshotsAreCopiedOnceTheDriveIsBack(t *testing.T) {
	fx := newFixture(t)
	fx.is(fx.Claim("42"), nil)
	place := filepath.Join(t.TempDir(), "drive")
	day := func(n int) (int, error) {
		_, err := fx.Snapshot(t.Context(), time.Date(2026, 1, n, 0, 0, 0, 0, time.UTC))
		fx.is(err, nil)
		fx.in(func(tx *Tx) { fx.play(tx, add{}) })
		copied, err := fx.CopySnapshots(t.Context(), place)
		return len(copied), err
	}
	if _, err := day(1); err == nil || exists(place) {
		t.Fatalf("a missing drive gave %v", err)
	}
	ours := filepath.Join(place, filepath.Base(fx.path)+"-42.snapshots")
	others := []string{
		filepath.Join(place, "2020-01-01.db"), filepath.Join(ours, "notes.txt"),
		filepath.Join(place, "other.db-42.snapshots", "2020-01-01.db"),
	}
	for _, path := range others {
		fx.is(os.MkdirAll(filepath.Dir(path), privateFolder), nil)
		fx.is(os.WriteFile(path, nil, private), nil)
	}
	for i, want := range []int{2, 1, 1, 1, 1, 1, 1, 1} {
		copied, err := day(2 + i)
		fx.is(err, nil)
		equal(fx, copied, want)
	}
	copied, err := day(9)
	fx.is(err, nil)
	equal(fx, copied, 0)
	kept := Snapshots(fx.path, place)
	equal(fx, len(kept), snapshotsKept)
	equal(fx, kept[0], filepath.Join(ours, "2026-01-03.db"))
	fx.holds(kept[6], 8)
	for _, path := range others {
		equal(fx, exists(path), true)
	}

	fx.is(os.WriteFile(filepath.Join(snapshotFolder(fx.path), "2026-01-10.db"), []byte("garbled"), private), nil)
	_, err = fx.CopySnapshots(t.Context(), place)
	fx.is(err, errDamaged)
	equal(fx, Snapshots(fx.path, place), kept)
}
