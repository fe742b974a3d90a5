package psychic

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// HouseRules is a set of switches, each a departure from the rulebook. A single
// switch is a HouseRules too. The values are stored, and never change.
type HouseRules uint32

// The switches. H1 to H7 come first.
const (
	// reshuffleEveryDeal puts the discards back before every deal (H1).
	reshuffleEveryDeal HouseRules = 1 << iota
	// strongestNullifies gives every attempt on a cast to the strongest (H2).
	strongestNullifies
	// nullifyOncePerSide allows one try a phase at each power in play (H3).
	nullifyOncePerSide
	// drainAnswers lets Energy Drain answer a cast (H4).
	drainAnswers
	// nullifyOnly denies Daemonic Attack to a side without psykers (H5).
	nullifyOnly
	// NoExchange leaves out the exchange of powers (H6).
	NoExchange
	// dealInTurn has each psyker take all its cards at once (H7).
	dealInTurn
	// TwoSets doubles the power decks (P2).
	TwoSets
	// The next seven leave a special card out of the warp deck, in cards.Warps order.
	withoutNullify
	// DaemonsOnSix is the other reading of W6: a type that resists loses a model on a flat 6 (H8).
	DaemonsOnSix = withoutNullify << (cards.WarpKinds - 1)

	// A new switch takes the bit above allSwitches, and joins it.
	allSwitches = DaemonsOnSix<<1 - 1
)

// The presets: the two columns of H1 to H7.
const (
	Rulebook  HouseRules = 0
	Reference            = TwoSets - 1
)

// Switches lists H1 to H7, then TwoSets. See Without and DaemonsOnSix for the rest.
func Switches() []HouseRules {
	return []HouseRules{
		reshuffleEveryDeal, strongestNullifies, nullifyOncePerSide, drainAnswers,
		nullifyOnly, NoExchange, dealInTurn, TwoSets,
	}
}

// Without is the switch that leaves a special card out of the warp deck. Force
// has none, and gives 0.
func Without(card cards.Warp) HouseRules {
	if !card.Valid() || card == cards.Force {
		return 0
	}
	return withoutNullify << (card - cards.Nullify)
}

// Has reports whether all the given switches are on.
func (h HouseRules) Has(switches HouseRules) bool { return h&switches == switches }

// Column is h with only H1 to H7, to compare with Rulebook and Reference.
func (h HouseRules) Column() HouseRules { return h & Reference }

// LeftOut lists the special cards that are not in the warp deck.
func (h HouseRules) LeftOut() []cards.Warp {
	var out []cards.Warp
	for _, card := range cards.Warps() {
		if h&Without(card) != 0 {
			out = append(out, card)
		}
	}
	return out
}

func (h HouseRules) sets() int {
	if h.Has(TwoSets) {
		return 2
	}
	return 1
}

func (h HouseRules) warpDeck() cards.Pile {
	deck := cards.WarpDeck()
	for _, card := range h.LeftOut() {
		deck.Add(card, -card.Copies())
	}
	return deck
}

// ChangeRules turns some switches on and some off, and leaves the others. After
// the deal it needs consent.
type ChangeRules struct {
	table.IsAction
	On  HouseRules `json:"on,omitempty"`
	Off HouseRules `json:"off,omitempty"`
}

// UsePreset sets H1 to H7 as in Rulebook or Reference.
func UsePreset(preset HouseRules) ChangeRules {
	return ChangeRules{On: preset.Column(), Off: Reference &^ preset}
}

// RulesAsked requests a change of house rules.
type RulesAsked struct {
	table.IsFact
	Side  table.Side `json:"side"`
	Was   HouseRules `json:"was"`
	Rules HouseRules `json:"rules"`
}

// RulesChanged is a change of house rules.
type RulesChanged RulesAsked

func (a ChangeRules) result(g *game) HouseRules { return (g.Rules | a.On) &^ a.Off }

func (a ChangeRules) check(g *game, _ table.Side) Refusal {
	changed := a.result(g) ^ g.Rules
	switch {
	case !allSwitches.Has(a.On|a.Off) || a.On&a.Off != 0:
		return Refusal{Reason: badRules}
	case changed == 0:
		return Refusal{Reason: unchanged}
	case g.Stage != StageSetup && changed&^DaemonsOnSix != changed.Column():
		return Refusal{Reason: decksFixed}
	}
	return Refusal{}
}

func (a ChangeRules) request(g *game, side table.Side) table.Fact {
	if g.Stage == StageSetup {
		return nil
	}
	return RulesAsked{Side: side, Was: g.Rules, Rules: a.result(g)}
}

func (a ChangeRules) apply(d dealer) {
	d.Tell(RulesChanged{Side: d.Side(), Was: d.Rules, Rules: a.result(d.game)})
	d.Rules = a.result(d.game)
	d.recheckMover()
}
