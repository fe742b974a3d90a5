package deck

import (
	"slices"

	"warpdealer/engine/cards"
)

// withSpecials keeps Scan and Psychic Scream working in a deck that was saved before
// cards had effects, when the rules knew the two by id.
func withSpecials(set *cards.Set) *cards.Set {
	contents := set.Contents()
	if slices.ContainsFunc(contents.Cards, func(c cards.Card) bool { return c.Effect != cards.Effect{} }) {
		return set
	}
	for i, c := range contents.Cards {
		known, _ := builtin().Card(c.ID)
		contents.Cards[i].Effect.Special = known.Effect.Special
	}
	if named, err := cards.NewSet(contents); err == nil {
		return named
	}
	return set
}
