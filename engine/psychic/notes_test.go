package psychic

import (
	"errors"
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

func TestA3_TheUpkeepShowsTargetNotesAndTheLivingsReminders(t *testing.T) {
	t.Parallel()
	r := between(t, Rulebook)
	gate := r.keepUp(1, "the-gate")
	r.refuses(bob, SetTarget{Power: gate, Target: "here"}, notYourPsyker)
	r.refuses(alice, SetTarget{Power: PowerID{1, 0}, Target: "here"}, notInPlay)
	r.refuses(bob, SetReminder{Psyker: 2, Text: "two\nlines"}, badText)
	r.do(alice, SetTarget{Power: gate, Target: " the bridge "})
	r.do(bob, SetReminder{Psyker: 2, Text: "Waaagh! test"})
	upkeep := told[Upkeep](r.fork().do(alice, StartPhase{}, 1, 1))[0]
	equal(t, upkeep.Powers[0].Target, "the bridge")
	equal(t, upkeep.Reminders, []Reminder{{r.psyker(2).PsykerRef, "Waaagh! test"}})
	r.do(bob, SetState{Psyker: 2, State: Dead})
	equal(t, told[Upkeep](r.do(alice, StartPhase{}, 1))[0].Reminders, nil)
}

func TestC5_ASidePassesAheadUnlessTheOtherActs(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "assail", 2)
	r.phase(hand(2), hand(1))
	r.refuses(alice, PassAhead{On: true}, WrongStage)
	r.do(bob, PassAhead{On: true})
	quiet, withdrawn := r.fork(), r.fork()
	quiet.do(alice, Pass{})
	quiet.asks(StageBetween, alice, bob)
	withdrawn.do(bob, PassAhead{})
	withdrawn.do(alice, Pass{})
	withdrawn.asks(StageMove, bob)
	r.do(alice, cast(power, 1))
	r.do(bob, LetThrough{})
	r.asks(StageMove, bob)
}

func TestAPsykersOwnerMakesItsExchangeWhileSeated(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	as := func(user table.UserID) *script { return &script{user: user, team: []table.UserID{"ann", "amy"}} }
	owned, shared := r.add(alice, "adeptus", 2), r.add(alice, "weirdboy", 1)
	r.refuses(alice, SetOwner{Psyker: owned, Owner: "stranger"}, badOwner)
	r.run(as("ann"), SetOwner{Psyker: owned, Owner: "amy"})
	r.begin()
	left := r.fork()
	left.run(&script{user: "ann", team: []table.UserID{"ann"}}, Keep{})
	left.asks(StageBetween, alice, bob)

	equal(t, r.undecided(alice), []PsykerID{owned, shared})
	r.run(as("ann"), Keep{})
	equal(t, r.undecided(alice), []PsykerID{owned})
	for _, a := range []table.Action{Keep{}, Exchange{Psykers: []PsykerID{owned}}} {
		refusal, _ := errors.AsType[Refusal](r.Clone().Apply(as("ann"), a))
		equal(t, refusal.Reason, notOwner)
	}
	r.run(as("amy"), Keep{})
	r.asks(StageBetween, alice, bob)
}

func TestK3_ADeclarationThatDiffersFromTheRememberedOneIsPointedOut(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "doom", 2)
	r.phase(hand(2), hand(1))
	declared := cast(power, 2)
	if declared.Cost = 2; !r.card(r.find(power)).DurationConfirmed {
		declared.Duration = cards.Stays
	}
	pointedOut := func(remembered Values) Values {
		declared.Remembered = remembered
		return told[PowerCast](r.fork().do(alice, declared))[0].Remembered
	}
	equal(t, pointedOut(Values{}), Values{})
	equal(t, pointedOut(Values{Cost: cards.Cost{Min: 1, Max: 2}}), Values{})
	other := Values{Cost: cards.Cost{Min: 3, Max: 3}}
	equal(t, pointedOut(other), other)
}

func TestK4_CardDataChangesUntilTheDealAndWhatItLacksIsCounted(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	r.add(alice, "hive-tyrant", 1)
	equal(t, r.public().Lacking, 0)
	r.add(bob, "weirdboy", 2)
	equal(t, r.public().Lacking, 8)
	r.refuses(alice, UseCards{Cards: cards.Builtin()}, unchanged)
	equal(t, len(told[CardsChanged](r.do(alice, UseCards{Cards: clubCards(t)}))), 1)
	r.begin()
	equal(t, r.values(r.find(PowerID{2, 0})).Cost, cards.Cost{Min: 2, Max: 2})
	r.refuses(alice, UseCards{Cards: cards.Builtin()}, WrongStage)
}

func TestARosterLoadsWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	sorcerer := AddPsyker{
		Profile: Profile{Name: "Vex", Type: "chaos-sorcerer", Mastery: 3, Models: 1},
		Primary: "adeptus", Split: []int{2, 1}, Gear: Gear{Weapon: rod}, Reminder: "Mark",
	}
	boy := AddPsyker{Profile: Profile{Name: "Gob", Type: "weirdboy", Mastery: 1}}
	r.refuses(alice, LoadRoster{Psykers: []AddPsyker{sorcerer, boy, boy}}, nameTaken)
	r.refuses(alice, LoadRoster{Psykers: []AddPsyker{sorcerer, {Profile: boy.Profile, Owner: "stranger"}}}, badOwner)
	equal(t, len(told[PsykerAdded](r.do(alice, LoadRoster{Psykers: []AddPsyker{sorcerer, boy}}))), 2)
	equal(t, r.public().Psykers[alice][0].Entry(), sorcerer)
}
