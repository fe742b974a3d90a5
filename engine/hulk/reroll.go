package hulk

import (
	"slices"

	"warpdealer/engine/table"
)

// Chance is a re-roll, offered before the result is called.
type Chance string

// The re-rolls.
const (
	// parry makes the Marine's enemy roll its best die again, and hybridParry the Marine (S19).
	parry       Chance = "parry"
	hybridParry Chance = "hybrid-parry"
	// guard rolls the Marine's own die again: its worst, if it has several. By taking
	// it, the Marine side says that its model is on guard.
	guard Chance = "guard"
)

// Reroll takes a Chance or, with none, accepts the dice.
type Reroll struct {
	table.IsAction
	Chance Chance `json:"chance,omitempty"`
}

// Rerolled is a die that Was rolled again. CombatRolled follows.
type Rerolled struct {
	table.IsFact
	Chance Chance `json:"chance"`
	Was    int    `json:"was"`
	Die    int    `json:"die"`
}

// Asked is the side that an open combat waits for.
func (c Combat) Asked() table.Side {
	if c.Step == stepParry {
		return Genestealers
	}
	return Marines
}

// Chances lists the re-rolls that the side which is asked has, and that could still help it.
func (c Combat) Chances() []Chance { return c.chances(c.Asked(), c.parries(c.Asked())) }

func (c Combat) parries(side table.Side) bool {
	return c.Fighters[side].armament().parries || side == Marines && c.Edition == edition1
}

func (c Combat) chances(side table.Side, parries bool) []Chance {
	lead := c.Score(side) - c.Score(side.Other())
	if c.Blast || lead > 0 || lead == 0 && !c.facing(side) {
		return nil
	}
	var all []Chance
	if parries && c.facing(side) {
		all = append(all, table.BySide[Chance]{parry, hybridParry}[side])
	}
	if side == Marines && c.Attacker != Marines {
		all = append(all, guard)
	}
	return slices.DeleteFunc(all, func(chance Chance) bool { return slices.Contains(c.Taken, chance) })
}

// offerRerolls asks the first of some steps that has a Chance, or else calls the result.
func (r referee) offerRerolls(steps ...Step) {
	for _, step := range steps {
		if r.Combat.Step = step; len(r.Combat.Chances()) > 0 {
			r.ask(step)
			return
		}
	}
	r.callResult()
}

func (a Reroll) apply(r referee) error {
	c, side := &r.Combat, r.Combat.Asked()
	if c.Step != StepReroll && c.Step != stepParry {
		return errNotOffered
	} else if err := r.only(side); err != nil {
		return err
	}
	// No button offers a Librarian's parry now, but the released one must still work.
	parries := c.parries(side) || c.Fighters[side].Figure == figureLibrarian
	switch {
	case a.Chance == "" && c.Step == stepParry:
		r.offerRerolls(StepReroll)
		return nil
	case a.Chance == "":
		r.callResult()
		return nil
	case !slices.Contains(c.chances(side, parries), a.Chance):
		return errNotOffered
	}
	was := slices.Min(c.Dice[side])
	if a.Chance != guard {
		side, was = side.Other(), slices.Max(c.Dice[side.Other()])
	}
	dice, die := slices.Clone(c.Dice[side]), r.Roll(forCombat, side, 6)
	dice[slices.Index(dice, was)] = die
	c.Dice[side], c.Taken = dice, append(slices.Clip(c.Taken), a.Chance)
	r.Tell(Rerolled{Chance: a.Chance, Was: was, Die: die})
	r.showDice()
	return nil
}
