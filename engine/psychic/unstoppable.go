package psychic

import (
	"warpdealer/engine/armies"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// MadeUnstoppable says that a trait protects the open cast, and what that cost its caster (G12).
type MadeUnstoppable struct {
	table.IsFact
	Trait TraitRef `json:"trait"`
	// Roll is absent if the trait causes no wounds. The players mark the Wounds on the table.
	Roll   *dice.Result `json:"roll,omitempty"`
	Wounds int          `json:"wounds,omitempty"`
}

// protector is the rule by which a psyker can cast as unstoppable, or nil.
func (g *game) protector(p *psyker) *TraitRef {
	if rules := g.own(p, armies.Unstoppable); len(rules) > 0 {
		return new(rules[0].ref())
	}
	return nil
}

func (d dealer) protect(h held) {
	b := d.own(h.owner, armies.Unstoppable)[0]
	told := MadeUnstoppable{Trait: b.ref()}
	if wounds, err := dice.Parse(string(b.Dice)); err == nil {
		told.Roll = new(wounds.Roll(func(sides int) int { return d.Roll(forCasting, h.owner.Side, sides) }))
		told.Wounds = max(told.Roll.Total, 0)
	}
	h.Now.Ultimate = true
	d.spend(b, true)
	d.Tell(told)
}
