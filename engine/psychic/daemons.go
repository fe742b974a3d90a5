package psychic

import (
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// The numbers of a Daemonic Attack (W6).
const (
	// DaemonsTakeUpTo is the highest total at which the caster loses a model.
	DaemonsTakeUpTo = 3
	// DaemonsBreakIn is the D6 on which a type that resists is attacked.
	DaemonsBreakIn = 6
)

// DaemonsAttacked is a Daemonic Attack played by Side. PowerStopped follows, or
// PowerWorked under Ultimate Force; then ModelLost if Taken.
type DaemonsAttacked struct {
	table.IsFact
	Side  table.Side `json:"side"`
	Power PowerRef   `json:"power"`
	// ResistDie is rolled only for a type that resists, and is otherwise 0.
	ResistDie int `json:"resist_die,omitempty"`
	// Resisted says that no attack came: Die and Total are 0, as they always are under H8.
	Resisted bool `json:"resisted,omitempty"`
	// Total is Die plus the caster's mastery, less Force.
	Die   int  `json:"die,omitempty"`
	Force int  `json:"force"`
	Total int  `json:"total"`
	Taken bool `json:"taken,omitempty"`
}

// daemonOdds is the chance that a Daemonic Attack takes a model from a caster
// who spent force.
func daemonOdds(mastery Mastery, force int, resists bool) dice.Odds {
	return dice.TwoD6(func(resistDie, die int) bool {
		return (!resists || resistDie == DaemonsBreakIn) && die+int(mastery)-force <= DaemonsTakeUpTo
	})
}

// takenOnSix reports whether one die settles an attack on a caster (H8).
func (g *game) takenOnSix(caster *psyker) bool {
	return g.Rules.Has(DaemonsOnSix) && g.typeOf(caster).ResistsDaemons
}

func (d dealer) attackCaster() {
	h := d.beingCast()
	caster := h.owner
	attack := DaemonsAttacked{Side: d.Side(), Power: d.ref(h), Force: d.Cast.Payment.Worth()}
	if d.typeOf(caster).ResistsDaemons {
		attack.ResistDie = d.d6(forDaemons, caster.Side)
		attack.Resisted = attack.ResistDie != DaemonsBreakIn
	}
	if d.takenOnSix(caster) {
		attack.Taken = !attack.Resisted
	} else if !attack.Resisted {
		attack.Die = d.d6(forDaemons, caster.Side)
		attack.Total = attack.Die + int(caster.Mastery) - attack.Force
		attack.Taken = attack.Total <= DaemonsTakeUpTo
	}
	d.Tell(attack)
	if d.unstoppable() {
		d.work(false)
	} else {
		d.stop(cards.DaemonicAttack)
	}
	if attack.Taken {
		d.loseModel(caster)
		d.remind(occasion{when: armies.DaemonicAttack, loser: caster})
	}
	d.closeCast()
}
