package psychic

import (
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

func TestT1_OwnCardsGoOrShowAtOnceAndTheRestNeedsConsent(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "assail", 2)
	r.refuses(alice, DrawWarp{Count: 1}, WrongStage)
	r.phase(hand(1, cards.Nullify), hand(1, cards.Reflection))
	equal(t, told[ToolUsed](r.agree(alice, DrawWarp{Count: 2, Why: Why{"Mark"}}))[0].Reason, "Mark")
	equal(t, told[WarpShown](r.do(alice, ShowWarp{Side: alice}))[0].Cards, hand(3, cards.Nullify))
	equal(t, audience[WarpDiscarded](r.do(alice, DiscardWarp{From: alice, Card: cards.Nullify, Count: 1})), table.Only(alice))
	r.do(alice, DiscardWarp{From: alice, Count: 1})
	r.refuses(alice, DiscardWarp{From: bob, Card: cards.Reflection, Count: 1}, badSide)
	r.refuses(alice, DiscardWarp{From: bob, Count: 3}, badCount)
	equal(t, audience[WarpDiscarded](r.agree(alice, DiscardWarp{From: bob, Count: 1})), table.Only(bob))
	equal(t, audience[HandSeen](r.agree(alice, LookAtHand{})), table.Only(alice))
	equal(t, r.private(alice).Glimpse.Cards(), hand(0, cards.Reflection))
	equal(t, r.handSizes(), table.BySide[int]{2, 1})
	r.asks(StageMove, alice)
}

func TestT2_PowersAreEndedDestroyedRevealedSeenAndGiven(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "assail", 2)
	gate := r.keepUp(1, "the-gate")
	r.phase(hand(1), hand(1))
	r.refuses(bob, EndPower{Power: power}, notInPlay)
	equal(t, told[PowerEnded](r.agree(bob, EndPower{Power: gate}))[0].Why, endByTable)

	hidden := Pick{1, &power.Slot}
	r.refuses(bob, RemovePower{Pick: hidden}, noSuchPower)
	r.refuses(bob, RevealPower{Pick: hidden}, noSuchPower)
	equal(t, r.fork().agree(alice, RemovePower{Pick: hidden}).request.(ToolAsked).Power, cards.Name{})
	equal(t, told[PowerRevealed](r.fork().do(alice, RevealPower{Pick: hidden}))[0].Power.ID, power)
	equal(t, told[PowerRevealed](r.fork().agree(bob, RevealPower{Pick: Pick{Psyker: 1}}))[0].Power.ID, power)
	equal(t, audience[PowerSeen](r.agree(bob, PeekAtPower{Psyker: 1})), table.Only(bob))
	equal(t, r.private(bob).Seen[0].ID, power)
	r.agree(bob, RemovePower{Pick: Pick{1, &gate.Slot}})
	equal(t, r.cardsOf(1), []cards.ID{"assail"})

	r.refuses(alice, GivePower{Psyker: 1, Card: "assail"}, cannotHold)
	left := r.drawable(r.psyker(2), "adeptus")
	equal(t, audience[PowersReceived](r.agree(alice, GivePower{Psyker: 1, Card: scan})), table.Only(alice))
	equal(t, r.drawable(r.psyker(2), "adeptus"), left)
	r.agree(bob, GivePower{Psyker: 2, Deck: "adeptus"})
	equal(t, r.cardsOf(2), left[:1])
}

func TestT3_TheTableStopsOrBendsACast(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "assail", 2)
	r.phase(hand(1), hand(0, cards.Nullify))
	bent := r.fork()
	r.do(alice, cast(power, 1))
	r.refuses(bob, StopCast{Needs: 7}, badCount)
	equal(t, len(told[PowerStopped](r.fork().do(bob, StopCast{}))), 1)
	r.do(bob, StopCast{Needs: 4}, 3)
	r.asks(StageAnswer, bob)
	equal(t, len(told[PowerStopped](r.do(bob, StopCast{Needs: 4}, 4))), 1)

	bent.refuses(alice, Cast{Power: power, Bend: Bend{Unstoppable: true}}, WrongPayment)
	asked := bent.agree(alice, Cast{Power: power, Bend: Bend{Cost: true, Unstoppable: true}})
	equal(t, asked.request.(ToolAsked).Power, cards.Name{})
	equal(t, bent.handSizes()[alice], 1)
	bent.refuses(bob, Answer{Card: cards.Nullify}, isUnstoppable)
	equal(t, len(told[PowerStopped](bent.do(bob, StopCast{}))), 1)
}

func TestT4_ReinforcementsAreDealtAndMasteryChangesNoPowers(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "assail", 2)
	r.phase(hand(1), hand(1))
	late := Profile{Name: "Late", Type: "weirdboy", Mastery: 2}
	equal(t, r.agree(bob, AddPsyker{Profile: late}).request.(ToolAsked).Psyker.Side, bob)
	r.asks(StageExchange, bob)
	r.refuses(bob, Exchange{Psykers: []PsykerID{2}}, alreadyDecided)
	equal(t, told[PowersExchanged](r.do(bob, Exchange{Psykers: []PsykerID{3}, Return: []PowerID{{3, 0}}}))[0].Psykers[0].Count, 1)
	r.asks(StageMove, alice)

	held := r.cardsOf(3)
	late.Mastery = 4
	r.agree(bob, EditPsyker{Psyker: 3, Profile: late})
	equal(t, r.psyker(3).Mastery, 4)
	equal(t, r.cardsOf(3), held)
	equal(t, len(held), 2)
	r.agree(bob, SetModels{Psyker: 3, Models: 3})
	r.do(bob, SetModels{Psyker: 3, Models: 2})
	late.Type = "farseer"
	r.refuses(bob, EditPsyker{Psyker: 3, Profile: late}, typeFixed)

	r.do(alice, cast(power, 1))
	r.refuses(alice, AddPsyker{Profile: late}, castOpen)
	r.refuses(bob, SetGear{Psyker: 2, Gear: Gear{Runes: true}}, castOpen)
}

func TestT5_ScanShowsTheCasterTheHandAndAPowerOfEachInRange(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, scan, 2, 2, 2)
	inRange := r.give(2, "assail")
	r.give(3, "the-gate")
	r.do(bob, SetState{Psyker: 4, State: offTable})
	r.phase(hand(1), hand(1, cards.Reflection))
	r.do(alice, cast(power, 1))
	reflected := r.fork()
	reflected.do(bob, Answer{Card: cards.Reflection}, 1, 1, 1, 1)
	reflected.asks(StageMove, bob)

	r.do(bob, LetThrough{})
	r.refuses(bob, MarkInRange{Psykers: []PsykerID{4}}, notAble)
	equal(t, told[HandSeen](r.fork().do(bob, MarkInRange{})), nil)
	s := r.do(bob, MarkInRange{Psykers: []PsykerID{2, 2}})
	equal(t, told[HandSeen](s)[0].Cards, hand(1, cards.Reflection))
	equal(t, told[PowerSeen](s), []PowerSeen{{Power: r.ref(r.find(inRange))}})
	equal(t, [2]table.Audience{audience[HandSeen](s), audience[PowerSeen](s)}, [2]table.Audience{table.Only(alice), table.Only(alice)})
	r.asks(StageMove, bob)
}

func TestT5_PsychicScreamKillsOverLeadershipAndStunsOverToughness(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, scream, 2, 2, 2)
	r.phase(hand(2), hand(1))
	r.do(alice, cast(power, 2))
	r.do(bob, LetThrough{})
	r.do(bob, MarkInRange{Psykers: []PsykerID{4, 2, 3}})
	r.refuses(bob, FaceScream{}, badCount)
	for _, dice := range [][]int{{2, 2}, {4, 4}, {4, 5}} {
		r.do(bob, FaceScream{Nerve: Nerve{4, 8}}, dice...)
	}
	equal(t, [3]bool{r.psyker(2).able(), r.psyker(3).Stunned, r.psyker(4).State == Dead}, [3]bool{true, true, true})
	equal(t, r.psyker(3).State, Able)
	r.asks(StageMove, bob)
}
