package psychic

import (
	"slices"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// forCasting is the purpose of the dice that a trait adds to a cast.
const forCasting table.Purpose = "casting"

// daemon is the type that some casting risks spare.
const daemon cards.TypeID = "daemon"

// RollRisk is the answer that makes the caster roll for a casting risk. By making it
// the side states that the caster is in range of the source, which may be either side's (G13).
type RollRisk struct {
	table.IsAction
	Source RuleID `json:"source"`
}

// RiskOption is a source for RollRisk, and the D6 that the caster must roll within.
type RiskOption struct {
	Source TraitRef `json:"source"`
	Least  int      `json:"least"`
	Most   int      `json:"most"`
	// WoundOnly says that the cast is unstoppable, so that failing only risks the wound.
	WoundOnly bool `json:"wound_only,omitempty"`
}

// RiskRolled is a casting risk's roll. PowerStopped follows a failure, unless WoundOnly.
type RiskRolled struct {
	table.IsFact
	RiskOption
	Power  PowerRef `json:"power"`
	Die    int      `json:"die"`
	Failed bool     `json:"failed,omitempty"`
	// WoundDie is rolled only if the wound needs a roll. The players mark it on the table.
	WoundDie int  `json:"wound_die,omitempty"`
	Wounded  bool `json:"wounded,omitempty"`
}

func (o RiskOption) fails(die int) bool { return die < o.Least || die > o.Most }

// Odds is the chance that the caster fails.
func (o RiskOption) Odds() dice.Odds { return dice.OneD6(o.fails) }

// risks lists what the open cast has yet to face: each trait once, however many bear it.
func (g *game) risks() (all []RiskOption) {
	h := g.beingCast()
	caster, faced := h.owner, slices.Clone(h.Now.Risked)
	if caster.Mastery == 0 {
		return nil
	}
	for _, b := range append(g.usable(caster.Side.Other(), armies.CastingRisk), g.usable(caster.Side, armies.CastingRisk)...) {
		o := RiskOption{Source: b.ref(), Least: 1, Most: 6, WoundOnly: g.unstoppable()}
		switch b.FailsIf {
		case armies.UnderFour:
			o.Least = 4
		case armies.OverMastery:
			o.Most = int(caster.Mastery)
		case armies.UpToForce:
			o.Least = g.Cast.Payment.Worth() + 1
		}
		spared := b.bearer == caster || b.SparesDaemons && caster.Type == daemon || o.WoundOnly && !b.WoundsUltimate
		if !spared && o.Odds().Ways > 0 && !slices.Contains(faced, b.trait().ID) {
			all, faced = append(all, o), append(faced, b.trait().ID)
		}
	}
	return all
}

func (a RollRisk) is(o RiskOption) bool { return o.Source.ID == a.Source }

func (a RollRisk) check(g *game, side table.Side) Refusal {
	r := g.checkAsked(StageAnswer, side)
	if !r.refused() && !slices.ContainsFunc(g.risks(), a.is) {
		return g.refuse(noRisk, g.beingCast())
	}
	return r
}

func (a RollRisk) apply(d dealer) {
	h, risks := d.beingCast(), d.risks()
	roll := RiskRolled{RiskOption: risks[slices.IndexFunc(risks, a.is)], Power: d.ref(h), Die: d.d6(forCasting, h.owner.Side)}
	b, _ := d.usableRule(roll.Source.Bearer.Side, armies.CastingRisk, a.Source)
	if roll.Failed = roll.fails(roll.Die); roll.Failed && b.Wound > armies.NoRoll {
		roll.WoundDie = d.d6(forCasting, h.owner.Side)
	}
	roll.Wounded = roll.Failed && b.Wound > 0 && max(roll.WoundDie, 1) >= int(b.Wound)
	h.Now.Risked = append(slices.Clip(h.Now.Risked), b.trait().ID)
	d.spend(b, roll.Failed)
	d.Tell(roll)
	if !roll.Failed || roll.WoundOnly {
		d.offerAnswer(d.Side())
		return
	}
	d.stop(noCard)
	d.closeCast()
}
