package psychic

import "warpdealer/engine/table"

// Fallback is the answer that plays nothing. The clock does not run between
// phases, where the battle is fought, and it cannot measure a range.
func (g *game) Fallback(table.Side) (table.Action, bool) {
	switch g.Stage {
	case StageExchange:
		return Keep{}, true
	case StageMove:
		return Pass{}, true
	case StageAnswer:
		return LetThrough{}, true
	case StageBid:
		return Bid{}, true
	}
	return nil, g.Stage != StageBetween
}
