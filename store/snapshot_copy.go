package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// CopySnapshots copies to the folder place each snapshot that is not yet there, checks
// it, and returns the new files. They go in a folder named for the database and its
// application, so that bots can share a place, and only there are all but seven
// dropped. It never makes place itself: that would hide a drive that is missing.
func (s *Store) CopySnapshots(ctx context.Context, place string) (copied []string, err error) {
	if info, err := os.Stat(place); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("cannot find the folder %s: connect its drive, or make it", place)
	}
	var application string
	err = s.View(func(tx *Tx) (err error) {
		application, err = getOrZero[string](tx, bucketMeta, []byte(keyApplication))
		return err
	})
	own := snapshots(s.path)
	if err != nil || len(own) == 0 {
		return nil, err
	}
	stem := filepath.Join(place, strings.TrimSuffix(filepath.Base(s.path)+"-"+application, "-"))
	if err := os.Mkdir(snapshotFolder(stem), privateFolder); err != nil && !errors.Is(err, fs.ErrExist) {
		return nil, markFull(err)
	}
	older := snapshots(stem)
	for _, snapshot := range slices.Backward(own) { // the latest first, in case the drive fills
		path := filepath.Join(snapshotFolder(stem), filepath.Base(snapshot))
		if i := slices.Index(older, path); i >= 0 {
			older = slices.Delete(older, i, i+1)
		} else if failed := copySnapshot(ctx, snapshot, path); failed != nil {
			err = errors.Join(err, fmt.Errorf("copy %s to %s: %w", snapshot, path, markFull(failed)))
		} else {
			copied = append(copied, path)
		}
	}
	for _, old := range older[:min(len(older), max(0, len(snapshots(stem))-snapshotsKept))] {
		err = errors.Join(err, os.Remove(old))
	}
	return copied, err
}

func copySnapshot(ctx context.Context, from, to string) error {
	info, err := os.Stat(from)
	if err != nil {
		return err
	}
	err = save(ctx, to, func(w io.Writer) error {
		return inspectForeign(from, func(tx *Tx) error { return tx.copyTo(w) })
	})
	if err == nil {
		_ = os.Chtimes(to, info.ModTime(), info.ModTime()) // not every drive can, and the name has the day
	}
	return err
}

// Snapshots lists the snapshots of the database db, which need not exist, oldest first.
// If place is not empty, it lists their copies in that folder instead.
func Snapshots(db, place string) []string {
	if place == "" {
		return snapshots(db)
	}
	entries, _ := os.ReadDir(place) // a missing drive has none
	var paths []string
	for _, e := range entries {
		stem, isFolder := strings.CutSuffix(e.Name(), snapshotFolder(""))
		if isFolder && (stem == filepath.Base(db) || strings.TrimRight(stem, "0123456789") == filepath.Base(db)+"-") {
			paths = append(paths, snapshots(filepath.Join(place, stem))...)
		}
	}
	return paths
}

// Backups lists the files in a folder, whatever their names, that begin as a sound
// database does. It leaves out db, and any that a bot is using.
func Backups(db, folder string) []string {
	entries, _ := os.ReadDir(folder) // a missing drive has none
	var paths []string
	for _, e := range entries {
		path := filepath.Join(folder, e.Name())
		if !strings.HasPrefix(e.Name(), tempPrefix) && !sameFile(path, db) && inspect(path, func(*Tx) error { return nil }) == nil {
			paths = append(paths, path)
		}
	}
	return paths
}
