package psychic

import (
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// Starts gives a post to each deal, and to each move that is not a pass.
func (b public) Starts(fact table.Fact) bool {
	switch f := fact.(type) {
	case psychic.PhaseStarted, psychic.PowerCast, psychic.Drained, psychic.Duelled:
		return true
	case psychic.NullifyRolled:
		return f.InPlay
	case psychic.Reflected:
		return f.InPlay
	case psychic.PowerEnded:
		return f.Why == "dropped"
	}
	return false
}

// InFooter leaves setup to the one post that shows all of it.
func (b public) InFooter(fact table.Fact) bool {
	switch fact.(type) {
	case psychic.PsykerAdded, psychic.PsykerEdited, psychic.PsykerRemoved, psychic.OwnerSet, psychic.FluxSet, psychic.RulesChanged:
		return b.view.Stage == psychic.StageSetup
	}
	return false
}

// Waits is false between phases, when the rest of the turn is being played.
func (b public) Waits() bool { return b.view.Stage != psychic.StageBetween }
