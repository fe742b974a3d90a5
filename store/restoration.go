package store

import (
	"path/filepath"
	"time"
)

const keyRestoration = "restoration"

// Restoration is a restore that the bot has not yet announced.
type Restoration struct {
	// Time is that of the last command or tap in the backup. A file's own time changes when it is copied.
	Time time.Time `json:"time"`
	// Replaced is the database that players last saw, or empty if there was none. It is stored without its folder.
	Replaced string `json:"replaced,omitempty"`
}

// ViewReplaced reads the shelves of the replaced database, which may have gone or be damaged.
func (r Restoration) ViewReplaced(fn func(*Tx) error) error { return inspectForeign(r.Replaced, fn) }

// TakeRestoration returns the note that Restore left, and clears it. The error is ErrNotFound if there is none.
func (s *Store) TakeRestoration(tx *Tx) (Restoration, error) {
	r, err := get[Restoration](tx, bucketMeta, []byte(keyRestoration))
	if err != nil {
		return r, err
	}
	if db, err := filepath.EvalSymlinks(s.path); err == nil && r.Replaced != "" {
		r.Replaced = filepath.Join(filepath.Dir(db), filepath.Base(r.Replaced))
	}
	return r, tx.remove(bucketMeta, []byte(keyRestoration))
}

// noteRestoration falls back on the file's time for a backup in which nobody has acted.
func (tx *Tx) noteRestoration(written time.Time, replaced string) error {
	r := Restoration{Replaced: replaced}
	for _, when := range tx.scan(bucketSeen, nil) {
		if len(when) < 8 {
			continue
		}
		if at := time.Unix(int64(lastNumber(when)), 0); at.After(r.Time) {
			r.Time = at
		}
	}
	if r.Time.IsZero() {
		r.Time = written
	}
	return put(tx, bucketMeta, []byte(keyRestoration), r)
}

// lastPlayed names the file that players last saw. That is db, under its new name, unless
// db is itself a restored file that no bot has started on.
func lastPlayed(db, aside string) string {
	var earlier Restoration
	err := inspect(db, func(tx *Tx) (err error) {
		earlier, err = get[Restoration](tx, bucketMeta, []byte(keyRestoration))
		return err
	})
	if err == nil {
		return earlier.Replaced
	}
	_, name := filepath.Split(aside)
	return name
}
