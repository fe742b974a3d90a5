package store

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"warpdealer/engine/table"
)

func (r *rig) names(folder string) []string {
	entries, err := os.ReadDir(folder)
	r.is(err, nil)
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

// holds checks that a file is private and has the rig's game after so many actions.
func (r *rig) holds(path string, actions int) {
	r.Helper()
	r.isPrivate(path)
	s, err := Open(path, rules())
	r.is(err, nil)
	r.is(s.View(func(tx *Tx) error { equal[table.Game](r, r.game(tx).Table.Game(), &tally{actions}); return nil }), nil)
	r.is(s.Close(), nil)
}

func TestSnapshotsAreDailyAndSevenAreKept(t *testing.T) {
	r := newRig(t)
	folder := snapshotFolder(r.path)
	r.is(os.Mkdir(folder, privateFolder), nil)
	for _, name := range []string{"notes.txt", draftPrefix + "killed"} {
		r.is(os.WriteFile(filepath.Join(folder, name), nil, private), nil)
	}
	for half := range 18 {
		path, err := r.Snapshot(t.Context(), time.Date(2026, 1, 1, 12*half, 0, 0, 0, time.UTC))
		r.is(err, nil)
		equal(r, path != "", half%2 == 0)
		r.in(func(tx *Tx) { r.play(tx, add{}) })
	}
	names := r.names(folder)
	equal(r, []string{names[0], names[6], names[7]}, []string{"2026-01-03.db", "2026-01-09.db", "notes.txt"})
	r.holds(filepath.Join(folder, names[6]), 16)
}

func TestNoSnapshotWithoutAGameOrOfDamage(t *testing.T) {
	r := newRig(t)
	blank, err := Open(r.fileOf(nil))
	r.is(err, nil)
	_, err = blank.Snapshot(t.Context(), time.Unix(0, 0))
	r.is(err, nil)
	r.is(blank.Close(), nil)
	equal(r, exists(snapshotFolder(blank.path)), false)

	r.in(func(tx *Tx) { r.is(tx.write(bucketLog, []byte("k"), []byte("{garbled")), nil) })
	_, err = r.Snapshot(t.Context(), time.Unix(0, 0))
	r.is(err, errDamaged)
	equal(r, r.names(snapshotFolder(r.path)), nil)
}

func TestBackupWithTheBotRunningOrNot(t *testing.T) {
	r := newRig(t)
	data := r.image()
	for _, name := range []string{"a.db", strings.Repeat("long", 30) + ".db"} {
		db, out := filepath.Join(t.TempDir(), name), t.TempDir()
		r.is(os.WriteFile(db, data, private), nil)
		r.is(os.Mkdir(liveFolder(db), privateFolder), nil) // as a killed bot leaves it
		r.is(os.WriteFile(filepath.Join(liveFolder(db), socketName), nil, private), nil)
		r.is(Backup(t.Context(), db, filepath.Join(out, "stopped")), nil)
		r.holds(filepath.Join(out, "stopped"), 200)

		s, err := Open(db, rules())
		r.is(err, nil)
		stop, err := s.ServeBackups(func(err error) { t.Error(err) })
		r.is(err, nil)
		r.is(s.Update(func(tx *Tx) error { r.play(tx, add{}); return nil }), nil)
		r.is(Backup(t.Context(), db, filepath.Join(out, "running")), nil)
		r.holds(filepath.Join(out, "running"), 201)
		r.is(Backup(t.Context(), db, filepath.Join(out, "stopped")), errExists)
		r.is(Backup(t.Context(), db, db), errExists)
		stop()
		r.is(s.Close(), nil)
		equal(r, r.names(filepath.Dir(db)), []string{name})
		equal(r, r.names(out), []string{"running", "stopped"})
	}
}

func TestRestore(t *testing.T) {
	r := newRig(t)
	good, now := r.image(), time.Unix(0, 0)
	backup, wreck := r.fileOf(good), []byte("a wreck")
	_, err := Restore(t.Context(), r.path, backup, now)
	r.is(err, ErrInUse)

	db := r.fileOf(wreck)
	garbled := bytes.ReplaceAll(good, []byte(`":150`), []byte(`"?150`))
	for _, bad := range [][]byte{nil, good[:len(good)/2], garbled, r.foreignImage()} {
		_, err = Restore(t.Context(), db, r.fileOf(bad), now)
		r.says(err, errDamaged, "nothing was changed")
		equal(r, r.names(filepath.Dir(db)), []string{filepath.Base(db)})
	}
	first, err := Restore(t.Context(), db, backup, now)
	r.is(err, nil)
	second, err := Restore(t.Context(), db, backup, now)
	r.is(err, nil)
	equal(r, r.bytesOf(first), wreck)
	r.holds(second, 200)
	r.holds(db, 200)
	equal(r, bytes.Equal(r.bytesOf(backup), good), true)
	_, err = Restore(t.Context(), db, db, now)
	r.says(err, nil, "the database itself")
}
