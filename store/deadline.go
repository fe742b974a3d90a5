package store

import "errors"

// Deadline is a timer that belongs to no game. It is named as a value on a ServerShelf is.
type Deadline struct {
	Kind   string `json:"kind"`
	Server string `json:"server"`
	Name   string `json:"name"`
	// Due is zero for one that is not set.
	Due Uptime `json:"due"`
}

func (d Deadline) key() []byte { return []byte(d.Kind + "\x00" + d.Server + "\x00" + d.Name) }

func (d Deadline) orderKey() []byte { return append(key("", uint64(d.Due)), d.key()...) }

// SetDeadline sets, moves or drops the deadline of that kind, server and name.
func (tx *Tx) SetDeadline(d Deadline) error {
	old, err := getOrZero[Deadline](tx, bucketDeadlines, d.key())
	if err != nil || old.Due == d.Due {
		return err
	}
	if err := tx.remove(bucketDeadlineOrder, old.orderKey()); err != nil {
		return err
	}
	if d.Due == 0 {
		return tx.remove(bucketDeadlines, d.key())
	}
	return errors.Join(put(tx, bucketDeadlines, d.key(), d), put(tx, bucketDeadlineOrder, d.orderKey(), d))
}

// NextDeadline is the one that is due first, or zero if none is set.
func (tx *Tx) NextDeadline() (Deadline, error) {
	for _, value := range tx.scan(bucketDeadlineOrder, nil) {
		return decode[Deadline](bucketDeadlineOrder, value)
	}
	return Deadline{}, nil
}
