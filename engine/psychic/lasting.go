package psychic

import (
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Drop is the move that ends an own power cast in an earlier phase (A5).
type Drop struct {
	table.IsAction
	Power PowerID `json:"power"`
}

// Lasting is a power in play (A1).
type Lasting struct {
	Power    PowerRef       `json:"power"`
	Duration cards.Duration `json:"duration"`
	Target   string         `json:"target,omitempty"`
	Moves    bool           `json:"moves,omitempty"`
	Hint     string         `json:"hint,omitempty"`
}

// Upkeep lists the powers in play and the reminders, if there are any, before a
// phase's first move (A3).
type Upkeep struct {
	table.IsFact
	Powers    []Lasting  `json:"powers,omitempty"`
	Reminders []Reminder `json:"reminders,omitempty"`
}

// Cause is why a power left play.
type Cause string

// The causes.
const (
	endExpired    Cause = "expired"
	endNullified  Cause = "nullified"
	endDrained    Cause = "drained"
	endDropped    Cause = "dropped"
	endCasterDied Cause = "caster-died"
	endLost       Cause = "lost"
	endByTable    Cause = "table"
	// endRedeclared: the sides agreed that it is an instant power.
	endRedeclared Cause = "redeclared"
)

// PowerEnded says that a power left play.
type PowerEnded struct {
	table.IsFact
	Power PowerRef `json:"power"`
	Why   Cause    `json:"why"`
}

func (g *game) stays(h held) bool {
	return h.power != nil && h.InPlay && g.values(h).Duration == cards.Stays
}

// staying finds a power of owner's that stays in play, for side to act on. It
// refuses a secret power just as it does one that does not exist.
func (g *game) staying(side, owner table.Side, id PowerID) (held, Refusal) {
	h := g.find(id)
	switch {
	case !g.stays(h):
		return h, Refusal{Reason: notInPlay}
	case h.owner.Side == owner:
		return h, Refusal{}
	case side == owner:
		return h, g.refuse(notYourPsyker, h)
	}
	return h, g.refuse(notEnemy, h)
}

func (g *game) checkDroppable(side table.Side, id PowerID) Refusal {
	h, r := g.staying(side, side, id)
	if !r.refused() && h.Now.Used {
		return g.refuse(castThisPhase, h)
	}
	return r
}

func (a Drop) check(g *game, side table.Side) Refusal {
	if r := g.checkAsked(StageMove, side); r.refused() {
		return r
	}
	return g.checkDroppable(side, a.Power)
}

func (a Drop) apply(d dealer) {
	d.end(d.find(a.Power), endDropped)
	d.nextMove(d.Side().Other())
	// The end of a phase shows how many cards were kept.
	if d.Stage == StageMove {
		d.Retractable()
	}
}

// end takes a power out of play, and bars it until the next phase (A6).
func (d dealer) end(h held, why Cause) {
	h.InPlay, h.Target, h.Now.Used = false, "", true
	d.closeRolls(func(r Rollable) bool { return r.Upkeep && r.Power.ID == h.id() })
	d.Tell(PowerEnded{Power: d.ref(h), Why: why})
}

// endOrphans ends what a psyker kept up, if it is dead (A2).
func (d dealer) endOrphans(p *psyker) {
	for h := range p.powers() {
		if p.State == Dead && d.stays(h) && !d.card(h).OutlivesCaster {
			d.end(h, endCasterDied)
		}
	}
}

// refreshPowers expires next-phase powers (A4) and readies all for a new phase.
func (d dealer) refreshPowers() {
	for h := range d.powers() {
		if h.InPlay && !d.stays(h) {
			d.end(h, endExpired)
		}
		h.Now = thisPhase{}
	}
	for i := range d.Psykers {
		for slot := range d.Psykers[i].Fixed {
			d.Psykers[i].Fixed[slot].Now = thisPhase{}
		}
	}
}

func (g *game) inPlay() []Lasting {
	var list []Lasting
	for h := range g.powers() {
		if h.InPlay {
			card := g.card(h)
			list = append(list, Lasting{g.ref(h), g.values(h).Duration, h.Target, card.Moves, card.Hint})
		}
	}
	return list
}

func (d dealer) listUpkeep() {
	d.openUpkeepRolls()
	if upkeep := (Upkeep{Powers: d.inPlay(), Reminders: d.reminders()}); len(upkeep.Powers)+len(upkeep.Reminders) > 0 {
		d.Tell(upkeep)
	}
}
