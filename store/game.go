package store

import (
	"errors"
	"fmt"
	"time"

	"warpdealer/engine/table"
)

// GameID is a game's number, from 1.
type GameID uint64

// Game is a table and where it stands.
type Game struct {
	ID      GameID `json:"id"`
	Rules   string `json:"rules"`
	Server  string `json:"server"`
	Channel string `json:"channel"`
	// Language is that of the public posts.
	Language string `json:"language"`
	// Units is how distances are given, or empty to follow each language.
	Units string `json:"units,omitempty"`
	// Guided marks a practice game that teaches.
	Guided bool `json:"guided,omitempty"`
	// League names the league that it is played in, if any.
	League string `json:"league,omitempty"`
	// Timers holds a timer for each of its table's alarms, by the alarm's key.
	Timers map[string]Timer `json:"timers,omitempty"`
	// Touched is when the last action was made.
	Touched time.Time `json:"touched"`
	// Members is everyone who has had a seat.
	Members []table.Player `json:"members"`
	// Guests is everyone else whom the log names: those offered a seat, and managers.
	Guests []table.UserID `json:"guests,omitempty"`
	// SealOwed holds until the post with the seal has gone out.
	SealOwed bool `json:"seal_owed,omitempty"`
	// NoDMs lists the members whose closed DMs have been announced.
	NoDMs []table.UserID `json:"no_dms,omitempty"`

	Table table.Table `json:"-"`
}

func (id GameID) key(numbers ...uint64) []byte {
	return key("", append([]uint64{uint64(id)}, numbers...)...)
}

func (tx *Tx) codec(g *Game) (*table.Codec, error) {
	if c := tx.store.codecs[g.Rules]; c != nil {
		return c, nil
	}
	return nil, fmt.Errorf("game %d has unknown rules %q", g.ID, g.Rules)
}

// Create numbers a newly opened game, and makes it its channel's.
func (tx *Tx) Create(g *Game, opening table.Entry) error {
	n, err := tx.nextNumber(bucketGames)
	if err != nil {
		return err
	}
	g.ID, g.Rules = GameID(n), g.Table.View().Rules
	return errors.Join(
		put(tx, bucketChannels, key(g.Channel), g.ID),
		tx.write(bucketOpen, key(g.Server, n), []byte{}),
		tx.save(g, opening),
	)
}

// Game loads a game from its saved state.
func (tx *Tx) Game(id GameID) (*Game, error) {
	g, err := get[*Game](tx, bucketGames, id.key())
	if err != nil {
		return nil, err
	}
	codec, err := tx.codec(g)
	if err != nil {
		return nil, err
	}
	if g.Table, err = codec.DecodeTable(tx.read(bucketTables, id.key()), tx.past(id, codec.Ruleset())); err != nil {
		return nil, fmt.Errorf("read game %d: %w", id, err)
	}
	return g, nil
}

// spareRequests is how often an ending can be asked for in a game at table.MaxActions.
// The engine allows any number, so that released records that have more still replay.
const spareRequests = 10

// errOnlyEnding refuses what would make such a game longer without ending it.
const errOnlyEnding table.Refusal = "only-ending"

// Apply makes an input in a game, and saves both. A refusal comes back as the
// engine gave it, and changes nothing.
func (tx *Tx) Apply(g *Game, in table.Input, now time.Time) (table.Entry, error) {
	codec, err := tx.codec(g)
	if err != nil {
		return table.Entry{}, err
	}
	next, entry, err := g.Table.Apply(in, tx.past(g.ID, codec.Ruleset()))
	if err != nil {
		return table.Entry{}, err
	}
	if _, reseal := in.Action.(table.Reseal); entry.Seq > table.MaxActions+spareRequests && next.View().Stage != table.Over && !reseal {
		return table.Entry{}, errOnlyEnding
	}
	g.Table, g.Touched = next, now
	return entry, tx.save(g, entry)
}

// Note saves a game's fields, except its Table.
func (tx *Tx) Note(g *Game) error { return put(tx, bucketGames, g.ID.key(), g) }

func (tx *Tx) save(g *Game, entry table.Entry) error {
	codec, err := tx.codec(g)
	if err != nil {
		return err
	}
	head, err := codec.EncodeTable(g.Table)
	if err != nil {
		return err
	}
	logged, err := codec.EncodeEntry(entry)
	if err != nil {
		return err
	}
	if len(logged) > longEntry {
		logged = pack(logged)
	}
	return errors.Join(
		tx.index(g),
		tx.Note(g),
		tx.write(bucketTables, g.ID.key(), head),
		tx.write(bucketLog, g.ID.key(uint64(entry.Seq)), logged),
		tx.saveStates(g, entry.Seq),
	)
}
