package psychic

import (
	"slices"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// MaxCharacteristic is the highest Toughness or Leadership.
const MaxCharacteristic = 10

// MarkInRange names the defender's psykers, perhaps none, that Scan or Psychic
// Scream reaches.
type MarkInRange struct {
	table.IsAction
	Psykers []PsykerID `json:"psykers,omitempty"`
}

// Nerve is what Psychic Scream is rolled against.
type Nerve struct {
	Toughness  int `json:"toughness"`
	Leadership int `json:"leadership"`
}

// FaceScream rolls Psychic Scream for the next psyker in range.
type FaceScream struct {
	table.IsAction
	Nerve
}

// RangeMarked is the defender's answer. If Scanned, the caster's side is shown
// the hand, and a power of each.
type RangeMarked struct {
	table.IsFact
	Side    table.Side  `json:"side"`
	Psykers []PsykerRef `json:"psykers,omitempty"`
	Scanned bool        `json:"scanned,omitempty"`
}

// ScreamRolled is one psyker's 2D6. A lost model or a stun follows if it failed.
type ScreamRolled struct {
	table.IsFact
	Psyker PsykerRef `json:"psyker"`
	Nerve
	Dice  []int `json:"dice"`
	Total int   `json:"total"`
}

// ScreamView is the psyker that must face Psychic Scream next, and what was given
// for it last time. Either figure may be unknown.
type ScreamView struct {
	Psyker PsykerRef
	Last   Nerve
}

func (p *psyker) onTable() bool { return p.State != Dead && p.State != offTable }

// reachable reports whether Scan or Psychic Scream could reach it: they touch only psykers (T5).
func (p *psyker) reachable() bool { return p.onTable() && p.Mastery > 0 }

// runsHere reports whether the open cast, having worked, needs the defender to
// say who is in range.
func (g *game) runsHere() bool {
	h := g.beingCast()
	return g.special(h) != "" && g.count(h.owner.Side.Other(), (*psyker).reachable) > 0
}

func (a MarkInRange) check(g *game, side table.Side) Refusal {
	if r := g.checkAsked(StageRange, side); r.refused() {
		return r
	}
	for _, id := range a.Psykers {
		p, r := g.ownPsyker(side, id)
		if r.refused() {
			return r
		}
		if !p.reachable() {
			return p.checkAble()
		}
	}
	return Refusal{}
}

func (a MarkInRange) apply(d dealer) {
	ids := slices.Compact(slices.Sorted(slices.Values(a.Psykers)))
	marked := RangeMarked{Side: d.Side(), Scanned: len(ids) > 0 && d.special(d.beingCast()) == cards.Scan}
	for _, id := range ids {
		marked.Psykers = append(marked.Psykers, d.psyker(id).PsykerRef)
	}
	d.Tell(marked)
	if marked.Scanned {
		d.showHandTo(d.Side().Other())
		for _, id := range ids {
			d.peek(d.psyker(id))
		}
		ids = nil
	}
	d.screamAt(ids)
}

// screamAt rolls for the next psyker or asks for its figures, or closes the cast if none is left.
func (d dealer) screamAt(ids []PsykerID) {
	if len(ids) == 0 {
		d.Screaming = nil
		d.closeCast()
		return
	}
	d.Screaming = ids
	if f := d.psyker(ids[0]).Figures; d.Edition >= edition2 && f.Toughness > 0 && f.Leadership > 0 {
		FaceScream{Nerve: Nerve{f.Toughness, f.Leadership}}.apply(d)
		return
	}
	d.ask(StageScream, d.Side())
}

func (a FaceScream) check(g *game, side table.Side) Refusal {
	return firstOf(g.checkAsked(StageScream, side),
		checkRange(badCount, a.Toughness, 1, MaxCharacteristic), checkRange(badCount, a.Leadership, 1, MaxCharacteristic))
}

func (a FaceScream) apply(d dealer) {
	p := d.psyker(d.Screaming[0])
	p.Figures.Toughness, p.Figures.Leadership = a.Toughness, a.Leadership
	roll := ScreamRolled{Psyker: p.PsykerRef, Nerve: a.Nerve}
	roll.Dice, roll.Total = d.rollDice(forScream, p.Side, 2)
	d.Tell(roll)
	switch {
	case roll.Total > a.Leadership:
		d.loseModel(p)
	case roll.Total > a.Toughness:
		p.Stunned = true
		d.Tell(StunSet{Psyker: p.PsykerRef, Stunned: true})
	}
	d.screamAt(d.Screaming[1:])
}
