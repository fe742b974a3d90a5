package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// DrawExtra draws a rule's extra warp cards, when its side is asked to move or answer.
// The side then still has that move or answer (G4).
type DrawExtra struct {
	table.IsAction
	Rule RuleID `json:"rule"`
}

// ExtraDrawn is a use of a rule that draws cards. WarpDrawn follows.
type ExtraDrawn struct {
	table.IsFact
	Trait TraitRef `json:"trait"`
	// Roll is nil unless dice gave the number.
	Roll *dice.Result `json:"roll,omitempty"`
}

// extras lists the rules with which a side can draw, after the deal or else on demand.
func (g *game) extras(side table.Side, afterDeal bool) []borne {
	return slices.DeleteFunc(g.ready(side, armies.ExtraCards), func(b borne) bool {
		if (b.When == armies.AfterDeal) != afterDeal {
			return true
		}
		if b.ByMastery {
			return b.bearer.Mastery == 0
		}
		_, err := dice.Parse(string(b.Dice))
		return err != nil
	})
}

func (g *game) checkMoveOrAnswer(side table.Side) Refusal {
	if g.Stage == StageAnswer {
		return g.checkAsked(StageAnswer, side)
	}
	return g.checkAsked(StageMove, side)
}

// draws lists the values for DrawExtra.
func (g *game) draws(side table.Side) []TraitRef {
	if g.checkMoveOrAnswer(side).refused() {
		return nil
	}
	return traitRefs(g.extras(side, false))
}

func (a DrawExtra) check(g *game, side table.Side) Refusal {
	_, r := g.among(g.extras(side, false), side, a.Rule)
	return firstOf(g.checkMoveOrAnswer(side), r)
}

func (a DrawExtra) apply(d dealer) {
	b, _ := d.among(d.extras(d.Side(), false), d.Side(), a.Rule)
	d.drawExtra(b)
	d.recheckMover()
	d.recheckDefender()
}

func (d dealer) drawExtra(b borne) {
	side, count, told := b.bearer.Side, int(b.bearer.Mastery), ExtraDrawn{Trait: b.ref()}
	if expr, err := dice.Parse(string(b.Dice)); err == nil && !b.ByMastery {
		roll := expr.Roll(func(sides int) int { return d.Roll(forTraits, side, sides) })
		if count = roll.Total; len(roll.Faces) > 0 {
			told.Roll = &roll
		}
	}
	if b.Limit != armies.OnceAGame && b.Limit != armies.UsedOnSuccess {
		b.Limit = armies.OnceAPhase // or it would draw the whole deck
	}
	d.spend(b, true)
	d.tellUse(b, told)
	d.drawWarp(side, count)
}

// afterDeal runs the traits that act on a new hand: extra cards (G4), and stores that fill then (G5).
func (d dealer) afterDeal() {
	for _, side := range []table.Side{d.Turn, d.Turn.Other()} {
		for _, b := range d.extras(side, true) {
			d.drawExtra(b)
		}
		d.JustDealt[side] = slices.ContainsFunc(d.usable(side, armies.Stores), func(b borne) bool { return b.FillWhenDealt })
	}
}
