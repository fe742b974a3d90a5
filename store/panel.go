package store

import "warpdealer/engine/table"

// Seat is one person on one side of one game. Each has a DM panel.
type Seat struct {
	User table.UserID `json:"user"`
	Game GameID       `json:"game"`
	Side table.Side   `json:"side"`
}

func (s Seat) key() []byte { return key(string(s.User), uint64(s.Game), uint64(s.Side)) }

// Panel is what was last sent to a seat by DM.
type Panel struct {
	Message string `json:"message,omitempty"`
	// Chapter is the part of the game that it shows. Closed DMs are tried again in each.
	Chapter int `json:"chapter"`
	// Posts counts the seat's messages, to give each its own nonce.
	Posts int `json:"posts"`
	// Digest identifies the content, to skip an edit that would change nothing.
	Digest string `json:"digest,omitempty"`
	// Picture identifies its picture, if it has one, to keep it through an edit.
	Picture string `json:"picture,omitempty"`
	// Refused says that Discord would not take this chapter's message.
	Refused bool `json:"refused,omitempty"`
	// Buried says that the DM has a later message, so the next change moves the panel down.
	Buried bool `json:"buried,omitempty"`
	// Replaced is an earlier message of the panel, which is still to be deleted.
	Replaced string `json:"replaced,omitempty"`
	// TapRow, TapColumn and TapLabel are the button that was last tapped on it.
	TapRow    int    `json:"tap_row,omitempty"`
	TapColumn int    `json:"tap_column,omitempty"`
	TapLabel  string `json:"tap_label,omitempty"`
}

// Mark says that a seat's panel is out of date.
type Mark struct {
	Seat
	// Number differs each time that the seat is marked.
	Number uint64 `json:"number"`
	// Channel is the game's channel, whose post is delivered before the panel.
	Channel string `json:"channel,omitempty"`
}

// Panel loads a seat's panel, which is empty before the first.
func (tx *Tx) Panel(s Seat) (Panel, error) { return getOrZero[Panel](tx, bucketPanels, s.key()) }

// SavePanel records what a seat was sent.
func (tx *Tx) SavePanel(s Seat, p Panel) error { return put(tx, bucketPanels, s.key(), p) }

// Mark notes that a seat's panel is out of date. Marks do not pile up.
func (tx *Tx) Mark(s Seat, channel string) error {
	n, err := tx.nextNumber(bucketDirty)
	if err != nil {
		return err
	}
	return put(tx, bucketDirty, s.key(), Mark{s, n, channel})
}

// NextMark is the longest-waiting mark among a user's panels.
func (tx *Tx) NextMark(user table.UserID) (Mark, error) {
	var oldest Mark
	for _, data := range tx.scan(bucketDirty, key(string(user))) {
		m, err := decode[Mark](bucketDirty, data)
		if err != nil {
			return Mark{}, err
		}
		if oldest.Number == 0 || m.Number < oldest.Number {
			oldest = m
		}
	}
	if oldest.Number == 0 {
		return Mark{}, ErrNotFound
	}
	return oldest, nil
}

// MarkOf is a seat's mark, whose Number is 0 if it has none.
func (tx *Tx) MarkOf(s Seat) (Mark, error) {
	m, err := getOrZero[Mark](tx, bucketDirty, s.key())
	m.Seat = s
	return m, err
}

// Unmark removes a mark, unless the seat has been marked again since.
func (tx *Tx) Unmark(m Mark) error {
	now, err := getOrZero[Mark](tx, bucketDirty, m.key())
	if err != nil || now != m {
		return err
	}
	return tx.remove(bucketDirty, m.key())
}

// UsersOwed lists the users whose panels are marked.
func (tx *Tx) UsersOwed() []table.UserID { return names[table.UserID](tx, bucketDirty) }
