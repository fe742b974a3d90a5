package psychic

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// firstFixedSlot is above any slot that a card can take.
const firstFixedSlot = 100

// fixedID is the same for every bearer of a rule, so that what players declare for it is remembered.
func (b borne) fixedID() cards.ID {
	return cards.ID(fmt.Sprintf("trait:%s:%d", b.trait().ID, b.id.Rule))
}

// fixedCard is a fixed power as a card of no deck. Ruling: it is instant (G10).
func (b borne) fixedCard() cards.Card {
	return cards.Card{
		ID: b.fixedID(), Name: b.trait().Name, NameConfirmed: true, Cost: b.Force, Free: b.Free, Effect: b.Effect,
		Duration: cards.Instant, DurationConfirmed: true, Hint: b.Text.English, HintFrench: b.Text.French,
	}
}

// addFixed gives a slot to each fixed power that lacks one. A removed trait keeps its
// slot, so that adding it again does not bring back a lost power.
func (p *psyker) addFixed() {
	for b := range p.rules(armies.FixedPower) {
		if !slices.ContainsFunc(p.Fixed, func(pw power) bool { return pw.Card == b.fixedID() }) {
			p.Fixed = append(p.Fixed, power{Card: b.fixedID(), Public: true})
		}
	}
}

// fixed is the rule that gives a power, unless that is a card.
func (h held) fixed() (borne, bool) {
	if h.slot >= firstFixedSlot {
		for b := range h.owner.rules(armies.FixedPower) {
			if b.fixedID() == h.Card {
				return b, true
			}
		}
	}
	return borne{}, false
}

// fixedPowers lists those of a bearer's present traits, lost ones too.
func (p *psyker) fixedPowers() (all []held) {
	for i := range p.Fixed {
		h := held{&p.Fixed[i], p, firstFixedSlot + i}
		if _, borne := h.fixed(); borne {
			all = append(all, h)
		}
	}
	return all
}

func (p *psyker) findFixed(slot int) held {
	for _, h := range p.fixedPowers() {
		if h.slot == slot && !h.Lost {
			return h
		}
	}
	return held{}
}

// allPowers is powers, with each bearer's fixed ones after its cards.
func (g *game) allPowers() iter.Seq[held] {
	return func(yield func(held) bool) {
		for i := range g.Psykers {
			for h := range g.Psykers[i].powers() {
				if !yield(h) {
					return
				}
			}
			for _, h := range g.Psykers[i].fixedPowers() {
				if !h.Lost && !yield(h) {
					return
				}
			}
		}
	}
}

// exhausted reports whether a fixed power's limit is reached. The shots of one phase are one use.
func (g *game) exhausted(h held) bool {
	b, fixed := h.fixed()
	return fixed && g.isSpent(b) && (h.Now.Shots == 0 || h.Now.Used || g.Stage == StageBetween)
}

// fire counts the cast of a fixed power against its shots and its limit.
func (g *game) fire(h held) {
	if b, fixed := h.fixed(); fixed {
		h.Now.Shots++
		h.Now.Used = h.Now.Shots >= b.Shots
		h.Now.Ultimate = h.Now.Ultimate || b.Answered == armies.AsUltimateForce
		g.spend(b, false)
	}
}

// fixedWorked is for a power that has worked. A later shot's roll replaces an earlier one's.
func (g *game) fixedWorked(h held) {
	if b, fixed := h.fixed(); fixed {
		g.spend(b, true)
		g.closeRolls(func(r Rollable) bool { return r.Power.ID == h.id() })
	}
}

// forTargetOnly reports whether only a psyker that the open cast is aimed at can nullify it.
func (g *game) forTargetOnly() bool {
	b, _ := g.beingCast().fixed()
	return b.Answered == armies.ByTargetOnly
}

// checkAnswerable vets a card against what the open cast's rule or caster bars (G10).
func (g *game) checkAnswerable(card cards.Warp) Refusal {
	h := g.beingCast()
	switch _, fixed := h.fixed(); {
	case g.forTargetOnly() && (card != cards.Nullify || g.Cast.Attempts > 0 || !g.hasAble(h.owner.Side.Other())):
		return g.refuse(targetOnly, h)
	case fixed && card == cards.DaemonicAttack && h.owner.Mastery == 0:
		return g.refuse(castByNoPsyker, h)
	}
	return Refusal{}
}

// answerers narrows the nullifiers to the named target, for a power that only its target can answer.
func (g *game) answerers(able []*psyker) []*psyker {
	if g.forTargetOnly() {
		// A target's name is followed by its side's if the enemy has a namesake.
		target := strings.ToLower(g.Cast.Target) + " ("
		if i := slices.IndexFunc(able, func(p *psyker) bool { return strings.HasPrefix(target, strings.ToLower(p.Name)+" (") }); i >= 0 {
			return able[i : i+1]
		}
	}
	return able
}

// attemptOnCast is attemptByMastery, unless a fixed power sets the roll.
func (g *game) attemptOnCast() Attempt {
	attempt := g.attemptByMastery()
	if b, _ := g.beingCast().fixed(); b.Answered == armies.ByTargetOnly {
		attempt.Needs = needsEven
	} else if b.Answered == armies.AnsweredOnRoll {
		attempt.Needs = cmp.Or(int(b.Needs), attempt.Needs)
	}
	return attempt
}

// mightCast reports whether a side has a cast that the size of its hand does not show: a
// free one, or one by a bearer that is no psyker (C5). Of a secret power it looks only
// at the deck.
func (g *game) mightCast(side table.Side) bool {
	_, stored := g.charges(side)
	for h := range g.allPowers() {
		if h.owner.Side != side || g.checkReady(h).refused() {
			continue
		}
		price := g.priceFor(h.owner)
		free := func(v Values) bool { return price.of(v.orCheapest()).Min == 0 }
		if !h.Public {
			if slices.ContainsFunc(g.Cards.Deck(g.card(h).Discipline), func(c cards.Card) bool { return free(Values{Cost: c.Cost, Free: c.Free}) }) {
				return true
			}
		} else if _, fixed := h.fixed(); free(g.values(h)) || fixed && g.Hands[side].Size()+stored > 0 {
			return true
		}
	}
	return false
}

// Card finds a card of the game's decks, or a fixed power.
func (v PublicView) Card(id cards.ID) (cards.Card, bool) {
	if power, fixed := v.FixedPower(id); fixed {
		return power.Data, true
	}
	return v.Cards.Card(id)
}

// FixedPower finds a power that comes from a trait.
func (v PublicView) FixedPower(id cards.ID) (PowerView, bool) {
	for _, psykers := range v.Psykers {
		for i := range psykers {
			for _, power := range psykers[i].Known {
				if power.Trait != nil && power.Card == id {
					return power, true
				}
			}
		}
	}
	return PowerView{}, false
}

func (h held) traitRef() *TraitRef {
	if b, fixed := h.fixed(); fixed {
		return new(b.ref())
	}
	return nil
}
