package psychic

import (
	"slices"
	"testing"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// reminders is an action of each kind on reminders and shutdowns, legal where one can be.
func (w walk) reminders(g *game, id PsykerID) []table.Action {
	roll, give, shut := RollReminder{Number: w.IntN(3)}, GiveRoll{Rule: RuleID{Bearer: id}, Dice: oneOf[cards.Figure](w, "D6", "2D6", "x")}, ShutDown{Psyker: id}
	lift := LiftShutdown{Psyker: id}
	give.Pass.Total = w.IntN(7)
	if open := g.openReminders(); len(open) > 0 {
		r := oneOf(w, open...)
		roll.Number, give.Rule = r.Number, r.Trait.ID
	}
	if options := g.shutdownOptions(); len(options) > 0 {
		o := oneOf(w, options...)
		shut = ShutDown{Rule: o.Trait.ID, Psyker: o.Psyker.ID}
	}
	for _, p := range g.Psykers {
		for b := range p.rules(armies.Reminder) {
			if b.AsksRoll {
				give.Rule = b.id
			}
		}
		for _, s := range p.Shutdowns {
			lift = LiftShutdown{Psyker: p.ID, Trait: s.Trait}
		}
	}
	// Few of the rows ask for their roll, so a random bearer seldom has one.
	return []table.Action{roll, give, shut, lift, SetTraits{Psyker: id, Traits: builtinRows("waaagh-test", "weirdboy-staff")}}
}

func builtinRows(ids ...armies.TraitID) []armies.Trait {
	return slices.DeleteFunc(slices.Clone(builtinTraits()), func(t armies.Trait) bool { return !slices.Contains(ids, t.ID) })
}

// startPhase deals Alice's phase on these dice.
func (r rig) startPhase(dice ...int) *script {
	r.t.Helper()
	r.Deck, r.Discards, r.Hands = cards.WarpDeck(), cards.Pile{}, table.BySide[cards.Pile]{}
	r.awaitPhase()
	return r.do(alice, StartPhase{}, dice...)
}

func (r rig) rollDue(side table.Side, dice ...int) []ReminderRolled {
	r.t.Helper()
	return told[ReminderRolled](r.do(side, RollReminder{Number: r.openReminders()[0].Number}, dice...))
}

// provoke brings about a moment for Bob's psyker 2, which faces Alice's Destructor.
func provoke(r rig, when armies.Moment) *script {
	switch when {
	case armies.PhaseStart, armies.AfterDeal:
		return r.startPhase(3, 3)
	case armies.EnergyDrain:
		r.phase(hand(0, cards.EnergyDrain), hand(1))
		return r.do(alice, Drain{})
	case armies.DaemonicAttack:
		r.phase(hand(1, cards.DaemonicAttack), hand(3))
		r.ask(StageMove, bob)
		r.do(bob, r.moves(bob).Casts[0].Plays()[0])
		return r.do(alice, Answer{Card: cards.DaemonicAttack}, 1)
	case armies.ModelLost:
		r.awaitPhase()
		return r.do(bob, SetModels{Psyker: 2})
	}
	r.phase(hand(4), hand(1))
	s := r.do(alice, r.moves(alice).Casts[0].Plays()[0])
	if when != armies.Answer {
		s = r.do(bob, LetThrough{})
	}
	if when == armies.PhaseEnd {
		r.do(bob, Pass{})
		s = r.do(alice, Pass{})
	}
	return s
}

func TestG16EachReminderIsSaidAtItsMomentAloneAndRollsItsDice(t *testing.T) {
	t.Parallel()
	// The first two apply by themselves, and the third comes with a power of its own.
	silent := []armies.TraitID{"weirdboy-staff", "daemon-pack-level", "animus-speculum"}
	moments := []armies.Moment{armies.AfterDeal, armies.Answer, armies.PowerWorks, armies.DaemonicAttack, armies.EnergyDrain, armies.ModelLost, armies.PhaseEnd}
	for _, trait := range armies.Traits() {
		for b := range (&psyker{Traits: []armies.Trait{trait}}).rules(armies.Reminder) {
			for _, when := range moments {
				r, _ := facing(t, Rulebook, "destructor", 1)
				r.give(2, "destructor")
				r.psyker(2).Traits = []armies.Trait{{ID: trait.ID, Name: trait.Name, Bearer: trait.Bearer, Rules: []armies.Rule{b.Rule}}}
				if trait.ID == "animus-speculum" {
					r.wear(2, trait.ID)
				}
				said := slices.ContainsFunc(told[TraitReminded](provoke(r, when)), func(f TraitReminded) bool { return f.Trait.Name == trait.Name })
				due := b.When == when || b.When == armies.PhaseStart && when == armies.AfterDeal || b.When == armies.PhaseEnd && when == armies.EnergyDrain && b.Tally.PerForce == 0
				if said != (due && !slices.Contains(silent, trait.ID)) {
					t.Errorf("%s at %s: said %t", trait.ID, when, said)
				}
				if said && b.Dice != "" {
					s := &script{side: bob, dice: []int{1, 1, 1, 1}}
					equal(t, r.Apply(s, RollReminder{Number: r.openReminders()[0].Number}), nil)
					equal(t, cards.Figure(told[ReminderRolled](s)[0].Roll.Expr.String()), b.Dice)
				}
			}
		}
	}
}

func TestG16TheOwnerGivesTheWaaaghTestOnceAndAStaffRerollsIt(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "destructor", 2, 2, 2)
	r.wear(2, "waaagh-test")
	r.wear(3, "waaagh-test", "weirdboy-staff")
	r.wear(4, "waaagh-test")
	r.psyker(4).State = stateBroken
	said := told[TraitReminded](r.startPhase(3, 3))
	equal(t, []int{len(said), len(said[0].Bearers)}, []int{1, 2})
	r.asks(StageMove, alice)
	roll, rule := RollReminder{Number: r.openReminders()[0].Number}, said[0].Trait.ID
	r.refuses(bob, roll, badFigures)
	r.refuses(alice, GiveRoll{Rule: rule, Dice: "D6"}, NotDue)
	r.refuses(bob, GiveRoll{Rule: rule, Dice: "99D6"}, badFigures)

	unjudged := r.fork()
	unjudged.do(bob, GiveRoll{Rule: rule, Dice: "D6"})
	equal(t, len(unjudged.rollDue(bob, 1, 1)), 2)
	equal(t, unjudged.rollDue(bob, 1)[0].Bearer.ID, 3)
	equal(t, len(unjudged.openReminders()), 0)

	r.do(bob, GiveRoll{Rule: rule, Dice: "D6", Pass: armies.Pass{Total: 4}})
	r.refuses(alice, roll, notYourPsyker)
	rolls := r.rollDue(bob, 1, 3, 2)
	equal(t, []bool{rolls[0].Reroll, rolls[1].Reroll, rolls[2].Reroll}, []bool{false, false, true})
	r.refuses(bob, roll, NotDue)
	r.startPhase(3, 3)
	equal(t, len(r.rollDue(bob, 4, 4)), 2)
	equal(t, r.public().Psykers[bob][2].Entry().Traits[0].Rules[0].Dice, "D6")
}

func TestG16AOnceAGameRollIsOfferedUntilItIsMade(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "destructor", 2)
	r.wear(2, "warp-banner")
	r.startPhase(3, 3)
	r.finish()
	equal(t, len(r.openReminders()), 0)
	r.startPhase(3, 3)
	equal(t, r.rollDue(bob, 2, 3)[0].Roll.Total, 5)
	equal(t, len(told[TraitReminded](r.startPhase(3, 3))), 0)
}

func TestG16ANullShieldIgnoresACastAtAnotherAndRollsNoDistanceOnAHit(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "destructor", 2, 2)
	r.wear(2, "null-shield")
	r.phase(hand(4), hand(1))
	play, other := r.moves(alice).Casts[0].Plays()[0], r.fork()
	play.Target = "c"
	equal(t, len(told[TraitReminded](other.do(alice, play))), 0)
	play.Target = "b"
	r.do(alice, play)
	equal(t, r.fork().rollDue(bob, 5)[0].Scatter.Hit, true)
	arrow := r.rollDue(bob, 4, 9, 2, 3)[0]
	equal(t, []int{arrow.Scatter.Hour, arrow.Roll.Total}, []int{9, 5})
}

func TestG16ATallyCountsStoppedCastsUltimateForceAndBids(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "destructor", 2)
	r.give(1, "executioner")
	r.wear(2, "daemon-summoning-points")
	r.psyker(2).State = stateBroken
	r.add(bob, "librarian", 1)
	r.phase(hand(7, cards.UltimateForce), hand(2, cards.DestroyPower))
	first := r.moves(alice).Casts[0].Plays()[0]
	r.do(alice, first)
	r.do(bob, Answer{Card: cards.DestroyPower}, 6, 1)
	r.do(alice, Bid{})
	r.do(bob, Bid{Force: 1})
	r.do(bob, Pass{})
	plays := r.moves(alice).Casts[0].Plays()
	second := plays[slices.IndexFunc(plays, func(c Cast) bool { return c.Ultimate })]
	r.do(alice, second)
	r.do(bob, LetThrough{})
	r.do(bob, Pass{})
	equal(t, told[TraitReminded](r.do(alice, Pass{}))[0].Points, first.Force+1+second.Force+3)
	r.startPhase(3, 3)
	equal(t, len(r.Paid), 0)
}

func TestG17EachShutdownStopsItsPsykerUntilItsEnd(t *testing.T) {
	t.Parallel()
	for _, trait := range armies.Traits() {
		for b := range (&psyker{Traits: []armies.Trait{trait}}).rules(armies.Shutdown) {
			r, _ := facing(t, Rulebook, "destructor", 2)
			lasting := r.keepUp(1, "executioner")
			r.psyker(1).Gear, r.psyker(1).Stored = Gear{Weapon: rod}, 2
			b.id.Bearer = 1
			if b.OnOthers {
				b.id.Bearer = 2
			}
			r.wear(b.id.Bearer, trait.ID)
			r.awaitPhase()
			shut := ShutDown{Rule: b.id, Psyker: 1}
			if b.OnOthers {
				r.fork().agree(bob, shut)
			} else {
				r.refuses(bob, shut, notYourPsyker)
			}
			r.do(alice, shut)
			r.refuses(alice, shut, unchanged)
			equal(t, []bool{r.find(lasting).InPlay, r.psyker(1).Stored == 2, r.fluxDice() == 1}, []bool{!b.EndsPowers, !b.EmptiesStores, true})
			equal(t, r.psyker(1).checkAble().Reason, isShutDown)

			var able []bool
			for range 2 {
				r.startPhase(slices.Repeat([]int{3}, r.fluxDice())...)
				r.finish()
				able = append(able, r.public().Psykers[alice][0].Able())
			}
			equal(t, able, []bool{b.Until == armies.EndOfTurn, b.Until == armies.EndOfTurn || b.Until == armies.OwnNextTurn})
			if lift := (LiftShutdown{Psyker: 1, Trait: trait.ID}); !able[1] {
				r.refuses(bob, lift, notYourPsyker)
				r.do(alice, lift)
			}
			equal(t, r.psyker(1).able(), true)
			equal(t, len(r.shutdownOptions()) == 0, b.Limit == armies.OnceAGame)
		}
	}
}

func TestG17OneGrenadeCatchesSeveralPsykers(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "destructor", 2, 2)
	r.wear(1, "stasis-grenade")
	r.awaitPhase()
	r.do(bob, ShutDown{Rule: RuleID{Bearer: 1}, Psyker: 2})
	r.do(bob, ShutDown{Rule: RuleID{Bearer: 1}, Psyker: 3})
	equal(t, r.hasAble(bob), false)
}

func pack(models int) AddPsyker {
	return AddPsyker{Profile: Profile{Name: "Horrors", Type: "daemon", God: "tzeentch", Models: models}, Traits: builtinRows("daemon-pack-level")}
}

func TestG18APacksMasteryFollowsItsModelsInSetup(t *testing.T) {
	t.Parallel()
	for models, want := range map[int]Mastery{0: 0, 4: 0, 5: 1, 9: 1, 10: 2, 40: MaxMastery} {
		r := newRig(t, Rulebook)
		r.do(alice, pack(models))
		equal(t, []int{int(r.psyker(1).Mastery), r.psyker(1).Split[0]}, []int{int(want), int(want)})
		profile := r.sheet(r.psyker(1)).Profile()
		profile.Mastery = 3
		r.refuses(alice, EditPsyker{Psyker: 1, Profile: profile}, followsModels)
		r.do(alice, SetModels{Psyker: 1, Models: 15})
		equal(t, r.psyker(1).Split[0], 3)
		profile.Mastery, profile.Models = 0, 4
		r.do(alice, EditPsyker{Psyker: 1, Profile: profile})
		equal(t, r.psyker(1).Mastery, 0)
	}
}

func TestG18EveryKindOfLossCostsAPackMasteryAndAPower(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(r rig){
		"casualty": func(r rig) { r.do(alice, SetModels{Psyker: 1, Models: 4}) },
		"daemons, while the dealer runs the power": func(r rig) {
			plays := r.moves(alice).Casts[0].Plays()
			r.do(alice, plays[slices.IndexFunc(plays, func(c Cast) bool { return c.Ultimate })])
			dice := []int{1}
			if r.typeOf(r.psyker(1)).ResistsDaemons {
				dice = []int{6, 1}
			}
			r.do(bob, Answer{Card: cards.DaemonicAttack}, dice...)
			equal(t, r.public().Cast.Power.Card, scan)
			r.do(bob, MarkInRange{})
		},
		"scream": func(r rig) {
			r.ask(StageMove, bob)
			r.do(bob, r.moves(bob).Casts[0].Plays()[0])
			r.do(alice, LetThrough{})
			r.do(alice, MarkInRange{Psykers: []PsykerID{1}})
			r.do(alice, FaceScream{Nerve: Nerve{3, 10}}, 6, 6)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t, Rulebook)
			r.do(alice, pack(5))
			r.give(1, scan)
			r.give(r.add(bob, "hive-tyrant", 4), scream)
			r.phase(hand(2, cards.UltimateForce), hand(4, cards.DaemonicAttack))
			lose(r)
			equal(t, []int{int(r.psyker(1).Mastery), len(r.cardsOf(1)), r.fluxDice()}, []int{0, 0, 1})
			r.agree(alice, SetModels{Psyker: 1, Models: 5})
			equal(t, []int{int(r.psyker(1).Mastery), len(r.cardsOf(1))}, []int{1, 0})
		})
	}
}

func TestG18APackThatIsAlreadyAPowerShortLosesNoOther(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	r.do(alice, pack(10))
	r.give(1, scan)
	r.awaitPhase()
	r.do(alice, SetModels{Psyker: 1, Models: 9})
	equal(t, r.cardsOf(1), []cards.ID{scan})
}

func TestG16AReminderThatComesWithAPowerFollowsThatPowerAlone(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "destructor", 2)
	r.psyker(1).Traits = builtinRows("animus-speculum")
	r.psyker(1).Traits[0].Name = r.card(r.find(power)).Name
	provoke(r, armies.PowerWorks)
	contest := r.rollDue(alice, 2, 5)[0]
	equal(t, []int{contest.Roll.Total, contest.Against.Total}, []int{2, 5})
}

func TestG16AWarpFieldIsRolledForEachHitUntilTheNextPhase(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "destructor", 2, 2)
	r.wear(2, "warp-field")
	r.wear(3, "warp-field")
	provoke(r, armies.PowerWorks)
	for range 3 {
		equal(t, r.rollDue(bob, 3, 4)[0].Bearer, PsykerRef{})
	}
	r.startPhase(3, 3)
	equal(t, len(r.openReminders()), 0)
}
