package hulk

import (
	"testing"

	"warpdealer/engine/table"
)

func at(w Weapon, t Target) Shoot { return Shoot{Weapon: w, Target: t} }

func (a Shoot) onOverwatch() Shoot { a.Overwatch = true; return a }
func (a Shoot) further() Shoot     { a.Further = true; return a }
func (a Shoot) times(n int) Shoot  { a.Count = n; return a }

// fire is a shot by the Marines.
func (r rig) fire(a Shoot, dice ...int) Shot {
	r.t.Helper()
	return told[Shot](r.do(Marines, a, dice...))
}

// scoresOf misses n times with some dice, and lists what each shot needed.
func (r rig) scoresOf(a Shoot, n int, dice ...int) (needs []int) {
	r.t.Helper()
	for range n {
		needs = append(needs, r.fire(a, dice...).Needs)
	}
	return needs
}

func killed(s Shot) (each []bool) {
	for _, roll := range s.Rolls {
		each = append(each, roll.Killed)
	}
	return each
}

func TestS11_AStormBolterKillsOnEitherSixAndSustainedFireLowersThatToThree(t *testing.T) {
	t.Parallel()
	r, bolter := turnOne(t, Mission{}), at(StormBolter, atGenestealer)
	equal(t, killed(r.fire(bolter, 1, 6)), []bool{true})
	equal(t, killed(r.fire(bolter, 1, 5)), []bool{false})
	r.do(Marines, Spend{Points: 1})
	equal(t, killed(r.fire(bolter, 4, 5)), []bool{true})
	equal(t, r.scoresOf(bolter, 5, 1, 2), []int{6, 5, 4, 3, 3})
}

func TestS11_AnyOtherActionOrTargetLosesSustainedFire(t *testing.T) {
	t.Parallel()
	bolter := at(StormBolter, atGenestealer)
	for name, interrupt := range map[string]func(rig){
		"another target": func(r rig) { r.fire(at(StormBolter, atDoor), 1, 2) },
		"another weapon": func(r rig) { r.fire(at(HeavyFlamer, atNobody)) },
		"the part's end": func(r rig) { r.do(Marines, EndPart{}) },
		"a door":         func(r rig) { r.do(Marines, AttackDoor{Fighter: Fighter{Figure: figureMarine}}, 1) },
		"close combat": func(r rig) {
			r.do(Marines, duel(Fighter{Figure: figureMarine}, Fighter{Figure: figureGenestealer}), 6, 1, 1, 1)
		},
	} {
		r := turnOne(t, Mission{})
		r.fire(bolter, 1, 2)
		if interrupt(r); r.fire(bolter, 1, 2).Needs != 6 {
			t.Errorf("sustained fire outlasts %s", name)
		}
	}
	r := turnOne(t, Mission{})
	r.scoresOf(bolter, 2, 1, 2)
	equal(t, r.fire(Shoot{Weapon: StormBolter, Target: atGenestealer, First: true}, 1, 2).Needs, 6)
	equal(t, r.fire(bolter, 1, 2).Needs, 5)
}

func TestS11_ADoubleThatHitsKillsOneAdjacentTarget(t *testing.T) {
	t.Parallel()
	r, bolter, second := turnOne(t, Mission{}), at(StormBolter, atGenestealer), at(overkill, atGenestealer).further()
	miss := r.fire(bolter, 5, 5)
	equal(t, miss.Overkill || miss.Jam, false)
	r.refuses(Marines, second, errNoFurther)
	equal(t, r.fire(bolter, 5, 5).Overkill, true)
	r.refuses(Marines, second.times(2), errOneTarget)
	equal(t, killed(r.fire(second)), []bool{true})
	r.refuses(Marines, second, errNoFurther)
	r.refuses(Marines, at(overkill, atGenestealer), ErrNoWeapon)
}

func TestS12_OverwatchAlwaysNeedsASixAndJamsOnADouble(t *testing.T) {
	t.Parallel()
	r, watch := turnOne(t, Mission{}), at(StormBolter, atGenestealer).onOverwatch()
	r.refuses(Marines, watch, errOverwatchEarly)
	r.do(Marines, EndPart{})
	r.refuses(Marines, at(StormBolter, atDoor).onOverwatch(), errOverwatchAtDoor)
	r.refuses(Marines, at(HeavyFlamer, atGenestealer).onOverwatch(), errNoOverwatch)
	equal(t, r.scoresOf(watch, 3, 3, 5), []int{6, 6, 6})
	for die := 1; die <= 6; die++ {
		s := r.fire(watch, die, die)
		equal(t, []bool{s.Jam, s.Rolls[0].Killed, s.Overkill}, []bool{true, die == 6, false})
	}
	equal(t, r.fire(watch, 6, 1).Jam, false)
	equal(t, r.scoresOf(at(StormBolter, atGenestealer), 2, 1, 1), []int{6, 5}) // with command points
}

func TestS13_AFlamerRollsForEachInASectionAndHasSixShotsAndOneReload(t *testing.T) {
	t.Parallel()
	r, flame := turnOne(t, Mission{}), at(HeavyFlamer, atGenestealer)
	r.refuses(Marines, Reload{Weapon: HeavyFlamer}, errNoReload)
	equal(t, killed(r.fire(flame.times(3), 1, 2, 6)), []bool{false, true, true})
	equal(t, r.fire(at(HeavyFlamer, atTerminator).further(), 2).Gun.Left, 5)
	r.refuses(Marines, at(HeavyFlamer, atDoor), errImmune)
	equal(t, r.scoresOf(flame, 5, 1), []int{2, 2, 2, 2, 2})
	r.fire(flame.further(), 1)
	r.refuses(Marines, flame, errNoAmmunition)
	r.refuses(Marines, at(selfDestruct, atGenestealer), errNoAmmunition)
	equal(t, r.fire(Shoot{Weapon: HeavyFlamer, Target: atNobody, Gun: 2}).Gun.Left, 5)
	equal(t, told[Reloaded](r.do(Marines, Reload{Weapon: HeavyFlamer, Gun: 2})).Gun.Left, 6)
	r.do(Marines, Reload{Weapon: HeavyFlamer})
	r.fire(flame, 1)
	r.refuses(Marines, Reload{Weapon: HeavyFlamer}, errNoReload)

	equal(t, killed(r.fire(at(selfDestruct, atDoor).times(2))), []bool{true, true})
	equal(t, killed(r.fire(at(selfDestruct, atBulkhead).further().times(2), 4, 5)), []bool{false, true})
	r.refuses(Marines, flame, errGunDestroyed)
}

func TestS14_AnAssaultCannonHasTenShotsAndFullAutoTakesFive(t *testing.T) {
	t.Parallel()
	r, cannon, auto := turnOne(t, Mission{}), at(AssaultCannon, atGenestealer), at("full-auto", atGenestealer)
	equal(t, r.scoresOf(cannon, 5, 1, 1, 1), []int{5, 4, 3, 2, 2})
	equal(t, killed(r.fire(auto.times(2), 1, 4, 6, 2, 2, 1)), []bool{true, false})
	equal(t, r.fire(auto.further(), 3, 3, 3).Gun, Gun{Weapon: AssaultCannon, Number: 1, Fired: 10})
	r.refuses(Marines, cannon, errNoAmmunition)
	for range 3 {
		r.do(Marines, Reload{Weapon: AssaultCannon})
		r.scoresOf(cannon, 6, 1, 1, 2)
		r.refuses(Marines, auto, errNoAmmunition)
	}
	r.refuses(Marines, Reload{Weapon: AssaultCannon}, errNoReload)
}

func TestS14_PastItsTenthShotATripleBurstsTheCannon(t *testing.T) {
	t.Parallel()
	r, watch := turnOne(t, Mission{}), at(AssaultCannon, atGenestealer).onOverwatch()
	r.do(Marines, EndPart{})
	for range safeShots {
		s := r.fire(watch, 2, 2, 2)
		equal(t, s.Burst || s.Jam || s.Needs != 5, false)
	}
	r.do(Marines, Reload{Weapon: AssaultCannon})
	equal(t, r.fire(watch, 2, 2, 3).Burst, false)
	s := r.fire(at("full-auto", atGenestealer).times(3), 1, 2, 3, 5, 5, 5)
	equal(t, append(killed(s), s.Burst), []bool{false, true, true})
	equal(t, killed(r.fire(at(burst, atGenestealer).further().times(2), 3, 4)), []bool{false, true})
	r.refuses(Marines, watch, errGunDestroyed)
	r.refuses(Marines, Reload{Weapon: AssaultCannon}, errNoReload)
}

func TestS15_GrenadesAndMissilesAreCountedAndNeverReloaded(t *testing.T) {
	t.Parallel()
	turnOne(t, Mission{}).refuses(Marines, at(grenadeLauncher, atGenestealer), ErrNoWeapon)
	r := turnOne(t, Mission{Captains: 1})
	for range 10 {
		r.fire(at(grenadeLauncher, atNobody))
	}
	r.scoresOf(at("melta-bomb", atDoor), 8)
	r.scoresOf(at(cyclonePlasma, atGenestealer), 6, 1)
	equal(t, r.scoresOf(Shoot{Weapon: cycloneKrak, Target: atGenestealer, Needs: 4}, 4, 1), []int{4, 3, 2, 2})
	equal(t, r.scoresOf(Shoot{Weapon: "cyclone-rapid", Target: atGenestealer, Needs: 5}, 2, 1), []int{5, 5})
	for _, w := range []Weapon{grenadeLauncher, "melta-bomb", cyclonePlasma, cycloneKrak} {
		r.refuses(Marines, at(w, atGenestealer), errNoAmmunition)
		r.refuses(Marines, Reload{Weapon: w}, errNoReload)
	}
	r.refuses(Marines, RollCyclone{}, errNoAmmunition)
}

func TestS15_ASalvoCanFellItsMarineAndADeadOnesCycloneExplodesOnADouble(t *testing.T) {
	t.Parallel()
	r := turnOne(t, Mission{})
	mishap := func(a RollCyclone, dice ...int) bool { return told[CycloneRolled](r.do(Marines, a, dice...)).Mishap }
	r.scoresOf(at(cyclonePlasma, atNobody), 3)
	r.refuses(Marines, RollCyclone{Salvo: 4}, errNoSalvo)
	equal(t, []bool{mishap(RollCyclone{Salvo: 3}, 2), mishap(RollCyclone{Salvo: 3}, 3)}, []bool{true, false})
	equal(t, []bool{mishap(RollCyclone{}, 4, 4), mishap(RollCyclone{Gun: 2}, 4, 5)}, []bool{true, false})
	r.refuses(Marines, at(cyclonePlasma, atNobody), errGunDestroyed)
}

func TestS13toS17_EachWeaponNeedsTheBooksScore(t *testing.T) {
	t.Parallel()
	const no, auto = immune, automatic
	columns := [...]Target{atGenestealer, atHybrid, atTerminator, atPowerArmour, atDoor, atBulkhead}
	for w, want := range map[Weapon][len(columns)]int{
		StormBolter: {6, 0, 0, 0, 6, no}, HeavyFlamer: {2, 2, 2, 2, no, no}, "light-flamer": {4, 0, 5, 2, no, no},
		AssaultCannon: {5, 0, 0, 0, 0, 6}, "full-auto": {5, 0, 0, 0, 0, no}, burst: {4, 0, 5, 5, 4, 5},
		grenadeLauncher: {4, 2, 6, 5, 5, no}, "frag-grenade": {0, 0, 0, 0, no, no}, "melta-bomb": {auto, auto, auto, auto, auto, no},
		"lascannon": {0, 0, 2, 0, 0, 0}, "beamer": {0, 0, 0, 0, auto, auto}, "meltagun": {2, 0, 2, 0, 2, 4},
		"autocannon": {3, 0, 4, 0, 0, 0}, "autocannon-far": {0, 0, 5, 0, 0, 0},
		"krak-missile": {2, 0, 0, 0, auto, 0}, "plasma-missile": {4, 0, 6, 4, 5, 0},
	} {
		for i, target := range columns {
			if got := (Shooting{}).Needs(Marines, at(w, target)); got != want[i] {
				t.Errorf("%s at %s needs %d, want %d", w, target, got, want[i])
			}
		}
	}
}

func TestS16_BoltersSustainFireAndAHeavyOneOverkillsOnlyOnADoubleSix(t *testing.T) {
	t.Parallel()
	r, heavy := turnOne(t, Mission{}), at("heavy-bolter", atGenestealer)
	equal(t, r.scoresOf(at("bolter", atGenestealer), 4, 1), []int{6, 5, 4, 4})
	equal(t, r.scoresOf(heavy, 5, 1, 1), []int{6, 5, 4, 3, 3})
	equal(t, r.fire(heavy, 5, 5).Overkill, false)
	r.do(Marines, EndPart{})
	s := r.fire(heavy.onOverwatch(), 6, 6)
	equal(t, s.Overkill && s.Jam, true)
}

func TestS16_AGreyKnightsPointBlankShotKillsOnThreeAndAHybridAtOnce(t *testing.T) {
	t.Parallel()
	turnOne(t, Mission{}).refuses(Marines, at(pointBlank, atGenestealer), ErrNoWeapon)
	r := turnOne(t, Mission{Knights: []int{5}, Hybrids: true})
	equal(t, r.scoresOf(at(pointBlank, atGenestealer), 2, 2, 2), []int{3, 3})
	equal(t, killed(r.fire(at(pointBlank, atHybrid))), []bool{true})
}

func TestS16_HybridsShootInTheirOwnPartOrOnOverwatch(t *testing.T) {
	t.Parallel()
	r, gun := turnOne(t, Mission{Hybrids: true}), at("autocannon", atTerminator)
	r.refuses(Genestealers, gun, errNotYourPart)
	r.fire(at(StormBolter, atGenestealer), 1, 2)
	r.do(Genestealers, Shoot{Weapon: "lasgun", Target: atTerminator, Overwatch: true, Needs: 6}, 1)
	equal(t, r.fire(at(StormBolter, atGenestealer), 1, 2).Needs, 5)
	r.do(Marines, EndPart{})
	r.refuses(Genestealers, at(HeavyFlamer, atTerminator), ErrNoWeapon)
	r.refuses(Genestealers, at("autocannon", atGenestealer), errWrongTarget)
	for _, needs := range []int{4, 3, 2, 2} {
		equal(t, told[Shot](r.do(Genestealers, gun, 1)).Needs, needs)
	}
	turnOne(t, Mission{}).refuses(Genestealers, gun, ErrNoWeapon)
}

func TestS16_AScoreThatTheBookLacksIsThePlayersAndIsKept(t *testing.T) {
	t.Parallel()
	r, shot := turnOne(t, Mission{Hybrids: true, Magus: true}), at(StormBolter, atHybrid)
	r.refuses(Marines, shot, errNoScore)
	r.refuses(Marines, Shoot{Weapon: StormBolter, Target: atGenestealer, Needs: 2}, errScoreKnown)
	shot.Needs = 5
	r.fire(shot, 1, 5)
	s := r.fire(at(StormBolter, atMagus), 5, 1)
	equal(t, s.Own && s.Needs == 5 && r.Forces.Magus == Dead, true)
}

func TestS17_TheBroodlordAndThePatriarchDieOnlyToTwoHitsInOneShot(t *testing.T) {
	t.Parallel()
	r := turnOne(t, Mission{Broodlord: true, Patriarch: true})
	r.refuses(Marines, at(StormBolter, atBroodlord), errNoFighter)
	r.do(Genestealers, SetForces{Forces: Forces{Broodlord: InPlay, Patriarch: InPlay}})
	for target, presence := range map[Target]*Presence{atBroodlord: &r.Forces.Broodlord, atPatriarch: &r.Forces.Patriarch} {
		r.refuses(Marines, at(HeavyFlamer, target), errTwoHits)
		r.fire(at(StormBolter, target), 5, 6)
		r.fire(at(StormBolter, target), 3, 4)
		equal(t, *presence, InPlay)
		r.fire(at(StormBolter, target), 5, 6)
		equal(t, *presence, Dead)
	}
}

func TestS17_SustainedFireHelpsAgainstADoorButNotABulkhead(t *testing.T) {
	t.Parallel()
	r := turnOne(t, Mission{})
	equal(t, r.scoresOf(at(StormBolter, atDoor), 2, 1, 2), []int{6, 5})
	equal(t, r.scoresOf(at(AssaultCannon, atBulkhead), 2, 5, 5, 4), []int{6, 6})
	r.refuses(Marines, at(StormBolter, atBulkhead), errImmune)
}

func TestS17_AStormShieldTurnsAHitAwayOnFiveOrOnSixFromACannon(t *testing.T) {
	t.Parallel()
	r, laser := turnOne(t, Mission{Hybrids: true}), at("lascannon", atShield)
	equal(t, killed(r.fire(Shoot{Weapon: "full-auto", Target: atShield, Count: 2, Needs: 6}, 6, 1, 1, 5, 6, 1, 1, 6)), []bool{true, false})
	r.do(Marines, EndPart{})
	r.refuses(Genestealers, at("plasma-missile", atShield), errWrongTarget)
	r.do(Genestealers, laser, 1)
	equal(t, killed(told[Shot](r.do(Genestealers, laser, 2, 4))), []bool{true})
	equal(t, killed(told[Shot](r.do(Genestealers, laser, 2, 5))), []bool{false})
}

func TestS23_EveryKillByShootingCountsOnce(t *testing.T) {
	t.Parallel()
	r := begun(t, Mission{Plan: Plan{Kills: 20}})
	r.do(Genestealers, DrawBlips{Count: 2})
	r.do(Marines, StartTurn{})
	r.fire(at(StormBolter, atDoor), 6, 6)
	r.fire(at(overkill, atGenestealer).further())
	r.fire(at(StormBolter, atGenestealer), 6, 1)
	r.fire(at(HeavyFlamer, atGenestealer).times(3), 2, 1, 2)
	r.fire(at(HeavyFlamer, atTerminator).further(), 6)
	r.do(Marines, ClaimBlips{Killed: []int{1, 2}})
	equal(t, r.Tally.Kills, 4)
}

func TestS4_OneConsentServesSeveralBlips(t *testing.T) {
	t.Parallel()
	r, claim := begun(t, Mission{}), ClaimBlips{Seen: []int{3}, Killed: []int{1, 2}}
	r.do(Genestealers, DrawBlips{Count: 4})
	r.refuses(Genestealers, claim, errMarinesOnly)
	r.refuses(Marines, ClaimBlips{Seen: []int{1}, Killed: []int{1}}, errNoBlip)
	r.refuses(Marines, ClaimBlips{Killed: []int{1, 5}}, errNoBlip)
	r.refuses(Marines, claim, errConsent)
	equal(t, visible(r.do(Marines, claim).events, table.Everyone), []table.Fact{
		Converted{Face: Face{Blip: Blip{Number: 3}, Token: "1"}}, BlipRemoved{Blip: Blip{Number: 1}}, BlipRemoved{Blip: Blip{Number: 2}},
	})
	equal(t, len(r.Blips), 1)
}
