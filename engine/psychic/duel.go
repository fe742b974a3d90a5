package psychic

import (
	"cmp"
	"slices"

	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// Duel is the move that plays Psychic Duel (W7).
type Duel struct {
	table.IsAction
	Challenger PsykerID `json:"challenger"`
	Enemy      PsykerID `json:"enemy"`
}

// Duelled is a Psychic Duel. PowerLost follows if the loser had a power.
type Duelled struct {
	table.IsFact
	Challenger PsykerRoll `json:"challenger"`
	Enemy      PsykerRoll `json:"enemy"`
	// Loser is zero for a tie.
	Loser PsykerRef `json:"loser,omitzero"`
	// Powerless says that the loser had nothing to lose.
	Powerless bool `json:"powerless,omitempty"`
}

// Total is the roll as it counts in a duel: the die plus the psyker's mastery.
func (r PsykerRoll) Total() int { return r.Die + int(r.Psyker.Mastery) }

// DuelOdds is the chance that a psyker wins a duel, and that it ties.
func DuelOdds(own, enemy Mastery) (win, tie dice.Odds) {
	lead := int(own - enemy)
	return dice.TwoD6(func(a, b int) bool { return a+lead > b }),
		dice.TwoD6(func(a, b int) bool { return a+lead == b })
}

func (a Duel) check(g *game, side table.Side) Refusal {
	if r := g.checkMove(side, cards.PsychicDuel); r.refused() {
		return r
	}
	challenger, r := g.ownPsyker(side, a.Challenger)
	enemy := g.psyker(a.Enemy)
	switch {
	case r.refused():
		return r
	case enemy == nil:
		return Refusal{Reason: noSuchPsyker}
	case enemy.Side == side:
		return Refusal{Reason: notEnemy, Psyker: enemy.PsykerRef}
	}
	return cmp.Or(challenger.checkAble(), enemy.checkAble())
}

func (a Duel) apply(d dealer) {
	d.discard(d.Side(), cards.PsychicDuel, 1)
	duel := Duelled{Challenger: d.rollDuel(a.Challenger), Enemy: d.rollDuel(a.Enemy)}
	var stakes []held
	if lead := duel.Challenger.Total() - duel.Enemy.Total(); lead != 0 {
		duel.Loser = duel.Enemy.Psyker
		if lead < 0 {
			duel.Loser = duel.Challenger.Psyker
		}
		stakes = slices.Collect(d.psyker(duel.Loser.ID).powers())
		duel.Powerless = len(stakes) == 0
	}
	d.Tell(duel)
	if len(stakes) > 0 {
		d.lose(stakes[d.Draw(forLoss, len(stakes))], cards.PsychicDuel)
	}
	d.nextMove(d.Side().Other())
}

func (d dealer) rollDuel(id PsykerID) PsykerRoll {
	p := d.psyker(id)
	return PsykerRoll{p.PsykerRef, d.d6(forDuel, p.Side)}
}
