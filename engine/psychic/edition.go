package psychic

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
	// a psyker's exchange to the teammate who added it (P8).
	edition2 edition = 2

	latestEdition = edition2
)

func (e edition) known() bool { return e == edition1 || edition2 <= e && e <= latestEdition }

func (g *game) Version() int { return max(int(g.Edition), 1) }
