package hulk

import (
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

// Starts gives a post to the mission, and to each side's part of a turn.
func (public) Starts(f table.Fact) bool {
	switch f.(type) {
	case hulk.Begun, hulk.TurnStarted, hulk.PartEnded:
		return true
	}
	return false
}

// InFooter leaves setup to the one post that shows all of it.
func (b public) InFooter(f table.Fact) bool {
	switch f.(type) {
	case hulk.MissionSet, hulk.SquadsSet, hulk.ForcesSet:
		return b.view.Stage == hulk.StageSetup
	}
	return false
}

// Waits is always true: a mission has no pause between its turns.
func (public) Waits() bool { return true }
