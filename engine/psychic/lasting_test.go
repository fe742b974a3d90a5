package psychic

import (
	"testing"

	"warpdealer/engine/cards"
)

func TestA1_BothLastingKindsArePublic(t *testing.T) {
	t.Parallel()
	for duration, want := range map[cards.Duration]int{cards.Instant: 0, cards.NextPhase: 1, cards.Stays: 1} {
		r, squish := facing(t, Rulebook, "squish", 1)
		r.phase(hand(1))
		r.do(alice, Cast{Power: squish, Cost: 1, Duration: duration, Payment: Payment{Force: 1}})
		equal(t, len(r.public().InPlay), want)
	}
}

func TestA2_APowerEndsWithItsCasterUnlessItOutlivesThem(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "scan", 1)
	vortex, doom := r.keepUp(1, "vortex"), r.keepUp(1, "doom")
	r.phase(hand(1), hand(1))
	r.do(alice, SetState{Psyker: 1, State: offTable})
	equal(t, r.find(vortex).InPlay, true)
	r.do(alice, SetState{Psyker: 1, State: Dead})
	equal(t, []bool{r.find(vortex).InPlay, r.find(doom).InPlay}, []bool{false, true})
}

func TestA3_TheUpkeepFollowsTheDealWithItsTargets(t *testing.T) {
	t.Parallel()
	r, gate := facing(t, Rulebook, "the-gate", 1)
	r.phase(hand(1))
	r.do(alice, Cast{Power: gate, Payment: Payment{Force: 1}, Target: "the ruins"})
	r.finish()
	events := r.do(alice, StartPhase{}, 1, 1).events
	upkeep, _ := events[len(events)-1].Fact.(Upkeep)
	equal(t, len(upkeep.Powers), 1)
	equal(t, upkeep.Powers[0].Target, "the ruins")
}

func TestA4_ANextPhasePowerExpiresAndCanBeCastAgain(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "scan", 1)
	prescience := r.keepUp(1, "prescience")
	r.phase(hand(1), nullifies(1))
	r.refuses(alice, Drop{Power: prescience}, notInPlay)
	equal(t, len(told[PowerEnded](r.fork().do(alice, SetState{Psyker: 1, State: Dead}))), 0)
	r.do(alice, Pass{})
	r.refuses(bob, NullifyPower{Power: prescience}, notInPlay)
	r.finish()
	equal(t, told[PowerEnded](r.do(alice, StartPhase{Turn: new(alice)}, 1, 1))[0].Why, endExpired)
	r.do(alice, cast(prescience, 1))
}

func TestA5_ASideMayDropItsPowerFromAnEarlierPhase(t *testing.T) {
	t.Parallel()
	r, gate := facing(t, Rulebook, "the-gate", 1)
	vortex := r.keepUp(1, "vortex")
	r.phase(hand(1), hand(1))
	r.do(alice, cast(gate, 1))
	r.do(bob, LetThrough{})
	r.refuses(bob, Drop{Power: vortex}, notYourPsyker)
	r.do(bob, Pass{})
	r.refuses(alice, Drop{Power: gate}, castThisPhase)
	equal(t, told[PowerEnded](r.do(alice, Drop{Power: vortex}))[0].Why, endDropped)
	r.asks(StageMove, bob)
}

func TestA6_APowerThatLeftPlayWaitsForTheNextPhase(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "scan", 1)
	gate := r.keepUp(1, "the-gate")
	r.phase(hand(1))
	r.do(alice, Drop{Power: gate})
	r.refuses(alice, cast(gate, 1), alreadyUsed)
	r.finish()
	r.do(alice, StartPhase{Turn: new(alice)}, 1, 1)
	r.do(alice, cast(gate, 1))
}
