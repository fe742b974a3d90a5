package store

import (
	"context"
	"fmt"
	"sync"
)

// format is the version of the file's layout. Raise it when a release stores what the one
// before would drop or misread. Format 2 only adds to format 1, so nothing is converted.
const format = 2

// stamp is the format that an open file is marked with.
type stamp struct {
	sync.Mutex
	format int
}

// formatCopy is where a database is kept as it last was in an earlier format.
func formatCopy(db string, earlier int) string { return fmt.Sprintf("%s.format-%d", db, earlier) }

// upgrade readies a file of an earlier format for its first change. It keeps a checked
// copy for the host to go back to, and then stamps the file so that earlier releases refuse it.
func (s *Store) upgrade() error {
	s.stamp.Lock()
	defer s.stamp.Unlock()
	if s.stamp.format == format {
		return nil
	}
	// A snapshot would not do: today's may be hours old, and it is dropped within a week.
	path := formatCopy(s.path, s.stamp.format)
	discard(path) // from an upgrade that the host has gone back on
	if err := save(context.Background(), path, s.copyTo); err != nil {
		return fmt.Errorf("copy the database to %s before upgrading it: %w", path, explain(s.path, err))
	}
	return s.writeStamp()
}

func (s *Store) writeStamp() error {
	err := s.transact(s.db.Update, func(tx *Tx) error { return put(tx, bucketMeta, []byte(keyFormat), format) })
	if err == nil {
		s.stamp.format = format
	}
	return err
}
