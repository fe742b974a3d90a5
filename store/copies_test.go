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

func (fx *fixture) names(folder string) []string {
	entries, err := os.ReadDir(folder)
	fx.is(err, nil)
	var names []string
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

// holds checks that a file is private and has the fixture's game after so many actions.
func (fx *fixture) holds(path string, actions int) {
	fx.Helper()
	fx.isPrivate(path)
	s, err := Open(path, rules())
	fx.is(err, nil)
	fx.is(s.View(func(tx *Tx) error { equal[table.Game](fx, fx.game(tx).Table.Game(), &tally{actions}); return nil }), nil)
	fx.is(s.Close(), nil)
}

func TestSnapshotsAreDailyAndSevenAreKept(t *testing.T) {
	fx := newFixture(t)
	folder := snapshotFolder(fx.path)
	fx.is(os.Mkdir(folder, privateFolder), nil)
	for _, name := range []string{"notes.txt", tempPrefix + "killed"} {
		fx.is(os.WriteFile(filepath.Join(folder, name), nil, private), nil)
	}
	for half := range 18 {
		path, err := fx.Snapshot(t.Context(), time.Date(2026, 1, 1, 12*half, 0, 0, 0, time.UTC))
		fx.is(err, nil)
		equal(fx, path != "", half%2 == 0)
		fx.in(func(tx *Tx) { fx.play(tx, add{}) })
	}
	names := fx.names(folder)
	equal(fx, []string{names[0], names[6], names[7]}, []string{"2026-01-03.db", "2026-01-09.db", "notes.txt"})
	fx.holds(filepath.Join(folder, names[6]), 16)
}

func TestNoSnapshotWithoutAGameOrOfDamage(t *testing.T) {
	fx := newFixture(t)
	blank, err := Open(fx.fileOf(nil))
	fx.is(err, nil)
	_, err = blank.Snapshot(t.Context(), time.Unix(0, 0))
	fx.is(err, nil)
	fx.is(blank.Close(), nil)
	equal(fx, exists(snapshotFolder(blank.path)), false)

	fx.in(func(tx *Tx) { fx.is(tx.write(bucketLog, []byte("k"), []byte("{garbled")), nil) })
	_, err = fx.Snapshot(t.Context(), time.Unix(0, 0))
	fx.is(err, errDamaged)
	equal(fx, fx.names(snapshotFolder(fx.path)), nil)
}

func TestBackupWithTheBotRunningOrNot(t *testing.T) {
	fx := newFixture(t)
	data := fx.image()
	for _, name := range []string{"a.db", strings.Repeat("long", 30) + ".db"} {
		db, out := filepath.Join(t.TempDir(), name), t.TempDir()
		fx.is(os.WriteFile(db, data, private), nil)
		fx.is(os.Mkdir(liveFolder(db), privateFolder), nil) // as a killed bot leaves it
		fx.is(os.WriteFile(filepath.Join(liveFolder(db), socketName), nil, private), nil)
		fx.is(Backup(t.Context(), db, filepath.Join(out, "stopped")), nil)
		fx.holds(filepath.Join(out, "stopped"), 200)

		s, err := Open(db, rules())
		fx.is(err, nil)
		stop, err := s.ServeBackups(func(err error) { t.Error(err) })
		fx.is(err, nil)
		fx.is(s.Update(func(tx *Tx) error { fx.play(tx, add{}); return nil }), nil)
		fx.is(Backup(t.Context(), db, filepath.Join(out, "running")), nil)
		fx.holds(filepath.Join(out, "running"), 201)
		fx.is(Backup(t.Context(), db, filepath.Join(out, "stopped")), errExists)
		fx.is(Backup(t.Context(), db, db), errExists)
		stop()
		fx.is(s.Close(), nil)
		equal(fx, fx.names(filepath.Dir(db)), []string{name})
		equal(fx, fx.names(out), []string{"running", "stopped"})
	}
}

func TestRestore(t *testing.T) {
	fx := newFixture(t)
	good, now := fx.image(), time.Unix(0, 0)
	backup, wreck := fx.fileOf(good), []byte("a wreck")
	_, err := Restore(t.Context(), fx.path, backup, now)
	fx.is(err, ErrInUse)

	db := fx.fileOf(wreck)
	garbled := bytes.ReplaceAll(good, []byte(`":150`), []byte(`"?150`))
	for _, bad := range [][]byte{nil, good[:len(good)/2], garbled, fx.foreignImage()} {
		_, err = Restore(t.Context(), db, fx.fileOf(bad), now)
		fx.says(err, errDamaged, "nothing was changed")
		equal(fx, fx.names(filepath.Dir(db)), []string{filepath.Base(db)})
	}
	first, err := Restore(t.Context(), db, backup, now)
	fx.is(err, nil)
	second, err := Restore(t.Context(), db, backup, now)
	fx.is(err, nil)
	equal(fx, fx.bytesOf(first), wreck)
	fx.holds(second, 200)
	fx.holds(db, 200)
	equal(fx, bytes.Equal(fx.bytesOf(backup), good), true)
	_, err = Restore(t.Context(), db, db, now)
	fx.says(err, nil, "the database itself")
}
