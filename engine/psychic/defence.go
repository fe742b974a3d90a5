package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

const forTraits table.Purpose = "defence"

// Defend is the answer that tries a ward or a free Nullify, with no card (G3, G6, G7). By
// using a ward the side states that it covers the cast.
type Defend struct {
	table.IsAction
	Rule RuleID `json:"rule"`
}

// TraitRoll is a rule's try against a power. Die is 0 if it needs none.
type TraitRoll struct {
	Trait   TraitRef `json:"trait"`
	Power   PowerRef `json:"power"`
	Die     int      `json:"die,omitempty"`
	Success bool     `json:"success,omitempty"`
}

// Defended is a Defend. PowerStopped follows a success, and PowerLost if it destroys.
type Defended struct {
	table.IsFact
	TraitRoll
}

// Odds is the chance that a ward, a free Nullify or a save succeeds.
func (t TraitRef) Odds() dice.Odds {
	return dice.OneD6(func(die int) bool { return die >= int(t.Rule.Needs) })
}

// checkReady vets the bearer of a rule: a psyker's trait needs an able psyker, and any
// other a bearer on the table (G6).
func (b borne) checkReady() Refusal {
	if b.trait().Bearer == armies.ByPsyker || !b.bearer.onTable() {
		return b.bearer.checkAble()
	}
	return Refusal{}
}

// ready lists a side's rules of some mechanisms that are not spent, and whose bearers can use them.
func (g *game) ready(side table.Side, mechanisms ...armies.Mechanism) (all []borne) {
	for _, m := range mechanisms {
		all = append(all, g.usable(side, m)...)
	}
	return slices.DeleteFunc(all, func(b borne) bool { return b.checkReady().refused() })
}

// among finds the rule that an action names in those on offer, or says why it is not there.
func (g *game) among(offered []borne, side table.Side, id RuleID) (borne, Refusal) {
	if i := slices.IndexFunc(offered, func(b borne) bool { return b.id == id }); i >= 0 {
		return offered[i], Refusal{}
	}
	p, r := g.ownPsyker(side, id.Bearer)
	if r.refused() {
		return borne{}, r
	}
	if p.Mastery > 0 {
		r = p.checkAble()
	}
	return borne{}, firstOf(r, Refusal{Reason: gearSpent, Psyker: p.PsykerRef})
}

func traitRefs(rules []borne) (refs []TraitRef) {
	for _, b := range rules {
		refs = append(refs, b.ref())
	}
	return refs
}

// defences lists the free Nullifies and wards that a side can still try on the open cast.
func (g *game) defences(side table.Side) []borne {
	if g.unstoppable() || g.forTargetOnly() {
		return nil
	}
	return slices.DeleteFunc(g.ready(side, armies.FreeNullify, armies.Ward), func(b borne) bool {
		return b.Needs == 0 || slices.Contains(g.Defended, b.id) ||
			b.Mechanism == armies.Ward && !mayCover(b.Covers, g.card(g.beingCast()).Target)
	})
}

// mayCover is false only if the card's own target rules a ward out.
func mayCover(covers armies.Covers, target cards.Target) bool {
	return target != cards.TargetFriend && (target != cards.TargetNone || covers != armies.CoversTarget)
}

func (a Defend) check(g *game, side table.Side) Refusal {
	if r := g.checkAsked(StageAnswer, side); r.refused() {
		return r
	}
	if g.unstoppable() {
		return g.refuse(isUnstoppable, g.beingCast())
	}
	if g.forTargetOnly() {
		return g.refuse(targetOnly, g.beingCast())
	}
	_, r := g.among(g.defences(side), side, a.Rule)
	return r
}

func (a Defend) apply(d dealer) {
	b, _ := d.among(d.defences(d.Side()), d.Side(), a.Rule)
	h := d.beingCast()
	roll := d.rollTrait(b, d.ref(h))
	d.tellUse(b, Defended{TraitRoll: roll})
	if !roll.Success {
		d.Defended = append(slices.Clip(d.Defended), b.id)
		d.offerAnswer(d.Side())
		return
	}
	d.stop(noCard)
	if b.DestroyOn != 0 && max(roll.Die, int(armies.NoRoll)) >= int(b.DestroyOn) {
		d.lose(h, noCard)
	}
	d.closeCast()
}

// rollTrait tries a rule, and counts that against its limit.
func (d dealer) rollTrait(b borne, against PowerRef) TraitRoll {
	roll := TraitRoll{Trait: b.ref(), Power: against, Success: true}
	if max(b.Needs, b.DestroyOn) > armies.NoRoll {
		roll.Die = d.d6(forTraits, b.bearer.Side)
		roll.Success = roll.Die >= int(b.Needs)
	}
	d.spend(b, roll.Success)
	return roll
}

// daemonImmunity is the rule that keeps Daemonic Attack from the caster, if it has one (G9).
func (g *game) daemonImmunity() *TraitRef {
	for b := range g.beingCast().owner.rules(armies.Immune) {
		if !b.ToPowers && !b.WhileShutDown {
			return new(b.ref())
		}
	}
	return nil
}
