package psychic

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// Bid gives up Force cards, in secret, for +1 each in Destroy Power (W3).
type Bid struct {
	table.IsAction
	Force int `json:"force,omitempty"`
}

// DestroyPlayed says that Side answered with Destroy Power. PowerStopped
// follows at once, and BidsRevealed when those Asked have bid.
type DestroyPlayed struct {
	table.IsFact
	Side  table.Side         `json:"side"`
	Power PowerRef           `json:"power"`
	Asked table.BySide[bool] `json:"asked"`
}

// DestroyDieRolled tells one side, alone, its own D6.
type DestroyDieRolled struct {
	table.IsFact
	Side table.Side `json:"side"`
	Die  int        `json:"die"`
}

// BidSealed tells one side, alone, what it bid.
type BidSealed struct {
	table.IsFact
	Side  table.Side `json:"side"`
	Force int        `json:"force"`
}

// BidsRevealed settles Destroy Power. If Destroyed, PowerLost follows.
type BidsRevealed struct {
	table.IsFact
	Power     PowerRef          `json:"power"`
	Dice      table.BySide[int] `json:"dice"`
	Bids      table.BySide[int] `json:"bids"`
	Destroyed bool              `json:"destroyed,omitempty"`
}

// BidOdds is the chance that a side has its way, once it knows its own total, if
// the enemy bids so many cards. A tie goes to the caster.
func BidOdds(defends bool, total, enemyBid int) dice.Odds {
	return dice.OneD6(func(die int) bool { return total > die+enemyBid || !defends && total == die+enemyBid })
}

func (d dealer) destroyCast() {
	var bidders []table.Side
	for _, side := range table.Sides() {
		if d.Hands[side].Size() > 0 {
			bidders = append(bidders, side)
		}
	}
	d.ask(StageBid, bidders...)
	d.Tell(DestroyPlayed{Side: d.Side(), Power: d.ref(d.beingCast()), Asked: d.Asked})
	d.stop(cards.DestroyPower)
	for _, side := range table.Sides() {
		d.Cast.Dice[side] = d.d6(forDestroy, side)
		d.Whisper(side, DestroyDieRolled{Side: side, Die: d.Cast.Dice[side]})
	}
	if len(bidders) == 0 {
		d.revealBids()
	}
}

func (a Bid) check(g *game, side table.Side) Refusal {
	if r := g.checkAsked(StageBid, side); r.refused() {
		return r
	}
	return checkRange(badBid, a.Force, 0, g.Hands[side].Count(cards.Force))
}

// apply leaves the cards in the hand until the reveal, because its size is public.
func (a Bid) apply(d dealer) {
	d.Cast.Bids[d.Side()] = a.Force
	d.Whisper(d.Side(), BidSealed{Side: d.Side(), Force: a.Force})
	if d.seal() {
		d.revealBids()
	}
}

func (d dealer) revealBids() {
	var totals table.BySide[int]
	for _, side := range table.Sides() {
		d.discard(side, cards.Force, d.Cast.Bids[side])
		d.countPaid(PsykerRef{Side: side}, Payment{Force: d.Cast.Bids[side]})
		totals[side] = d.Cast.Dice[side] + d.Cast.Bids[side]
	}
	h := d.beingCast()
	destroyed := totals[h.owner.Side.Other()] > totals[h.owner.Side]
	d.Tell(BidsRevealed{Power: d.ref(h), Dice: d.Cast.Dice, Bids: d.Cast.Bids, Destroyed: destroyed})
	if destroyed {
		d.lose(h, cards.DestroyPower)
	}
	d.closeCast()
}
