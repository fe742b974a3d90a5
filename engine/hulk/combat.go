package hulk

import (
	"cmp"
	"slices"

	"warpdealer/engine/table"
)

// Step is what an open combat asks of the Marine side.
type Step string

// The steps.
const (
	// stepPsi asks a defending psyker for its points, before the roll.
	stepPsi Step = "psi"
	// StepReroll offers the parry and the guard, before the result is called.
	StepReroll Step = "reroll"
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
}

// Channel is the psi points, perhaps none, that a defending Marine psyker adds.
type Channel struct {
	table.IsAction
	Psi int `json:"psi,omitempty"`
}

// Chance is a re-roll that the Marine side says its model has.
type Chance string

// The re-rolls.
const (
	// parry makes the enemy roll its best die again.
	parry Chance = "parry"
	// guard rolls the Marine's own die again: its worst, if it has several.
	guard Chance = "guard"
)

// Reroll takes a Chance or, with none, accepts the dice.
type Reroll struct {
	table.IsAction
	Chance Chance `json:"chance,omitempty"`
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

// Rerolled is a die that Was rolled again. CombatRolled follows.
type Rerolled struct {
	table.IsFact
	Chance Chance `json:"chance"`
	Was    int    `json:"was"`
	Die    int    `json:"die"`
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
	if c.Fighters[side].Figure == Broodlord && c.facing(side) {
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
	return score
}

// Chances lists the re-rolls that could still help the Marine. Whether its model
// has them is for its side to say.
func (c Combat) Chances() []Chance {
	defends := c.Attacker != Marines
	lead := c.Score(Marines) - c.Score(Genestealers)
	if c.Blast || lead > 0 || lead == 0 && !c.facing(Marines) {
		return nil
	}
	return slices.DeleteFunc([]Chance{parry, guard}, func(chance Chance) bool {
		return slices.Contains(c.Taken, chance) || chance == parry && !c.facing(Marines) || chance == guard && !defends
	})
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
	}
	r.Combat = Combat{Attacker: r.Side(), Fighters: a.Fighters, Flank: a.Flank, Blast: a.Blast}
	r.Tell(Attacked{Combat: r.Combat})
	if err := r.channel(r.Side(), a.Psi); err != nil {
		return err
	}
	if defender := a.Fighters[Marines]; r.Side() != Marines && defender.canChannel(!a.Flank) && r.psyker(defender.Psyker).Psi > 0 {
		r.askMarines(stepPsi)
		return nil
	}
	r.rollCombat()
	return nil
}

func (r referee) channel(side table.Side, psi int) error {
	if psi == 0 {
		return nil
	}
	p := r.psyker(r.Combat.Fighters[side].Psyker)
	if psi < 0 || psi > p.Psi {
		return ErrNoPsi
	}
	p.Psi, r.Combat.Psi[side] = p.Psi-psi, psi
	r.Tell(Channelled{Psyker: *p, Psi: psi})
	return nil
}

func (r referee) askMarines(step Step) {
	r.Combat.Step = step
	r.Round++
}

func (r referee) checkStep(step Step) error {
	if r.Combat.Step != step {
		return errNotOffered
	}
	return r.only(Marines)
}

func (a Channel) apply(r referee) error {
	if err := r.checkStep(stepPsi); err != nil {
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
	for side, f := range c.Fighters {
		dice, bonus := r.profile(f.Figure, c.facing(table.Side(side)))
		c.Bonus[side] = bonus + f.Modifier
		for range dice + f.Dice {
			c.Dice[side] = append(c.Dice[side], r.Roll(forCombat, table.Side(side), 6))
		}
	}
	r.showDice()
}

func (r referee) showDice() {
	r.Combat.Step = ""
	r.Tell(CombatRolled{Combat: r.Combat})
	if len(r.Combat.Chances()) > 0 {
		r.askMarines(StepReroll)
		return
	}
	r.callResult()
}

func (a Reroll) apply(r referee) error {
	if err := r.checkStep(StepReroll); err != nil {
		return err
	}
	c := &r.Combat
	if a.Chance == "" {
		r.callResult()
		return nil
	} else if !slices.Contains(c.Chances(), a.Chance) {
		return errNotOffered
	}
	side, was := Marines, slices.Min(c.Dice[Marines])
	if a.Chance == parry {
		side, was = Genestealers, slices.Max(c.Dice[Genestealers])
	}
	dice, die := slices.Clone(c.Dice[side]), r.Roll(forCombat, side, 6)
	dice[slices.Index(dice, was)] = die
	c.Dice[side], c.Taken = dice, append(slices.Clip(c.Taken), a.Chance)
	r.Tell(Rerolled{Chance: a.Chance, Was: was, Die: die})
	r.showDice()
	return nil
}

func (r referee) callResult() {
	c := r.Combat
	lead := c.Score(c.Attacker) - c.Score(c.Attacker.Other())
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
		r.countKills(1, models)
	}
}
