// Package store keeps everything in one bbolt file: games, their logs, and the
// messages that are still owed.
//
// All access goes through [Store.View] and [Store.Update]. bbolt's single writer
// is the only lock, so an Update must never wait for the network.
package store

import (
	"errors"
	"fmt"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"warpdealer/engine/table"
)

// format is the version of the file's layout.
const format = 1

// lockWait is how long Open waits for another process to let go of the file.
const lockWait = time.Second

var (
	// ErrInUse is returned by Open when another process has the file.
	ErrInUse = errors.New("another warpdealer is using it: stop that one first")
	// ErrNewerFormat is returned by Open for a file that a later release wrote.
	ErrNewerFormat = errors.New("it was written by a newer warpdealer: upgrade this one")
	// ErrOtherApplication is returned by Claim for another bot's file.
	ErrOtherApplication = errors.New("it belongs to another Discord application: use that bot's token, or another database file")
	// ErrNotFound is returned when what was asked for is not stored.
	ErrNotFound = errors.New("not found")
)

// Store is an open database.
type Store struct {
	db     *bbolt.DB
	codecs map[string]*table.Codec
}

// Open opens or creates the database at path, for games of the given rules.
func Open(path string, rules ...table.Ruleset) (*Store, error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{Timeout: lockWait, FreelistType: bbolt.FreelistMapType})
	if errors.Is(err, bolterrors.ErrTimeout) {
		err = ErrInUse
	}
	if err != nil {
		return nil, fmt.Errorf("open the database %s: %w", path, err)
	}
	s := &Store{db: db, codecs: map[string]*table.Codec{}}
	for _, r := range rules {
		s.codecs[r.Name] = table.NewCodec(r)
	}
	if err := s.Update((*Tx).prepare); err != nil {
		return nil, errors.Join(fmt.Errorf("open the database %s: %w", path, err), db.Close())
	}
	return s, nil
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
	return s.db.View(func(tx *bbolt.Tx) error { return fn(&Tx{tx, s}) })
}

// Update runs a function and saves all that it did, or, if it fails, nothing.
// When Update returns nil the changes are on disk.
func (s *Store) Update(fn func(*Tx) error) error {
	return s.db.Update(func(tx *bbolt.Tx) error { return fn(&Tx{tx, s}) })
}

// OnCommit runs fn once the transaction is on disk.
func (tx *Tx) OnCommit(fn func()) { tx.tx.OnCommit(fn) }

const (
	keyFormat      = "format"
	keyApplication = "application"
	keyIdentifies  = "identifies"
)

func (tx *Tx) prepare() error {
	found, err := getOrZero[int](tx, bucketMeta, []byte(keyFormat))
	switch {
	case err != nil:
		return err
	case found > format:
		return fmt.Errorf("its format is %d, not %d: %w", found, format, ErrNewerFormat)
	}
	return put(tx, bucketMeta, []byte(keyFormat), format)
}

// Claim stamps the database with its Discord application's id, or checks the
// stamp that it has.
func (s *Store) Claim(application string) error {
	return s.Update(func(tx *Tx) error {
		owner, err := getOrZero[string](tx, bucketMeta, []byte(keyApplication))
		if err != nil {
			return err
		}
		if owner != "" && owner != application {
			return fmt.Errorf("the database %s is stamped %s, and this token is for %s: %w", s.db.Path(), owner, application, ErrOtherApplication)
		}
		return put(tx, bucketMeta, []byte(keyApplication), application)
	})
}
