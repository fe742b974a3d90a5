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
func (fx *fixture) image() []byte {
	fx.in(func(tx *Tx) {
		for range 200 {
			fx.play(tx, add{})
		}
	})
	var data bytes.Buffer
	fx.is(fx.copyTo(&data), nil)
	return data.Bytes()
}

func (fx *fixture) fileOf(data []byte) string {
	path := filepath.Join(fx.TempDir(), "other.db")
	fx.is(os.WriteFile(path, data, private), nil)
	return path
}

func (fx *fixture) bytesOf(path string) []byte {
	fx.Helper()
	data, err := os.ReadFile(path)
	fx.is(err, nil)
	return data
}

func (fx *fixture) says(err, want error, text string) {
	fx.Helper()
	if err == nil || want != nil && !errors.Is(err, want) || strings.Count(err.Error(), text) != 1 {
		fx.Fatalf("error = %v, want %v and %q once", err, want, text)
	}
}

func (fx *fixture) isPrivate(path string) {
	fx.Helper()
	info, err := os.Stat(path)
	fx.is(err, nil)
	if runtime.GOOS != "windows" {
		equal(fx, info.Mode().Perm(), private)
	}
}

func (fx *fixture) foreignImage() []byte {
	path := fx.fileOf(nil)
	db, err := bbolt.Open(path, private, nil)
	fx.is(err, nil)
	fx.is(db.Update(func(tx *bbolt.Tx) error { _, err := tx.CreateBucket([]byte("recipes")); return err }), nil)
	fx.is(db.Close(), nil)
	return fx.bytesOf(path)
}

func TestOpenLeavesADamagedFileAndNamesTheSnapshot(t *testing.T) {
	fx := newFixture(t)
	good, page := fx.image(), os.Getpagesize()
	freelist := bytes.Clone(good)
	freelist[int(binary.NativeEndian.Uint64(good[atFreelist:]))*page+atCount+1] = 0xF0
	for name, data := range map[string][]byte{
		"empty": {}, "text": []byte("dear diary"), "garbage": bytes.Repeat([]byte("junk"), 9000),
		"one page": good[:page], "two pages": good[:2*page], "half": good[:len(good)/2],
		"zeroed":   append(bytes.Clone(good[:2*page]), make([]byte, len(good))...),
		"freelist": freelist, "foreign": fx.foreignImage(),
	} {
		t.Log(name)
		path := fx.fileOf(data)
		snapshot := filepath.Join(snapshotFolder(path), "2026-01-02.db")
		fx.is(os.Mkdir(snapshotFolder(path), privateFolder), nil)
		fx.is(os.WriteFile(snapshot, good, private), nil)
		_, err := Open(path)
		fx.says(err, errDamaged, snapshot)
		equal(fx, bytes.Equal(fx.bytesOf(path), data), true)
	}
}

func TestOpenDoesNotStartAfreshBesideSnapshots(t *testing.T) {
	fx := newFixture(t)
	path := filepath.Join(t.TempDir(), "gone.db")
	snapshot := filepath.Join(snapshotFolder(path), "2026-01-02.db")
	fx.is(os.Mkdir(snapshotFolder(path), privateFolder), nil)
	fx.is(os.WriteFile(snapshot, fx.image(), private), nil)
	_, err := Open(path)
	fx.says(err, errMissing, snapshot)
	equal(fx, exists(path), false)

	_, err = Restore(t.Context(), path, snapshot, time.Unix(0, 0))
	fx.is(err, nil)
	s, err := Open(path, rules())
	fx.is(err, nil)
	fx.is(s.Close(), nil)
}

func TestOpenLeavesANewerFile(t *testing.T) {
	fx := newFixture(t)
	fx.in(func(tx *Tx) { fx.is(put(tx, bucketMeta, []byte(keyFormat), format+1), nil) })
	data := fx.image()
	path := fx.fileOf(data)
	_, err := Open(path)
	fx.is(err, errNewerFormat)
	equal(fx, bytes.Equal(fx.bytesOf(path), data), true)
}

func TestOpenExplainsABadPath(t *testing.T) {
	fx := newFixture(t)
	_, err := Open(filepath.Join(t.TempDir(), "missing", "a.db"))
	fx.says(err, nil, "folder must exist")
	_, err = Open(t.TempDir())
	fx.says(err, nil, "not a file")
}

func TestOpenMakesTheFilePrivate(t *testing.T) {
	fx := newFixture(t)
	fx.isPrivate(fx.path)
	fx.is(os.Chmod(fx.path, 0o644), nil)
	fx.is(fx.reopen(), nil)
	fx.isPrivate(fx.path)
}

func TestABadPageIsAnErrorWhereverItIs(t *testing.T) {
	fx := newFixture(t)
	good, size, late := fx.image(), os.Getpagesize(), 0
	random := rand.NewChaCha8([32]byte{})
	for at := 2 * size; at < len(good); at += size {
		for _, spared := range []int{0, atBody} {
			data := bytes.Clone(good)
			_, _ = random.Read(data[at+spared : at+size])
			path := fx.fileOf(data)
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
				fx.is(s.Close(), nil)
			}
			if err != nil {
				fx.is(checked, errDamaged)
			}
		}
	}
	equal(fx, late > 0, true)
}

func TestAFileCutShortWhileOpenIsAnError(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a mapped file cannot be cut short")
	}
	fx := newFixture(t)
	fx.is(os.Truncate(fx.path, int64(2*os.Getpagesize())), nil)
	for range 2 { // the first must let go of the writer's lock
		fx.says(fx.Claim("1"), errDamaged, "no snapshot")
	}
}

func TestABugIsNotCalledDamage(t *testing.T) {
	fx := newFixture(t)
	defer func() { equal[any](fx, recover(), "bug") }()
	t.Error(fx.Update(func(*Tx) error { panic("bug") }))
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
