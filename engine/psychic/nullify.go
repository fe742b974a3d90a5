package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// The D6 that a Nullify needs.
const (
	needsStronger = 3
	needsEven     = 4
	needsWeaker   = 5
)

// NullifyPower is the move that plays Nullify on an enemy power in play (W2).
type NullifyPower struct {
	table.IsAction
	Power PowerID `json:"power"`
}

// Attempt is who would try a Nullify, and the D6 that it needs.
type Attempt struct {
	// By is zero for a flat 5+.
	By    PsykerRef `json:"by,omitzero"`
	Needs int       `json:"needs"`
	// Hood says that a failure is rolled again (G2).
	Hood bool `json:"hood,omitempty"`
	// Trait names what allows that, unless it is the hood of the psyker's Gear, and More counts its further rerolls.
	Trait cards.Name `json:"trait,omitzero"`
	More  int        `json:"more,omitempty"`
}

// maxRerolls is the most that a trait can give one Nullify.
const maxRerolls = 3

func (a Attempt) rerolls() int {
	if !a.Hood {
		return 0
	}
	return 1 + a.More
}

// Odds is the chance that the attempt succeeds.
func (a Attempt) Odds() dice.Odds {
	return dice.OneD6(func(die int) bool { return die >= a.Needs }).InTries(1 + a.rerolls())
}

// reroller is a psyker's best rule for rolling a Nullify again, as they do not add up (G2).
func (g *game) reroller(p *psyker) (best borne) {
	for b := range p.rules(armies.RerollNullify) {
		if b.Rerolls > best.Rerolls && !g.isSpent(b) {
			best = b
		}
	}
	return best
}

// attemptBy is a psyker's try against an equal.
func (g *game) attemptBy(p *psyker) Attempt {
	attempt := Attempt{By: p.PsykerRef, Needs: needsEven}
	if b := g.reroller(p); b.Rerolls > 0 {
		if attempt.Hood, attempt.More = true, min(b.Rerolls, maxRerolls)-1; b.id.Trait != hoodSlot {
			attempt.Trait = b.trait().Name
		}
	}
	return attempt
}

// nullifiers lists a side's able psykers in the order in which they try (W1).
func (g *game) nullifiers(side table.Side) []*psyker {
	rank := func(p *psyker) int {
		if g.reroller(p).Rerolls > 0 {
			return 2*int(p.Mastery) + 1
		}
		return 2 * int(p.Mastery)
	}
	able := g.strongest(side)
	slices.SortStableFunc(able, func(a, b *psyker) int { return rank(b) - rank(a) })
	return able
}

// NullifyRolled is a Nullify card and its roll. PowerStopped or PowerEnded
// follows a success.
type NullifyRolled struct {
	table.IsFact
	Side  table.Side `json:"side"`
	Power PowerRef   `json:"power"`
	// InPlay is set for a move (W2), and not for an answer (W1).
	InPlay bool `json:"in_play,omitempty"`
	Attempt
	Die int `json:"die"`
	// Again is a hood's second roll, if the first failed.
	Again   int  `json:"again,omitempty"`
	Success bool `json:"success,omitempty"`
	// Later is the rolls after that, as far as they were allowed and needed.
	Later [maxRerolls - 1]int `json:"later,omitzero"`
}

// attemptByMastery is the defender's next try at the open cast (W1, H2).
func (g *game) attemptByMastery() Attempt {
	caster := g.beingCast().owner
	able, next := g.answerers(g.nullifiers(caster.Side.Other())), g.Cast.Attempts
	if g.Rules.Has(strongestNullifies) {
		next = 0
	}
	if next >= len(able) {
		return Attempt{Needs: needsWeaker}
	}
	attempt := g.attemptBy(able[next])
	if attempt.By.Mastery > caster.Mastery {
		attempt.Needs = needsStronger
	} else if attempt.By.Mastery < caster.Mastery {
		attempt.Needs = needsWeaker
	}
	return attempt
}

func (d dealer) nullifyCast() {
	if d.rollNullify(d.beingCast(), d.attemptOnCast()) {
		d.stop(cards.Nullify)
		d.closeCast()
		return
	}
	d.Cast.Attempts++
	d.offerAnswer(d.Side())
}

// attemptInPlay is the enemy's next try at a power in play, if it has one (W2, H3).
func (g *game) attemptInPlay(h held) (Attempt, bool) {
	able, tried := g.nullifiers(h.owner.Side.Other()), h.Now.Tried
	if len(able) == 0 {
		return Attempt{Needs: needsWeaker}, len(tried) == 0
	}
	next := slices.IndexFunc(able, func(p *psyker) bool { return !slices.Contains(tried, p.ID) })
	if next < 0 || len(tried) > 0 && g.Rules.Has(nullifyOncePerSide) {
		return Attempt{}, false
	}
	return g.attemptBy(able[next]), true
}

// checkNullifiable is the public part of W2's conditions.
func (g *game) checkNullifiable(side table.Side, id PowerID) Refusal {
	h, r := g.staying(side, side.Other(), id)
	if r.refused() {
		return r
	}
	if h.Now.Used {
		return g.refuse(castThisPhase, h)
	}
	if _, ok := g.attemptInPlay(h); !ok {
		return g.refuse(noAttemptLeft, h)
	}
	return Refusal{}
}

func (a NullifyPower) check(g *game, side table.Side) Refusal {
	if r := g.checkMove(side, cards.Nullify); r.refused() {
		return r
	}
	return g.checkNullifiable(side, a.Power)
}

func (a NullifyPower) apply(d dealer) {
	h := d.find(a.Power)
	attempt, _ := d.attemptInPlay(h)
	d.discard(d.Side(), cards.Nullify, 1)
	h.Now.Tried = append(slices.Clip(h.Now.Tried), attempt.By.ID)
	if d.rollNullify(h, attempt) {
		d.end(h, endNullified)
	}
	d.nextMove(d.Side().Other())
}

func (d dealer) rollNullify(h held, attempt Attempt) bool {
	roll := NullifyRolled{Side: d.Side(), Power: d.ref(h), InPlay: h.InPlay, Attempt: attempt, Die: d.d6(forNullify, d.Side())}
	roll.Success = roll.Die >= attempt.Needs
	var again [maxRerolls]int
	for i := 0; i < attempt.rerolls() && !roll.Success; i++ {
		again[i] = d.d6(forNullify, d.Side())
		roll.Success = again[i] >= attempt.Needs
	}
	if roll.Again, roll.Later = again[0], [maxRerolls - 1]int(again[1:]); roll.Again > 0 {
		d.spend(d.reroller(d.psyker(attempt.By.ID)), roll.Success)
	}
	d.Tell(roll)
	return roll.Success
}
