package psychic

import (
	"slices"
	"testing"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// eachRow runs a test for each built-in trait of a mechanism, which must have a case.
func eachRow[C any](t *testing.T, m armies.Mechanism, cases map[armies.TraitID]C, test func(*testing.T, armies.TraitID, C)) {
	t.Helper()
	for id, c := range rowsOf(t, m, cases) {
		t.Run(string(id), func(t *testing.T) { test(t, id, c) })
	}
}

// carrier adds a bearer of built-in traits, which with no mastery is no psyker.
func (r rig) carrier(side table.Side, mastery Mastery, ids ...armies.TraitID) PsykerID {
	r.t.Helper()
	a := AddPsyker{Profile: Profile{Name: string(rune('A' + r.LastID)), Mastery: mastery}}
	if mastery > 0 {
		a.Type = "hive-tyrant"
	}
	a.Traits = slices.DeleteFunc(armies.Traits(), func(t armies.Trait) bool { return !slices.Contains(ids, t.ID) })
	r.do(side, a)
	return r.LastID
}

func declaring(power PowerID, cost, force int) Cast {
	return Cast{Power: power, Cost: cost, Duration: cards.Instant, Payment: Payment{Force: force}}
}

// unknownCard has no confirmed cost or duration.
func unknownCard(r rig) cards.ID {
	all := r.Cards.Contents().Cards
	return all[slices.IndexFunc(all, func(c cards.Card) bool { return !c.Priced() && !c.DurationConfirmed })].ID
}

func TestG10EachFixedPowerIsCastAndAnswered(t *testing.T) {
	t.Parallel()
	type want struct {
		mastery               Mastery
		declare, force, needs int
		answers               []cards.Warp
		strength              cards.Figure
		casts, later          int
	}
	all, noDaemons := []cards.Warp{cards.Nullify, cards.DaemonicAttack, cards.Reflection}, []cards.Warp{cards.Nullify, cards.Reflection}
	eachRow(t, armies.FixedPower, map[armies.TraitID]want{
		"warp-blast": {2, 0, 2, 3, all, "6", 1, 1}, "doombolt": {4, 2, 2, 5, all, "5", 1, 1}, "hood-of-hellfire": {3, 1, 1, 4, all, "5", 1, 1},
		"animus-malorum": {0, 0, 1, 4, noDaemons, "", 1, 1}, "animus-speculum": {0, 0, 0, 4, all[:1], "5", 3, 1},
		"plague-banner": {0, 0, 0, 0, nil, cards.Automatic, 1, 0}, "blasted-standard": {0, 0, 0, 0, nil, "6", 1, 0},
	}, func(t *testing.T, id armies.TraitID, w want) {
		t.Helper()
		r := newRig(t, Rulebook)
		power := PowerID{r.carrier(alice, w.mastery, id), firstFixedSlot}
		r.add(bob, "librarian", 3)
		equal(t, r.public().Psykers[alice][0].Known[0].ID, power)
		r.phase(hand(6), all)
		for range w.casts {
			r.ask(StageMove, alice)
			r.do(alice, Cast{Power: power, Cost: w.declare, Payment: Payment{Force: w.force}})
			equal(t, r.answers(bob).Cards, w.answers)
			equal(t, r.answers(bob).Nullify.Needs, w.needs)
			r.do(bob, LetThrough{})
		}
		var strength cards.Figure
		for _, open := range r.rollable() {
			strength += open.Effect.Strength
		}
		equal(t, strength, w.strength)
		r.ask(StageMove, alice)
		r.refuses(alice, cast(power, w.force), alreadyUsed)
		dealer{r.game, &script{}}.refreshPowers()
		r.phase(hand(6))
		equal(t, len(r.moves(alice).Casts), w.later)
	})
}

func TestG10AFixedPowerIsNotDealtExchangedOrLostInADuel(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	power := PowerID{r.carrier(alice, 1, "warp-blast"), firstFixedSlot}
	enemy := r.add(bob, "librarian", 4)
	r.begin()
	r.refuses(alice, Exchange{Psykers: []PsykerID{1}, Return: []PowerID{power}}, badExchange)
	r.psyker(1).Powers = nil
	r.phase(hand(0, cards.PsychicDuel))
	equal(t, told[Duelled](r.do(alice, Duel{Challenger: 1, Enemy: enemy}, 1, 6))[0].Powerless, true)
}

func TestG10ASideWithAFreePowerIsAskedEvenWithNoDeal(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	power := PowerID{r.carrier(alice, 0, "blasted-standard"), firstFixedSlot}
	r.begin()
	r.do(bob, StartPhase{})
	r.asks(StageMove, alice)
	r.Hands[alice].Add(cards.UltimateForce, 1)
	r.refuses(alice, ultimate(power, 0), costsNothing)
	equal(t, len(told[PowerWorked](r.do(alice, cast(power, 0)))), 1)
	equal(t, told[PhaseEnded](r.do(bob, StartPhase{}))[0].Why, noPsykers)
}

func TestG10OnlyTheTargetAnswersAndOnlyOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	power := PowerID{r.carrier(alice, 0, "animus-speculum"), firstFixedSlot}
	r.add(bob, "librarian", 4)
	weaker := r.add(bob, "librarian", 1)
	r.carrier(bob, 1, "seer-runes")
	collar := RuleID{Bearer: r.carrier(bob, 0, "collar-of-khorne")}
	r.phase(nil, hand(0, cards.Nullify, cards.Nullify))
	r.do(alice, Cast{Power: power, Target: "C"})
	r.refuses(bob, Defend{Rule: collar}, targetOnly)
	equal(t, told[NullifyRolled](r.do(bob, Answer{Card: cards.Nullify}, 3))[0].By.ID, weaker)
	r.refuses(bob, Answer{Card: cards.Nullify}, targetOnly)
	equal(t, len(r.defences(bob)), 0)
}

func TestG17APsykerThatIsShutDownCastsNothing(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	shut := PowerID{r.carrier(alice, 2, "warp-blast"), firstFixedSlot}
	r.carrier(alice, 2, "warp-blast")
	r.add(bob, "librarian", 1)
	r.phase(hand(2), nil)
	equal(t, len(r.moves(alice).Casts), 2)
	r.psyker(shut.Psyker).Shutdowns = []Shutdown{{By: shut.Psyker, Trait: "stupidity"}}
	r.refuses(alice, Cast{Power: shut}, isShutDown)
	equal(t, len(r.moves(alice).Casts), 1)
}

func TestC5AFreeCardInADeckGetsASideAskedWhetherOrNotItIsHeld(t *testing.T) {
	t.Parallel()
	contents := cards.Builtin().Contents()
	free, other := &contents.Cards[0], contents.Cards[1]
	free.Cost, free.Free, free.Duration, free.DurationConfirmed = cards.Cost{}, true, cards.Instant, true
	set, err := cards.NewSet(contents)
	if err != nil {
		t.Fatal(err)
	}
	for card, casts := range map[cards.ID]int{free.ID: 1, other.ID: 0} {
		r, power := facing(t, Rulebook, card, 1)
		r.phase()
		equal(t, r.mightMove(alice), false)
		r.Cards = set
		equal(t, r.mightMove(alice), true)
		if equal(t, len(r.moves(alice).Casts), casts); casts > 0 {
			equal(t, r.moves(alice).Casts[0].Plays(), []Cast{{Power: power}})
			r.refuses(alice, Cast{Power: power, Cost: 1}, valueFixed)
		}
	}
}

func TestG11ATraitChangesWhatIsPaidAndNotWhatIsCast(t *testing.T) {
	t.Parallel()
	eachRow(t, armies.Cost, map[armies.TraitID][]int{"black-staff-of-ahriman": {1, 1, 2, 3}}, func(t *testing.T, id armies.TraitID, paid []int) {
		t.Helper()
		r := newRig(t, Rulebook)
		caster := r.carrier(alice, 4, id, "warp-blast")
		power := r.give(caster, unknownCard(r))
		r.phase(hand(6))
		for i, force := range paid {
			r.refuses(alice, declaring(power, i+1, force+1), WrongPayment)
			equal(t, told[PowerCast](r.fork().do(alice, declaring(power, i+1, force)))[0].Level, i+1)
		}
		for force, level := range []int{0, 2, 3} {
			equal(t, told[PowerCast](r.fork().do(alice, cast(PowerID{caster, firstFixedSlot}, force)))[0].Level, level)
		}
	})
}

func TestG12AProtectedCastIsUnstoppableAndMayWound(t *testing.T) {
	t.Parallel()
	eachRow(t, armies.Unstoppable, map[armies.TraitID][]int{"rod-of-tigurius": {0, 0, 0, 0, 1, 2}}, func(t *testing.T, id armies.TraitID, wounds []int) {
		t.Helper()
		r := newRig(t, Rulebook)
		c := declaring(r.give(r.carrier(alice, 4, id), unknownCard(r)), 1, 1)
		other := declaring(r.give(r.add(alice, "adeptus", 1), unknownCard(r)), 1, 1)
		r.add(bob, "librarian", 1)
		r.phase(hand(1), hand(0, cards.Nullify, cards.DaemonicAttack))
		c.Protected, other.Protected = true, true
		r.refuses(alice, other, gearSpent)
		for i, want := range wounds {
			f := r.fork()
			equal(t, told[MadeUnstoppable](f.do(alice, c, i+1))[0].Wounds, want)
			equal(t, f.answers(bob).Cards, []cards.Warp{cards.DaemonicAttack})
		}
		c.Protected = false
		r.do(alice, c)
		equal(t, len(r.answers(bob).Cards), 2)
	})
}

func TestG13EachCastingRiskIsRolledOnceACast(t *testing.T) {
	t.Parallel()
	type want struct {
		percent, passes int
		fails           []int
		wounded         bool
		onUltimate      int
	}
	eachRow(t, armies.CastingRisk, map[armies.TraitID]want{
		"stasis-grenade": {50, 4, []int{3}, false, 0}, "psychic-cacophony": {67, 2, []int{3, 4}, true, 0}, "warp-disturbance": {33, 3, []int{2}, true, 1},
	}, func(t *testing.T, id armies.TraitID, w want) {
		t.Helper()
		for _, side := range table.Sides() {
			r := newRig(t, Rulebook)
			c := declaring(r.give(r.add(alice, "adeptus", 2), unknownCard(r)), 2, 2)
			r.carrier(side, 0, id)
			r.carrier(side, 0, id)
			r.phase(hand(2, cards.UltimateForce))
			u, sure := r.fork(), c
			sure.Payment = Payment{Ultimate: true}
			equal(t, len(told[PowerWorked](u.do(alice, sure))), 1-w.onUltimate)
			r.do(alice, c)
			r.asks(StageAnswer, bob)
			risks := r.answers(bob).Risks
			equal(t, []int{len(risks), risks[0].Odds().Percent()}, []int{1, w.percent})
			roll := RollRisk{Source: risks[0].Source.ID}
			equal(t, len(told[PowerWorked](r.fork().do(bob, roll, w.passes))), 1)
			s := r.do(bob, roll, w.fails...)
			equal(t, []any{told[RiskRolled](s)[0].Wounded, len(told[PowerStopped](s))}, []any{w.wounded, 1})
			if w.onUltimate > 0 {
				s = u.do(bob, roll, 3)
				equal(t, []any{told[RiskRolled](s)[0].Wounded, len(told[PowerWorked](s))}, []any{true, 1})
			}
		}
	})
}

func TestG13CacophonySparesDaemons(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	r.do(alice, AddPsyker{Profile: Profile{Name: "Horrors", Type: "daemon", God: "tzeentch", Mastery: 1}})
	power, source := r.give(1, unknownCard(r)), r.carrier(bob, 0, "psychic-cacophony")
	r.phase(hand(1), hand(1))
	r.do(alice, declaring(power, 1, 1))
	r.refuses(bob, RollRisk{Source: RuleID{Bearer: source}}, noRisk)
}

func TestG14DemandSplitAndDealFollowThePowerCount(t *testing.T) {
	t.Parallel()
	eachRow(t, armies.PowerCount, map[armies.TraitID]int{"hood-of-gnyrll": 3, "zoanthrope-psyker": 0}, func(t *testing.T, id armies.TraitID, count int) {
		t.Helper()
		r := newRig(t, Rulebook)
		bearer := r.carrier(alice, 2, id)
		r.add(alice, "hive-tyrant", 3)
		r.carrier(bob, 0, "plague-banner")
		equal(t, []any{r.demands()[0].Wanted, r.demands()[0].MayRunShort}, []any{3 + count, count > 1})
		equal(t, r.psyker(bearer).splits(), [][]int{{count}})
		r.do(alice, UseCards{Cards: cards.Starter()})
		r.do(alice, RemovePsyker{Psyker: 2})
		r.begin()
		equal(t, len(r.cardsOf(bearer)), count)
	})
}

func TestG15ATraitLeadsTheDealAndTheMovesUnlessBothSidesHaveOne(t *testing.T) {
	t.Parallel()
	eachRow(t, armies.GoesFirst, map[armies.TraitID]bool{"destiny-of-tzeentch": true}, func(t *testing.T, id armies.TraitID, _ bool) {
		t.Helper()
		r := newRig(t, NoExchange)
		r.carrier(bob, 1, id)
		rival := r.carrier(alice, 0, id)
		r.begin()
		equal(t, told[FluxRolled](r.fork().do(alice, StartPhase{}, 3))[0].Side, alice)
		r.do(alice, SetState{Psyker: rival, State: Dead})
		equal(t, told[FluxRolled](r.do(alice, StartPhase{}, 3))[0].Dealt, table.BySide[int]{1, 2})
		r.asks(StageMove, bob)
		equal(t, r.nextTurn(), bob)
	})
}

func TestH8ATypeThatResistsIsTakenOnAFlatSix(t *testing.T) {
	t.Parallel()
	r := newRig(t, DaemonsOnSix)
	power := r.give(r.add(alice, "weirdboy", 4), unknownCard(r))
	r.phase(hand(1), hand(0, cards.DaemonicAttack))
	r.do(alice, declaring(power, 1, 1))
	equal(t, r.answers(bob).Daemons.Percent(), 17)
	for die := 1; die <= 6; die++ {
		equal(t, told[DaemonsAttacked](r.fork().do(bob, Answer{Card: cards.DaemonicAttack}, die))[0].Taken, die == 6)
	}
	r.agree(bob, ChangeRules{Off: DaemonsOnSix})
	equal(t, r.answers(bob).Daemons.Percent(), 0)
}
