package hulk

import (
	"cmp"
	"slices"

	"warpdealer/engine/table"
)

// Step is what an open combat asks of a side.
type Step string

// The steps.
const (
	// stepPsi asks a defending psyker for its points, before the roll.
	stepPsi Step = "psi"
	// StepReroll offers the parry and the guard, before the result is called.
	StepReroll Step = "reroll"
	// stepParry offers a hybrid its parry. On a tie it comes first.
	stepParry Step = "parry"
)

// Attack starts a close combat, or a Blast, by the acting side.
type Attack struct {
	table.IsAction
	Fighters table.BySide[Fighter] `json:"fighters"`
	// Flank says that the defender is not facing the attacker.
	Flank bool `json:"flank,omitempty"`
	Blast bool `json:"blast,omitempty"`
	// Psi is what the attacker spends.
	Psi int `json:"psi,omitempty"`
	// Covered says that a Flank attack meets the defender's arms: see [Fighter.Covers].
	Covered bool `json:"covered,omitempty"`
	// Vent says that a Genestealer attacks out of a vent, and so wins a tie (S24).
	Vent bool `json:"vent,omitempty"`
}

// Channel is the psi points, perhaps none, that a defending Marine psyker adds.
type Channel struct {
	table.IsAction
	Psi int `json:"psi,omitempty"`
}

// Combat is a fight, all of it public. Clones share its slices, so they are never
// changed in place.
type Combat struct {
	Step     Step                  `json:"step,omitempty"`
	Attacker table.Side            `json:"attacker"`
	Fighters table.BySide[Fighter] `json:"fighters"`
	Flank    bool                  `json:"flank,omitempty"`
	Blast    bool                  `json:"blast,omitempty"`
	Psi      table.BySide[int]     `json:"psi,omitzero"`
	Dice     table.BySide[[]int]   `json:"dice,omitzero"`
	// Bonus is all that is added to the dice, but for psi points.
	Bonus table.BySide[int] `json:"bonus,omitzero"`
	Taken []Chance          `json:"taken,omitempty"`

	Covered bool `json:"covered,omitempty"`
	Vent    bool `json:"vent,omitempty"`
	// Edition is the game's, on which the score and the re-rolls depend.
	Edition edition `json:"edition,omitempty"`
}

// Attacked opens a combat.
type Attacked struct {
	table.IsFact
	Combat Combat `json:"combat"`
}

// CombatRolled is both sides' dice.
type CombatRolled Attacked

// Channelled is the points that a psyker spent on a combat, and what it has left.
type Channelled struct {
	table.IsFact
	Psyker Psyker `json:"psyker"`
	Psi    int    `json:"psi"`
}

// CombatEnded calls the result. Nobody is Killed on a tie, or by a defender that cannot kill.
type CombatEnded struct {
	table.IsFact
	Tied   bool    `json:"tied,omitempty"`
	Winner Fighter `json:"winner,omitzero"`
	Killed Fighter `json:"killed,omitzero"`
}

func (c Combat) facing(side table.Side) bool { return side == c.Attacker || !c.Flank }

// Counted is the dice that count for a side: its best, and for a Broodlord that
// faces its enemy its lowest too.
func (c Combat) Counted(side table.Side) []int {
	dice := c.Dice[side]
	if c.Fighters[side].Figure == Broodlord && c.facing(side) && len(dice) > 1 {
		return []int{slices.Max(dice), slices.Min(dice)}
	}
	return []int{slices.Max(dice)}
}

// Score is a side's total, once the dice are rolled.
func (c Combat) Score(side table.Side) int {
	score := c.Bonus[side] + c.Psi[side]
	for _, die := range c.Counted(side) {
		score += die
	}
	if c.Fighters[side].Figure.isHybrid() && c.Edition >= edition2 {
		return max(score, 0)
	}
	return score
}

func (a Attack) apply(r referee) error {
	attacker := a.Fighters[r.Side()]
	switch err := cmp.Or(a.Fighters[Marines].check(r.game, Marines), a.Fighters[Genestealers].check(r.game, Genestealers)); {
	case !r.inTurn():
		return errNoTurn
	case err != nil:
		return err
	case a.Blast && (!attacker.CanBlast() || a.Psi < 1):
		return ErrCannotBlast
	case a.Psi != 0 && !a.Blast && !attacker.canChannel(true):
		return errCannotChannel
	case a.Covered && (!a.Flank || !a.Fighters[r.Side().Other()].Covers()):
		return errNotOffered
	case a.Vent && (r.Side() == Marines || a.Blast || a.Flank):
		return errNoVent
	}
	r.Combat = Combat{Attacker: r.Side(), Fighters: a.Fighters, Flank: a.Flank, Blast: a.Blast, Covered: a.Covered, Vent: a.Vent, Edition: r.Edition}
	r.Shooting.Last = table.BySide[Aim]{}
	r.Tell(Attacked{Combat: r.Combat})
	if err := r.channel(r.Side(), a.Psi); err != nil {
		return err
	}
	if defender := a.Fighters[Marines]; r.Side() != Marines && defender.canChannel(!a.Flank) && r.psyker(defender.Psyker).Psi > 0 {
		r.ask(stepPsi)
		return nil
	}
	r.rollCombat()
	return nil
}

func (r referee) channel(side table.Side, psi int) error {
	r.Combat.Psi[side] = psi
	return r.spendPsi(r.Combat.Fighters[side], psi)
}

func (r referee) spendPsi(f Fighter, psi int) error {
	if psi == 0 {
		return nil
	}
	p := r.psyker(f.Psyker)
	if psi < 0 || psi > p.Psi {
		return ErrNoPsi
	}
	p.Psi -= psi
	r.Tell(Channelled{Psyker: *p, Psi: psi})
	return nil
}

func (r referee) ask(step Step) {
	r.Combat.Step = step
	r.Round++
}

func (a Channel) apply(r referee) error {
	if r.Combat.Step != stepPsi {
		return errNotOffered
	} else if err := r.only(Marines); err != nil {
		return err
	}
	if err := r.channel(Marines, a.Psi); err != nil {
		return err
	}
	r.rollCombat()
	return nil
}

func (r referee) rollCombat() {
	c := &r.Combat
	for _, side := range table.Sides() {
		f, arms := c.Fighters[side], c.edge(side)
		dice, bonus := r.profile(f.Figure, c.facing(side))
		c.Bonus[side] = bonus + arms.bonus + f.Modifier
		c.Dice[side] = r.combatDice(side, dice+arms.dice+f.Dice+c.edge(side.Other()).enemyDice)
	}
	r.showDice()
}

// combatDice rolls a model's dice. Ruling: nothing takes away its last.
func (r referee) combatDice(side table.Side, count int) []int {
	dice := make([]int, max(count, 1))
	for i := range dice {
		dice[i] = r.Roll(forCombat, side, 6)
	}
	return dice
}

func (r referee) showDice() {
	r.Combat.Step = ""
	r.Tell(CombatRolled{Combat: r.Combat})
	r.offerRerolls(stepParry, StepReroll)
}

func (r referee) callResult() {
	c := r.Combat
	lead := c.Score(c.Attacker) - c.Score(c.Attacker.Other())
	if lead == 0 && c.Vent {
		lead = 1
	}
	ended := CombatEnded{Tied: lead == 0}
	attacker, defender := c.Fighters[c.Attacker], c.Fighters[c.Attacker.Other()]
	switch {
	case lead > 0:
		ended.Winner, ended.Killed = attacker, defender
	case lead < 0 && (c.Flank || c.Blast):
		ended.Winner = defender
	case lead < 0:
		ended.Winner, ended.Killed = defender, attacker
	}
	r.kill(ended.Killed)
	r.Combat = Combat{}
	r.Tell(ended)
	if ended.Killed.Figure.Side() == Genestealers {
		r.countKill(models)
	}
}
