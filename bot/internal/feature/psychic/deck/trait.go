package deck

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/armies"
	"warpdealer/store"
)

// MaxOwnTraits is how many traits a player can keep.
const MaxOwnTraits = 20

// ownTraits holds the traits that a player has made, by id. They follow the player to any server.
func ownTraits() store.Shelf[armies.Trait] { return store.UserShelf[armies.Trait]("traits") }

// Traits is the reader's own traits, and those of the server's that none of them replaces.
func (k Known) Traits() (own, club []armies.Trait) {
	if k.tx == nil {
		return nil, nil
	}
	for _, id := range ownTraits().Names(k.tx, string(k.reader)) {
		if t, err := ownTraits().Get(k.tx, string(k.reader), id); err == nil {
			own = append(own, t)
		}
	}
	// The cards beside them take far longer to read.
	d, _ := store.ServerShelf[struct {
		Traits []armies.Trait `json:"traits"`
	}](deckShelf).GetOrZero(k.tx, k.server, deckName)
	return own, kit.Only(d.Traits, func(t armies.Trait) bool {
		return !slices.ContainsFunc(own, func(o armies.Trait) bool { return o.ID == t.ID })
	})
}

// KeepTrait keeps a trait for the caller, in place of one with the same name. It reports
// false if there is no room.
func KeepTrait(r *dealer.Request, t armies.Trait) (bool, error) {
	if kept := ownTraits().Names(r.Tx, r.User.ID); len(kept) >= MaxOwnTraits && !slices.Contains(kept, string(t.ID)) {
		return false, nil
	}
	return true, ownTraits().Put(r.Tx, r.User.ID, string(t.ID), t)
}

// ForgetTrait removes one of the caller's traits. Games and rosters keep their copies.
func ForgetTrait(r *dealer.Request, t armies.Trait) error {
	return ownTraits().Delete(r.Tx, r.User.ID, string(t.ID))
}

// ShareTrait lets a manager add a trait to the server's. It never replaces another.
func ShareTrait(r *dealer.Request, t armies.Trait) error {
	d, err := managedDeck(r)
	switch {
	case err != nil:
		return err
	case slices.ContainsFunc(d.Traits, func(o armies.Trait) bool { return o.ID == t.ID }):
		return r.Refuse("own-trait.club-has", "name", cardtext.TraitName(r.Printer, t.Name))
	case len(d.Traits) >= deckfile.MaxTraits:
		return r.Refuse("own-trait.club-full", "most", deckfile.MaxTraits)
	}
	d.Traits, d.Revision = append(d.Traits, t), d.Revision+1
	return decks().Put(r.Tx, r.Guild, deckName, d)
}
