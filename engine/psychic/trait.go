package psychic

import (
	"iter"
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// maxTraits is how many traits one bearer can have.
const maxTraits = 12

// RuleID names one rule of a trait on its bearer.
type RuleID struct {
	Bearer PsykerID `json:"bearer"`
	// Trait and Rule count from 0, in the bearer's traits and in that trait's rules. The
	// items of its Gear have a negative Trait.
	Trait int `json:"trait"`
	Rule  int `json:"rule"`
}

// TraitRef is a rule in a fact or a view. Traits are public.
type TraitRef struct {
	ID     RuleID      `json:"id"`
	Bearer PsykerRef   `json:"bearer"`
	Name   cards.Name  `json:"name"`
	Rule   armies.Rule `json:"rule"`
}

// SetTraits replaces an own bearer's traits. After the deal it is a tool (T4).
type SetTraits struct {
	table.IsAction
	Psyker PsykerID       `json:"psyker"`
	Traits []armies.Trait `json:"traits"`
	Why
}

// spent is a limited rule that has been used.
type spent struct {
	Trait armies.TraitID `json:"trait"`
	Rule  int            `json:"rule"`
	// Phase is the one in which it was used, if it comes back in the next.
	Phase int `json:"phase,omitempty"`
}

// borne is a rule and its bearer. The zero value is none.
type borne struct {
	armies.Rule
	id     RuleID
	bearer *psyker
}

func (b borne) trait() armies.Trait { return *b.bearer.trait(b.id.Trait) }

// trait is the trait or the item of Gear in a slot, or nil. An item that is also among
// the traits counts once, unless it is a weapon, of which one can carry two.
func (p *psyker) trait(slot int) *armies.Trait {
	if slot >= 0 {
		return &p.Traits[slot]
	}
	item := p.Gear.trait(slot)
	if item != nil && item.Rules[0].Mechanism != armies.Stores && slices.ContainsFunc(p.Traits, func(t armies.Trait) bool { return t.ID == item.ID }) {
		return nil
	}
	return item
}

func (b borne) ref() TraitRef { return TraitRef{b.id, b.bearer.PsykerRef, b.trait().Name, b.Rule} }

// rules yields a bearer's rules of one mechanism.
func (p *psyker) rules(m armies.Mechanism) iter.Seq[borne] {
	return func(yield func(borne) bool) {
		for t := weaponSlot; t < len(p.Traits); t++ {
			trait := p.trait(t)
			for r := 0; trait != nil && r < len(trait.Rules); r++ {
				if trait.Rules[r].Mechanism == m && !yield(borne{trait.Rules[r], RuleID{p.ID, t, r}, p}) {
					return
				}
			}
		}
	}
}

// usable lists a side's rules of one mechanism that are not spent, and whose bearers are on the table.
func (g *game) usable(side table.Side, m armies.Mechanism) (all []borne) {
	for i := range g.Psykers {
		if p := &g.Psykers[i]; p.Side == side && p.onTable() {
			for b := range p.rules(m) {
				if !g.isSpent(b) {
					all = append(all, b)
				}
			}
		}
	}
	return all
}

// usableRule is the one of usable that an action names.
func (g *game) usableRule(side table.Side, m armies.Mechanism, id RuleID) (borne, bool) {
	all := g.usable(side, m)
	if i := slices.IndexFunc(all, func(b borne) bool { return b.id == id }); i >= 0 {
		return all[i], true
	}
	return borne{}, false
}

func (g *game) isSpent(b borne) bool {
	if used := b.usedMark(); used != nil {
		return *used
	}
	return slices.ContainsFunc(b.bearer.Spent, func(s spent) bool {
		return s.Trait == b.trait().ID && s.Rule == b.id.Rule && (s.Phase == 0 || s.Phase == g.Phase)
	})
}

func (g *game) spentTraits(p *psyker) (ids []armies.TraitID) {
	for t, trait := range p.Traits {
		for r, rule := range trait.Rules {
			if g.isSpent(borne{rule, RuleID{p.ID, t, r}, p}) && (rule.Limit != armies.OnceAPhase || g.Stage != StageBetween) {
				ids = append(ids, trait.ID)
				break
			}
		}
	}
	return ids
}

// spend counts a use of a rule against its limit.
func (g *game) spend(b borne, succeeded bool) {
	if used := b.usedMark(); used != nil {
		*used = true
		return
	}
	s := spent{Trait: b.trait().ID, Rule: b.id.Rule}
	switch {
	case b.Limit == armies.OnceAPhase:
		s.Phase = g.Phase
	case b.Limit != armies.OnceAGame && (b.Limit != armies.UsedOnSuccess || !succeeded):
		return
	}
	others := slices.DeleteFunc(slices.Clone(b.bearer.Spent), func(o spent) bool { return o.Trait == s.Trait && o.Rule == s.Rule })
	b.bearer.Spent = slices.Concat(others, []spent{s})
}

// powerCount is how many powers a psyker is dealt (P5).
func (p *psyker) powerCount() int {
	n := int(p.Mastery)
	if n == 0 {
		return 0
	}
	for b := range p.rules(armies.PowerCount) {
		if b.Replaces {
			n = 0
		}
		n += b.Change
	}
	if p.Mastery == 0 {
		return 0
	}
	return min(max(n, 0), maxPowers)
}

func checkTraits(traits []armies.Trait) Refusal {
	for i, t := range traits {
		if i == maxTraits || t.Check() != nil || slices.ContainsFunc(traits[:i], func(o armies.Trait) bool { return o.ID == t.ID }) {
			return Refusal{Reason: badTraits, Min: 1, Max: maxTraits}
		}
	}
	return Refusal{}
}

func (a SetTraits) check(g *game, side table.Side) Refusal {
	r := firstOf(checkTraits(a.Traits), a.Why.check(), g.checkChange(side, a.Psyker, func(p *psyker) bool {
		return slices.EqualFunc(p.Traits, a.Traits, func(x, y armies.Trait) bool { return x.ID == y.ID && slices.Equal(x.Rules, y.Rules) })
	}))
	if r.refused() || g.Stage != StageSetup {
		return r
	}
	// A bearer may lack a type or a mastery only because of its traits.
	return g.sheet(g.psyker(a.Psyker)).Profile().check(g, side, a.Psyker, a.Traits)
}

func (a SetTraits) use(g *game) ToolUse {
	if g.Stage == StageSetup {
		return ToolUse{}
	}
	p := g.psyker(a.Psyker)
	return ToolUse{Tool: toolGear, Why: a.Why, Psyker: p.PsykerRef, Gear: p.Gear, Traits: traitNames(a.Traits)}
}

func traitNames(traits []armies.Trait) (names []cards.Name) {
	for _, t := range traits {
		names = append(names, t.Name)
	}
	return names
}

func (a SetTraits) apply(d dealer) {
	d.edit(a.Psyker, func(p *psyker) {
		was := p.powerCount()
		if p.Traits = a.Traits; d.Stage == StageSetup && p.powerCount() != was {
			p.resetSplit()
		}
		p.addFixed()
	})
	d.followModels(d.psyker(a.Psyker))
	d.discardExcess(d.psyker(a.Psyker), d.psyker(a.Psyker).capacity())
	d.recheckMover()
}
