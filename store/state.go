package store

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"

	"warpdealer/engine/table"
)

// maxBoxes bounds the boxes that are kept decoded. Most games share one.
const maxBoxes = 64

// state is a game's state after one entry. Its box is in bucketBoxes.
type state struct {
	Box  string     `json:"box,omitempty"`
	Game table.Game `json:"game"`
}

// boxes holds decoded boxes by digest, since decoding one costs more than a move.
type boxes struct {
	mu   sync.Mutex
	open map[string]table.Box
}

func (tx *Tx) box(rules table.Ruleset, digest string) (table.Box, error) {
	b := &tx.store.boxes
	b.mu.Lock()
	defer b.mu.Unlock()
	if box := b.open[digest]; box != nil {
		return box, nil
	}
	box, err := rules.ReadBox(tx.read(bucketBoxes, []byte(digest)))
	if err != nil {
		return nil, fmt.Errorf("read from %s: %w", bucketBoxes, err)
	}
	if b.open == nil || len(b.open) == maxBoxes {
		b.open = map[string]table.Box{}
	}
	b.open[digest] = box
	return box, nil
}

func (tx *Tx) past(id GameID, rules table.Ruleset) table.Past {
	return func(seq table.Seq) (table.Game, error) {
		s := state{Game: rules.Empty()}
		if err := json.Unmarshal(tx.read(bucketStates, id.key(uint64(seq))), &s); err != nil {
			return nil, err
		}
		if boxed, ok := s.Game.(table.Boxed); ok {
			box, err := tx.box(rules, s.Box)
			if err != nil {
				return nil, err
			}
			boxed.Rebox(box)
		}
		return s.Game, nil
	}
}

// saveStates writes the game's state if this entry made a new one, and drops
// those that undo can no longer reach.
func (tx *Tx) saveStates(g *Game, seq table.Seq) error {
	kept := g.Table.Kept()
	if kept[0] == seq {
		if err := tx.saveState(g.ID.key(uint64(seq)), g.Table.Game()); err != nil {
			return err
		}
	}
	return tx.removeIf(bucketStates, g.ID.key(), func(k, _ []byte) bool {
		return !slices.Contains(kept, table.Seq(lastNumber(k)))
	})
}

func (tx *Tx) saveState(k []byte, game table.Game) error {
	s := state{Game: game}
	if boxed, ok := game.(table.Boxed); ok {
		var box table.Box
		box, s.Game = boxed.Unbox()
		if s.Box = box.Digest(); tx.read(bucketBoxes, []byte(s.Box)) == nil {
			if err := put(tx, bucketBoxes, []byte(s.Box), box); err != nil {
				return err
			}
		}
	}
	return put(tx, bucketStates, k, s)
}
