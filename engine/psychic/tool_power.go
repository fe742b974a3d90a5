package psychic

import (
	"slices"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// maxPowers is the most that tools can bring one psyker to, lost ones included.
const maxPowers = 20

// Pick names one of a psyker's powers or, with no Slot, one at random.
type Pick struct {
	Psyker PsykerID `json:"psyker"`
	Slot   *int     `json:"slot,omitempty"`
}

// EndPower ends a power in play (T2).
type EndPower struct {
	table.IsAction
	Power PowerID `json:"power"`
	Why
}

// RemovePower destroys a power: at random, or by name if it is public or one's own.
type RemovePower struct {
	table.IsAction
	Pick
	Why
}

// RevealPower makes a secret power public: at random, or by name if it is one's own.
type RevealPower RemovePower

// PeekAtPower shows the acting side, alone, a random power of an enemy psyker.
type PeekAtPower struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	Why
}

// GivePower gives an own psyker one more: at random from Deck, or else a new copy
// of Card from outside the decks.
type GivePower struct {
	table.IsAction
	Psyker PsykerID           `json:"psyker"`
	Deck   cards.DisciplineID `json:"deck,omitempty"`
	Card   cards.ID           `json:"card,omitempty"`
	Why
}

// PowerRevealed makes a power public.
type PowerRevealed struct {
	table.IsFact
	Power PowerRef `json:"power"`
}

// PowerSeen tells one side, alone, an enemy's power.
type PowerSeen PowerRevealed

// DeckEmpty says that a deck had no card for a psyker.
type DeckEmpty RunesUsed

func (a EndPower) check(g *game, _ table.Side) Refusal {
	if h := g.find(a.Power); h.power == nil || !h.InPlay {
		return firstOf(g.checkTool(a.Why), Refusal{Reason: notInPlay})
	}
	return g.checkTool(a.Why)
}

func (a EndPower) use(g *game) ToolUse {
	h := g.find(a.Power)
	return ToolUse{Tool: toolEnd, Why: a.Why, Psyker: h.owner.PsykerRef, Power: g.publicName(h)}
}

func (a EndPower) apply(d dealer) {
	d.end(d.find(a.Power), endByTable)
	d.recheckMover()
}

func anyPower(held) bool { return true }

func secret(h held) bool { return !h.Public }

// pool lists the powers that a pick could be. Its size is public.
func (g *game) pool(pick Pick, side table.Side, fits func(held) bool) []held {
	p := g.psyker(pick.Psyker)
	if p == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Collect(p.powers()), func(h held) bool {
		return !fits(h) || pick.Slot != nil && (h.slot != *pick.Slot || !h.Public && p.Side != side)
	})
}

func (g *game) checkPick(pick Pick, side table.Side, fits func(held) bool) Refusal {
	switch {
	case g.psyker(pick.Psyker) == nil:
		return Refusal{Reason: noSuchPsyker}
	case len(g.pool(pick, side, fits)) == 0:
		return Refusal{Reason: noSuchPower, Psyker: g.psyker(pick.Psyker).PsykerRef}
	}
	return Refusal{}
}

func (d dealer) choose(pick Pick, fits func(held) bool) held {
	pool := d.pool(pick, d.Side(), fits)
	if pick.Slot != nil {
		return pool[0]
	}
	return pool[d.Draw(forTools, len(pool))]
}

func (g *game) pickUse(pick Pick, why Why, named, random Tool) ToolUse {
	p := g.psyker(pick.Psyker)
	if pick.Slot == nil {
		return ToolUse{Tool: random, Why: why, Psyker: p.PsykerRef, Of: p.Side}
	}
	return ToolUse{Tool: named, Why: why, Psyker: p.PsykerRef, Of: p.Side, Power: g.publicName(p.at(*pick.Slot))}
}

func (a RemovePower) check(g *game, side table.Side) Refusal {
	if g.castOpen() && g.Cast.Power.Psyker == a.Psyker {
		return Refusal{Reason: castOpen}
	}
	return firstOf(g.checkTool(a.Why), g.checkPick(a.Pick, side, anyPower))
}

func (a RemovePower) use(g *game) ToolUse {
	return g.pickUse(a.Pick, a.Why, toolDestroy, toolDestroyRandom)
}

func (a RemovePower) apply(d dealer) {
	d.lose(d.choose(a.Pick, anyPower), noCard)
	d.recheckMover()
}

func (a RevealPower) check(g *game, side table.Side) Refusal {
	return firstOf(g.checkTool(a.Why), g.checkPick(a.Pick, side, secret))
}

func (a RevealPower) use(g *game) ToolUse {
	use := g.pickUse(a.Pick, a.Why, toolReveal, toolRevealRandom)
	use.atOnce = true
	return use
}

func (a RevealPower) apply(d dealer) {
	h := d.choose(a.Pick, secret)
	h.Public = true
	d.Tell(PowerRevealed{Power: d.ref(h)})
}

func (a PeekAtPower) check(g *game, side table.Side) Refusal {
	if p := g.psyker(a.Psyker); p != nil && p.Side == side {
		return Refusal{Reason: notEnemy, Psyker: p.PsykerRef}
	}
	return firstOf(g.checkTool(a.Why), g.checkPick(Pick{Psyker: a.Psyker}, side, anyPower))
}

func (a PeekAtPower) use(g *game) ToolUse {
	return g.pickUse(Pick{Psyker: a.Psyker}, a.Why, "", toolPeek)
}

func (a PeekAtPower) apply(d dealer) { d.peek(d.psyker(a.Psyker)) }

// peek shows a psyker's enemy one of its powers, if it has any.
func (d dealer) peek(p *psyker) {
	if len(d.pool(Pick{Psyker: p.ID}, p.Side, anyPower)) > 0 {
		h := d.choose(Pick{Psyker: p.ID}, anyPower)
		h.Seen = true
		d.Whisper(p.Side.Other(), PowerSeen{Power: d.ref(h)})
	}
}

func (a GivePower) deck(g *game) (cards.Discipline, bool) {
	if card, named := g.Cards.Card(a.Card); named && a.Deck == "" {
		return g.Cards.Discipline(card.Discipline)
	}
	deck, known := g.Cards.Discipline(a.Deck)
	return deck, known && a.Card == ""
}

// check does not ask whether the deck has a card left, as that would reveal the other side's cards.
func (a GivePower) check(g *game, side table.Side) Refusal {
	p, r := g.ownPsyker(side, a.Psyker)
	if r = firstOf(g.checkTool(a.Why), r); r.refused() {
		return r
	}
	_, known := a.deck(g)
	switch card, _ := g.Cards.Card(a.Card); {
	case !known:
		return Refusal{Reason: noSuchCard}
	case len(p.Powers) >= maxPowers:
		return Refusal{Reason: tooManyPowers, Psyker: p.PsykerRef, Max: maxPowers}
	case a.Card != "" && (p.holds(a.Card) || !card.HeldBy(p.Type)):
		return Refusal{Reason: cannotHold, Psyker: p.PsykerRef, Card: card.Name}
	}
	return Refusal{}
}

func (a GivePower) use(g *game) ToolUse {
	deck, _ := a.deck(g)
	use := ToolUse{Tool: toolGiveNamed, Why: a.Why, Psyker: g.psyker(a.Psyker).PsykerRef, Kind: deck.Name}
	if a.Card == "" {
		use.Tool = toolGiveRandom
	}
	return use
}

func (a GivePower) apply(d dealer) {
	p := d.psyker(a.Psyker)
	slot := len(p.Powers)
	if a.Card != "" {
		p.Powers = append(p.Powers, power{Card: a.Card, Extra: true})
	} else if d.dealShare(p, a.Deck, 1); len(p.Powers) == slot {
		d.Tell(DeckEmpty{Psyker: p.PsykerRef})
		return
	}
	d.Whisper(p.Side, PowersReceived{Side: p.Side, Powers: []PowerRef{d.ref(p.at(slot))}})
}

// holds reports whether the psyker has a copy of a card that is not lost.
func (p *psyker) holds(card cards.ID) bool {
	return slices.ContainsFunc(p.Powers, func(pw power) bool { return pw.Card == card && !pw.Lost })
}
