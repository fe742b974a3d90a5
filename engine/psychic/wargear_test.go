package psychic

import (
	"testing"

	"warpdealer/engine/cards"
)

func TestG1_WeaponsStoreForceForLaterCastsAndHandToHand(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "the-horror", 1)
	lord := r.add(alice, "librarian", 4)
	r.refuses(alice, SetGear{Psyker: 1, Gear: Gear{Weapon: OtherWeapon}}, badGear)
	r.do(alice, SetGear{Psyker: 1, Gear: Gear{Weapon: witchBlade}})
	r.do(alice, SetGear{Psyker: lord, Gear: Gear{Weapon: rod}})
	stored := func(r rig) [2]int { return [2]int{r.psyker(1).Stored, r.psyker(lord).Stored} }

	r.phase(hand(4, cards.EnergyDrain), hand(1))
	reordered, drained := r.fork(), r.fork()
	reordered.do(alice, FillFirst{Psyker: 1})
	reordered.finish()
	equal(t, stored(reordered), [2]int{2, 2})
	drained.psyker(lord).Stored = 1
	drained.do(alice, Drain{})
	equal(t, stored(drained), [2]int{})
	r.finish()
	equal(t, stored(r), [2]int{1, 3})

	r.phase(hand(1), hand(1))
	paid := cast(power, 3)
	r.refuses(alice, paid, notEnoughForce)
	equal(t, len(r.private(alice).Sources(paid)), 4)
	paid.Stored = []Stored{{1, 1}, {1, 1}}
	r.refuses(alice, paid, notStored)
	paid.Stored = []Stored{{1, 1}, {lord, 2}}
	spent := r.fork()
	spent.do(alice, paid)
	spent.do(alice, SpendStored{Stored: Stored{lord, 1}})
	equal(t, stored(spent), [2]int{})
	equal(t, spent.handSizes()[alice], 1)

	swapped := r.fork()
	swapped.agree(alice, SetGear{Psyker: lord, Gear: Gear{Weapon: rod, Hood: true}})
	equal(t, stored(swapped), [2]int{1, 3})
	swapped.agree(alice, SetGear{Psyker: lord, Gear: Gear{Weapon: sword}})
	equal(t, stored(swapped), [2]int{1, 0})
	r.do(alice, SetState{Psyker: lord, State: stateBroken})
	r.refuses(alice, paid, notAble)
	r.do(alice, SetState{Psyker: lord, State: Dead})
	equal(t, stored(r), [2]int{1, 0})
}

func TestG2_AHoodGoesFirstAmongEqualsAndRollsAFailureAgain(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "assail", 2, 2)
	gate := r.keepUp(1, "the-gate")
	r.do(bob, SetGear{Psyker: 3, Gear: Gear{Hood: true}})
	r.phase(hand(1), hand(0, cards.Nullify, cards.Nullify, cards.Nullify))
	inPlay := r.fork()
	inPlay.do(alice, Pass{})
	inPlay.do(bob, NullifyPower{Power: gate}, 3, 4)
	equal(t, inPlay.find(gate).InPlay, false)

	r.do(alice, cast(power, 1))
	nullify := Answer{Card: cards.Nullify}
	equal(t, told[NullifyRolled](r.fork().do(bob, nullify, 4))[0].Success, true)
	equal(t, told[NullifyRolled](r.fork().do(bob, nullify, 3, 4))[0].Success, true)
	equal(t, told[NullifyRolled](r.do(bob, nullify, 3, 3))[0].By.ID, 3)
	r.do(bob, nullify, 3)
	equal(t, told[NullifyRolled](r.do(bob, nullify, 4))[0].Attempt, Attempt{Needs: 5})
}

func TestG3_RunesStopOnePowerAGameButNotUltimateForce(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "assail", 2)
	r.do(bob, SetGear{Psyker: 2, Gear: Gear{Runes: true}})
	r.phase(hand(1, cards.UltimateForce), hand(1))
	forced := r.fork()
	forced.do(alice, ultimate(power, 0))
	forced.refuses(bob, UseRunes{Psyker: 2}, isUnstoppable)
	r.do(alice, cast(power, 1))
	equal(t, len(told[PowerStopped](r.do(bob, UseRunes{Psyker: 2}))), 1)
	r.asks(StageMove, bob)

	r.phase(hand(1), hand(1))
	r.do(alice, cast(r.give(1, scan), 1))
	r.refuses(bob, UseRunes{Psyker: 2}, gearSpent)
}

func TestG4_AStoneDrawsByMasteryOnceAndIsNoMoveOrAnswer(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "assail", 3)
	r.do(bob, SetGear{Psyker: 2, Gear: Gear{Stone: true}})
	r.phase(hand(1), nil)
	r.refuses(bob, UseStone{Psyker: 2}, notAsked)
	moving := r.fork()
	moving.do(alice, Pass{})
	moving.do(bob, UseStone{Psyker: 2})
	moving.asks(StageMove, bob)

	r.do(alice, cast(power, 1))
	r.do(bob, UseStone{Psyker: 2})
	equal(t, r.handSizes()[bob], 3)
	r.asks(StageAnswer, bob)
	r.refuses(bob, UseStone{Psyker: 2}, gearSpent)
}
