package deck

import (
	"errors"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// The room for pictures, in bytes. A player's is enough for 60 cards.
const (
	serverRoom = 50_000_000
	playerRoom = 6_000_000
)

// A picture's name starts with its kind.
const (
	managerPhotos = "deck/"
	castPhotos    = "cast/"
	ownPhotos     = "own/"
	waitingPhotos = "walk/"
)

func managerPhoto(card cards.ID) string { return managerPhotos + string(card) }

func castPhoto(card cards.ID) string { return castPhotos + string(card) }

func ownPhoto(user table.UserID, card cards.ID) string {
	return ownPhotos + string(user) + "/" + string(card)
}

// Photo is the digest of a card's photograph, or "": the reader's own, or else the
// manager's, or else the last that a player showed by casting it.
func (k Known) Photo(card cards.ID) string {
	if k.tx == nil {
		return ""
	}
	for _, name := range []string{ownPhoto(k.reader, card), managerPhoto(card), castPhoto(card)} {
		if p, _ := k.tx.Photo(k.server, name); p.Digest != "" {
			return p.Digest
		}
	}
	return ""
}

// passPhoto hands a caster's own photograph over to the server (K3). Beside a manager's
// it stays the caster's own.
func passPhoto(tx *store.Tx, server string, caster table.UserID, card cards.ID) error {
	own, err := tx.Photo(server, ownPhoto(caster, card))
	if err != nil || own.Digest == "" {
		return err
	}
	if official, err := tx.Photo(server, managerPhoto(card)); err != nil || official.Digest != "" {
		return err
	}
	return tx.RenamePhoto(own, castPhoto(card))
}

// checkRoom refuses, and so takes back, what has left the server or the player with too much.
func (w *walker) checkRoom() error {
	photos, err := w.Tx.Photos(w.Server, "")
	all, own := 0, 0
	for _, p := range photos {
		all += p.Size
		asManager := strings.HasPrefix(p.Name, managerPhotos) || strings.HasPrefix(p.Name, walkID{w.Server, p.Giver, false}.photos())
		if p.Giver == w.Walker && !asManager {
			own += p.Size
		}
	}
	switch {
	case w.Own && own > playerRoom:
		return w.Refuse("photos.player-full", "size", playerRoom/1_000_000)
	case all > serverRoom:
		return w.Refuse("photos.server-full", "size", serverRoom/1_000_000)
	}
	return err
}

// dropPhotos removes all of a server's pictures, and the walks through them.
func dropPhotos(tx *store.Tx, server string) error {
	return errors.Join(dropWalks(tx, func(w walk) bool { return w.Server == server }), tx.DeletePhotos(server, ""))
}

// heldPhotos is the lines of /privacy. The store erases the pictures themselves.
func heldPhotos(r *dealer.Request) []string {
	photos, _ := r.Tx.PhotosFrom(r.Player().ID) // what cannot be read fails the erasure
	all, _ := allWalks(r.Tx)
	given := len(kit.Only(photos, func(p store.Photo) bool {
		return strings.HasPrefix(p.Name, managerPhotos) || strings.HasPrefix(p.Name, castPhotos)
	}))
	var lines []string
	say := func(id string, count int) {
		if count > 0 {
			lines = append(lines, r.T(id, "count", count))
		}
	}
	say("photos.privacy.own", len(photos)-given)
	say("photos.privacy.given", given)
	say("photos.privacy.walks", len(kit.Only(all, func(w walk) bool { return w.Walker == r.Player().ID })))
	return lines
}
