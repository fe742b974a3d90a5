package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
)

// bucket names a bbolt bucket. Each is made when it is first written to.
type bucket string

// The buckets, with their keys and values. Values are JSON unless noted.
const (
	bucketMeta     bucket = "meta"     // name → setting
	bucketGames    bucket = "games"    // game → Game
	bucketTables   bucket = "tables"   // game → table, without its game state
	bucketStates   bucket = "states"   // game, entry → the game state after it
	bucketBoxes    bucket = "boxes"    // digest → a part of the state that many games share
	bucketLog      bucket = "log"      // game, entry → Entry, gzipped if long, until the game ends
	bucketRecords  bucket = "records"  // game → its record, gzipped, once it has ended
	bucketChannels bucket = "channels" // channel → its latest game
	bucketOpen     bucket = "open"     // server, game → nothing, until it ends
	bucketMembers  bucket = "members"  // user, game → whether it is open
	bucketUsers    bucket = "users"    // user → Profile
	bucketOutbox   bucket = "outbox"   // channel, number → Letter
	bucketPanels   bucket = "panels"   // user, game, side → Panel
	bucketDirty    bucket = "dirty"    // user, game, side → Mark
	bucketPersonal bucket = "personal" // user, kind, name → a value on a Shelf
	bucketServers  bucket = "servers"  // server, kind, name → a value on a Shelf
	bucketDue      bucket = "due"      // uptime, game → nothing, for its next timer
	bucketSeen     bucket = "seen"     // interaction → when

	bucketPhotos    bucket = "photos"     // server, name → Photo
	bucketPhotoData bucket = "photo-data" // digest, server, name → a JPEG

	bucketDeadlines     bucket = "deadlines"      // kind, server, name → Deadline
	bucketDeadlineOrder bucket = "deadline-order" // uptime, kind, server, name → Deadline
)

// key is a name or none, then numbers that sort in order.
func key(name string, numbers ...uint64) []byte {
	k := make([]byte, 0, len(name)+1+8*len(numbers))
	if name != "" {
		k = append(append(k, name...), 0)
	}
	for _, n := range numbers {
		k = binary.BigEndian.AppendUint64(k, n)
	}
	return k
}

// lastNumber is the number that ends a key.
func lastNumber(k []byte) uint64 { return binary.BigEndian.Uint64(k[len(k)-8:]) }

// read returns a value that is good only until the transaction ends, or nil.
func (tx *Tx) read(b bucket, k []byte) []byte {
	if found := tx.tx.Bucket([]byte(b)); found != nil {
		return found.Get(k)
	}
	return nil
}

func (tx *Tx) write(b bucket, k, value []byte) error {
	found, err := tx.tx.CreateBucketIfNotExists([]byte(b))
	if err != nil {
		return err
	}
	return found.Put(k, value)
}

func (tx *Tx) remove(b bucket, k []byte) error {
	if found := tx.tx.Bucket([]byte(b)); found != nil {
		return found.Delete(k)
	}
	return nil
}

// removeIf deletes the keys under a prefix that drop picks, or all if it is nil.
func (tx *Tx) removeIf(b bucket, prefix []byte, drop func(k, value []byte) bool) error {
	var keys [][]byte
	for k, value := range tx.scan(b, prefix) {
		if drop == nil || drop(k, value) {
			keys = append(keys, bytes.Clone(k))
		}
	}
	for _, k := range keys {
		if err := tx.remove(b, k); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) nextNumber(b bucket) (uint64, error) {
	found, err := tx.tx.CreateBucketIfNotExists([]byte(b))
	if err != nil {
		return 0, err
	}
	return found.NextSequence()
}

// scan yields the keys under a prefix, in order. The bucket must not change meanwhile.
func (tx *Tx) scan(b bucket, prefix []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(k, value []byte) bool) {
		found := tx.tx.Bucket([]byte(b))
		if found == nil {
			return
		}
		c := found.Cursor()
		for k, value := c.Seek(prefix); k != nil && bytes.HasPrefix(k, prefix); k, value = c.Next() {
			if !yield(k, value) {
				return
			}
		}
	}
}

func decode[T any](b bucket, data []byte) (T, error) {
	var value T
	if data == nil {
		return value, ErrNotFound
	}
	if err := json.Unmarshal(data, &value); err != nil {
		return value, fmt.Errorf("read from %s: %w", b, err)
	}
	return value, nil
}

func get[T any](tx *Tx, b bucket, k []byte) (T, error) {
	return decode[T](b, tx.read(b, k))
}

func getOrZero[T any](tx *Tx, b bucket, k []byte) (T, error) {
	value, err := get[T](tx, b, k)
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return value, err
}

// hasAny reports whether a bucket holds a value.
func (tx *Tx) hasAny(b bucket) bool {
	for range tx.scan(b, nil) {
		return true
	}
	return false
}

// gameIDs lists the games whose numbers end the keys under a prefix.
func (tx *Tx) gameIDs(b bucket, prefix []byte) []GameID {
	var ids []GameID
	for k := range tx.scan(b, prefix) {
		ids = append(ids, GameID(lastNumber(k)))
	}
	return ids
}

func put[T any](tx *Tx, b bucket, k []byte, value T) error {
	data, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("write to %s: %w", b, err)
	}
	return tx.write(b, k, data)
}
