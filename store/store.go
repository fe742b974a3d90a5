// Package store keeps everything in one bbolt file: games, their logs, and the
// messages that are still owed.
//
// All access goes through [Store.View] and [Store.Update]. bbolt's single writer
// is the only lock, so an Update must never wait for the network.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"warpdealer/engine/table"
)

// lockWait is how long Open waits for another process to let go of the file.
const lockWait = time.Second

// The file holds hands and secrets, so it and its copies are for their owner alone.
const private, privateFolder fs.FileMode = 0o600, 0o700

var (
	// ErrInUse is returned by Open when another process has the file.
	ErrInUse = errors.New("another warpdealer is using it: stop that one first")
	// errNewerFormat is returned by Open for a file that a later release wrote.
	errNewerFormat = errors.New("it was written by a newer warpdealer: upgrade this one")
	// errOtherApplication is returned by Claim for another bot's file.
	errOtherApplication = errors.New("it belongs to another Discord application: use that bot's token, or another database file")
	// errUnchanged rolls back a transaction with nothing to save, since even an empty one writes to the file.
	errUnchanged = errors.New("unchanged")
	// ErrNotFound is returned when what was asked for is not stored.
	ErrNotFound = errors.New("not found")
)

// Store is an open database.
type Store struct {
	db     *bbolt.DB
	path   string
	codecs map[string]*table.Codec

	stamp   stamp
	boxes   boxes
	batcher batcher
}

// Open opens or creates the database at path, for games of the given rules. A file
// that it refuses is left as it was. It reads only a few pages, so damage elsewhere
// shows later, as [errDamaged] from a transaction. A file of an earlier format stays in
// that format until the first [Store.Update].
func Open(path string, rules ...table.Ruleset) (*Store, error) {
	s := &Store{path: path, codecs: map[string]*table.Codec{}}
	for _, r := range rules {
		s.codecs[r.Name] = table.NewCodec(r)
	}
	err := explain(path, s.open())
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.EROFS) {
		err = fmt.Errorf("%w: its folder must exist, and this user must own the file and be able to write to both", err)
	}
	if err != nil {
		return nil, fmt.Errorf("open the database %s: %w", path, err)
	}
	return s, nil
}

func (s *Store) open() error {
	info, err := os.Stat(s.path)
	// A missing or empty file is a new one, unless snapshots show that it once held
	// games. New games would take their numbers, and push those snapshots out.
	missing, unused := errors.Is(err, fs.ErrNotExist), len(snapshots(s.path)) == 0
	if missing && !unused {
		return errMissing
	}
	fresh := missing || err == nil && info.Mode().IsRegular() && info.Size() == 0 && unused
	if !fresh {
		err := inspect(s.path, func(tx *Tx) (err error) {
			s.stamp.format, err = getOrZero[int](tx, bucketMeta, []byte(keyFormat))
			return err
		})
		if err != nil {
			return err
		}
	}
	s.db, err = bbolt.Open(s.path, private, &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType, InitialMmapSize: mapSize(info)})
	if errors.Is(err, bolterrors.ErrTimeout) {
		return ErrInUse
	} else if err != nil {
		if fresh && errors.Is(markFull(err), ErrDiskFull) {
			discard(s.path) // half a new file would pass for a damaged one
		}
		return err
	}
	s.db.AllocSize = growth
	removeTemps(filepath.Dir(s.path))
	if err = makePrivate(s.path); err == nil && s.stamp.format == 0 {
		err = s.writeStamp()
	}
	if err != nil {
		return errors.Join(err, s.db.Close())
	}
	return nil
}

// growth is how much the file grows at a time. bbolt's own step would follow the mapping.
const growth = 256 << 10

// mapSize maps the file with room to grow. To map more, a writer must wait for every
// reader, such as a snapshot, and all other transactions wait behind it.
func mapSize(info fs.FileInfo) int {
	room := int64(1 << 30)
	if runtime.GOOS == "windows" || strconv.IntSize == 32 { // one makes the file as large, and the other is short of addresses
		room = 64 << 20
	}
	if info != nil {
		room += info.Size()
	}
	return int(min(room, math.MaxInt))
}

func makePrivate(path string) error {
	info, err := os.Stat(path)
	if err != nil || info.Mode().Perm() == private || runtime.GOOS == "windows" {
		return err
	}
	return os.Chmod(path, private)
}

// Close waits for open transactions and lets go of the file.
func (s *Store) Close() error { return s.db.Close() }

// Tx is a transaction. Nothing that it returns refers to the file's memory.
type Tx struct {
	tx    *bbolt.Tx
	store *Store
}

// View runs a function that only reads.
func (s *Store) View(fn func(*Tx) error) error {
	return s.transact(s.db.View, fn)
}

// Update runs a function and saves all that it did, or, if it fails, nothing.
// When Update returns nil the changes are on disk. If there is no room for them the
// error wraps [ErrDiskFull].
func (s *Store) Update(fn func(*Tx) error) error {
	if err := s.upgrade(); err != nil {
		return err
	}
	return s.transact(s.db.Update, func(tx *Tx) error {
		tx.unmapPages()
		return fn(tx)
	})
}

func (s *Store) transact(run func(func(*bbolt.Tx) error) error, fn func(*Tx) error) error {
	// The outer recoverDamage is for the commit. The inner one keeps bbolt from rolling back
	// after a panic, which reads the file again while it holds the writer's lock.
	return explain(s.path, recoverDamage(func() error {
		return run(func(tx *bbolt.Tx) error {
			return recoverDamage(func() error { return fn(&Tx{tx, s}) })
		})
	}))
}

// OnCommit runs fn once the transaction is on disk.
func (tx *Tx) OnCommit(fn func()) { tx.tx.OnCommit(fn) }

const (
	keyFormat      = "format"
	keyApplication = "application"
	keyIdentifies  = "identifies"
)

// Claim stamps the database with its Discord application's id, or checks the
// stamp that it has. It leaves the file in the format that it was.
func (s *Store) Claim(application string) error {
	err := s.transact(s.db.Update, func(tx *Tx) error {
		owner, err := getOrZero[string](tx, bucketMeta, []byte(keyApplication))
		switch {
		case err != nil:
			return err
		case owner == application:
			return errUnchanged
		case owner != "":
			return fmt.Errorf("the database %s is stamped %s, and this token is for %s: %w", s.db.Path(), owner, application, errOtherApplication)
		}
		return put(tx, bucketMeta, []byte(keyApplication), application)
	})
	if errors.Is(err, errUnchanged) {
		return nil
	}
	return err
}
