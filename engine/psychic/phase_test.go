package psychic

import (
	"strings"
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// between is a game of two psykers that waits for its first phase.
func between(t *testing.T, rules HouseRules) rig {
	t.Helper()
	r := newRig(t, rules|NoExchange)
	r.add(alice, "adeptus", 2)
	r.add(bob, "weirdboy", 1)
	r.begin()
	return r
}

func TestF1_AGameStartsWithTheWholeWarpDeck(t *testing.T) {
	t.Parallel()
	equal(t, between(t, Rulebook).Deck, cards.Pile{22, 8, 1, 1, 1, 1, 1, 1})
	equal(t, between(t, Without(cards.Nullify)|Without(cards.DestroyPower)).Deck, cards.Pile{22, 0, 1, 1, 1, 1, 1, 0})
}

func TestF2_TurnsAlternateUnlessThePlayersSayOtherwise(t *testing.T) {
	t.Parallel()
	r := between(t, Rulebook)
	for _, step := range []struct {
		say  *table.Side
		want table.Side
	}{{nil, alice}, {nil, bob}, {new(bob), bob}, {nil, alice}} {
		r.asks(StageBetween, alice, bob)
		r.do(bob, StartPhase{Turn: step.say}, 1, 1)
		r.asks(StageMove, step.want)
		r.refuses(alice, StartPhase{}, WrongStage)
		r.finish()
		equal(t, r.public().NextTurn, step.want.Other())
	}
}

func TestF3_TheFluxIs2D6UnlessAgreed(t *testing.T) {
	t.Parallel()
	newRig(t, Rulebook).do(alice, SetFlux{Dice: 10})
	r := between(t, Rulebook)
	equal(t, told[FluxRolled](r.fork().do(alice, StartPhase{}, 4, 5))[0].Total, 9)
	r.refuses(alice, SetFlux{Dice: 11}, badFlux)
	r.agree(alice, SetFlux{Dice: 1})
	equal(t, told[FluxRolled](r.do(alice, StartPhase{}, 4))[0].Total, 4)
}

func TestF4_NoMoreDiceThanAblePsykers(t *testing.T) {
	t.Parallel()
	r := between(t, Rulebook)
	r.keepUp(1, "vortex")
	r.keepUp(1, "prescience")
	r.do(alice, SetState{Psyker: 1, State: stateBroken})
	equal(t, told[FluxRolled](r.fork().do(alice, StartPhase{}, 6))[0].Dice, []int{6})
	r.do(bob, SetState{Psyker: 2, State: offTable})
	s := r.do(alice, StartPhase{})
	equal(t, told[PowerEnded](s)[0].Why, endExpired)
	equal(t, len(told[Upkeep](s)[0].Powers), 1)
	equal(t, told[PhaseEnded](s)[0].Why, noPsykers)
}

func TestF5_CardsAreDealtAlternatelyFromTheSideWhoseTurnItIs(t *testing.T) {
	t.Parallel()
	r := between(t, Rulebook)
	s := r.run(&script{dice: []int{1, 2}, picks: []int{35, 0, 33}}, StartPhase{Turn: new(bob)})
	equal(t, r.public().Hands, table.BySide[int]{1, 2})
	equal(t, s.events[len(s.events)-1], table.Event{
		Fact: WarpReceived{Side: bob, Cards: hand(0, cards.EnergyDrain, cards.DestroyPower)}, Audience: table.Only(bob),
	})
}

func TestF6_TheDiscardsGoBackWhenTheDeckRunsOut(t *testing.T) {
	t.Parallel()
	r := between(t, Rulebook)
	r.Deck, r.Discards = cards.Pile{2}, cards.Pile{0, 3}
	equal(t, told[FluxRolled](r.fork().do(alice, StartPhase{}, 1, 1))[0].Reshuffled, false)
	s := r.do(alice, StartPhase{}, 6, 6)
	equal(t, s.piles, []int{2, 1, 3, 2, 1})
	roll := told[FluxRolled](s)[0]
	equal(t, roll.Reshuffled, true)
	equal(t, roll.Dealt, table.BySide[int]{3, 2})
}

func TestF7_OnlyDestroyPowerAndReflectionAreKept(t *testing.T) {
	t.Parallel()
	r := between(t, Rulebook)
	r.phase(hand(2, cards.Nullify, cards.UltimateForce, cards.Reflection), hand(1, cards.DestroyPower))
	r.do(bob, SetState{Psyker: 2, State: stateBroken})
	dead := r.fork()
	r.finish()
	equal(t, [][]cards.Warp{r.Hands[alice].Cards(), r.Hands[bob].Cards()}, [][]cards.Warp{{cards.Reflection}, {cards.DestroyPower}})
	dead.do(bob, SetState{Psyker: 2, State: Dead})
	equal(t, told[PhaseEnded](dead.do(alice, Pass{}))[0].Kept, table.BySide[int]{1, 0})
}

func TestC1_SidesAlternateAndTheDefenderMovesAfterACast(t *testing.T) {
	t.Parallel()
	r, assail := facing(t, Rulebook, "assail", 1)
	r.phase(hand(2), hand(1))
	r.refuses(bob, Pass{}, notAsked)
	r.do(alice, cast(assail, 1))
	r.refuses(bob, Pass{}, WrongStage)
	r.refuses(alice, LetThrough{}, notAsked)
	r.do(bob, LetThrough{})
	r.asks(StageMove, bob)
}

func TestC2_ACastSpendsTheForceThatAnOwnPowerCosts(t *testing.T) {
	t.Parallel()
	r, horror := facing(t, Rulebook, "the-horror", 1)
	theirs := r.give(2, "scan")
	r.phase(hand(2), hand(0, cards.Nullify))
	r.refuses(alice, cast(theirs, 1), notYourPsyker)
	r.refuses(alice, cast(PowerID{1, 1}, 1), noSuchPower)
	r.refuses(alice, cast(horror, 0), WrongPayment)
	r.refuses(alice, cast(horror, 4), WrongPayment)
	r.refuses(alice, cast(horror, 3), notEnoughForce)
	aimed := cast(horror, 2)
	aimed.Target = strings.Repeat("x", 201)
	r.refuses(alice, aimed, badTarget)
	aimed.Target = "the Boyz"
	equal(t, told[PowerCast](r.do(alice, aimed))[0].Target, "the Boyz")
	r.do(bob, Answer{Card: cards.Nullify}, 6)
	equal(t, r.Discards, cards.Pile{2, 1})
}

func TestC3_APowerIsCastOnceAPhaseAndNeverWhileInPlay(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, Rulebook, "scan", 1)
	assail, gate := r.give(1, "assail"), r.keepUp(1, "the-gate")
	r.phase(hand(3), hand(0, cards.Nullify))
	r.refuses(alice, cast(gate, 1), alreadyInPlay)
	equal(t, r.do(alice, cast(scan, 1)).retractable, false)
	r.do(bob, Answer{Card: cards.Nullify}, 6)
	r.refuses(alice, cast(scan, 1), alreadyUsed)
	r.do(alice, cast(assail, 1))
	r.finish()
	r.do(alice, StartPhase{Turn: new(alice)}, 1, 1)
	equal(t, r.do(alice, cast(scan, 1)).retractable, true)
}

func TestC4_APowerWorksUnlessAnAnswerStopsIt(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, Rulebook, "scan", 2)
	r.phase(hand(1), hand(1, cards.Nullify, cards.PsychicDuel))
	r.do(alice, cast(scan, 1))
	r.refuses(bob, Answer{Card: cards.PsychicDuel}, notAnAnswer)
	r.refuses(bob, Answer{Card: cards.Reflection}, notInHand)
	question := r.Question(bob)
	r.do(bob, Answer{Card: cards.Nullify}, 1)
	r.asks(StageAnswer, bob)
	equal(t, r.Question(bob) == question, false)
	equal(t, len(told[PowerWorked](r.do(bob, LetThrough{}))), 1)
}

func TestC5_ASideIsSkippedOnlyOnPublicFacts(t *testing.T) {
	t.Parallel()
	broken := func(r rig) { r.psyker(2).State = stateBroken }
	for name, c := range map[string]struct {
		hand    []cards.Warp
		arrange func(rig)
		skipped bool
	}{
		"an empty hand":            {nil, func(rig) {}, true},
		"a useless card":           {hand(0, cards.DaemonicAttack), func(rig) {}, false},
		"a power to drop":          {nil, func(r rig) { broken(r); r.keepUp(2, "vortex") }, false},
		"no able psyker":           {hand(1, cards.Nullify), broken, true},
		"a power it might nullify": {hand(1), func(r rig) { broken(r); r.keepUp(1, "vortex") }, false},
	} {
		r, _ := facing(t, Rulebook, "scan", 1)
		c.arrange(r)
		r.phase(hand(1), c.hand)
		if passes := told[Passed](r.do(alice, Pass{})); (len(passes) == 2 && passes[1].Skipped) != c.skipped {
			t.Errorf("with %s: %+v", name, passes)
		}
	}

	r, scan := facing(t, Rulebook, "scan", 1)
	r.phase(hand(1), hand(1))
	fallen := r.fork()
	fallen.do(alice, SetState{Psyker: 1, State: Dead})
	fallen.asks(StageMove, bob)
	r.do(alice, cast(scan, 1))
	r.asks(StageAnswer, bob)
}

func TestC6_ThePhaseEndsOnTwoPassesInARow(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "scan", 1)
	assail := r.give(2, "assail")
	r.phase(hand(1), hand(2))
	r.do(alice, Pass{})
	r.do(bob, cast(assail, 1))
	r.do(alice, LetThrough{})
	r.do(alice, Pass{})
	r.asks(StageMove, bob)
	r.do(bob, Pass{})
	r.asks(StageBetween, alice, bob)
}

func TestC7_ASideWithoutPsykersPlaysNullifyAndDaemonicAttackOnly(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, Rulebook, "scan")
	vortex := r.keepUp(1, "vortex")
	r.phase(hand(1), hand(0, cards.Nullify, cards.DaemonicAttack, cards.Reflection, cards.DestroyPower, cards.EnergyDrain))
	r.do(alice, cast(scan, 1))
	answers := r.private(bob).Answers
	equal(t, answers.Cards, hand(0, cards.Nullify, cards.DaemonicAttack))
	equal(t, answers.Nullify, Attempt{Needs: 5})
	r.do(bob, LetThrough{})
	r.refuses(bob, Drain{}, needsPsyker)
	r.refuses(bob, ReflectPower{Power: vortex}, needsPsyker)
	r.finish()
	equal(t, told[FluxRolled](r.do(alice, StartPhase{}, 4))[0].Dealt, table.BySide[int]{2, 2})
}

func TestK1_ConfirmedValuesAreEnforced(t *testing.T) {
	t.Parallel()
	r, scream := facing(t, Rulebook, "psychic-scream", 1)
	r.phase(hand(3))
	equal(t, r.private(alice).Moves.Casts[0].Plays(), []Cast{cast(scream, 2)})
	r.refuses(alice, cast(scream, 1), WrongPayment)
	r.refuses(alice, Cast{Power: scream, Cost: 1, Payment: Payment{Force: 1}}, valueFixed)
	r.refuses(alice, Cast{Power: scream, Duration: cards.Stays, Payment: Payment{Force: 2}}, valueFixed)
	equal(t, told[PowerCast](r.do(alice, cast(scream, 2)))[0].Declared, Values{})
	r.refuses(alice, Redeclare{Power: scream, Values: Values{Duration: cards.Stays}}, notDeclared)
}

func TestK2_ADeclarationHoldsUnlessBothSidesAgree(t *testing.T) {
	t.Parallel()
	r, smite := facing(t, Rulebook, "smite", 1)
	r.phase(hand(3))
	equal(t, len(r.private(alice).Moves.Casts[0].Plays()), 9)
	r.refuses(alice, Cast{Power: smite, Cost: 7, Duration: cards.Stays}, needsCost)
	r.refuses(alice, Cast{Power: smite, Cost: 2}, needsDuration)
	declared := Cast{Power: smite, Cost: 2, Duration: cards.Stays, Payment: Payment{Force: 2}}
	equal(t, told[PowerCast](r.do(alice, declared))[0].Declared, Values{Cost: cards.Cost{Min: 2, Max: 2}, Duration: cards.Stays})
	ended := told[PowerEnded](r.agree(bob, Redeclare{Power: smite, Values: Values{Duration: cards.Instant}}))
	equal(t, ended[0].Why, endRedeclared)
	r.finish()
	r.do(alice, StartPhase{Turn: new(alice)}, 3, 3)
	r.refuses(alice, declared, valueFixed)
	equal(t, r.private(alice).Moves.Casts[0].Plays(), []Cast{cast(smite, 2)})
	r.agree(alice, Redeclare{Power: smite, Values: Values{Cost: cards.Cost{Min: 1, Max: 2}}})
	equal(t, r.private(alice).Moves.Casts[0].Plays(), []Cast{cast(smite, 1), cast(smite, 2)})
}
