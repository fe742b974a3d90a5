package psychic

import (
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

func TestC5_ADefenderWithNoPublicAnswerIsNotAsked(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		arrange         func(rig, *psyker)
		ultimate, asked bool
	}{
		"an empty hand":          {arrange: func(rig, *psyker) {}},
		"a useless card":         {arrange: func(r rig, _ *psyker) { r.Deck.Move(cards.Force, 1, &r.Hands[bob]) }, asked: true},
		"stored Force":           {arrange: func(_ rig, p *psyker) { p.Gear.Weapon, p.Stored = rod, 1 }},
		"runes":                  {arrange: func(_ rig, p *psyker) { p.Gear.Runes = true }, asked: true},
		"spent runes":            {arrange: func(_ rig, p *psyker) { p.Gear.Runes, p.RunesUsed = true, true }},
		"a stunned rune bearer":  {arrange: func(_ rig, p *psyker) { p.Gear.Runes, p.Stunned = true, true }},
		"runes against Ultimate": {arrange: func(_ rig, p *psyker) { p.Gear.Runes = true }, ultimate: true},
		"a stone":                {arrange: func(_ rig, p *psyker) { p.Gear.Stone = true }, ultimate: true, asked: true},
		"a spent stone":          {arrange: func(_ rig, p *psyker) { p.Gear.Stone, p.StoneUsed = true, true }},
		"the first edition":      {arrange: func(r rig, _ *psyker) { r.Edition = edition1 }, asked: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, gate := facing(t, Rulebook, "the-gate", 2)
			r.phase(hand(2, cards.UltimateForce))
			c.arrange(r, r.psyker(2))
			move := cast(gate, 1)
			if c.ultimate {
				move = ultimate(gate, 0)
			}
			s := r.do(alice, move)
			equal(t, r.Stage == StageAnswer, c.asked)
			equal(t, r.find(gate).InPlay, !c.asked)
			equal(t, []bool{r.private(alice).MayStop, r.private(bob).MayStop}, []bool{false, true})
			if !c.asked {
				equal(t, told[Unopposed](s), []Unopposed{{Side: bob, Power: r.ref(r.find(gate)), Skipped: true}})
			}
		})
	}
}

func TestC5_ADefenderWhoseLastCardGoesIsNotAskedAgain(t *testing.T) {
	t.Parallel()
	r, gate := facing(t, Rulebook, "the-gate", 2)
	r.phase(hand(2), hand(0, cards.Nullify))
	r.do(alice, cast(gate, 1))
	discarded := r.fork()
	discarded.do(bob, DiscardWarp{From: bob, Count: 1})
	r.do(bob, Answer{Card: cards.Nullify}, 1)
	for _, r := range []rig{r, discarded} {
		r.asks(StageMove, alice)
		equal(t, r.find(gate).InPlay && r.private(bob).MayStop, true)
	}
}

func TestT3_ALateStopTakesThePowerBackUntilTheNextPlay(t *testing.T) {
	t.Parallel()
	r, gate := facing(t, Rulebook, "the-gate", 2)
	r.phase(hand(2))
	r.do(alice, cast(gate, 1))
	question := r.Question(alice)
	r.refuses(alice, StopCast{}, WrongStage)

	passed := r.fork()
	passed.do(alice, Pass{})
	passed.refuses(bob, StopCast{}, WrongStage)

	r.do(bob, StopCast{Needs: 4}, 3)
	equal(t, r.find(gate).InPlay, true)
	s := r.do(bob, StopCast{Needs: 4}, 4)
	equal(t, told[PowerStopped](s), []PowerStopped{{Power: r.ref(r.find(gate)), Late: true}})
	equal(t, len(r.inPlay()), 0)
	equal(t, r.Question(alice), question)
	r.refuses(bob, StopCast{}, WrongStage)
	r.refuses(alice, cast(gate, 1), alreadyUsed)
}

func TestT3_ALateStopOutlastsAPhaseThatEndedWithTheCast(t *testing.T) {
	t.Parallel()
	r, gate := facing(t, Rulebook, "the-gate", 2)
	r.find(gate).Public = true
	r.phase(hand(1))
	equal(t, r.do(alice, cast(gate, 1)).retractable, false)
	r.asks(StageBetween, alice, bob)

	next := r.fork()
	next.do(alice, StartPhase{}, 3, 3)
	next.refuses(bob, StopCast{}, WrongStage)

	r.do(bob, StopCast{})
	equal(t, len(r.inPlay()), 0)
	r.asks(StageBetween, alice, bob)
}

func TestT3_ALateStopEndsAScanBeforeItShowsAnything(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, scan, 2)
	r.phase(hand(2))
	r.do(alice, cast(power, 1))
	r.asks(StageRange, bob)

	shown := r.fork()
	shown.do(bob, MarkInRange{Psykers: []PsykerID{2}})
	shown.refuses(bob, StopCast{}, WrongStage)

	r.do(bob, StopCast{})
	r.asks(StageMove, alice)
	equal(t, r.castOpen(), false)
}

func TestC5_ASideMayLetEverythingThroughForThePhase(t *testing.T) {
	t.Parallel()
	for _, e := range []edition{edition1, latestEdition} {
		r, gate := facing(t, Rulebook, "the-gate", 2)
		assail := r.give(gate.Psyker, "assail")
		r.Edition = e
		r.phase(hand(3), hand(0, cards.Nullify))
		r.do(alice, cast(gate, 1))
		s := r.do(bob, LetAllThrough{On: true})
		equal(t, audience[LetsThroughSet](s), table.Everyone)
		equal(t, r.public().LetsThrough, table.BySide[bool]{false, true})
		equal(t, r.find(gate).InPlay, true)
		r.refuses(bob, LetAllThrough{On: true}, unchanged)
		r.do(bob, Pass{})

		withdrawn := r.fork()
		withdrawn.do(bob, LetAllThrough{})
		withdrawn.do(alice, cast(assail, 1))
		withdrawn.asks(StageAnswer, bob)

		s = r.do(alice, cast(assail, 1))
		equal(t, told[Unopposed](s), []Unopposed{{Side: bob, Power: r.ref(r.find(assail))}})
		r.asks(StageMove, bob)
		equal(t, r.private(bob).MayStop, true)

		r.finish()
		equal(t, r.public().LetsThrough, table.BySide[bool]{})
		r.refuses(bob, LetAllThrough{On: true}, WrongStage)
	}
}

func TestW5_APowerThatWorksSaysWhetherItWasReflected(t *testing.T) {
	t.Parallel()
	r, gate := facing(t, Rulebook, "the-gate", 2)
	r.phase(hand(1), hand(0, cards.Reflection))
	r.do(alice, cast(gate, 1))
	equal(t, told[PowerWorked](r.fork().do(bob, LetThrough{}))[0].Reflected, false)
	equal(t, told[PowerWorked](r.do(bob, Answer{Card: cards.Reflection}, 1, 2, 3, 4))[0].Reflected, true)
}
