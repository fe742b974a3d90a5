package hulk

import (
	"testing"

	"warpdealer/engine/table"
)

// armed is a game of the latest edition in which every model is listed, and every leader in play.
func armed(t *testing.T) rig {
	t.Helper()
	r := turnOne(t, Mission{Sergeants: 2, Captains: 1, Librarians: []int{1}, Knights: []int{5}, Hybrids: true, Broodlord: true, Patriarch: true, Magus: true})
	r.Edition, r.Forces.Broodlord, r.Forces.Magus = latestEdition, InPlay, ""
	r.do(Marines, SetSquads{Models: Models()})
	return r
}

func marineWith(arms Arms) Fighter { return Fighter{Figure: figureMarine, Arms: arms} }
func hybridWith(arms Arms) Fighter { return Fighter{Figure: figureHybrid, Arms: arms} }
func purestrain() Fighter          { return Fighter{Figure: figureGenestealer} }

func (a Attack) fromFlank(covered bool) Attack {
	a.Flank, a.Covered = true, covered
	return a
}

// scores checks how many dice each side rolls, the Marine's first, and what they come to.
func (r rig) scores(side table.Side, a Attack, marine, enemy []int, want ...int) {
	r.t.Helper()
	c := told[CombatRolled](rig{r.Clone().(*game), r.t}.do(side, a, append(marine, enemy...)...)).Combat
	equal(r.t, c.Dice, table.BySide[[]int]{marine, enemy})
	equal(r.t, []int{c.Score(Marines), c.Score(Genestealers)}, want)
}

func TestS18_TheMarinesListTheirSquadsAndEitherSideDeclaresWhatIsListed(t *testing.T) {
	t.Parallel()
	claws, sword := Model{figureMarine, armsClaws}, Model{Sergeant, armsSword}
	r := rig{New().(*game), t}
	r.refuses(Genestealers, SetSquads{Models: []Model{claws}}, errMarinesOnly)
	r.refuses(Marines, SetSquads{Models: []Model{{figureMarine, armsLaspistol}}}, errNoArms)
	r.refuses(Marines, SetSquads{Models: []Model{{figureLibrarian, armsClaws}}}, errNoArms)
	r.refuses(Marines, SetSquads{}, errUnchanged)
	equal(t, told[SquadsSet](r.do(Marines, SetSquads{Models: []Model{sword, claws, sword}})).Models, []Model{claws, sword})

	r = turnOne(t, Mission{Sergeants: 1})
	r.refuses(Genestealers, duel(marineWith(armsClaws), purestrain()), errNoArms)
	r.do(Marines, SetSquads{Models: []Model{claws, sword}})
	r.do(Genestealers, duel(marineWith(armsClaws), purestrain()), 6, 6, 1, 1, 1)
	r.refuses(Marines, duel(marineWith(""), Fighter{Figure: figureGenestealer, Arms: armsSword}), errNoArms)
	r.do(Marines, SetForces{})
	equal(t, r.fighters(Marines), []Fighter{marineWith(""), marineWith(armsClaws)})
}

func TestS18_LightningClawsRollTwoDiceFromTheFrontAndAlwaysAddTwo(t *testing.T) {
	t.Parallel()
	r, fight := armed(t), duel(marineWith(armsClaws), purestrain())
	r.scores(Marines, fight, []int{1, 4}, []int{1, 2, 3}, 6, 3)
	r.scores(Genestealers, fight, []int{1, 4}, []int{1, 2, 3}, 6, 3)
	r.scores(Genestealers, fight.fromFlank(false), []int{4}, []int{1, 2, 3}, 6, 3)
	r.refuses(Genestealers, fight.fromFlank(true), errNotOffered)
}

func TestS18_AThunderHammerAddsTwoOnlyWhenFacing(t *testing.T) {
	t.Parallel()
	r, fight := armed(t), duel(Fighter{Figure: Sergeant, Arms: armsHammer}, purestrain())
	r.scores(Genestealers, fight, []int{2}, []int{1, 2, 3}, 5, 3)
	r.scores(Genestealers, fight.fromFlank(false), []int{2}, []int{1, 2, 3}, 3, 3)
}

func TestS18_AStormShieldTakesADieFromAnEnemyInFrontOrOnTheLeft(t *testing.T) {
	t.Parallel()
	r := armed(t)
	for arms, hammer := range map[Arms]int{armsShield: 0, armsHammerShield: 2} {
		fight := duel(marineWith(arms), purestrain())
		r.scores(Genestealers, fight, []int{2}, []int{1, 5}, 2+hammer, 5)
		r.scores(Marines, fight, []int{2}, []int{1, 5}, 2+hammer, 5)
		r.scores(Genestealers, fight.fromFlank(true), []int{2}, []int{1, 5}, 2, 5)
		r.scores(Genestealers, fight.fromFlank(false), []int{2}, []int{1, 5, 6}, 2, 6)
	}
	r.scores(Genestealers, duel(marineWith(armsShield), hybridWith("")), []int{2}, []int{5}, 2, 3)
	r.scores(Genestealers, duel(marineWith(armsShield), Fighter{Figure: Broodlord}), []int{2}, []int{4, 3}, 2, 7)
}

func TestS18_ArmsDoNotCountInABlast(t *testing.T) {
	t.Parallel()
	r := armed(t)
	r.Forces.Patriarch = InPlay
	r.scores(Genestealers, duel(marineWith(armsHammerShield), Fighter{Figure: Patriarch, Psyker: 3}).with(1, false, true), []int{2}, []int{1, 1, 1, 1}, 2, 5)
}

func TestS18_OnlyASwordOrANemesisBladeParries(t *testing.T) {
	t.Parallel()
	for f, parries := range map[Fighter]bool{
		marineWith(""): false, {Figure: Sergeant}: false, {Figure: figureLibrarian, Psyker: 1}: false, {Figure: Captain, Arms: armsChainfist}: false,
		marineWith(armsChainsword): true, {Figure: Sergeant, Arms: armsSword}: true, {Figure: Captain}: true, {Figure: figureGreyKnight, Psyker: 2}: true,
	} {
		r := armed(t)
		killed := told[CombatEnded](r.do(Marines, duel(f, purestrain()), 1, 6, 6, 6)).Killed
		equal(t, []bool{r.Combat.Step == StepReroll, killed != f}, []bool{parries, parries})
	}
	r := armed(t)
	r.do(Genestealers, duel(marineWith(""), purestrain()), 1, 6, 6, 6)
	equal(t, r.Combat.Chances(), []Chance{guard})
	r.refuses(Marines, Reroll{Chance: parry}, errNotOffered)
}

func TestTheFirstEditionOffersAnyMarineAParryAndLetsAHybridScoreBelowZero(t *testing.T) {
	t.Parallel()
	r := turnOne(t, Mission{Hybrids: true})
	r.scores(Marines, duel(marineWith(""), hybridWith("")), []int{1}, []int{1}, 1, -1)
	r.do(Marines, duel(marineWith(""), purestrain()), 1, 6, 6, 6)
	equal(t, r.Combat.Chances(), []Chance{parry})
}

func TestS10_OtherWeaponsMayTakeAwayAnyDieButTheLast(t *testing.T) {
	t.Parallel()
	r := armed(t)
	r.scores(Genestealers, duel(marineWith(""), Fighter{Figure: figureGenestealer, Dice: -1}), []int{2}, []int{1, 5}, 2, 5)
	r.scores(Genestealers, duel(Fighter{Figure: figureMarine, Dice: -1}, Fighter{Figure: Broodlord, Dice: -MaxExtraDice}), []int{2}, []int{4}, 2, 4)
}

func TestS19_AHybridAddsOneWithAChainswordOrAPistolAndScoresAtLeastZero(t *testing.T) {
	t.Parallel()
	r := armed(t)
	r.scores(Marines, duel(marineWith(""), hybridWith("")), []int{1}, []int{1}, 1, 0)
	r.scores(Marines, duel(marineWith(""), hybridWith(armsChainsword)), []int{1}, []int{5}, 1, 4)
	for _, arms := range []Arms{armsLaspistol, armsBoltPistol} {
		pistol := duel(marineWith(""), hybridWith(arms))
		r.scores(Marines, pistol, []int{1}, []int{5}, 1, 4)
		r.scores(Marines, pistol.fromFlank(true), []int{1}, []int{5}, 1, 4)
		r.scores(Marines, pistol.fromFlank(false), []int{1}, []int{5}, 1, 3)
	}
}

func TestS19_AHybridWithASwordParriesOnceWhenFacing(t *testing.T) {
	t.Parallel()
	r, hybrid := armed(t), hybridWith(armsSword)
	fight := duel(marineWith(""), hybrid)
	equal(t, told[CombatEnded](r.do(Marines, fight.fromFlank(false), 5, 6)).Killed, hybrid)
	r.do(Marines, fight, 5, 6)
	equal(t, []bool{r.Question(Marines).Topic != "", r.Question(Genestealers).Topic != ""}, []bool{false, true})
	r.refuses(Marines, Reroll{}, errGenestealersOnly)
	r.refuses(Genestealers, Reroll{Chance: guard}, errNotOffered)
	equal(t, told[CombatEnded](r.do(Genestealers, Reroll{Chance: hybridParry}, 6)).Killed, hybrid)

	// On a tie the hybrid is asked first, and again once the dice have changed.
	r.do(Genestealers, fight, 4, 6)
	r.do(Genestealers, Reroll{})
	r.do(Marines, Reroll{Chance: guard}, 5)
	equal(t, told[CombatEnded](r.do(Genestealers, Reroll{Chance: hybridParry}, 1)).Killed, marineWith(""))
}

func TestS19_TheMagusFightsAsAHybridAndHisDeathEndsTheirBonus(t *testing.T) {
	t.Parallel()
	r, magus := armed(t), duel(marineWith(""), Fighter{Figure: figureMagus})
	r.Forces.Magus = InPlay
	r.scores(Marines, magus, []int{6}, []int{5}, 6, 4)
	r.scores(Marines, duel(marineWith(""), hybridWith("")), []int{6}, []int{5}, 6, 4)
	r.do(Marines, magus, 6, 5)
	r.scores(Marines, duel(marineWith(""), hybridWith("")), []int{6}, []int{5}, 6, 3)
	r.refuses(Marines, magus, errNoFighter)
}

func TestS19_OneLostCombatKillsTheBroodlordOrThePatriarch(t *testing.T) {
	t.Parallel()
	r := armed(t)
	r.Forces.Patriarch = InPlay
	r.do(Marines, duel(marineWith(""), Fighter{Figure: Broodlord}), 6, 1, 2, 3)
	r.do(Marines, duel(marineWith(""), Fighter{Figure: Patriarch, Psyker: 3}), 6, 1, 1, 1, 2)
	equal(t, []Presence{r.Forces.Broodlord, r.Forces.Patriarch}, []Presence{Dead, Dead})
}

func TestS20_ADoorOrABulkheadBreaksOnASix(t *testing.T) {
	t.Parallel()
	librarian := Fighter{Figure: figureLibrarian, Psyker: 1}
	r := armed(t)
	for _, c := range []struct {
		attack        AttackDoor
		holds, breaks []int
	}{
		{AttackDoor{Fighter: marineWith("")}, []int{5}, []int{6}},
		{AttackDoor{Fighter: Fighter{Figure: Sergeant}}, []int{4}, []int{5}},
		{AttackDoor{Fighter: marineWith(armsClaws)}, []int{3, 3}, []int{1, 4}},
		{AttackDoor{Fighter: librarian, Psi: 2}, []int{2}, []int{3}},
		{AttackDoor{Fighter: purestrain()}, []int{5, 5, 5}, []int{1, 6, 1}},
		{AttackDoor{Fighter: Fighter{Figure: Broodlord}}, []int{5, 5, 5}, []int{1, 6, 1}},
		{AttackDoor{Fighter: hybridWith("")}, []int{5}, []int{6}},
	} {
		side := c.attack.Fighter.Figure.Side()
		equal(t, told[DoorAttacked](r.do(side, c.attack, c.holds...)).Broken, false)
		equal(t, told[DoorAttacked](r.do(side, c.attack, c.breaks...)).Broken, true)
	}
	equal(t, r.Psykers[0].Psi, 6)
	r.refuses(Marines, AttackDoor{Fighter: librarian, Psi: 7}, ErrNoPsi)
	r.refuses(Marines, AttackDoor{Fighter: marineWith(""), Psi: 1}, errCannotChannel)
	r.refuses(Genestealers, AttackDoor{Fighter: marineWith("")}, errNoFighter)
	begun(t, Mission{}).refuses(Marines, AttackDoor{Fighter: marineWith("")}, errNoTurn)
}

func TestS20_AChainfistOrAChainswordCutsThroughWithNoRoll(t *testing.T) {
	t.Parallel()
	for _, f := range []Fighter{marineWith(armsChainfist), hybridWith(armsChainsword)} {
		equal(t, told[DoorAttacked](armed(t).do(f.Figure.Side(), AttackDoor{Fighter: f})), DoorAttacked{Fighter: f, Broken: true})
	}
}

func TestS13_AListedThunderHammerCanDestroyItsSection(t *testing.T) {
	t.Parallel()
	r := turnOne(t, Mission{})
	r.refuses(Marines, at(hammerOverload, atGenestealer), ErrNoWeapon)
	r.do(Marines, SetSquads{Models: []Model{{Sergeant, armsHammerShield}}})
	equal(t, killed(r.fire(at(hammerOverload, atGenestealer).times(2))), []bool{true, true})
	equal(t, killed(r.fire(at(hammerOverload, atBulkhead).further().times(2), 4, 5)), []bool{false, true})
}
