package psychic

import (
	"encoding/json"
	"testing"

	"warpdealer/engine/cards"
)

func TestH1_TheDiscardsGoBackBeforeEveryDeal(t *testing.T) {
	t.Parallel()
	for rules, want := range map[HouseRules]int{Rulebook: 34, reshuffleEveryDeal: 36} {
		r := between(t, rules)
		r.do(alice, StartPhase{}, 1, 1)
		r.finish()
		equal(t, r.do(alice, StartPhase{}, 1, 1).piles[0], want)
	}
}

func TestH2_TheStrongestMakesEveryAttempt(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, strongestNullifies, "scan", 1, 3)
	r.phase(hand(1), nullifies(3))
	r.do(alice, cast(scan, 1))
	equal(t, r.failures(Answer{Card: cards.Nullify}, 3), [][2]int{{3, 3}, {3, 3}, {3, 3}})
}

func TestH3_ASideTriesOnceAPhaseAtEachPowerInPlay(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, nullifyOncePerSide, "scan", 1, 3)
	vortex, doom := NullifyPower{Power: r.keepUp(1, "vortex")}, NullifyPower{Power: r.keepUp(1, "doom")}
	r.phase(hand(1), nullifies(2))
	r.failures(vortex, 1)
	r.do(alice, Pass{})
	r.refuses(bob, vortex, noAttemptLeft)
	r.failures(doom, 1)
}

func TestH4_EnergyDrainAlsoAnswersButNotUltimateForce(t *testing.T) {
	t.Parallel()
	r, gate := facing(t, Rulebook, "the-gate", 1)
	r.keepUp(1, "vortex")
	r.phase(hand(1, cards.UltimateForce, cards.Reflection), hand(0, cards.EnergyDrain))
	drain, unstoppable := Answer{Card: cards.EnergyDrain}, r.fork()
	r.do(alice, cast(gate, 1))
	r.refuses(bob, drain, notAnAnswer)
	r.agree(bob, ChangeRules{On: drainAnswers})
	equal(t, told[PowerStopped](r.do(bob, drain))[0].By, cards.EnergyDrain)
	equal(t, []int{len(r.inPlay()), r.Discards.Size()}, []int{0, 4})
	r.asks(StageBetween, alice, bob)

	unstoppable.Rules = drainAnswers
	unstoppable.do(alice, ultimate(gate, 0))
	unstoppable.refuses(bob, drain, isUnstoppable)
}

func TestH5_ASideWithoutPsykersPlaysNullifyOnly(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, nullifyOnly, "scan")
	r.phase(hand(1), hand(0, cards.Nullify, cards.DaemonicAttack))
	r.do(alice, cast(scan, 1))
	equal(t, r.private(bob).Answers.Cards, nullifies(1))
}

func TestH6_ThereIsNoExchange(t *testing.T) {
	t.Parallel()
	r := between(t, NoExchange)
	r.asks(StageBetween, alice, bob)
	r.refuses(alice, Keep{}, WrongStage)
}

func TestH7_EachPsykerTakesAllItsCardsInTurn(t *testing.T) {
	t.Parallel()
	r := newRig(t, dealInTurn)
	weak, lord := r.add(alice, "adeptus", 1), r.add(bob, "librarian", 2, 1, 0, 1)
	r.begin()
	equal(t, []ids{r.cardsOf(lord), r.cardsOf(weak)}, []ids{{"smite", "scan"}, {"the-carmine-assassin"}})
}

func TestPresetsSetAColumnAndTheDecksAreFixedAtTheDeal(t *testing.T) {
	t.Parallel()
	extras := TwoSets | Without(cards.PsychicDuel)
	r := newRig(t, extras)
	r.do(alice, UsePreset(Reference))
	for _, on := range Switches() {
		equal(t, r.Rules.Has(on), true)
	}
	equal(t, r.Rules.LeftOut(), hand(0, cards.PsychicDuel))
	r.refuses(alice, ChangeRules{On: allSwitches + 1}, badRules)
	r.begin()
	r.refuses(alice, ChangeRules{On: Reference, Off: allSwitches &^ Reference}, decksFixed)
	r.refuses(alice, ChangeRules{On: Without(cards.Nullify)}, decksFixed)
	r.agree(alice, UsePreset(Rulebook))
	equal(t, r.Rules, extras)
}

// Games and posted buttons hold these numbers.
func TestSwitchesKeepTheirBits(t *testing.T) {
	t.Parallel()
	for bit, s := range []HouseRules{
		reshuffleEveryDeal, strongestNullifies, nullifyOncePerSide, drainAnswers, nullifyOnly, NoExchange, dealInTurn, TwoSets,
		Without(cards.Nullify), Without(cards.DaemonicAttack), Without(cards.Reflection), Without(cards.UltimateForce),
		Without(cards.PsychicDuel), Without(cards.EnergyDrain), Without(cards.DestroyPower),
	} {
		equal(t, s, 1<<bit)
	}
}

func TestASwitchBeyondSixteenBitsIsReadAndRefusedUntilItExists(t *testing.T) {
	t.Parallel()
	var change ChangeRules
	equal(t, json.Unmarshal([]byte(`{"on":1073741824}`), &change), nil)
	equal(t, change.On, 1<<30)
	equal(t, change.check(&game{}, alice).Reason, badRules)
}
