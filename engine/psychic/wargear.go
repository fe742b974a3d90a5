package psychic

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Gear is a psyker's wargear (G1 to G4).
type Gear struct {
	Weapon Weapon `json:"weapon,omitempty"`
	// Holds is how many cards an OtherWeapon stores.
	Holds int  `json:"holds,omitempty"`
	Hood  bool `json:"hood,omitempty"`
	Runes bool `json:"runes,omitempty"`
	Stone bool `json:"stone,omitempty"`
}

// SetGear replaces an own psyker's gear. After the deal it is a tool (T4).
type SetGear struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	Gear   Gear     `json:"gear"`
	Why
}

// UseRunes is the answer that stops a power with no card and no roll (G3).
type UseRunes struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
}

// UseStone draws a card for each level of the bearer's mastery (G4).
type UseStone struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
}

// RunesUsed is a psyker's one use of its runes. PowerStopped follows.
type RunesUsed struct {
	table.IsFact
	Psyker PsykerRef `json:"psyker"`
}

// StoneUsed is a psyker's one use of its spirit stone. WarpDrawn follows.
type StoneUsed RunesUsed

func (gear Gear) check() Refusal {
	if gear.Weapon == OtherWeapon {
		return checkRange(badGear, gear.Holds, 1, MaxStored)
	}
	if gear.Holds != 0 || gear.Weapon != "" && gear.Capacity() == 0 {
		return Refusal{Reason: badGear, Min: 1, Max: MaxStored}
	}
	return Refusal{}
}

func (a SetGear) check(g *game, side table.Side) Refusal {
	return firstOf(a.Gear.check(), a.Why.check(), g.checkChange(side, a.Psyker, func(p *psyker) bool { return p.Gear == a.Gear }))
}

func (a SetGear) use(g *game) ToolUse {
	if g.Stage == StageSetup {
		return ToolUse{}
	}
	return ToolUse{Tool: toolGear, Why: a.Why, Psyker: g.psyker(a.Psyker).PsykerRef, Gear: a.Gear}
}

func (a SetGear) apply(d dealer) {
	if d.Stage == StageSetup {
		d.edit(a.Psyker, func(p *psyker) { p.Gear = a.Gear })
		return
	}
	p := d.psyker(a.Psyker)
	if a.Gear.Weapon != p.Gear.Weapon {
		d.discardExcess(p, 0) // the cards go with the weapon that held them (G1)
	}
	p.Gear = a.Gear
	d.discardExcess(p, a.Gear.Capacity())
	d.recheckMover()
}

// checkOnce vets gear that works once a game.
func (g *game) checkOnce(side table.Side, id PsykerID, unused func(*psyker) bool) Refusal {
	p, r := g.ownPsyker(side, id)
	switch {
	case r.refused():
		return r
	case !unused(p):
		return Refusal{Reason: gearSpent, Psyker: p.PsykerRef}
	}
	return p.checkAble()
}

func (p *psyker) hasRunes() bool { return p.Gear.Runes && !p.RunesUsed }

func (p *psyker) hasStone() bool { return p.Gear.Stone && !p.StoneUsed }

func (a UseRunes) check(g *game, side table.Side) Refusal {
	if r := g.checkAsked(StageAnswer, side); r.refused() {
		return r
	}
	if g.unstoppable() {
		return g.refuse(isUnstoppable, g.beingCast())
	}
	return g.checkOnce(side, a.Psyker, (*psyker).hasRunes)
}

func (a UseRunes) apply(d dealer) {
	p := d.psyker(a.Psyker)
	p.RunesUsed = true
	d.Tell(RunesUsed{Psyker: p.PsykerRef})
	d.stop(noCard)
	d.closeCast()
}

func (a UseStone) check(g *game, side table.Side) Refusal {
	stage := StageMove
	if g.Stage == StageAnswer {
		stage = StageAnswer
	}
	return firstOf(g.checkAsked(stage, side), g.checkOnce(side, a.Psyker, (*psyker).hasStone))
}

func (a UseStone) apply(d dealer) {
	p := d.psyker(a.Psyker)
	p.StoneUsed = true
	d.Tell(StoneUsed{Psyker: p.PsykerRef})
	d.drawWarp(d.Side(), int(p.Mastery))
	d.recheckMover()
	d.recheckDefender()
}

// noCard is the cause of what wargear or a tool does.
const noCard cards.Warp = 0

// bearers lists the side's psykers for which an action is legal.
func (g *game) bearers(side table.Side, has func(*psyker) bool, use func(PsykerID) action) []PsykerRef {
	var refs []PsykerRef
	for i := range g.Psykers {
		if p := &g.Psykers[i]; p.Side == side && has(p) && !use(p.ID).check(g, side).refused() {
			refs = append(refs, p.PsykerRef)
		}
	}
	return refs
}
