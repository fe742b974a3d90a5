package main

import (
	"bytes"
	"context"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"go.etcd.io/bbolt"
)

const (
	// originals is how many games are really played. The rest are copies.
	originals = 5
	// gamesEach is how many games, or copies, share their players and their channel.
	gamesEach = 20
	// batch is how many games are copied in one transaction.
	batch = 2000
)

func (b *bench) stored(ctx context.Context, h *host) error {
	if err := errors.Join(each(ctx, h.addMatches(originals), originals, (*match).finish), h.stop()); err != nil {
		return err
	}
	played, err := os.ReadFile(h.db)
	if err != nil {
		return err
	}
	for i, games := range []int{100, max(b.games, originals)} {
		b.announce("  with %d games", games)
		h.db = filepath.Join(b.dir, fmt.Sprintf("stored-%d.db", i))
		if err := errors.Join(os.WriteFile(h.db, played, 0o600), skipSnapshot(h.db)); err != nil {
			return err
		}
		if err := b.timeWithStored(ctx, h, games); err != nil {
			return err
		}
	}
	return nil
}

// skipSnapshot makes it seem that the day's snapshot exists, since a move is
// timed on an ordinary hour and not during the copy.
func skipSnapshot(db string) error {
	folder := db + ".snapshots"
	if err := os.Mkdir(folder, 0o700); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, time.Now().UTC().Format(time.DateOnly)+".db"), nil, 0o600)
}

func (b *bench) timeWithStored(ctx context.Context, h *host, games int) error {
	size, err := multiply(ctx, h.db, uint64(games))
	if err != nil {
		return fmt.Errorf("copy the games: %w", err)
	}
	took, err := h.start(ctx)
	if err != nil {
		return err
	}
	m := h.addMatches(1)[0]
	if err := m.open(ctx); err != nil {
		return err
	}
	if seal := h.discord.Messages(m.channel, "")[0].Content; !strings.Contains(seal, fmt.Sprintf("Game %d:", games+1)) {
		return fmt.Errorf("the game after %d stored ones begins:\n%s", games, seal)
	}
	t, err := b.timePlays(ctx, m, ctx.Err)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%d games: ", games)
	b.note(name+"start-up", "under 1 s", "%.3f s", took.Seconds())
	b.note(name+"tap to post", "the same at both sizes", "%s", &t.posts)
	b.note(name+"room", "at most 50 KB a game", "%.1f KB a game", ratio(int(size), games)/1000)
	b.note(name+"memory", "", "%s", h.bot.memory())
	return errors.Join(h.stop(), os.Remove(h.db))
}

// multiply copies the original games under new numbers, and gives the bytes in use.
func multiply(ctx context.Context, path string, games uint64) (size int64, err error) {
	db, err := bbolt.Open(path, 0o600, &bbolt.Options{NoSync: true, Timeout: stuckTimeout})
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, db.Sync(), db.Close()) }()
	var rows [originals + 1][]row
	err = db.View(func(tx *bbolt.Tx) error { return collect(tx, &rows) })
	for first := uint64(originals + 1); first <= games && err == nil; first += batch {
		err = db.Update(func(tx *bbolt.Tx) error {
			last := min(first+batch-1, games)
			for id := first; id <= last; id++ {
				if err := copyGame(tx, rows[id%originals+1], id); err != nil {
					return err
				}
			}
			return errors.Join(ctx.Err(), tx.Bucket([]byte("games")).SetSequence(last))
		})
	}
	return size, errors.Join(err, db.View(func(tx *bbolt.Tx) error {
		size = tx.Size()
		return nil
	}))
}

// row is one stored value of a game. Its key is a user or none, the game, then the rest.
type row struct{ bucket, user, rest, value []byte }

// collect lists the rows of each original, by its number.
func collect(tx *bbolt.Tx, rows *[originals + 1][]row) error {
	return tx.ForEach(func(name []byte, bucket *bbolt.Bucket) error {
		return bucket.ForEach(func(key, value []byte) error {
			r := row{bucket: bytes.Clone(name), value: bytes.Clone(value)}
			key = bytes.Clone(key)
			switch string(name) {
			case "games", "tables", "states", "log", "records":
			case "members", "panels":
				r.user, key, _ = bytes.Cut(key, []byte{0})
			default:
				return nil
			}
			id := binary.BigEndian.Uint64(key)
			r.rest = key[8:]
			rows[id] = append(rows[id], r)
			return nil
		})
	})
}

func copyGame(tx *bbolt.Tx, rows []row, id uint64) error {
	number, group := strconv.AppendUint(nil, id, 10), id/(gamesEach*originals)
	for _, r := range rows {
		var key []byte
		if r.user != nil {
			key = fmt.Appendf(nil, "%s%d\x00", r.user, group)
		}
		key = append(binary.BigEndian.AppendUint64(key, id), r.rest...)
		var err error
		if string(r.bucket) == "games" {
			var game map[string]json.RawMessage
			if err := json.Unmarshal(r.value, &game); err != nil {
				return err
			}
			channel := fmt.Appendf(nil, "%s%d\x00", bytes.Trim(game["channel"], `"`), group)
			game["id"] = number
			r.value, err = json.Marshal(game)
			err = errors.Join(err, tx.Bucket([]byte("channels")).Put(channel, number))
		}
		if err := errors.Join(err, tx.Bucket(r.bucket).Put(key, r.value)); err != nil {
			return err
		}
	}
	return nil
}
