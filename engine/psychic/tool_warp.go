package psychic

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// MaxDraw is the most warp cards that a tool moves at once.
const MaxDraw = 36

// DrawWarp draws warp cards for the acting side (T1).
type DrawWarp struct {
	table.IsAction
	Count int `json:"count"`
	Why
}

// DiscardWarp discards from a side's hand, unseen: cards of one kind from one's
// own, or with no Card at random from either.
type DiscardWarp struct {
	table.IsAction
	From  table.Side `json:"from"`
	Card  cards.Warp `json:"card,omitzero"`
	Count int        `json:"count"`
	Why
}

// ShowWarp shows the table one card of a side's own hand, or with no Card all.
type ShowWarp struct {
	table.IsAction
	Side table.Side `json:"side"`
	Card cards.Warp `json:"card,omitzero"`
	Why
}

// LookAtHand shows the acting side, alone, the other's hand.
type LookAtHand struct {
	table.IsAction
	Why
}

// WarpDrawn is the public side of a draw outside the deal. WarpReceived follows.
type WarpDrawn struct {
	table.IsFact
	Side       table.Side `json:"side"`
	Count      int        `json:"count"`
	Reshuffled bool       `json:"reshuffled,omitempty"`
}

// WarpDiscarded tells one side, alone, which of its cards went.
type WarpDiscarded WarpReceived

// WarpShown is cards that a side showed the table.
type WarpShown WarpReceived

// HandSeen tells one side, alone, what the hand of the other, Side, held.
type HandSeen WarpReceived

// drawOne moves a card from the deck, shuffling the discards back if need be (F6).
func (d dealer) drawOne(to *cards.Pile, reshuffled *bool) bool {
	if d.Deck.Size() == 0 {
		if !d.reshuffle() {
			return false
		}
		*reshuffled = true
	}
	d.Deck.Move(d.Deck.Cards()[d.Draw(forWarp, d.Deck.Size())], 1, to)
	return true
}

func (d dealer) receive(side table.Side, dealt *cards.Pile) {
	if dealt.Size() > 0 {
		d.Whisper(side, WarpReceived{Side: side, Cards: dealt.Cards()})
		dealt.MoveAll(&d.Hands[side])
	}
}

func (d dealer) drawWarp(side table.Side, n int) {
	drawn := WarpDrawn{Side: side}
	var dealt cards.Pile
	for drawn.Count < n && d.drawOne(&dealt, &drawn.Reshuffled) {
		drawn.Count++
	}
	d.Tell(drawn)
	d.receive(side, &dealt)
}

func (a DrawWarp) check(g *game, _ table.Side) Refusal {
	return firstOf(g.checkTool(a.Why), checkRange(badCount, a.Count, 1, MaxDraw))
}

func (a DrawWarp) use(*game) ToolUse { return ToolUse{Tool: toolDraw, Why: a.Why, Count: a.Count} }

func (a DrawWarp) apply(d dealer) { d.drawWarp(d.Side(), a.Count) }

// checkOwnCard vets a card that a side names. Whose hand it is comes first, so
// that nothing is learnt of the other side's.
func (g *game) checkOwnCard(side, owner table.Side, card cards.Warp) Refusal {
	switch {
	case owner != side:
		return Refusal{Reason: badSide}
	case card != noCard && (!card.Valid() || !g.Hands[side].Has(card)):
		return Refusal{Reason: notInHand, Warp: card}
	case g.Hands[side].Size() == 0:
		return Refusal{Reason: emptyHand}
	}
	return Refusal{}
}

func (a DiscardWarp) check(g *game, side table.Side) Refusal {
	if r := g.checkTool(a.Why); r.refused() {
		return r
	}
	if a.Card == noCard && a.From <= table.Second {
		side = a.From
	}
	if r := g.checkOwnCard(side, a.From, a.Card); r.refused() {
		return r
	}
	if a.Card == noCard {
		return checkRange(badCount, a.Count, 1, g.Hands[side].Size())
	}
	return checkRange(badCount, a.Count, 1, g.Hands[side].Count(a.Card))
}

func (a DiscardWarp) use(*game) ToolUse {
	use := ToolUse{Tool: toolDiscard, Why: a.Why, Count: a.Count, Of: a.From, atOnce: true}
	if a.Card == noCard {
		use.Tool = toolDiscardRandom
	}
	return use
}

func (a DiscardWarp) apply(d dealer) {
	gone := WarpDiscarded{Side: a.From}
	for range a.Count {
		card := a.Card
		if hand := d.Hands[a.From]; card == noCard {
			card = hand.Cards()[d.Draw(forTools, hand.Size())]
		}
		d.discard(a.From, card, 1)
		gone.Cards = append(gone.Cards, card)
	}
	d.Whisper(a.From, gone)
	d.recheckMover()
	d.recheckDefender()
}

func (a ShowWarp) check(g *game, side table.Side) Refusal {
	return firstOf(g.checkTool(a.Why), g.checkOwnCard(side, a.Side, a.Card))
}

func (a ShowWarp) use(*game) ToolUse {
	return ToolUse{Tool: toolShow, Why: a.Why, Of: a.Side, atOnce: true}
}

func (a ShowWarp) apply(d dealer) {
	shown := WarpShown{Side: a.Side, Cards: []cards.Warp{a.Card}}
	if a.Card == noCard {
		shown.Cards = d.Hands[a.Side].Cards()
	}
	d.Tell(shown)
}

func (a LookAtHand) check(g *game, _ table.Side) Refusal { return g.checkTool(a.Why) }

func (a LookAtHand) use(*game) ToolUse { return ToolUse{Tool: toolLook, Why: a.Why} }

func (LookAtHand) apply(d dealer) { d.showHandTo(d.Side()) }

func (d dealer) showHandTo(side table.Side) {
	hand := d.Hands[side.Other()]
	d.Glimpses[side] = &hand
	d.Whisper(side, HandSeen{Side: side.Other(), Cards: hand.Cards()})
}
