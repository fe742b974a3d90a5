package psychic

import (
	"slices"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Exchange decides the exchange (P8) for some of the side's undecided psykers.
// The side has answered once all are decided; until then nothing is public, and
// its prompt stays the same.
type Exchange struct {
	table.IsAction
	Psykers []PsykerID `json:"psykers"`
	// Return names the cards that they give back; they keep the others.
	Return []PowerID `json:"return,omitempty"`
}

// Keep decides that the side's undecided psykers return nothing, but for those
// that a teammate decides for.
type Keep struct{ table.IsAction }

// ExchangeChosen tells one side, alone, what an Exchange or a Keep decided.
type ExchangeChosen struct {
	table.IsFact
	Side     table.Side `json:"side"`
	Returned []PowerRef `json:"returned,omitempty"`
	// Undecided is how many of its psykers are still to decide.
	Undecided int `json:"undecided,omitempty"`
}

// Exchanged is how many cards a psyker exchanged.
type Exchanged struct {
	Psyker PsykerRef `json:"psyker"`
	Count  int       `json:"count"`
}

// PowersExchanged closes the exchange. It lists, in P5's order, only the
// psykers that returned a card.
type PowersExchanged struct {
	table.IsFact
	Psykers []Exchanged `json:"psykers,omitempty"`
}

// Replacement is a returned card and the one drawn for it, which is the same
// card only if the deck was short.
type Replacement struct {
	Returned PowerRef `json:"returned"`
	Drawn    PowerRef `json:"drawn"`
}

// PowersReplaced tells one side, alone, what its exchange brought.
type PowersReplaced struct {
	table.IsFact
	Side   table.Side    `json:"side"`
	Powers []Replacement `json:"powers"`
}

func undecided(p *psyker) bool { return p.Undecided }

// offerExchange asks each side that holds a power.
func (g *game) offerExchange() {
	var sides []table.Side
	if !g.Rules.Has(NoExchange) {
		for h := range g.powers() {
			h.owner.Undecided, sides = true, append(sides, h.owner.Side)
		}
	}
	if len(sides) == 0 {
		g.awaitPhase()
		return
	}
	g.ask(StageExchange, sides...)
}

func (a Exchange) check(g *game, side table.Side) Refusal {
	if r := g.checkAsked(StageExchange, side); r.refused() {
		return r
	}
	if len(a.Psykers) == 0 {
		return Refusal{Reason: badExchange}
	}
	for _, id := range a.Psykers {
		p, r := g.ownPsyker(side, id)
		if r.refused() {
			return r
		}
		if !p.Undecided {
			return Refusal{Reason: alreadyDecided, Psyker: p.PsykerRef}
		}
	}
	for _, id := range a.Return {
		if !slices.Contains(a.Psykers, id.Psyker) || id.Slot >= firstFixedSlot {
			return Refusal{Reason: badExchange}
		}
		if _, r := g.ownPower(side, id); r.refused() {
			return r
		}
	}
	return Refusal{}
}

func (a Exchange) checkUser(d dealer) Refusal {
	for _, id := range a.Psykers {
		if p := d.psyker(id); !d.mayDecide(p) {
			return Refusal{Reason: notOwner, Psyker: p.PsykerRef}
		}
	}
	return Refusal{}
}

func (a Exchange) apply(d dealer) {
	side := d.Side()
	for _, id := range a.Psykers {
		d.psyker(id).Undecided = false
	}
	chosen := ExchangeChosen{Side: side, Undecided: d.count(side, undecided)}
	for h := range d.powers() {
		if slices.Contains(a.Return, h.id()) {
			h.Returned, chosen.Returned = true, append(chosen.Returned, d.ref(h))
		}
	}
	d.Whisper(side, chosen)
	if chosen.Undecided > 0 {
		d.Sealed()
	} else if d.seal() {
		d.runExchanges()
	}
}

func (Keep) check(g *game, side table.Side) Refusal { return g.checkAsked(StageExchange, side) }

// exchange covers the psykers that the user may decide for or, if there are none,
// all, for the refusal to name one.
func (Keep) exchange(d dealer) Exchange {
	all := d.undecided(d.Side())
	if own := slices.DeleteFunc(slices.Clone(all), func(id PsykerID) bool { return !d.mayDecide(d.psyker(id)) }); len(own) > 0 {
		return Exchange{Psykers: own}
	}
	return Exchange{Psykers: all}
}

func (a Keep) checkUser(d dealer) Refusal { return a.exchange(d).checkUser(d) }

func (a Keep) apply(d dealer) { a.exchange(d).apply(d) }

func (g *game) undecided(side table.Side) []PsykerID {
	var ids []PsykerID
	for i := range g.Psykers {
		if p := &g.Psykers[i]; p.Side == side && p.Undecided {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

func (d dealer) runExchanges() {
	var public PowersExchanged
	var private table.BySide[[]Replacement]
	for _, id := range d.Order {
		p := d.psyker(id)
		var replaced []Replacement
		for _, deck := range p.Decks {
			replaced = append(replaced, d.replace(p, deck)...)
		}
		if len(replaced) > 0 {
			public.Psykers = append(public.Psykers, Exchanged{p.PsykerRef, len(replaced)})
			private[p.Side] = append(private[p.Side], replaced...)
		}
	}
	d.Tell(public)
	for _, side := range table.Sides() {
		if len(private[side]) > 0 {
			d.Whisper(side, PowersReplaced{Side: side, Powers: private[side]})
		}
	}
	d.resume()
}

// replace redraws the cards that a psyker returned to one deck.
func (d dealer) replace(p *psyker, deck cards.DisciplineID) []Replacement {
	var replaced []Replacement
	for h := range p.powers() {
		if h.Returned && d.card(h).Discipline == deck {
			replaced = append(replaced, Replacement{Returned: d.ref(h)})
		}
	}
	pile := d.drawable(p, deck)
	if different := len(slices.Compact(slices.Clone(pile))); different < len(replaced) {
		// Too few: the returned cards go back before the draw.
		for _, r := range replaced {
			p.Powers[r.Returned.ID.Slot] = power{}
		}
		pile = d.drawable(p, deck)
	}
	for i, r := range replaced {
		drawn, slot := pile[d.Draw(forPowers, len(pile))], r.Returned.ID.Slot
		pile = slices.DeleteFunc(pile, func(card cards.ID) bool { return card == drawn })
		p.Powers[slot] = power{Card: drawn}
		replaced[i].Drawn = d.ref(p.at(slot))
	}
	return replaced
}
