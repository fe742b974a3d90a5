package store

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"syscall"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// inspect opens a file read-only, makes the checks that take no scan, and then
// runs fn. It never changes the file.
func inspect(path string, fn func(*Tx) error) error { return inspectWith(path, checkLayout, fn) }

// inspectForeign is inspect for a file from elsewhere, of which no page is trusted.
func inspectForeign(path string, fn func(*Tx) error) error {
	return inspectWith(path, func(tx *bbolt.Tx, file *os.File) error {
		if err := checkLayout(tx, file); err != nil {
			return err
		}
		return checkPages(tx, file)
	}, fn)
}

func inspectWith(path string, layout func(*bbolt.Tx, *os.File) error, fn func(*Tx) error) error {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is a folder or a device, not a file")
	case info.Size() == 0:
		return damaged("it is empty")
	}
	var file *os.File
	db, err := bbolt.Open(path, private, &bbolt.Options{
		ReadOnly: true, Timeout: lockWait,
		OpenFile: func(name string, flag int, mode fs.FileMode) (_ *os.File, err error) {
			file, err = os.OpenFile(name, flag, mode)
			return file, err
		},
	})
	if _, system := errors.AsType[syscall.Errno](err); system {
		return err
	} else if errors.Is(err, bolterrors.ErrTimeout) {
		return ErrInUse
	} else if err != nil {
		return damaged("%v", err)
	}
	err = recoverDamage(func() error {
		return db.View(func(bolt *bbolt.Tx) error {
			if err := layout(bolt, file); err != nil {
				return err
			}
			tx := &Tx{tx: bolt}
			if err := tx.checkFormat(); err != nil {
				return err
			}
			return fn(tx)
		})
	})
	return errors.Join(err, db.Close())
}

func (tx *Tx) checkFormat() error {
	found, err := get[int](tx, bucketMeta, []byte(keyFormat))
	switch {
	case err != nil && tx.tx.ID() > 1: // bbolt's own first two transactions leave it blank
		return damaged("it has no format number")
	case found > format:
		return fmt.Errorf("its format is %d, not %d: %w", found, format, errNewerFormat)
	}
	return nil
}

// Where bbolt keeps things in a page, in bytes.
const (
	atFlags, atCount, atOverflow, atBody = 8, 10, 12, 16
	atFreelist, atTransaction            = 48, 64 // in the two meta pages
	freelistFlag, longCount              = 0x10, 0xFFFF
)

// checkLayout checks the file's length and its list of free pages. bbolt trusts
// both as it opens a file for writing, and a panic there would keep the lock.
func checkLayout(tx *bbolt.Tx, file *os.File) error {
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if info.Size() < tx.Size() {
		return damaged("it is cut short, at %d of %d bytes", info.Size(), tx.Size())
	}
	order, size := binary.NativeEndian, uint64(tx.DB().Info().PageSize)
	pages := uint64(tx.Size()) / size
	read := func(page, count uint64) []byte {
		data := make([]byte, count*size)
		_, failed := file.ReadAt(data, int64(page*size))
		err = errors.Join(err, failed)
		return data
	}
	meta := read(0, 1)
	if order.Uint64(meta[atTransaction:]) != uint64(tx.ID()) {
		meta = read(1, 1)
	}
	if first := order.Uint64(meta[atFreelist:]); first < pages {
		length := 1 + uint64(order.Uint32(read(first, 1)[atOverflow:]))
		if first+length <= pages && validFreelist(read(first, length), first, pages) {
			return err
		}
	}
	return errors.Join(damaged("its list of free pages is wrong"), err)
}

func validFreelist(page []byte, id, pages uint64) bool {
	order := binary.NativeEndian
	count, body := uint64(order.Uint16(page[atCount:])), page[atBody:]
	if count == longCount {
		count, body = order.Uint64(body), body[8:]
	}
	if order.Uint64(page) != id || order.Uint16(page[atFlags:]) != freelistFlag || count > uint64(len(body)/8) {
		return false
	}
	last := uint64(1)
	for entry := range slices.Chunk(body[:8*count], 8) {
		free := order.Uint64(entry)
		if free <= last || free >= pages {
			return false
		}
		last = free
	}
	return true
}

// check reads the whole of a file that nothing has open for writing.
func check(ctx context.Context, path string) error {
	return inspect(path, func(tx *Tx) error {
		// This goes first: bbolt checks in a goroutine of its own, where a fault is fatal.
		err := tx.tx.ForEach(func(name []byte, b *bbolt.Bucket) error { return checkBucket(ctx, bucket(name), b) })
		if err != nil {
			return err
		}
		for problem := range tx.tx.Check() {
			if problem != nil {
				err = damaged("its pages do not fit together")
			}
		}
		return err
	})
}

func checkBucket(ctx context.Context, name bucket, b *bbolt.Bucket) error {
	if b == nil {
		return damaged("a bucket is missing")
	}
	if stats := b.Stats(); int64(stats.BranchAlloc)+int64(stats.LeafAlloc) > b.Tx().Size() {
		return damaged("a bucket is larger than the file")
	}
	holdsJSON := slices.Contains([]bucket{
		bucketMeta, bucketGames, bucketTables, bucketStates, bucketBoxes, bucketLog, bucketChannels,
		bucketMembers, bucketUsers, bucketOutbox, bucketPanels, bucketDirty, bucketPersonal, bucketServers, bucketPhotos,
	}, name)
	return b.ForEach(func(k, value []byte) error {
		content, err := value, error(nil)
		if name == bucketLog {
			content, err = entryJSON(value)
		}
		if errors.Is(err, errLongEntry) {
			return damaged("%v", err)
		}
		altered := name == bucketPhotoData && !bytes.HasPrefix(k, key(photoDigest(value)))
		if err != nil || altered || !bytes.Equal(b.Get(k), value) || holdsJSON && !json.Valid(content) {
			return damaged("a value in %.20q cannot be read", name)
		}
		return ctx.Err()
	})
}
