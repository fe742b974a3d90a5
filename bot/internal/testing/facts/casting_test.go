package facts_test

import (
	"slices"
	"warpdealer/engine/armies"
)

// castingTraits is now and then one of the built-in traits that act on a cast.
func castingTraits(c chooser) []armies.Trait {
	id := oneOf[armies.TraitID](c, "", "", "", "warp-blast", "black-staff-of-ahriman", "rod-of-tigurius", "psychic-cacophony", "destiny-of-tzeentch")
	return slices.DeleteFunc(armies.Traits(), func(t armies.Trait) bool { return t.ID != id })
}
