package hulk

import (
	"slices"

	"warpdealer/engine/table"
)

// doorScore breaks a door or a bulkhead in close combat (S20).
const doorScore = 6

// AttackDoor is a close combat attack on a closed door or a bulkhead, which differ
// only in the action points that they cost.
type AttackDoor struct {
	table.IsAction
	Psi     int     `json:"psi,omitempty"`
	Fighter Fighter `json:"fighter"`
}

// DoorAttacked is such an attack. Arms that cut through roll no Dice.
type DoorAttacked struct {
	table.IsFact
	Fighter Fighter `json:"fighter"`
	Dice    []int   `json:"dice,omitempty"`
	// Bonus includes any psi points.
	Bonus  int  `json:"bonus,omitempty"`
	Broken bool `json:"broken,omitempty"`
}

func (a AttackDoor) apply(r referee) error {
	f, side := a.Fighter, r.Side()
	switch err := f.check(r.game, side); {
	case !r.inTurn():
		return errNoTurn
	case err != nil:
		return err
	case a.Psi != 0 && !f.canChannel(true):
		return errCannotChannel
	}
	if err := r.spendPsi(f, a.Psi); err != nil {
		return err
	}
	done, arms := DoorAttacked{Fighter: f, Broken: true}, f.armament()
	if !arms.cuts {
		dice, bonus := r.profile(f.Figure, true)
		// The Genestealers' side needs a 6 on a die, whatever it adds in a combat.
		if done.Bonus = f.Modifier + a.Psi; side == Marines {
			done.Bonus += bonus + arms.front.bonus
		}
		done.Dice = r.combatDice(side, dice+arms.front.dice+f.Dice)
		done.Broken = slices.Max(done.Dice)+done.Bonus >= doorScore
	}
	r.Tell(done)
	return nil
}
