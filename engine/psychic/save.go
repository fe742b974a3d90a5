package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// RollSave tries to spare one model from a power that has worked (G8). It is no move,
// and nothing waits for it. By making it the side states that the power affects the model.
type RollSave struct {
	table.IsAction
	Power PowerID `json:"power"`
	Rule  RuleID  `json:"rule"`
}

// SaveRolled is a RollSave. The power has still worked.
type SaveRolled Defended

// Saves is what a side can still try against the last power that worked on it.
type Saves struct {
	Power PowerRef
	Rules []TraitRef
}

// openSave is the last power that worked against a side with a save, until that side's next play.
type openSave struct {
	Power PowerRef `json:"power"`
	// Tried has a rule once for each model that has used it. Clones share it.
	Tried []RuleID `json:"tried,omitempty"`
}

// offerSaves is for a power that works. One that was thrown back threatens its own side.
func (g *game) offerSaves(h held, reflected bool) {
	side := h.owner.Side
	if !reflected {
		side = side.Other()
	}
	if g.Saves[side] = nil; g.card(h).Target != cards.TargetFriend && len(g.savers(side)) > 0 {
		g.Saves[side] = &openSave{Power: g.ref(h)}
	}
}

// savers lists a side's saves. An immunity to powers is one that needs no die (G9).
func (g *game) savers(side table.Side) (all []borne) {
	for _, b := range slices.Concat(g.usable(side, armies.Save), g.usable(side, armies.Immune)) {
		if b.WhileShutDown && !b.bearer.shutDownBy(b) {
			continue
		}
		if b.ToPowers {
			b.Needs = armies.NoRoll
		}
		if b.Needs != 0 {
			all = append(all, b)
		}
	}
	return all
}

// saves lists those that can be tried now: each once for every model of its bearer.
func (g *game) saves(side table.Side) []borne {
	open := g.Saves[side]
	if open == nil || g.Stage == StageAnswer || g.Stage == StageBid || g.Stage == StageExchange {
		return nil
	}
	return slices.DeleteFunc(g.savers(side), func(b borne) bool {
		return len(slices.DeleteFunc(slices.Clone(open.Tried), func(id RuleID) bool { return id != b.id })) >= b.bearer.Models
	})
}

func (g *game) saveViews() (views table.BySide[Saves]) {
	for _, side := range table.Sides() {
		if rules := traitRefs(g.saves(side)); len(rules) > 0 {
			views[side] = Saves{g.Saves[side].Power, rules}
		}
	}
	return views
}

func (a RollSave) check(g *game, side table.Side) Refusal {
	if open := g.Saves[side]; open == nil || open.Power.ID != a.Power || len(g.saves(side)) == 0 {
		return Refusal{Reason: NotRollable}
	}
	_, r := g.among(g.saves(side), side, a.Rule)
	return r
}

func (a RollSave) apply(d dealer) {
	side := d.Side()
	b, _ := d.among(d.saves(side), side, a.Rule)
	open := d.Saves[side]
	d.Saves[side] = &openSave{open.Power, append(slices.Clip(open.Tried), b.id)}
	d.Tell(SaveRolled{TraitRoll: d.rollTrait(b, open.Power)})
}
