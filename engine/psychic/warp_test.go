package psychic

import (
	"slices"
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

func nullifies(n int) []cards.Warp { return slices.Repeat([]cards.Warp{cards.Nullify}, n) }

// failures has Bob fail n Nullifies, and returns who tried and what each needed.
func (r rig) failures(a table.Action, n int) [][2]int {
	r.t.Helper()
	var tries [][2]int
	for range n {
		if r.Asked[alice] {
			r.do(alice, Pass{})
		}
		roll := told[NullifyRolled](r.do(bob, a, 2))[0]
		tries = append(tries, [2]int{int(roll.By.ID), roll.Needs})
	}
	return tries
}

func TestW1_EachNullifyFallsToTheNextStrongestThenAFlatFive(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, Rulebook, "scan", 1, 2, 3, 2, 4)
	r.psyker(6).Stunned = true
	r.phase(hand(1), nullifies(6))
	r.do(alice, cast(scan, 1))
	equal(t, r.failures(Answer{Card: cards.Nullify}, 5), [][2]int{{4, 3}, {3, 4}, {5, 4}, {2, 5}, {0, 5}})
	equal(t, told[PowerStopped](r.do(bob, Answer{Card: cards.Nullify}, 5))[0].By, cards.Nullify)
}

func TestW2_EachPsykerTriesOnceAPhaseAtAnEarlierPower(t *testing.T) {
	t.Parallel()
	r, gate := facing(t, Rulebook, "the-gate", 1, 4)
	vortex := NullifyPower{Power: r.keepUp(1, "vortex")}
	r.phase(hand(2), nullifies(3))
	r.do(alice, cast(gate, 1))
	r.do(bob, LetThrough{})
	r.refuses(bob, NullifyPower{Power: gate}, castThisPhase)
	equal(t, told[PowerEnded](r.fork().do(bob, vortex, 4))[0].Why, endNullified)
	equal(t, r.failures(vortex, 2), [][2]int{{3, 4}, {2, 4}})
	r.do(alice, Pass{})
	r.refuses(bob, vortex, noAttemptLeft)

	r, _ = facing(t, Rulebook, "scan")
	vortex.Power = r.keepUp(1, "vortex")
	r.keepUp(1, "holocaust")
	r.phase(hand(1), nullifies(2))
	equal(t, r.failures(vortex, 1), [][2]int{{0, 5}})
	r.do(alice, Pass{})
	r.refuses(bob, vortex, noAttemptLeft)
}

func TestW3_DestroyPowerStopsTheCastAndSealedBidsDecideItsFate(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, Rulebook, "scan", 1)
	r.phase(hand(3), hand(3, cards.DestroyPower))
	r.do(alice, cast(scan, 1))
	equal(t, len(told[PowerStopped](r.do(bob, Answer{Card: cards.DestroyPower}, 4, 3))), 1)
	equal(t, r.private(alice).Bid, &BidView{Die: 4, Open: true, Max: 2})
	equal(t, r.Question(bob).Urgent, true)
	r.refuses(alice, SetFlux{Dice: 3}, bidOpen)
	r.refuses(alice, Bid{Force: 3}, badBid)
	r.do(alice, Bid{Force: 1})
	r.refuses(alice, Bid{}, notAsked)
	equal(t, r.public().Hands, table.BySide[int]{2, 3})
	tie := r.fork()
	equal(t, told[BidsRevealed](tie.do(bob, Bid{Force: 2}))[0].Destroyed, false)
	equal(t, tie.public().Hands, table.BySide[int]{1, 1})
	tie.asks(StageMove, bob)
	r.do(bob, Bid{Force: 3})
	r.refuses(alice, cast(scan, 1), noSuchPower)
}

func TestW3_OnlyAnEmptyHandIsNotAskedToBid(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, Rulebook, "scan", 1)
	empty := r.fork()
	r.phase(hand(1, cards.UltimateForce), hand(0, cards.DestroyPower))
	r.do(alice, cast(scan, 1))
	r.do(bob, Answer{Card: cards.DestroyPower}, 1, 1)
	r.asks(StageBid, alice)
	r.refuses(alice, Bid{Force: 1}, badBid)
	empty.phase(hand(1), hand(0, cards.DestroyPower))
	empty.do(alice, cast(scan, 1))
	equal(t, len(told[PowerLost](empty.do(bob, Answer{Card: cards.DestroyPower}, 1, 2))), 1)
}

func TestW4_EnergyDrainEndsEveryPowerEveryHandAndThePhase(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "scan", 1)
	r.keepUp(1, "doom")
	r.keepUp(2, "prescience")
	r.phase(hand(1, cards.EnergyDrain, cards.Reflection), hand(1, cards.DestroyPower))
	equal(t, len(told[PowerEnded](r.do(alice, Drain{}))), 2)
	equal(t, r.Discards.Size(), 5)
	r.asks(StageBetween, alice, bob)
}

func TestW5_ReflectionThrowsBackACastOrAMovingTemplate(t *testing.T) {
	t.Parallel()
	r, gate := facing(t, Rulebook, "the-gate", 1)
	wave, vortex, doom := r.keepUp(1, "death-wave"), r.keepUp(1, "vortex"), r.keepUp(1, "doom")
	r.phase(hand(2), hand(1, cards.Reflection, cards.Nullify))
	move := r.fork()
	r.do(alice, cast(gate, 1))
	thrown := told[Reflected](r.do(bob, Answer{Card: cards.Reflection}, 1, 2, 3, 5))[0]
	equal(t, thrown.Inches, 11)
	equal(t, r.find(gate).InPlay, true)
	r.asks(StageMove, bob)

	move.do(alice, Pass{})
	move.refuses(bob, ReflectPower{Power: doom}, notATemplate)
	equal(t, move.private(bob).Moves.Reflect, []PowerRef{r.ref(r.find(wave)), r.ref(r.find(vortex))})
	move.do(bob, ReflectPower{Power: wave}, 1, 1, 1, 1)
	equal(t, move.find(wave).InPlay, true)
}

func TestW6_DaemonicAttackStopsThePowerAndMayTakeTheCaster(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		kind cards.TypeID
		dice []int
		want State
	}{
		{"adeptus", []int{2}, Dead}, {"adeptus", []int{3}, Able},
		{"weirdboy", []int{5}, Able}, {"grey-knights", []int{6, 3}, Able}, {"grey-knights", []int{6, 2}, Dead},
	} {
		r, scan := facing(t, Rulebook, "scan", 1)
		r.psyker(1).Type = c.kind
		r.phase(hand(1), hand(0, cards.DaemonicAttack, cards.Nullify))
		r.do(alice, cast(scan, 1))
		equal(t, len(told[PowerStopped](r.do(bob, Answer{Card: cards.DaemonicAttack}, c.dice...))), 1)
		equal(t, r.psyker(1).State, c.want)
		r.asks(StageMove, bob)
	}
}

func TestW7_TheLoserOfADuelLosesARandomPower(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "scan", 3, 1)
	vortex := r.keepUp(1, "vortex")
	r.psyker(3).State = stateBroken
	r.phase(hand(0, cards.PsychicDuel), hand(1))
	r.refuses(alice, Duel{Challenger: 1, Enemy: 3}, notAble)
	r.refuses(alice, Duel{Challenger: 1, Enemy: 1}, notEnemy)
	duel := Duel{Challenger: 1, Enemy: 2}
	equal(t, told[Duelled](r.fork().do(alice, duel, 4, 3))[0].Loser, PsykerRef{})
	equal(t, told[Duelled](r.fork().do(alice, duel, 5, 3))[0].Powerless, true)
	s := r.run(&script{dice: []int{3, 3}, picks: []int{1}}, duel)
	equal(t, s.piles, []int{2})
	equal(t, told[PowerLost](s)[0].Power.ID, vortex)
	equal(t, told[PowerEnded](s)[0].Why, endLost)
	equal(t, r.cardsOf(1), ids{"scan"})
}

func TestW8_UltimateForcePaysThreeAndOnlyDaemonsAnswerIt(t *testing.T) {
	t.Parallel()
	r, wave := facing(t, Rulebook, "death-wave", 1)
	horror, scan := r.give(1, "the-horror"), r.give(1, "scan")
	r.phase(hand(2, cards.UltimateForce), hand(0, cards.Nullify, cards.DaemonicAttack, cards.Reflection, cards.DestroyPower))
	r.refuses(alice, ultimate(horror, 1), WrongPayment)
	equal(t, told[PowerCast](r.fork().do(alice, ultimate(horror, 0)))[0].Level, 3)
	cheap := r.fork()
	equal(t, told[PowerCast](cheap.do(alice, ultimate(scan, 0)))[0].Level, 1)
	equal(t, told[DaemonsAttacked](cheap.do(bob, Answer{Card: cards.DaemonicAttack}, 6))[0].Force, 3)

	r.refuses(alice, Cast{Power: wave, Cost: 5, Payment: Payment{1, true}}, WrongPayment)
	r.do(alice, Cast{Power: wave, Cost: 5, Payment: Payment{2, true}})
	equal(t, r.private(bob).Answers.Cards, hand(0, cards.DaemonicAttack))
	s := r.fork().do(bob, Answer{Card: cards.DaemonicAttack}, 6)
	equal(t, len(told[PowerWorked](s)), 1)
	equal(t, told[PowerEnded](s)[0].Why, endCasterDied)
	r.do(bob, LetThrough{})
	r.refuses(bob, ReflectPower{Power: wave}, isUnstoppable)
	r.finish()
	r.do(bob, StartPhase{Turn: new(bob)}, 1, 1)
	r.do(bob, ReflectPower{Power: wave}, 1, 1, 1, 1)
}
