package psychic

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// The flux is a number of D6 (F3).
const (
	DefaultFlux = 2
	MaxFlux     = 10
)

// SetFlux changes the number of flux dice. After the deal it needs consent.
type SetFlux struct {
	table.IsAction
	Dice int `json:"dice"`
}

// FluxAsked requests another number of flux dice.
type FluxAsked struct {
	table.IsFact
	Side table.Side `json:"side"`
	Was  int        `json:"was"`
	Dice int        `json:"dice"`
}

// FluxSet is a change to the number of flux dice.
type FluxSet FluxAsked

// FluxRolled is a phase's roll and the public side of its deal.
type FluxRolled struct {
	table.IsFact
	// Side got the first card. It is whose turn it is, but for G15.
	Side table.Side `json:"side"`
	// Flux is the agreed number of dice; Dice has fewer if F4 capped it.
	Flux  int   `json:"flux"`
	Dice  []int `json:"dice"`
	Total int   `json:"total"`
	// Dealt adds up to less than Total if the cards ran out (F6).
	Dealt table.BySide[int] `json:"dealt"`
	// Kept is how many cards each hand held already.
	Kept       table.BySide[int] `json:"kept"`
	Reshuffled bool              `json:"reshuffled,omitempty"`
}

// WarpReceived tells one side, alone, the warp cards that it was dealt.
type WarpReceived struct {
	table.IsFact
	Side  table.Side   `json:"side"`
	Cards []cards.Warp `json:"cards"`
}

func checkFlux(dice int) Refusal { return checkRange(badFlux, dice, 1, MaxFlux) }

func (a SetFlux) check(g *game, _ table.Side) Refusal {
	if a.Dice == g.Flux {
		return Refusal{Reason: unchanged}
	}
	return checkFlux(a.Dice)
}

func (a SetFlux) request(g *game, side table.Side) table.Fact {
	if g.Stage == StageSetup {
		return nil
	}
	return FluxAsked{Side: side, Was: g.Flux, Dice: a.Dice}
}

func (a SetFlux) apply(d dealer) {
	d.Tell(FluxSet{Side: d.Side(), Was: d.Flux, Dice: a.Dice})
	d.Flux = a.Dice
}

// fluxDice is the flux, capped by the number of able psykers (F4).
func (g *game) fluxDice() int {
	return min(g.Flux, g.count(table.First, (*psyker).able)+g.count(table.Second, (*psyker).able))
}

// dealWarp rolls the flux and deals its total (F5, F6).
func (d dealer) dealWarp(first table.Side) {
	roll := FluxRolled{Side: first, Flux: d.Flux, Kept: d.handSizes()}
	roll.Dice, roll.Total = d.rollDice(forFlux, d.Turn, d.fluxDice())
	if d.Rules.Has(reshuffleEveryDeal) {
		roll.Reshuffled = d.reshuffle()
	}
	var dealt table.BySide[cards.Pile]
	for n, side := 0, first; n < roll.Total && d.drawOne(&dealt[side], &roll.Reshuffled); n, side = n+1, side.Other() {
		roll.Dealt[side]++
	}
	d.Tell(roll)
	for _, side := range table.Sides() {
		d.receive(side, &dealt[side])
	}
}

// reshuffle puts the discards back, and reports whether there were any.
func (g *game) reshuffle() bool {
	some := g.Discards.Size() > 0
	g.Discards.MoveAll(&g.Deck)
	return some
}

func (g *game) handSizes() table.BySide[int] {
	return table.BySide[int]{g.Hands[table.First].Size(), g.Hands[table.Second].Size()}
}

func (g *game) discard(side table.Side, card cards.Warp, n int) {
	g.Hands[side].Move(card, n, &g.Discards)
}

// checkHolds vets a warp card that a side wants to play (C7, H5).
func (g *game) checkHolds(side table.Side, card cards.Warp) Refusal {
	needsNoPsyker := card == cards.Nullify || card == cards.DaemonicAttack && !g.Rules.Has(nullifyOnly)
	switch {
	case !g.Hands[side].Has(card):
		return Refusal{Reason: notInHand, Warp: card}
	case !needsNoPsyker && !g.hasAble(side):
		return Refusal{Reason: needsPsyker, Warp: card}
	}
	return Refusal{}
}

// checkMove vets a special warp card played as a move.
func (g *game) checkMove(side table.Side, card cards.Warp) Refusal {
	if r := g.checkAsked(StageMove, side); r.refused() {
		return r
	}
	return g.checkHolds(side, card)
}
