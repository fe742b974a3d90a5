package store

import (
	"bytes"
	"slices"
	"strings"

	"warpdealer/engine/table"
)

// Shelf holds named values of one kind, each of which belongs to an owner.
// Values are stored as JSON, so their fields are part of the file's format.
type Shelf[T any] struct {
	bucket bucket
	kind   string
}

// UserShelf is a shelf whose owners are users. Erase empties it for them.
func UserShelf[T any](kind string) Shelf[T] { return Shelf[T]{bucketPersonal, kind} }

// ServerShelf is a shelf whose owners are servers.
func ServerShelf[T any](kind string) Shelf[T] { return Shelf[T]{bucketServers, kind} }

func (s Shelf[T]) key(owner, name string) []byte {
	return []byte(owner + "\x00" + s.kind + "\x00" + name)
}

// Get loads a value, or returns ErrNotFound.
func (s Shelf[T]) Get(tx *Tx, owner, name string) (T, error) {
	return get[T](tx, s.bucket, s.key(owner, name))
}

// GetOrZero is Get for a value whose absence is no error.
func (s Shelf[T]) GetOrZero(tx *Tx, owner, name string) (T, error) {
	return getOrZero[T](tx, s.bucket, s.key(owner, name))
}

// Put saves a value.
func (s Shelf[T]) Put(tx *Tx, owner, name string, value T) error {
	return put(tx, s.bucket, s.key(owner, name), value)
}

// Delete removes a value, if it is there.
func (s Shelf[T]) Delete(tx *Tx, owner, name string) error {
	return tx.remove(s.bucket, s.key(owner, name))
}

// Names lists an owner's values, in order.
func (s Shelf[T]) Names(tx *Tx, owner string) []string {
	var names []string
	prefix := s.key(owner, "")
	for k := range tx.scan(s.bucket, prefix) {
		names = append(names, string(bytes.TrimPrefix(k, prefix)))
	}
	return names
}

// Shelved counts a user's values, by the kind of their shelf.
func (tx *Tx) Shelved(user table.UserID) map[string]int {
	counts := map[string]int{}
	for k := range tx.scan(bucketPersonal, key(string(user))) {
		counts[strings.SplitN(string(k), "\x00", 3)[1]]++
	}
	return counts
}

// Servers lists the owners that have a value on the ServerShelf of a kind.
func (tx *Tx) Servers(kind string) []string {
	var servers []string
	for k := range tx.scan(bucketServers, nil) {
		if parts := strings.SplitN(string(k), "\x00", 3); parts[1] == kind {
			servers = append(servers, parts[0])
		}
	}
	return slices.Compact(servers)
}
