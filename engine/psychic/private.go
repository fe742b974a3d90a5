package psychic

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// SideView is what one side knows beyond the PublicView, and what it may play.
// At most one of Moves and Answers is set, and only while the side is asked.
type SideView struct {
	Side table.Side
	Hand cards.Pile
	// Powers lists those that its psykers have not lost, psyker by psyker.
	Powers []PowerView
	// Charges lists the stored cards that it can use.
	Charges []Charge
	// Stones lists the psykers for UseStone.
	Stones []PsykerRef
	// Draws lists the rules for DrawExtra, Stones included, and Stores the options for StoreDealt.
	Draws  []TraitRef
	Stores []StoreOption
	// Reserved lists the psykers whose Charges pay only for their own casts.
	Reserved []PsykerID
	// Seen lists the secret enemy powers that it has been shown, and Glimpse is
	// the enemy hand as it was last shown in this phase.
	Seen    []PowerRef
	Glimpse *cards.Pile

	// Exchange is set at StageExchange, and Bid at StageBid, even once the side
	// has answered.
	Exchange *ExchangeView
	Bid      *BidView
	Moves    *Moves
	Answers  *Answers
	// MayStop says that StopCast is legal: as an answer, or late (C5).
	MayStop bool
}

// ExchangeView is a side's part in the exchange (P8).
type ExchangeView struct {
	// Undecided lists the psykers that an Exchange may still cover.
	Undecided []PsykerID
	// Returned lists the cards chosen so far.
	Returned []PowerID
}

// BidView is a side's part in Destroy Power (W3).
type BidView struct {
	Die int
	// Open says that the side has yet to bid, from 0 to Max. If not, it bid Force.
	Open       bool
	Max, Force int
}

// Moves is the legal moves besides Pass.
type Moves struct {
	Casts   []CastOption
	Nullify []NullifyOption
	// Reflect and Drop list the powers for ReflectPower and Drop.
	Reflect, Drop []PowerRef
	Duels         []DuelOption
	Drain         bool
}

// CastOption is a power that can be cast now.
type CastOption struct {
	Power PowerView

	// Protector is the trait for Cast.Protected, if the caster has one.
	Protector *TraitRef
	price     price
	// force is what the side has to pay with.
	force *availableForce
}

// NullifyOption is a power for NullifyPower.
type NullifyOption struct {
	Power PowerRef
	Attempt
}

// DuelOption is a pair for Duel.
type DuelOption struct{ Challenger, Enemy PsykerRef }

// Answers is the legal answers besides LetThrough.
type Answers struct {
	// Risks lists the sources for RollRisk.
	Risks []RiskOption
	// Cards lists the values for Answer, in the order of cards.Warps.
	Cards []cards.Warp
	// Nullify is who would try it, and Daemons the chance that Daemonic Attack
	// takes a model. Each is zero unless its card is listed.
	Nullify Attempt
	Daemons dice.Odds
	// Runes lists the psykers for UseRunes.
	Runes []PsykerRef
	// Defences lists the rules for Defend, Runes included.
	Defences []TraitRef
	// Immune is why Daemonic Attack is not listed, if the hand holds it.
	Immune *TraitRef
}

// Private returns one side's view of a table that was opened with this
// package's game.
func Private(t table.Table, side table.Side) SideView { return t.Game().(*game).private(side) }

func (g *game) private(side table.Side) SideView {
	v := SideView{Side: side, Hand: g.Hands[side], MayStop: !StopCast{}.check(g, side).refused()}
	v.Powers, v.Glimpse = g.ownPowers(side), g.Glimpses[side]
	v.Charges, _ = g.charges(side)
	v.Draws, v.Stores, v.Reserved = g.draws(side), g.storeOptions(side), g.reserved(side)
	v.Stones = bearersOf(v.Draws, stoneSlot)
	for h := range g.powers() {
		if h.Seen && !h.Public && h.owner.Side != side {
			v.Seen = append(v.Seen, g.ref(h))
		}
	}
	switch {
	case g.Stage == StageExchange:
		v.Exchange = g.exchangeView(side)
	case g.Stage == StageBid:
		v.Bid = &BidView{g.Cast.Dice[side], g.Asked[side], v.Hand.Count(cards.Force), g.Cast.Bids[side]}
	case g.Stage == StageMove && g.Asked[side]:
		v.Moves = g.moves(side)
	case g.Stage == StageAnswer && g.Asked[side]:
		v.Answers = g.answers(side)
	}
	return v
}

func (g *game) countPowers(side table.Side) int {
	n := 0
	for h := range g.powers() {
		if h.owner.Side == side {
			n++
		}
	}
	return n
}

func (g *game) ownPowers(side table.Side) []PowerView {
	views := make([]PowerView, 0, g.countPowers(side))
	for h := range g.allPowers() {
		if h.owner.Side == side {
			views = append(views, g.powerView(h))
		}
	}
	return views
}

func (g *game) exchangeView(side table.Side) *ExchangeView {
	v := &ExchangeView{Undecided: g.undecided(side)}
	for h := range g.powers() {
		if h.owner.Side == side && h.Returned {
			v.Returned = append(v.Returned, h.id())
		}
	}
	return v
}

func (g *game) answers(side table.Side) *Answers {
	v := &Answers{Defences: traitRefs(g.defences(side))}
	if v.Runes = bearersOf(v.Defences, runesSlot); g.Hands[side].Has(cards.DaemonicAttack) {
		v.Immune = g.daemonImmunity()
	}
	for _, card := range cards.Warps() {
		if (Answer{Card: card}).check(g, side).refused() {
			continue
		}
		v.Cards = append(v.Cards, card)
		if caster := g.beingCast().owner; card == cards.DaemonicAttack {
			v.Daemons = daemonOdds(caster.Mastery, g.Cast.Payment.Worth(), g.typeOf(caster).ResistsDaemons)
			if g.takenOnSix(caster) {
				v.Daemons = dice.OneD6(func(die int) bool { return die == DaemonsBreakIn })
			}
		} else if card == cards.Nullify {
			v.Nullify = g.attemptOnCast()
		}
	}
	v.Risks = g.risks()
	return v
}

func (g *game) moves(side table.Side) *Moves {
	m := &Moves{Duels: g.duels(side), Drain: !Drain{}.check(g, side).refused()}
	m.Casts = make([]CastOption, 0, g.countPowers(side))
	force := &availableForce{hand: g.Hands[side], reserved: g.reserved(side)}
	force.charges, force.stored = g.charges(side)
	for h := range g.allPowers() {
		if h.InPlay {
			g.addMovesOn(h, side, m)
		} else if _, r := g.castable(side, h.id()); !r.refused() && force.of(h.owner.ID).affords(g.priceFor(h.owner).of(g.values(h).orCheapest())) {
			m.Casts = append(m.Casts, CastOption{g.powerView(h), g.protector(h.owner), g.priceFor(h.owner), force.of(h.owner.ID)})
		}
	}
	return m
}

func (g *game) addMovesOn(h held, side table.Side, m *Moves) {
	if !(NullifyPower{Power: h.id()}).check(g, side).refused() {
		attempt, _ := g.attemptInPlay(h)
		m.Nullify = append(m.Nullify, NullifyOption{g.ref(h), attempt})
	}
	if !(ReflectPower{Power: h.id()}).check(g, side).refused() {
		m.Reflect = append(m.Reflect, g.ref(h))
	}
	if !(Drop{Power: h.id()}).check(g, side).refused() {
		m.Drop = append(m.Drop, g.ref(h))
	}
}

func (g *game) duels(side table.Side) []DuelOption {
	if g.checkMove(side, cards.PsychicDuel).refused() {
		return nil
	}
	var options []DuelOption
	enemies := g.strongest(side.Other())
	for _, own := range g.strongest(side) {
		for _, enemy := range enemies {
			if !(Duel{Challenger: own.ID, Enemy: enemy.ID}).check(g, side).refused() {
				options = append(options, DuelOption{own.PsykerRef, enemy.PsykerRef})
			}
		}
	}
	return options
}
