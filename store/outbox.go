package store

import (
	"bytes"
	"encoding/json"
	"math"
	"slices"
)

// Letter is a public post that is owed to a channel.
type Letter struct {
	Number  uint64 `json:"number"`
	Channel string `json:"channel"`
	Game    GameID `json:"game,omitempty"`
	// Nonce lets Discord drop a repeat.
	Nonce string `json:"nonce"`
	// Seal marks the post that a game's SealOwed waits for.
	Seal bool `json:"seal,omitempty"`
	// Aside puts it behind every letter that is not, even a later one.
	Aside bool `json:"aside,omitempty"`
	// Body is opaque to the store.
	Body json.RawMessage `json:"body"`
}

// Enqueue puts a letter at the back of its channel's queue.
func (tx *Tx) Enqueue(l Letter) error {
	var err error
	if l.Number, err = tx.nextNumber(bucketOutbox); err != nil {
		return err
	}
	if l.Aside {
		l.Number |= asideBit
	}
	return tx.SaveLetter(l)
}

// SaveLetter writes a letter at its place in its queue.
func (tx *Tx) SaveLetter(l Letter) error { return put(tx, bucketOutbox, key(l.Channel, l.Number), l) }

// asideBit in a letter's number sorts it after those without.
const asideBit = 1 << 63

// AsidesOwed counts the asides in a channel's queue.
func (tx *Tx) AsidesOwed(channel string) (n int) {
	for range tx.scan(bucketOutbox, append(key(channel), asideBit>>56)) {
		n++
	}
	return n
}

// NextLetter is the front of a channel's queue.
func (tx *Tx) NextLetter(channel string) (Letter, error) {
	for _, data := range tx.scan(bucketOutbox, key(channel)) {
		return decode[Letter](bucketOutbox, data)
	}
	return Letter{}, ErrNotFound
}

// Letters is the front of a channel's queue, up to a number.
func (tx *Tx) Letters(channel string, most int) ([]Letter, error) {
	var letters []Letter
	for _, data := range tx.scan(bucketOutbox, key(channel)) {
		l, err := decode[Letter](bucketOutbox, data)
		if letters = append(letters, l); err != nil || len(letters) == most {
			return letters, err
		}
	}
	return letters, nil
}

// Delivered takes a letter out of its queue.
func (tx *Tx) Delivered(l Letter) error {
	if l.Seal {
		g, err := getOrZero[*Game](tx, bucketGames, l.Game.key())
		if err != nil {
			return err
		}
		if g != nil {
			g.SealOwed = false
			if err := tx.Note(g); err != nil {
				return err
			}
		}
	}
	return tx.remove(bucketOutbox, key(l.Channel, l.Number))
}

// WithholdSeal keeps a game's SealOwed, whichever of the letters now waiting go out.
func (tx *Tx) WithholdSeal(channel string, game GameID) error {
	letters, err := tx.Letters(channel, math.MaxInt)
	for _, l := range letters {
		if err == nil && l.Seal && l.Game == game {
			l.Seal = false
			err = tx.SaveLetter(l)
		}
	}
	return err
}

// ChannelsOwed lists the channels that have letters waiting.
func (tx *Tx) ChannelsOwed() []string { return names[string](tx, bucketOutbox) }

// names lists the names that start a bucket's keys, once each.
func names[T ~string](tx *Tx, b bucket) []T {
	var all []T
	for k := range tx.scan(b, nil) {
		name, _, _ := bytes.Cut(k, []byte{0})
		all = append(all, T(name))
	}
	return slices.Compact(all)
}
