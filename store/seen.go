package store

import (
	"bytes"
	"errors"
	"slices"
	"time"
)

// seenFor is how long an interaction is remembered. Discord takes no first
// answer after three seconds, so a later repeat could not act anyway.
const seenFor = time.Minute

// ErrRepeat is returned by Once for an id that it has been given before.
var ErrRepeat = errors.New("already done")

// seenKey starts with the id's length, so that ids sort by age.
func seenKey(id string) []byte { return append([]byte{byte(len(id))}, id...) }

// Fresh returns ErrRepeat if the interaction with this id has acted.
func (tx *Tx) Fresh(id string) error {
	if tx.read(bucketSeen, seenKey(id)) != nil {
		return ErrRepeat
	}
	return nil
}

// Once is Fresh, and then records that the interaction has acted.
func (tx *Tx) Once(id string, now time.Time) error {
	if err := tx.Fresh(id); err != nil {
		return err
	}
	// Dropping two for each one added keeps the bucket small without a sweep.
	var old [][]byte
	for k, when := range tx.scan(bucketSeen, nil) {
		if len(old) == 2 || now.Sub(time.Unix(int64(lastNumber(when)), 0)).Abs() < seenFor {
			break
		}
		old = append(old, bytes.Clone(k))
	}
	for _, k := range old {
		if err := tx.remove(bucketSeen, k); err != nil {
			return err
		}
	}
	return tx.write(bucketSeen, seenKey(id), key("", uint64(now.Unix())))
}

// Identified records a gateway login, since Discord allows only so many a day.
func (s *Store) Identified(at time.Time) error {
	return s.Update(func(tx *Tx) error {
		times, err := tx.identifies(at.Add(-24 * time.Hour))
		if err != nil {
			return err
		}
		return put(tx, bucketMeta, []byte(keyIdentifies), append(times, at))
	})
}

// IdentifiesSince lists the gateway logins of the last day that came after t.
func (s *Store) IdentifiesSince(t time.Time) (times []time.Time, err error) {
	err = s.View(func(tx *Tx) error {
		times, err = tx.identifies(t)
		return err
	})
	return times, err
}

func (tx *Tx) identifies(since time.Time) ([]time.Time, error) {
	times, err := getOrZero[[]time.Time](tx, bucketMeta, []byte(keyIdentifies))
	return slices.DeleteFunc(times, since.After), err
}
