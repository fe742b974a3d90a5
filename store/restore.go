package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// Restore puts a checked copy of a backup in the place of the database db, marked
// so that its open games are resealed. It returns where the replaced file is kept,
// if there was one. It fails with [ErrInUse] while the bot runs.
func Restore(ctx context.Context, db, backup string, now time.Time) (aside string, err error) {
	if target, err := filepath.EvalSymlinks(db); err == nil {
		db = target
	}
	if err := checkIdle(db); err != nil {
		return "", err
	}
	if sameFile(db, backup) {
		return "", fmt.Errorf("%s is the database itself: name a backup or a snapshot", backup)
	}
	aside = asideName(db, now)
	name, err := restoredCopy(ctx, db, backup, aside)
	if err != nil {
		return "", fmt.Errorf("restore from %s: %w; nothing was changed", backup, markFull(err))
	}
	defer discard(name)
	if err := checkIdle(db); err != nil { // a large copy takes a while
		return "", err
	}
	if err = keepAside(db, aside); err != nil {
		return "", fmt.Errorf("keep the database %s aside: %w; nothing was changed", db, markFull(err))
	}
	if err := os.Rename(name, db); err != nil {
		discard(aside)
		return "", fmt.Errorf("replace the database: %w; nothing was changed", err)
	}
	syncFolder(db)
	return aside, nil
}

// checkIdle makes sure that no bot has the file, in whatever state it is.
func checkIdle(db string) error {
	err := inspect(db, func(*Tx) error { return nil })
	if err == nil || errors.Is(err, fs.ErrNotExist) || errors.Is(err, errDamaged) || errors.Is(err, errNewerFormat) {
		return nil
	}
	return fmt.Errorf("replace the database %s: %w", db, err)
}

func sameFile(a, b string) bool {
	first, errA := os.Stat(a)
	second, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(first, second)
}

// restoredCopy writes, checks and marks a copy of the backup beside db.
func restoredCopy(ctx context.Context, db, backup, aside string) (string, error) {
	name, err := writeTemp(db, func(w io.Writer) error {
		return inspectForeign(backup, func(tx *Tx) error { return tx.copyTo(w) })
	})
	if err != nil {
		return "", err
	}
	if err = check(ctx, name); err == nil {
		err = markRestored(name, backup, lastPlayed(db, aside))
	}
	if err != nil {
		discard(name)
	}
	return name, err
}

func markRestored(path, backup, replaced string) error {
	info, err := os.Stat(backup)
	if err != nil {
		return err
	}
	s, err := Open(path)
	if err != nil {
		return err
	}
	note := func(tx *Tx) error { return tx.noteRestoration(info.ModTime(), replaced) }
	// Stamping comes first, so that no copy is kept of an earlier format: the backup is one.
	return errors.Join(s.writeStamp(), s.MarkRestored(), s.Update(note), s.Close())
}

// asideName is a free name under which to keep the database, or "" if there is none to keep.
func asideName(db string, now time.Time) string {
	if !exists(db) {
		return ""
	}
	stem := db + ".replaced-" + now.UTC().Format("2006-01-02-150405")
	aside := stem
	for n := 2; exists(aside); n++ {
		aside = fmt.Sprintf("%s-%d", stem, n)
	}
	return aside
}

// keepAside links or copies the database to a new name. A rename would leave db
// missing for a moment.
func keepAside(db, aside string) error {
	if aside == "" {
		return nil
	}
	if os.Link(db, aside) == nil {
		return makePrivate(aside)
	}
	name, err := writeTemp(aside, func(w io.Writer) error {
		f, err := os.Open(db)
		if err != nil {
			return err
		}
		_, err = io.Copy(w, f)
		return errors.Join(err, f.Close())
	})
	if err != nil {
		return err
	}
	defer discard(name)
	return publish(name, aside)
}
