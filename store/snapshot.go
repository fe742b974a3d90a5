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
	"strconv"
	"strings"
	"syscall"
	"time"
)

const (
	snapshotsKept = 7
	snapshotName  = time.DateOnly + ".db"
)

func snapshotFolder(db string) string { return db + ".snapshots" }

// snapshots lists a database's snapshots, oldest first.
func snapshots(db string) []string {
	entries, _ := os.ReadDir(snapshotFolder(db)) // with no folder there are none
	var paths []string
	for _, e := range entries {
		if _, err := time.Parse(snapshotName, e.Name()); err == nil {
			paths = append(paths, filepath.Join(snapshotFolder(db), e.Name()))
		}
	}
	return paths
}

// Snapshot writes the snapshot for now's day in UTC, drops all but the latest
// seven, and returns its path. If the day has one, or there is no game to keep,
// it does nothing and the path is empty.
func (s *Store) Snapshot(ctx context.Context, now time.Time) (string, error) {
	folder := snapshotFolder(s.path)
	path, older := filepath.Join(folder, now.UTC().Format(snapshotName)), snapshots(s.path)
	played := false
	err := s.View(func(tx *Tx) error {
		played = tx.hasAny(bucketGames)
		return nil
	})
	if err != nil || !played || slices.Contains(older, path) {
		return "", err
	}
	if err := os.MkdirAll(folder, privateFolder); err != nil {
		return "", markFull(err)
	}
	if err := save(ctx, path, s.copyTo); err != nil {
		return "", fmt.Errorf("write the snapshot %s: %w", path, explain(s.path, err))
	}
	for _, old := range older[:max(0, len(older)+1-snapshotsKept)] {
		err = errors.Join(err, os.Remove(old))
	}
	return path, err
}

// copyTo writes the database as it is at one moment.
func (s *Store) copyTo(w io.Writer) error {
	return s.View(func(tx *Tx) error { return tx.copyTo(w) })
}

func (tx *Tx) copyTo(w io.Writer) error {
	_, err := tx.tx.WriteTo(w)
	return err
}

const tempPrefix = ".warpdealer-draft-"

// removeTemps clears away what a killed process left half written. A draft is named
// after its process; one that is very old goes even if that number is in use again.
func removeTemps(folder string) {
	const longestDraft = 6 * time.Hour
	entries, _ := os.ReadDir(folder)
	for _, e := range entries {
		rest, isDraft := strings.CutPrefix(e.Name(), tempPrefix)
		info, err := e.Info()
		if !isDraft || err != nil {
			continue
		}
		number, _, named := strings.Cut(rest, "-")
		if pid, _ := strconv.Atoi(number); !named || !running(pid) || time.Since(info.ModTime()) > longestDraft {
			discard(filepath.Join(folder, e.Name()))
		}
	}
}

func running(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer func() { _ = process.Release() }()
	return !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// discard removes a leftover, which does no harm if it stays.
func discard(path string) { _ = os.Remove(path) }

// writeTemp writes a private file beside path, and returns its name once it is on disk.
func writeTemp(path string, fill func(io.Writer) error) (string, error) {
	removeTemps(filepath.Dir(path))
	f, err := os.CreateTemp(filepath.Dir(path), fmt.Sprint(tempPrefix, os.Getpid(), "-"))
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return "", fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(path), failure.Err)
	} else if err != nil {
		return "", err
	}
	if err = fill(f); err == nil {
		err = f.Sync()
	}
	if err = errors.Join(markFull(err), f.Close()); err != nil {
		discard(f.Name())
		return "", err
	}
	return f.Name(), nil
}

var errExists = errors.New("that file exists already: choose another name")

// save makes a new database file at path, whole and checked, or none.
func save(ctx context.Context, path string, fill func(io.Writer) error) error {
	if exists(path) {
		return errExists
	}
	name, err := writeTemp(path, fill)
	if err != nil {
		return err
	}
	defer discard(name)
	if err := check(ctx, name); err != nil {
		return err
	}
	return publish(name, path)
}

// publish gives a temporary file the name path, unless that is taken.
func publish(name, path string) error {
	err := os.Link(name, path)
	if err != nil && exists(path) {
		return errExists
	} else if err != nil { // some file systems have no links
		err = os.Rename(name, path)
	}
	syncFolder(path)
	return err
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// syncFolder makes a file's new name durable, on the systems that allow it.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
