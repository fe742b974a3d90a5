package psychic

import (
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// CostChanged says that a trait made the open cast dearer or cheaper (G11).
type CostChanged struct {
	table.IsFact
	Trait TraitRef `json:"trait"`
	// Level is the Force that the payment counts as.
	Level int `json:"level"`
}

// price is what a caster's traits do to its costs. The zero value changes nothing.
type price struct{ change, minimum int }

// own lists the usable rules of one mechanism that a psyker bears itself.
func (g *game) own(p *psyker, m armies.Mechanism) (all []borne) {
	for b := range p.rules(m) {
		if !g.isSpent(b) {
			all = append(all, b)
		}
	}
	return all
}

func (g *game) priceFor(p *psyker) (total price) {
	for _, b := range g.own(p, armies.Cost) {
		total = price{total.change + b.Change, max(total.minimum, b.Minimum)}
	}
	return total
}

// paid is what is due for a printed Force. The minimum never raises it.
func (p price) paid(force int) int { return max(force+p.change, min(force, p.minimum), 0) }

func (p price) of(printed cards.Cost) cards.Cost {
	return cards.Cost{Min: p.paid(printed.Min), Max: p.paid(printed.Max)}
}

// changeCost sets the open cast to the highest printed Force that its payment buys, and
// returns the facts that say why.
func (g *game) changeCost(h held) (facts []table.Fact) {
	printed, paid := g.values(h).Cost, g.casting().Level
	level, price := printed.Max, g.priceFor(h.owner)
	for level > printed.Min && price.paid(level) > g.Cast.Payment.Worth() {
		level--
	}
	if rules := g.own(h.owner, armies.Cost); len(rules) > 0 && level != paid {
		g.Cast.Boost = level - paid
		for _, b := range rules {
			g.spend(b, true)
			facts = append(facts, CostChanged{Trait: b.ref(), Level: level})
		}
	}
	return facts
}
