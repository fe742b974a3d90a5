package deck

import (
	"cmp"
	"sync"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/store"
)

// builtin is parsed once. It never changes.
var builtin = sync.OnceValue(cards.Builtin)

// deck is a server's cards.
type deck struct {
	// Cards is nil while the server uses the built-in ones.
	Cards *cards.Set `json:"cards,omitempty"`
	// Revision counts the changes, so that a confirmation can tell that it is stale.
	Revision int `json:"revision"`
	// Format is 0 for cards that were stored before any had a target or an effect.
	Format int `json:"format,omitempty"`
	// Traits are the club's own.
	Traits []armies.Trait `json:"traits,omitempty"`
}

// withEffects is the format in which a blank target or effect is the manager's choice.
const withEffects = 2

func newDeck(set *cards.Set, traits []armies.Trait, revision int) deck {
	return deck{set, revision, withEffects, traits}
}

const deckShelf, deckName = "deck", "current"

func decks() store.Shelf[deck] { return store.ServerShelf[deck](deckShelf) }

func (d deck) set() *cards.Set {
	switch {
	case d.Cards == nil:
		return builtin()
	case d.Format < withEffects:
		return addEffects(d.Cards)
	}
	return d.Cards
}

// addEffects gives the built-in cards of an older set their targets and effects.
func addEffects(old *cards.Set) *cards.Set {
	contents := old.Contents()
	for i := range contents.Cards {
		card := &contents.Cards[i]
		original, _ := builtin().Card(card.ID)
		card.Target = cmp.Or(card.Target, original.Target)
		card.Effect = cmp.Or(card.Effect, original.Effect)
	}
	// Only a built-in figure that varied with the Force could clash with a club's cost.
	set, _ := cards.NewSet(contents)
	return cmp.Or(set, old)
}

// Cards is a server's deck, or the built-in one if it has changed nothing.
func Cards(tx *store.Tx, server string) (*cards.Set, error) {
	d, err := decks().GetOrZero(tx, server, deckName)
	return d.set(), err
}
