package hulk

import (
	"errors"
	"testing"

	"warpdealer/engine/table"
)

// planned is a mission that has just begun, under the latest rules.
func planned(t *testing.T, m Mission) (rig, *script) {
	t.Helper()
	g, err := NewMission(m, false)
	if err != nil {
		t.Fatal(err)
	}
	r, s := rig{g.(*game), t}, &script{}
	if err := r.Begin(s); err != nil {
		t.Fatal(err)
	}
	return r, s
}

func plannedTurn(t *testing.T, m Mission) rig {
	t.Helper()
	r, _ := planned(t, m)
	r.do(Marines, StartTurn{}, 4)
	return r
}

func fromVent(a Attack) Attack {
	a.Vent = true
	return a
}

func TestS21_AMissionSetsItsStartingBlipsAndTurnLimit(t *testing.T) {
	t.Parallel()
	r, s := planned(t, Mission{Plan: Plan{Blips: 3, Turns: 2}})
	equal(t, visible(s.events, table.Only(Marines)), []table.Fact{Begun{Dealt: true}, BlipsDrawn{Blips: []Blip{{Number: 1}, {Number: 2}, {Number: 3}}}})
	equal(t, told[BlipsSeen](s).Faces, r.Blips)
	r.refuses(Genestealers, DrawBlips{Count: 1}, errConsent)
	for _, want := range []int{0, 2, 0} {
		r.do(Marines, StartTurn{}, 4)
		r.do(Marines, EndPart{})
		equal(t, told[TurnsOver](r.do(Genestealers, EndPart{})).Turns, want)
	}
}

func TestS21_APlanKeepsWithinItsLimits(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		mission Mission
		want    error
	}{
		{Mission{Plan: Plan{Blips: 22}}, nil},
		{Mission{Plan: Plan{Blips: 23}}, errStartingBlips},
		{Mission{LargeBlips: true, Plan: Plan{Blips: 23}}, nil},
		{Mission{Plan: Plan{Reinforcements: []int{1, -1}}}, errOutOfRange},
		{Mission{Plan: Plan{Reinforcements: make([]int, MaxTurns+1)}}, errOutOfRange},
		{Mission{Plan: Plan{Turns: MaxTurns + 1}}, errOutOfRange},
		{Mission{Plan: Plan{Kills: -1}}, errOutOfRange},
		{Mission{Plan: Plan{Name: "two\nlines"}}, errBadName},
	} {
		if _, err := NewMission(c.mission, false); !errors.Is(err, c.want) {
			t.Errorf("%+v: error %v, want %v", c.mission, err, c.want)
		}
		rig{New().(*game), t}.refuses(Marines, SetMission{Mission: c.mission}, c.want)
	}
}

func TestS21_AFixedMissionCannotChangeButTheMarinesListTheirSquads(t *testing.T) {
	t.Parallel()
	g, err := NewMission(Mission{Plan: Plan{Turns: 6}}, true)
	if err != nil {
		t.Fatal(err)
	}
	r := rig{g.(*game), t}
	r.refuses(Marines, SetMission{Mission: Mission{Plan: Plan{Turns: 7}}}, errFixed)
	r.do(Marines, SetSquads{Models: Models()[:1]})
}

func TestAFirstStateMayHoldAMissionButNoPlay(t *testing.T) {
	t.Parallel()
	m := Mission{Plan: Plan{Name: "Drill", Blips: 2, Reinforcements: []int{1}, Kills: 3}}
	for _, c := range []struct {
		first game
		want  bool
	}{
		{game{Edition: edition2, Mission: m}, true},
		{game{Edition: edition2, Mission: m, Fixed: true}, true},
		{game{Mission: UsualMission()}, true},
		{game{Mission: m}, false},
		{game{Edition: latestEdition + 1, Mission: m}, false},
		{game{Edition: edition2, Mission: m, Tally: tally{Kills: 2}}, false},
		{game{Edition: edition2, Mission: Mission{Plan: Plan{Blips: 99}}}, false},
	} {
		if c.first.Stage = StageSetup; unplayed(&c.first) != c.want {
			t.Errorf("%+v: want %t", c.first, c.want)
		}
	}
}

func TestS22_BlipsComeAtTheStartAndInTheGenestealersPart(t *testing.T) {
	t.Parallel()
	blip, ambush := DrawBlips{Count: 1}, DrawBlips{Count: 1, Ambush: true}
	r, _ := planned(t, Mission{Ambush: true})
	r.do(Genestealers, blip)
	r.refuses(Genestealers, ambush, errNoReinforcements)
	r.do(Marines, StartTurn{}, 4)
	r.refuses(Genestealers, blip, errNoReinforcements)
	r.refuses(Genestealers, ambush, errNoReinforcements)
	r.do(Marines, EndPart{})
	r.do(Genestealers, blip)
	r.do(Genestealers, ambush)
	r.do(Genestealers, EndPart{})
	r.refuses(Genestealers, blip, errNoReinforcements)

	r = plannedTurn(t, Mission{Ambush: true})
	r.Edition = edition1
	r.do(Genestealers, blip)
	r.do(Genestealers, ambush)
}

func TestS22_TheDealerDrawsAMissionsReinforcements(t *testing.T) {
	t.Parallel()
	r := plannedTurn(t, Mission{Plan: Plan{Reinforcements: []int{2, 0, 9}}})
	for _, want := range []int{2, 0, 9, 9, 2, 0} { // the bag holds 22
		equal(t, len(told[BlipsDrawn](r.do(Marines, EndPart{})).Blips), want)
		r.do(Genestealers, EndPart{})
		r.do(Marines, StartTurn{}, 4)
	}

	r = plannedTurn(t, Mission{Plan: Plan{Reinforcements: []int{2}}})
	r.do(Genestealers, StartTimer{})
	r.do(Marines, CallTime{End: true})
	equal(t, len(r.Blips), 2)
	r.refuses(Genestealers, DrawBlips{Count: 1}, errConsent)
}

func TestS22_TheLastReinforcementWaitsIfItCouldBeAnAmbush(t *testing.T) {
	t.Parallel()
	r := plannedTurn(t, Mission{Ambush: true, Plan: Plan{Reinforcements: []int{3}}})
	for range ambushesInPlay {
		equal(t, len(told[BlipsDrawn](r.do(Marines, EndPart{})).Blips), 2)
		r.refuses(Genestealers, DrawBlips{Count: 2}, errConsent)
		r.refuses(Genestealers, DrawBlips{Count: 1}, nil)
		r.do(Genestealers, DrawBlips{Count: 1, Ambush: true})
		r.refuses(Genestealers, DrawBlips{Count: 1}, errConsent)
		r.do(Genestealers, EndPart{})
		r.do(Marines, StartTurn{}, 4)
	}
	equal(t, len(told[BlipsDrawn](r.do(Marines, EndPart{})).Blips), 3)
}

func TestS23_KillsAreCountedAndABlipIsOne(t *testing.T) {
	t.Parallel()
	r := plannedTurn(t, Mission{Librarians: []int{1}, Plan: Plan{Blips: 3, Kills: 4}})
	r.Blips[0].Token = "3"
	r.do(Genestealers, RemoveBlip{Number: 1})
	equal(t, r.Tally.Kills, 1)

	r.do(Marines, UsePower{Psyker: 1, Power: PsychicStorm, Section: 3}, 4, 3, 6)
	r.do(Marines, RemoveBlip{Number: 2})
	equal(t, r.Tally.Kills, 3)

	fight := duel(Fighter{Figure: figureMarine}, Fighter{Figure: figureGenestealer})
	r.do(Marines, fight, 1, 6, 6, 6)
	equal(t, r.Tally.Kills, 3)
	equal(t, told[KillsReached](r.do(Marines, fight, 6, 1, 1, 1)).Kills, 4)

	r.nextTurn()
	equal(t, told[KillsReached](r.do(Marines, RemoveBlip{Number: 3})).Kills, 0)
	equal(t, r.Tally.Kills, 5)
	r.do(Genestealers, SetKills{Kills: 3})
	equal(t, told[KillsReached](r.do(Marines, SetKills{Kills: 4})).Kills, 4)
	plannedTurn(t, Mission{}).refuses(Marines, SetKills{Kills: 1}, errNoKillCount)
}

func TestS24_AGenestealerInAVentWinsATie(t *testing.T) {
	t.Parallel()
	marine, stealer := Fighter{Figure: figureMarine}, Fighter{Figure: figureGenestealer}
	r, attack := plannedTurn(t, Mission{}), fromVent(duel(marine, stealer))
	r.refuses(Marines, attack, errNoVent)
	r.do(Marines, EndPart{})
	r.refuses(Genestealers, attack.with(0, true, false), errNoVent)
	r.do(Genestealers, attack, 5, 5, 4, 1)
	equal(t, told[CombatEnded](r.do(Marines, Reroll{})), CombatEnded{Winner: stealer, Killed: marine})
	equal(t, told[CombatEnded](r.do(Genestealers, attack, 6, 5, 4, 1)).Killed, stealer)
}

func TestS25_ALeaderThatTeleportsTakesItsTimeAndPointsWithIt(t *testing.T) {
	t.Parallel()
	r, captain := plannedTurn(t, Mission{Sergeants: 1, Captains: 1}), Teleport{Fighter: Fighter{Figure: Captain}}
	r.refuses(Genestealers, captain, errMarinesOnly)
	r.do(Marines, captain)
	r.refuses(Marines, captain, errNoFighter)
	equal(t, r.pointsLeft(), 6)
	r.nextTurn()
	equal(t, []int{r.pointsLeft(), r.allowance()}, []int{4, 150})
	r.do(Marines, EndPart{})
	r.refuses(Marines, Teleport{Fighter: Fighter{Figure: Sergeant}}, errNotYourPart)
}

// gives checks a roll of one die, for each face from 1 to 6.
func (r rig) gives(a RollTerrain, want ...Outcome) {
	r.t.Helper()
	var got []Outcome
	for die := 1; die <= 6; die++ {
		got = append(got, told[TerrainRolled](r.do(Marines, a, die)).Outcomes...)
	}
	equal(r.t, got, want)
}

func TestS26_FlamesDestroyEachCrateOnASix(t *testing.T) {
	t.Parallel()
	r := plannedTurn(t, Mission{})
	equal(t, told[TerrainRolled](r.do(Marines, RollTerrain{Terrain: "crate", Count: 3}, 5, 6, 1)).Outcomes, []Outcome{"stands", "burnt", "stands"})
	r.refuses(Marines, RollTerrain{Terrain: "crate"}, errOutOfRange)
}

func TestS27_AnySquareOfRubbleDeflectsAHitOnFiveOrSix(t *testing.T) {
	t.Parallel()
	r := plannedTurn(t, Mission{})
	r.gives(RollTerrain{Terrain: "rubble", Count: 1}, "through", "through", "through", "through", "deflected", "deflected")
	equal(t, told[TerrainRolled](r.do(Genestealers, RollTerrain{Terrain: "rubble", Count: 3}, 1, 5, 2)).Outcomes, []Outcome{"deflected"})
}

func TestS28_TheToxinsBearerDiesOnAnyThree(t *testing.T) {
	t.Parallel()
	r, attack := plannedTurn(t, Mission{}), RollTerrain{Terrain: "toxin"}
	equal(t, told[TerrainRolled](r.do(Genestealers, attack, 2, 2, 2)).Outcomes, []Outcome{"lives"})
	equal(t, told[TerrainRolled](r.do(Genestealers, attack, 1, 3, 1)).Outcomes, []Outcome{"dies"})
}

func TestS29_TheCATRoamsAndSharesItsBearersCombats(t *testing.T) {
	t.Parallel()
	r := plannedTurn(t, Mission{})
	r.gives(RollTerrain{Terrain: "cat-roams"}, "genestealers-move", "genestealers-move", "genestealers-move", "marines-move", "marines-move", "marines-move")
	r.gives(RollTerrain{Terrain: "cat-won"}, "damaged", "unharmed", "unharmed", "unharmed", "unharmed", "unharmed")
	r.gives(RollTerrain{Terrain: "cat-lost"}, "destroyed", "damaged", "damaged", "unharmed", "unharmed", "unharmed")
}

func TestS30_AMarineMayFallDownAPitfallOntoWhatIsBelow(t *testing.T) {
	t.Parallel()
	r := plannedTurn(t, Mission{Plan: Plan{Kills: 9}})
	r.gives(RollTerrain{Terrain: "pit"}, "falls", "stays-up", "stays-up", "stays-up", "stays-up", "stays-up")
	r.gives(RollTerrain{Terrain: "pit-empty"}, "prone", "prone", "prone", "prone", "upright", "upright")
	r.gives(RollTerrain{Terrain: "pit-genestealer"}, squashed, squashed, "dodges", "dodges", "dodges", "dodges")
	r.gives(RollTerrain{Terrain: "pit-marine"}, "crushed", "crushed", "crushed", "knocked-down", "knocked-down", "knocked-down")
	r.gives(RollTerrain{Terrain: "pit-grenade"}, "drops", "drops", "stays-up", "stays-up", "stays-up", "stays-up")
	equal(t, r.Tally.Kills, 2)
}
