package deck

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// walkLife is how long a walk is kept after its last answer.
const walkLife = 7 * 24 * time.Hour

// walkID names a walk: a manager's through the server's cards, or with Own a
// player's through their hand. Each user has one of each on a server.
type walkID struct {
	Server string       `json:"server"`
	Walker table.UserID `json:"user"`
	Own    bool         `json:"own,omitempty"`
}

func (id walkID) name() string {
	return id.Server + "/" + string(id.Walker) + kit.Either(id.Own, "/hand", "/deck")
}

// photos starts the names of the walk's waiting pictures.
func (id walkID) photos() string { return waitingPhotos + id.name() + "/" }

// walk is how far someone has come in saying, card by card, which card a picture
// shows, its cost and its duration. Each answer is saved where it belongs at once.
type walk struct {
	walkID
	// Asked is the interaction that led to the present question. A control carries it,
	// and so answers once.
	Asked   discord.ID `json:"asked"`
	Touched time.Time  `json:"touched"`
	// Deck is the discipline that the pictures are from, or empty for any.
	Deck cards.DisciplineID `json:"deck,omitempty"`
	// Hints has the file name, if any, of each picture. Those from Next on are waiting.
	Hints []string `json:"hints,omitempty"`
	Next  int      `json:"next,omitempty"`
	// Card is the one whose values are being asked for, if any.
	Card cards.ID `json:"card,omitempty"`
	// Matched lists the cards that a picture has shown, and Skipped those left without values.
	Matched []cards.ID `json:"matched,omitempty"`
	Skipped []cards.ID `json:"skipped,omitempty"`
}

// walks has no owner, so that the abandoned ones can be found.
func walks() store.Shelf[walk] { return store.ServerShelf[walk]("walks") }

func (w walk) waiting() int { return len(w.Hints) - w.Next }

func (w walk) photo(n int) string { return w.photos() + strconv.Itoa(n) }

func (w walk) expired(now time.Time) bool { return now.Sub(w.Touched) > walkLife }

func (w walk) drop(tx *store.Tx) error {
	return errors.Join(walks().Delete(tx, "", w.name()), tx.DeletePhotos(w.Server, w.photos()))
}

func allWalks(tx *store.Tx) ([]walk, error) {
	var all []walk
	for _, name := range walks().Names(tx, "") {
		w, err := walks().Get(tx, "", name)
		if err != nil {
			return nil, err
		}
		all = append(all, w)
	}
	return all, nil
}

func dropWalks(tx *store.Tx, which func(walk) bool) error {
	all, err := allWalks(tx)
	for _, w := range kit.Only(all, which) {
		err = errors.Join(err, w.drop(tx))
	}
	return err
}

func expireWalks(t *dealer.Transaction) error {
	return dropWalks(t.Tx, func(w walk) bool { return w.expired(t.Time) })
}

// expireAtEnd waits for the end of a game, when the time that it takes can tell nothing.
func expireAtEnd(t *dealer.Transaction, g *store.Game, _ table.Entry) error {
	if g.Table.View().Stage != table.Over {
		return nil
	}
	return expireWalks(t)
}

// resumeWalks writes at start-up only if there is something to expire.
func resumeWalks(_ context.Context, d *dealer.Dealer) error {
	var all []walk
	err := d.Read(func(t *dealer.Transaction) (err error) { all, err = allWalks(t.Tx); return err })
	if err != nil || !slices.ContainsFunc(all, func(w walk) bool { return w.expired(d.Now()) }) {
		return err
	}
	return d.Write(expireWalks)
}

func eraseWalks(r *dealer.Request) error {
	return dropWalks(r.Tx, func(w walk) bool { return w.Walker == r.Player().ID })
}
