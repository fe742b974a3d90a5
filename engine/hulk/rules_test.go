package hulk

import (
	"slices"
	"strings"
	"testing"
	"time"

	"warpdealer/engine/table"
)

func TestS1_ATurnIsTheMarinesPartThenTheGenestealersThenTheEndPhase(t *testing.T) {
	t.Parallel()
	r := begun(t, Mission{})
	r.refuses(Marines, EndPart{}, errNoTurn)
	r.do(Genestealers, StartTurn{})
	r.refuses(Marines, StartTurn{}, errTurnUnderWay)
	r.refuses(Genestealers, EndPart{}, errNotYourPart)
	r.do(Marines, EndPart{})
	r.refuses(Marines, EndPart{}, errNotYourPart)
	equal(t, told[TurnEnded](r.do(Genestealers, EndPart{})).Turn, 1)
	equal(t, told[TurnStarted](r.do(Marines, StartTurn{})).Turn, 2)
}

func TestS2_CommandPointsAreASecretCounterPlusTwoPerCaptainAndCannotBeOverspent(t *testing.T) {
	t.Parallel()
	for counter := 1; counter <= 6; counter++ {
		r := begun(t, Mission{Captains: 1})
		s := r.do(Marines, StartTurn{}, counter)
		equal(t, told[CommandDrawn](s).Counter, counter)
		equal(t, visible(s.events, table.Only(Genestealers)), []table.Fact{TurnStarted{Turn: 1, Bonus: 2}})
		r.do(Marines, SetForces{}) // the captain counted at the draw
		r.refuses(Genestealers, Spend{Points: 1}, errMarinesOnly)
		r.do(Marines, Spend{Points: counter})
		r.do(Marines, EndPart{})
		r.refuses(Marines, Spend{Points: 3}, errOverspent)
		r.do(Marines, Spend{Points: 1})
		equal(t, told[TurnEnded](r.do(Genestealers, EndPart{})), TurnEnded{Turn: 1, Counter: counter, Points: Points{2, counter + 1}})
		r.do(Marines, StartTurn{}, 1)
		equal(t, r.pointsLeft(), 1)
	}
}

func TestS3_TheMarinesHaveTwoMinutesPlusThirtySecondsPerLeaderPlusAMinuteForANovice(t *testing.T) {
	t.Parallel()
	equal(t, begun(t, Mission{}).allowance(), 120)
	r := turnOne(t, Mission{Sergeants: 2, Captains: 1, Novice: true, Librarians: []int{1}})
	r.refuses(Marines, StartTimer{}, errGenestealersOnly)
	r.do(Genestealers, StartTimer{})
	r.refuses(Genestealers, StartTimer{}, errTimer)
	end, call := r.Alarms()[0], r.Alarms()[1]
	equal(t, []time.Duration{end.After, call.After}, []time.Duration{270 * time.Second, 240 * time.Second})
	r.refuses(Genestealers, PauseTimer{Paused: true}, errMarinesOnly)
	r.do(Marines, PauseTimer{Paused: true})
	equal(t, r.Alarms()[0].Paused && r.Alarms()[1].Paused, true)
	r.refuses(Marines, end.Action, errTimer)
	r.do(Marines, PauseTimer{})
	r.do(Marines, call.Action)
	equal(t, r.Alarms(), []table.Alarm{end})
	r.do(Marines, end.Action)
	equal(t, r.Stage, StageGenestealers)
	equal(t, r.Alarms(), nil)
}

// faces draws a number of blips, and spells what they hide.
func (r rig) faces(count int) string {
	var all strings.Builder
	for _, face := range told[BlipsSeen](r.do(Genestealers, DrawBlips{Count: count})).Faces {
		all.WriteString(string(face.Token) + face.Weapon)
	}
	return all.String()
}

func TestS4_BlipsComeFromABagAndStaySecretUntilConverted(t *testing.T) {
	t.Parallel()
	const basic = "1111111112222333333333"
	equal(t, begun(t, Mission{LargeBlips: true, Hybrids: true, Weapons: []string{"(club)"}}).faces(MaxBlips), basic+"445566A(club)BCDEFGHIJ")
	r := begun(t, Mission{})
	r.refuses(Marines, DrawBlips{Count: 1}, errGenestealersOnly)
	equal(t, r.faces(22), basic)
	r.refuses(Genestealers, DrawBlips{Count: 1}, errBagEmpty)
	r.refuses(Marines, Convert{Number: 10}, errConsent)
	r.refuses(Marines, RemoveBlip{Number: 10}, errConsent)
	equal(t, told[Converted](r.do(Marines, Convert{Number: 10})).Token, "2")
	r.refuses(Genestealers, Convert{Number: 10}, errNoBlip)
	equal(t, visible(r.do(Genestealers, RemoveBlip{Number: 22}).events, table.Everyone), []table.Fact{BlipRemoved{Blip: Blip{Number: 22}}})
	s := r.do(Genestealers, DrawBlips{Count: 1})
	equal(t, visible(s.events, table.Only(Marines)), []table.Fact{BlipsDrawn{Blips: []Blip{{Number: 23}}, Refilled: true}})
	equal(t, r.faces(1), "3")
}

func TestS5_AmbushBlipsHaveTheirOwnBagOneATurnAndTwoInPlay(t *testing.T) {
	t.Parallel()
	ambush := DrawBlips{Count: 1, Ambush: true}
	turnOne(t, Mission{}).refuses(Genestealers, ambush, errNoAmbush)
	r := turnOne(t, Mission{Ambush: true})
	equal(t, r.AmbushBag.Left, []Token{lurker, lurker, empty, empty, falseAlarm, falseAlarm, falseAlarm, falseAlarm})
	r.refuses(Genestealers, DrawBlips{Count: 2, Ambush: true}, errOutOfRange)
	for range 2 {
		r.do(Genestealers, ambush)
		r.refuses(Genestealers, ambush, errAmbushLimit)
		r.nextTurn()
	}
	r.refuses(Genestealers, ambush, errAmbushLimit)
	equal(t, told[Converted](r.do(Marines, Convert{Number: 1})).Token, lurker)
	r.do(Genestealers, ambush)
	equal(t, r.Bag.size(), 22)
}

func TestS6_OneBlipOfThreeMayBeTheBroodlordAndOneOfSixThePatriarch(t *testing.T) {
	t.Parallel()
	const three, six = 21, 27 // each is followed by another
	for lord, number := range map[Figure]int{Broodlord: three, Patriarch: six} {
		without, r := begun(t, Mission{LargeBlips: true}), begun(t, Mission{LargeBlips: true, Broodlord: true, Patriarch: true})
		equal(t, without.faces(28), r.faces(28))
		without.refuses(Genestealers, Convert{Number: number, As: lord}, errNotThatBlip)
		r.refuses(Genestealers, Convert{Number: 1, As: lord}, errNotThatBlip)
		r.refuses(Marines, Convert{Number: number, As: lord}, errGenestealersOnly)
		r.do(Genestealers, Convert{Number: number, As: lord})
		equal(t, r.fighters(Genestealers)[1].Figure, lord)
		r.refuses(Genestealers, Convert{Number: number + 1, As: lord}, errNotThatBlip)
	}
}

func TestS7_PsiPointsAreTenPerLevelOrFortyAndCountersTrackTheRest(t *testing.T) {
	t.Parallel()
	r := turnOne(t, Mission{Librarians: []int{3}, Knights: []int{7}, Patriarch: true})
	equal(t, r.Psykers, []Psyker{{ID: 1, Figure: figureLibrarian, Psi: 30}, {ID: 2, Figure: figureGreyKnight, Psi: 7}, {ID: 3, Figure: Patriarch, Psi: 40}})
	r.refuses(Marines, SetPsi{Psyker: 3}, errGenestealersOnly)
	r.do(Marines, SetPsi{Psyker: 1, Psi: 12})
	r.do(Marines, SetCounter{Name: "flamer", Value: 6})
	r.do(Marines, SetCounter{Name: "Flamer ", Value: 5})
	r.refuses(Marines, SetCounter{Name: "flamer", Value: -1}, errOutOfRange)
	r.nextTurn()
	equal(t, r.Psykers[0].Psi, 12)
	equal(t, r.Counters, []Counter{{Marines, "Flamer", 5}})
}

func TestS8_ALibrarianUsesOneOfThreePowersATurnInTheMarinesPart(t *testing.T) {
	t.Parallel()
	r := turnOne(t, Mission{Librarians: []int{1}})
	prescience, barrier := UsePower{Psyker: 1, Power: powerPrescience}, UsePower{Psyker: 1, Power: powerForceBarrier}
	r.refuses(Marines, prescience, errNothingSpent)
	r.do(Marines, Spend{Points: 4})
	equal(t, told[PowerUsed](r.do(Marines, prescience)).Psyker.Psi, 9)
	equal(t, r.pointsLeft(), 1)
	r.refuses(Marines, barrier, errPowerUsed)
	r.nextTurn()
	equal(t, told[PowerUsed](r.do(Marines, barrier)).Psyker.Psi, 7)
	r.do(Marines, EndPart{})
	r.refuses(Marines, barrier, errNotYourPart)
	equal(t, told[TurnEnded](r.do(Genestealers, EndPart{})).Barrier && !r.Barrier, true)
	r.do(Marines, StartTurn{})
	equal(t, told[PowerUsed](r.do(Marines, UsePower{Psyker: 1, Power: PsychicStorm}, 2)).Needs, 2)
	r.nextTurn()
	equal(t, told[PowerUsed](r.do(Marines, UsePower{Psyker: 1, Power: PsychicStorm, Section: 3}, 3, 4, 5)).Needs, 4)
	r.nextTurn()
	r.refuses(Marines, barrier, ErrNoPsi)
}

func duel(marine, enemy Fighter) Attack {
	return Attack{Fighters: table.BySide[Fighter]{marine, enemy}}
}

func (a Attack) with(psi int, flank, blast bool) Attack {
	a.Psi, a.Flank, a.Blast = psi, flank, blast
	return a
}

func TestS9_PsiPointsAddToCloseCombatBeforeTheRollAndABlastKillsOnlyItsTarget(t *testing.T) {
	t.Parallel()
	librarian, knight, stealer := Fighter{Figure: figureLibrarian, Psyker: 1}, Fighter{Figure: figureGreyKnight, Psyker: 2}, Fighter{Figure: figureGenestealer}
	r := turnOne(t, Mission{Librarians: []int{1}, Knights: []int{5}})
	axe, blade := duel(librarian, stealer), duel(knight, stealer)
	r.refuses(Marines, axe.with(11, false, false), ErrNoPsi)
	r.refuses(Marines, axe.with(1, false, true), ErrCannotBlast)
	r.refuses(Marines, blade.with(0, false, true), ErrCannotBlast)
	r.refuses(Genestealers, axe.with(1, false, false), errCannotChannel)
	equal(t, told[CombatEnded](r.do(Marines, blade.with(1, false, true), 1, 6, 6, 6)), CombatEnded{Winner: stealer})
	equal(t, told[CombatEnded](r.do(Marines, blade.with(1, false, true), 6, 6, 6, 6)).Killed, stealer)
	r.do(Genestealers, axe)
	r.refuses(Marines, EndPart{}, errCombatOpen)
	equal(t, told[CombatRolled](r.do(Marines, Channel{Psi: 4}, 2, 6, 6, 6)).Combat.Score(Marines), 7)
	r.do(Genestealers, axe.with(0, true, false), 6, 1, 1, 1) // no axe from behind, so no question
	r.do(Genestealers, blade.with(0, true, false))
	r.do(Marines, Channel{Psi: 3}, 6, 1, 1, 1)
	equal(t, []int{r.Psykers[0].Psi, r.Psykers[1].Psi}, []int{6, 0})
}

func TestS10_CloseCombatComparesEachSidesBestDie(t *testing.T) {
	t.Parallel()
	marine, stealer := Fighter{Figure: figureMarine}, Fighter{Figure: figureGenestealer}
	for _, c := range []struct {
		marine, enemy Fighter
		forces        Forces
		flank         bool
		dice, scores  []int
	}{
		{marine, stealer, Forces{}, false, []int{3, 1, 5, 2}, []int{3, 5}},
		{Fighter{Figure: Sergeant}, stealer, Forces{Sergeants: 1}, true, []int{3, 1, 2}, []int{4, 2}},
		{Fighter{Figure: Captain}, Fighter{Figure: figureHybrid}, Forces{Captains: 1}, false, []int{3, 5}, []int{5, 3}},
		{marine, Fighter{Figure: figureHybrid}, Forces{Magus: InPlay}, false, []int{3, 5}, []int{3, 4}},
		{marine, Fighter{Figure: figureHybrid}, Forces{Magus: InPlay, Patriarch: InPlay}, false, []int{3, 5}, []int{3, 5}},
		{marine, Fighter{Figure: figureHybrid}, Forces{Patriarch: Dead}, false, []int{3, 5}, []int{3, 2}},
		{marine, Fighter{Figure: Broodlord}, Forces{Broodlord: InPlay}, false, []int{3, 6, 5, 3}, []int{3, 9}},
		{marine, Fighter{Figure: Broodlord}, Forces{Broodlord: InPlay}, true, []int{3, 6, 5}, []int{3, 6}},
		{marine, Fighter{Figure: Patriarch, Psyker: 1}, Forces{Patriarch: InPlay}, false, []int{3, 1, 1, 1, 2}, []int{3, 5}},
		{Fighter{Figure: figureMarine, Dice: 1, Modifier: 2}, stealer, Forces{Patriarch: Dead}, false, []int{1, 4, 5, 1, 1}, []int{6, 4}},
	} {
		r := turnOne(t, Mission{Hybrids: true, Patriarch: true})
		r.Forces = c.forces
		fight := told[CombatRolled](r.do(Marines, duel(c.marine, c.enemy).with(0, c.flank, false), c.dice...)).Combat
		equal(t, []int{fight.Score(Marines), fight.Score(Genestealers)}, c.scores)
	}

	r, sergeant := turnOne(t, Mission{Sergeants: 1}), Fighter{Figure: Sergeant}
	fight := duel(sergeant, stealer)
	equal(t, told[CombatEnded](r.do(Genestealers, fight.with(0, true, false), 6, 1, 1, 1)), CombatEnded{Winner: sergeant})
	r.do(Marines, fight, 3, 4, 1, 1)
	r.refuses(Marines, Reroll{Chance: guard}, errNotOffered)
	equal(t, told[CombatEnded](r.do(Marines, Reroll{})), CombatEnded{Tied: true})
	r.do(Genestealers, fight, 1, 2, 6, 3)
	r.refuses(Genestealers, Reroll{}, errMarinesOnly)
	r.do(Marines, Reroll{Chance: parry}, 5)
	equal(t, slices.Concat(r.Combat.Dice[:]...), []int{1, 2, 5, 3})
	r.refuses(Marines, Reroll{Chance: parry}, errNotOffered)
	equal(t, told[CombatEnded](r.do(Marines, Reroll{Chance: guard}, 3)), CombatEnded{Winner: stealer, Killed: sergeant})
	equal(t, r.allowance(), 120)
}
