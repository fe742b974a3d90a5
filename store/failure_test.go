package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"warpdealer/engine/table"
)

// image plays enough to fill some pages, and returns the database's bytes.
func (r *rig) image() []byte {
	r.in(func(tx *Tx) {
		for range 200 {
			r.play(tx, add{})
		}
	})
	var data bytes.Buffer
	r.is(r.copyTo(&data), nil)
	return data.Bytes()
}

func (r *rig) fileOf(data []byte) string {
	path := filepath.Join(r.TempDir(), "other.db")
	r.is(os.WriteFile(path, data, private), nil)
	return path
}

func (r *rig) bytesOf(path string) []byte {
	r.Helper()
	data, err := os.ReadFile(path)
	r.is(err, nil)
	return data
}

func (r *rig) says(err, want error, text string) {
	r.Helper()
	if err == nil || want != nil && !errors.Is(err, want) || strings.Count(err.Error(), text) != 1 {
		r.Fatalf("error = %v, want %v and %q once", err, want, text)
	}
}

func (r *rig) isPrivate(path string) {
	r.Helper()
	info, err := os.Stat(path)
	r.is(err, nil)
	if runtime.GOOS != "windows" {
		equal(r, info.Mode().Perm(), private)
	}
}

func (r *rig) foreignImage() []byte {
	path := r.fileOf(nil)
	db, err := bbolt.Open(path, private, nil)
	r.is(err, nil)
	r.is(db.Update(func(tx *bbolt.Tx) error { _, err := tx.CreateBucket([]byte("recipes")); return err }), nil)
	r.is(db.Close(), nil)
	return r.bytesOf(path)
}

func TestOpenLeavesADamagedFileAndNamesTheSnapshot(t *testing.T) {
	r := newRig(t)
	good, page := r.image(), os.Getpagesize()
	freelist := bytes.Clone(good)
	freelist[int(binary.NativeEndian.Uint64(good[atFreelist:]))*page+atCount+1] = 0xF0
	for name, data := range map[string][]byte{
		"empty": {}, "text": []byte("dear diary"), "garbage": bytes.Repeat([]byte("junk"), 9000),
		"one page": good[:page], "two pages": good[:2*page], "half": good[:len(good)/2],
		"zeroed":   append(bytes.Clone(good[:2*page]), make([]byte, len(good))...),
		"freelist": freelist, "foreign": r.foreignImage(),
	} {
		t.Log(name)
		path := r.fileOf(data)
		snapshot := filepath.Join(snapshotFolder(path), "2026-01-02.db")
		r.is(os.Mkdir(snapshotFolder(path), privateFolder), nil)
		r.is(os.WriteFile(snapshot, good, private), nil)
		_, err := Open(path)
		r.says(err, errDamaged, snapshot)
		equal(r, bytes.Equal(r.bytesOf(path), data), true)
	}
}

func TestOpenDoesNotStartAfreshBesideSnapshots(t *testing.T) {
	r := newRig(t)
	path := filepath.Join(t.TempDir(), "gone.db")
	snapshot := filepath.Join(snapshotFolder(path), "2026-01-02.db")
	r.is(os.Mkdir(snapshotFolder(path), privateFolder), nil)
	r.is(os.WriteFile(snapshot, r.image(), private), nil)
	_, err := Open(path)
	r.says(err, errMissing, snapshot)
	equal(r, exists(path), false)

	_, err = Restore(t.Context(), path, snapshot, time.Unix(0, 0))
	r.is(err, nil)
	s, err := Open(path, rules())
	r.is(err, nil)
	r.is(s.Close(), nil)
}

func TestOpenLeavesANewerFile(t *testing.T) {
	r := newRig(t)
	r.in(func(tx *Tx) { r.is(put(tx, bucketMeta, []byte(keyFormat), format+1), nil) })
	data := r.image()
	path := r.fileOf(data)
	_, err := Open(path)
	r.is(err, errNewerFormat)
	equal(r, bytes.Equal(r.bytesOf(path), data), true)
}

func TestOpenExplainsABadPath(t *testing.T) {
	r := newRig(t)
	_, err := Open(filepath.Join(t.TempDir(), "missing", "a.db"))
	r.says(err, nil, "folder must exist")
	_, err = Open(t.TempDir())
	r.says(err, nil, "not a file")
}

func TestOpenMakesTheFilePrivate(t *testing.T) {
	r := newRig(t)
	r.isPrivate(r.path)
	r.is(os.Chmod(r.path, 0o644), nil)
	r.is(r.reopen(), nil)
	r.isPrivate(r.path)
}

func TestABadPageIsAnErrorWhereverItIs(t *testing.T) {
	r := newRig(t)
	good, size, late := r.image(), os.Getpagesize(), 0
	random := rand.NewChaCha8([32]byte{})
	for at := 2 * size; at < len(good); at += size {
		for _, spared := range []int{0, atBody} {
			data := bytes.Clone(good)
			_, _ = random.Read(data[at+spared : at+size])
			path := r.fileOf(data)
			checked := check(t.Context(), path)
			s, err := Open(path, rules())
			if err == nil {
				err = s.View(func(tx *Tx) error {
					g, err := tx.GameIn("c")
					for seq := table.Seq(1); err == nil && seq < 200; seq++ {
						_, err = tx.Entry(g, seq)
					}
					return err
				})
				if errors.Is(err, errDamaged) {
					late++
				}
				r.is(s.Close(), nil)
			}
			if err != nil {
				r.is(checked, errDamaged)
			}
		}
	}
	equal(r, late > 0, true)
}

func TestAFileCutShortWhileOpenIsAnError(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a mapped file cannot be cut short")
	}
	r := newRig(t)
	r.is(os.Truncate(r.path, int64(2*os.Getpagesize())), nil)
	for range 2 { // the first must let go of the writer's lock
		r.says(r.Claim("1"), errDamaged, "no snapshot")
	}
}

func TestABugIsNotCalledDamage(t *testing.T) {
	r := newRig(t)
	defer func() { equal[any](r, recover(), "bug") }()
	t.Error(r.Update(func(*Tx) error { panic("bug") }))
}

func BenchmarkOpenWith100000Games(b *testing.B) {
	path := filepath.Join(b.TempDir(), "large.db")
	s, err := Open(path, rules())
	for batch := 0; err == nil && batch < 100; batch++ {
		err = s.Update(func(tx *Tx) (err error) {
			for n := 0; err == nil && n < 1000; n++ {
				opened, entry, failed := table.Open(rules(), &tally{}, table.Opening{Players: table.BySide[table.Player]{{ID: "ann"}}}, table.Secret{1})
				err = errors.Join(failed, tx.Create(&Game{Server: "s", Channel: strconv.Itoa(batch*1000 + n), Table: opened}, entry))
			}
			return err
		})
	}
	for err == nil && b.Loop() {
		if err = s.Close(); err == nil {
			s, err = Open(path, rules())
		}
	}
	if err != nil || s.Close() != nil {
		b.Fatal("open and close:", err)
	}
}
