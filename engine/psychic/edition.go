package psychic

import "warpdealer/engine/cards"

// edition is the version of the rules that a game follows from start to end. It
// is in the first state, so the setup's digest binds the dealer to it, and it is
// the record's rules_version.
//
// To change what an existing action does, add an edition, make it the latest, and
// keep the earlier behaviour for games below it. A new action needs no edition.
type edition int

const (
	// edition1 is stored as nothing.
	edition1 edition = 0
	// edition2 does not ask a defender who publicly has no answer (C5), and leaves
	// a psyker's exchange to the teammate who added it (P8). It takes the
	// powers that the dealer runs (T5) from the cards' data.
	edition2 edition = 2

	latestEdition = edition2
)

func (e edition) known() bool { return e == edition1 || edition2 <= e && e <= latestEdition }

func (g *game) Version() int { return max(int(g.Edition), 1) }

// The two powers that edition1 knows by id, as its cards name no effects.
const (
	scan   cards.ID = "scan"
	scream cards.ID = "psychic-scream"
)

// special is the effect that the dealer runs in full for a power, if any (T5).
func (g *game) special(h held) cards.Special {
	switch {
	case g.Edition >= edition2:
		return g.card(h).Effect.Special
	case h.Card == scan:
		return cards.Scan
	case h.Card == scream:
		return cards.Scream
	}
	return ""
}
