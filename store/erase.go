package store

import (
	"bufio"
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"warpdealer/engine/table"
)

// ErrStillPlaying is returned by Erase for a user who has had a seat in an open game.
var ErrStillPlaying = errors.New("the user has an open game")

// What stands in for an erased user. The id ends in a number that keeps two of
// them in one game apart.
const (
	erasedID   = "erased-"
	erasedName = "?"
)

// Erase removes all that is stored about a user. A game that others played in
// stays theirs, and still verifies, without this user's id and name.
func (tx *Tx) Erase(user table.UserID, now time.Time) error {
	if playing, err := tx.StillPlaying(user); err != nil || playing {
		return cmp.Or(err, ErrStillPlaying)
	}
	open, ended := tx.GamesOf(user)
	for _, id := range slices.Concat(ended, open) {
		if err := tx.eraseFrom(id, user, now); err != nil {
			return fmt.Errorf("erase from game %d: %w", id, err)
		}
	}
	errs := []error{tx.deletePhotos(tx.PhotosFrom(user))}
	for _, b := range personal() {
		errs = append(errs, tx.removeIf(b, key(string(user)), nil))
	}
	return errors.Join(errs...)
}

// StillPlaying reports whether a user has had a seat in an open game. The offer of one
// does not count, since anyone can make it.
func (tx *Tx) StillPlaying(user table.UserID) (bool, error) {
	open, _ := tx.GamesOf(user)
	games, err := tx.headings(open)
	return slices.ContainsFunc(games, func(g Heading) bool { return slices.Contains(g.Members, user) }), err
}

// NamesOf lists the display names under which a user has had a seat.
func (tx *Tx) NamesOf(user table.UserID) ([]string, error) {
	var names []string
	for _, id := range tx.gameIDs(bucketMembers, key(string(user))) {
		g, err := getOrZero[Game](tx, bucketGames, id.key())
		if err != nil {
			return nil, err
		}
		for _, m := range g.Members {
			if m.ID == user && !slices.Contains(names, m.Name) {
				names = append(names, m.Name)
			}
		}
	}
	return names, nil
}

func isErased(user table.UserID) bool { return strings.HasPrefix(string(user), erasedID) }

// aliasFor is an id that nobody else in the game has. An open game's list of
// names still grows, so a place in it may have been used.
func (g *Game) aliasFor(user table.UserID) string {
	named := g.named()
	for n := 1 + slices.Index(named, user); ; n++ {
		if alias := fmt.Sprint(erasedID, n); !slices.Contains(named, table.UserID(alias)) {
			return alias
		}
	}
}

// personal lists the buckets whose keys start with a user.
func personal() []bucket {
	return []bucket{bucketMembers, bucketUsers, bucketPanels, bucketDirty, bucketPersonal}
}

func (tx *Tx) eraseFrom(id GameID, user table.UserID, now time.Time) error {
	g, err := getOrZero[*Game](tx, bucketGames, id.key())
	if err != nil || g == nil {
		return err
	}
	packed, err := tx.packRecord(id)
	if err = cmp.Or(err, tx.archive(id, packed)); err != nil {
		return err
	}
	// Posts that are still owed after a day are for a channel that will not take them.
	if !tx.isOpen(g) && now.Sub(g.Touched) > 24*time.Hour {
		if err := tx.dropLetters(g); err != nil {
			return err
		}
	}
	others := slices.ContainsFunc(g.Members, func(p table.Player) bool {
		return p.ID != user && !isErased(p.ID)
	})
	if !others {
		return tx.deleteGame(g)
	}
	alias := g.aliasFor(user)
	for _, b := range []bucket{bucketGames, bucketTables, bucketStates, bucketLog} {
		if err := tx.rename(b, id.key(), string(user), alias); err != nil {
			return err
		}
	}
	return tx.renameInRecord(id, string(user), alias)
}

// renameInRecord holds one entry at a time: a record has each on a line of its own,
// or else is all one line.
func (tx *Tx) renameInRecord(id GameID, user, alias string) error {
	record := tx.read(bucketRecords, id.key())
	if record == nil {
		return nil // an open game, in which the user was only offered a seat
	}
	in, err := gzip.NewReader(bytes.NewReader(record))
	if err != nil {
		return err
	}
	var packed bytes.Buffer
	out, lines := gzip.NewWriter(&packed), bufio.NewReader(in)
	for {
		line, end := lines.ReadBytes('\n')
		if value := bytes.TrimRight(line, ",\n"); bytes.Contains(value, []byte(user)) && json.Valid(value) {
			renamed, err := anonymizeJSON(value, user, alias)
			if err != nil {
				return err
			}
			line = append(renamed, line[len(value):]...)
		}
		_, _ = out.Write(line) // a Buffer takes all
		if errors.Is(end, io.EOF) {
			return errors.Join(out.Close(), tx.write(bucketRecords, id.key(), packed.Bytes()))
		} else if end != nil {
			return end
		}
	}
}

func anonymizeJSON(data []byte, user, alias string) ([]byte, error) {
	var value any
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	return json.Marshal(anonymize(value, user, alias))
}

// rename takes a user out of the values under a prefix.
func (tx *Tx) rename(b bucket, prefix []byte, user, alias string) error {
	changed := map[string][]byte{}
	for k, data := range tx.scan(b, prefix) {
		packed := bytes.HasPrefix(data, []byte(gzipMagic))
		data, err := entryJSON(data)
		if err != nil {
			return err
		} else if !bytes.Contains(data, []byte(user)) {
			continue
		}
		if data, err = anonymizeJSON(data, user, alias); err != nil {
			return err
		}
		if packed {
			data = pack(data)
		}
		changed[string(k)] = data
	}
	for k, data := range changed {
		if err := tx.write(b, []byte(k), data); err != nil {
			return err
		}
	}
	return nil
}

// anonymize replaces a user's id throughout some JSON, and the name of the
// table.Player that has that id.
func anonymize(value any, user, alias string) any {
	switch v := value.(type) {
	case string:
		if v == user {
			return alias
		}
	case []any:
		for i := range v {
			v[i] = anonymize(v[i], user, alias)
		}
	case map[string]any:
		if _, named := v["name"]; named && v["id"] == any(user) {
			v["name"] = erasedName
		}
		for name := range v {
			v[name] = anonymize(v[name], user, alias)
		}
	}
	return value
}
