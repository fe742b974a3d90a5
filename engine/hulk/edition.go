package hulk

import (
	"reflect"

	"warpdealer/engine/table"
)

// edition is the version of the rules that a game follows from start to end. It
// is in the first state, and is the record's rules_version.
//
// To change what an existing action does, add an edition, make it the latest, and
// keep the earlier behaviour for games below it. A new action needs no edition.
type edition int

const (
	// edition1 is stored as nothing.
	edition1 edition = 0
	// edition2 offers the parry only to a Marine whose arms have one, and keeps a hybrid's
	// score from falling below 0. It refuses blips after the start, and ambush blips at
	// any time, outside the Genestealers' part (S22).
	edition2 edition = 2

	latestEdition = edition2
)

func (g *game) Version() int { return max(int(g.Edition), 1) }

func unplayed(stored table.Game) bool {
	g := stored.(*game)
	if g.Edition == edition1 {
		fresh := New().(*game)
		fresh.Edition = edition1
		return reflect.DeepEqual(fresh, g)
	}
	fresh, err := NewMission(g.Mission, g.Fixed)
	return err == nil && reflect.DeepEqual(fresh, stored)
}
