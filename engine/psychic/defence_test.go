package psychic

import (
	"slices"
	"testing"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// offeredAside lists the uses of traits that are no move or answer.
func offeredAside(view SideView, saves Saves) (plays []table.Action) {
	for _, rule := range view.Draws {
		plays = append(plays, DrawExtra{Rule: rule.ID})
	}
	for _, store := range view.Stores {
		for n := range store.Max {
			plays = append(plays, StoreDealt{Stored: Stored{store.Trait.Bearer.ID, n + 1}})
		}
	}
	for _, rule := range saves.Rules {
		plays = append(plays, RollSave{Power: saves.Power.ID, Rule: rule.ID})
	}
	return plays
}

// wear gives a bearer built-in traits, and returns the first one's first rule.
func (r rig) wear(id PsykerID, traits ...armies.TraitID) RuleID {
	p := r.psyker(id)
	p.Traits = nil
	for _, want := range traits {
		p.Traits = append(p.Traits, builtinTraits()[slices.IndexFunc(builtinTraits(), func(t armies.Trait) bool { return t.ID == want })])
	}
	return RuleID{Bearer: id}
}

// warded is Alice's psyker with Assail, against one model of Bob's that is no psyker.
func warded(t *testing.T, traits ...armies.TraitID) (rig, PowerID, RuleID) {
	t.Helper()
	r, power := facing(t, Rulebook, "assail", 1)
	r.psyker(2).Mastery = 0
	r.phase(hand(3, cards.UltimateForce), nil)
	return r, power, r.wear(2, traits...)
}

// rowsOf lists the figure that a test expects of each row of a mechanism, and fails if one is left out.
func rowsOf[C any](t *testing.T, m armies.Mechanism, want map[armies.TraitID]C) map[armies.TraitID]C {
	t.Helper()
	for _, trait := range builtinTraits() {
		if _, listed := want[trait.ID]; listed != slices.ContainsFunc(trait.Rules, func(r armies.Rule) bool { return r.Mechanism == m }) {
			t.Errorf("%s: listed under %s is %t", trait.ID, m, listed)
		}
	}
	return want
}

func TestEveryStoreHoldsWhatItsRowSays(t *testing.T) {
	t.Parallel()
	for id, want := range rowsOf(t, armies.Stores, map[armies.TraitID]int{
		"force-sword": 1, "force-axe": 1, "force-rod": 3, "witch-blade": 2, "singing-spear": 2, "staff-of-ulthamar": 15,
		"rune-staff-stormcaller": 0, "nemesis-force-weapon": 0, "weirdboy-staff": 0, "force-weapon": 0,
	}) {
		r, _ := facing(t, Rulebook, "assail", 1)
		r.wear(1, id)
		r.phase(hand(15), nil)
		r.finish()
		equal(t, r.psyker(1).Stored, want)
	}
}

func TestG5_StoresAddUpAndLoseWhatNoLongerFits(t *testing.T) {
	t.Parallel()
	r, _ := facing(t, Rulebook, "assail", 1)
	r.do(alice, SetGear{Psyker: 1, Gear: Gear{Weapon: OtherWeapon, Holds: 12}})
	r.wear(1, "force-rod", "force-sword")
	r.phase(hand(20), nil)
	r.finish()
	equal(t, r.psyker(1).Stored, 16)
	r.agree(alice, SetGear{Psyker: 1})
	equal(t, r.psyker(1).Stored, 4)
	r.agree(alice, SetTraits{Psyker: 1, Traits: r.psyker(1).Traits[1:]})
	equal(t, r.psyker(1).Stored, 1)
}

func TestG5_AStoreCanStartWithADrawFillWhenDealtAndServeItsBearerAlone(t *testing.T) {
	t.Parallel()
	r := newRig(t, NoExchange)
	njal, other := r.add(alice, "librarian", 2), r.add(alice, "adeptus", 1)
	r.wear(njal, "rune-staff-stormcaller")
	r.Deck = cards.WarpDeck()
	drew := &script{picks: []int{0, 35 - 1, 0}}
	dealer{r.game, drew}.startStores()
	equal(t, [3]int{told[StoreStarted](drew)[0].Drawn, r.psyker(njal).Stored, r.Deck.Size()}, [3]int{3, 2, 34})

	own, others := r.give(njal, "assail"), r.give(other, "assail")
	r.awaitPhase()
	r.do(alice, StartPhase{}, 3, 3)
	r.refuses(alice, StoreDealt{Stored: Stored{njal, 2}}, badCount)
	filled := r.fork()
	filled.do(alice, StoreDealt{Stored: Stored{njal, 1}})
	equal(t, [2]int{filled.psyker(njal).Stored, filled.handSizes()[alice]}, [2]int{3, 2})
	filled.asks(StageMove, alice)

	paid := cast(others, 1)
	equal(t, len(r.private(alice).Sources(paid)), 1)
	paid.Stored = []Stored{{njal, 1}}
	r.refuses(alice, paid, bearerOnly)
	paid.Power = own
	r.do(alice, paid)
	r.do(bob, LetThrough{})
	r.refuses(alice, StoreDealt{Stored: Stored{njal, 1}}, cannotStore)
}

func TestG2_ARerollIsAnyTraitsAndTheBestOneCounts(t *testing.T) {
	t.Parallel()
	for id, rerolls := range rowsOf(t, armies.RerollNullify, map[armies.TraitID]int{"psychic-hood": 1}) {
		r, power := facing(t, Rulebook, "assail", 2)
		r.wear(2, id)
		r.phase(hand(1), hand(0, cards.Nullify))
		r.do(alice, cast(power, 1))
		equal(t, r.attemptOnCast().rerolls(), rerolls)
		equal(t, told[NullifyRolled](r.fork().do(bob, Answer{Card: cards.Nullify}, 3, 4))[0].Success, true)

		twice := armies.Rule{Mechanism: armies.RerollNullify, Rerolls: 2, Limit: armies.OnceAGame}
		r.psyker(2).Traits = append(r.psyker(2).Traits, armies.Trait{ID: "crown", Rules: []armies.Rule{twice}})
		equal(t, r.attemptOnCast().Odds(), dice.Odds{Ways: 7, Of: 8})
		roll := told[NullifyRolled](r.do(bob, Answer{Card: cards.Nullify}, 1, 2, 4))[0]
		equal(t, []any{roll.Again, roll.Later[0], roll.Success}, []any{2, 4, true})
		equal(t, r.attemptBy(r.psyker(2)).rerolls(), rerolls)
	}
}

// tries checks that an action fails on the die below needs, and succeeds on needs.
func tries(r rig, a table.Action, needs int, succeeded func(*script) bool) {
	r.t.Helper()
	if needs == int(armies.NoRoll) {
		equal(r.t, succeeded(r.fork().do(bob, a)), true)
		return
	}
	equal(r.t, succeeded(r.fork().do(bob, a, needs-1)), false)
	equal(r.t, succeeded(r.fork().do(bob, a, needs)), true)
}

func TestEveryWardAndFreeNullifyStopsACastOnItsRollButNotUltimateForce(t *testing.T) {
	t.Parallel()
	for _, rows := range []map[armies.TraitID]int{
		rowsOf(t, armies.FreeNullify, map[armies.TraitID]int{"seer-runes": 1, "fortitude-of-tzeentch": 4, "fortune-of-tzeentch": 3}),
		rowsOf(t, armies.Ward, map[armies.TraitID]int{
			"mark-of-tzeentch": 4, "collar-of-khorne": 1, "abaddon-armour": 4, "psychic-field": 4, "coruscating-warp-flame": 4,
			"null-zone": 4, "vehicle-spirit-stone": 6, "null-shield": 4,
		}),
	} {
		for id, needs := range rows {
			r, power, rule := warded(t, id)
			if r.psyker(2).Traits[0].Bearer == armies.ByPsyker {
				equal(t, len(told[PowerWorked](r.fork().do(alice, cast(power, 1)))), 1)
				r.psyker(2).Mastery = 1
			}
			equal(t, len(told[PowerWorked](r.fork().do(alice, ultimate(power, 0)))), 1)
			r.do(alice, cast(power, 1))
			r.asks(StageAnswer, bob)
			tries(r, Defend{Rule: rule}, needs, func(s *script) bool { return len(told[PowerStopped](s)) == 1 })
		}
	}
}

func TestG6_AFreeNullifyKeepsToItsLimitAndUsesNoPsykersTurn(t *testing.T) {
	t.Parallel()
	r, power := facing(t, Rulebook, "assail", 3)
	rule, second := r.wear(2, "fortitude-of-tzeentch", "psychic-hood"), r.give(1, scan)
	r.phase(hand(2), hand(0, cards.Nullify))
	r.do(alice, cast(power, 1))
	r.do(bob, Defend{Rule: rule}, 3)
	equal(t, r.attemptOnCast().Needs, needsStronger)
	r.do(bob, LetThrough{})
	r.do(bob, Pass{})
	r.do(alice, cast(second, 1))
	r.refuses(bob, Defend{Rule: rule}, gearSpent)
	r.Phase++
	r.do(bob, Defend{Rule: rule}, 4)
}

func TestG7_EachWardTriesEachCastOnceAndMayDestroyThePower(t *testing.T) {
	t.Parallel()
	r, power, mark := warded(t, "mark-of-tzeentch", "coruscating-warp-flame")
	flame, second := RuleID{2, 1, 0}, r.give(1, "assail")
	r.do(alice, cast(power, 1))
	r.do(bob, Defend{Rule: mark}, 1)
	r.refuses(bob, Defend{Rule: mark}, gearSpent)
	equal(t, len(told[PowerLost](r.fork().do(bob, Defend{Rule: flame}, 5))), 0)
	equal(t, len(told[PowerLost](r.fork().do(bob, Defend{Rule: flame}, 6))), 1)
	equal(t, len(told[PowerWorked](r.do(bob, Defend{Rule: flame}, 3))), 1)

	gone := r.fork()
	gone.do(bob, SetState{Psyker: 2, State: offTable})
	equal(t, len(told[PowerWorked](gone.do(alice, cast(second, 1)))), 1)
	r.do(alice, cast(second, 1))
	equal(t, len(r.private(bob).Answers.Defences), 2)
}

func TestEverySaveSparesItsBearerOnItsRollEvenFromUltimateForce(t *testing.T) {
	t.Parallel()
	rows := rowsOf(t, armies.Save, map[armies.TraitID]int{"aegis-suit": 4, "purity-seal": 4, "etherium": 2, "assassin-dodge": 4})
	rows["hrulfs-hood-of-darkness"] = 1
	for id, needs := range rows {
		r, power, rule := warded(t, id)
		r.refuses(bob, RollSave{Power: power, Rule: rule}, NotRollable)
		if id == "hrulfs-hood-of-darkness" { // it works only while it hides its wearer
			seen := r.fork()
			seen.do(alice, ultimate(power, 0))
			equal(t, RollSave{Power: power, Rule: rule}.check(seen.game, bob).refused(), true)
			r.do(bob, ShutDown{Rule: r.shutdownOptions()[0].Trait.ID, Psyker: rule.Bearer})
		}
		r.do(alice, ultimate(power, 0))
		r.asks(StageMove, alice)
		tries(r, RollSave{Power: power, Rule: rule}, needs, func(s *script) bool { return told[SaveRolled](s)[0].Success })
	}
}

func TestG8_EachModelSavesOnceAndNothingWaitsForIt(t *testing.T) {
	t.Parallel()
	r, power, suit := warded(t, "aegis-suit", "purity-seal")
	r.psyker(2).Models = 2
	r.do(alice, cast(power, 1))
	save, seal, round := RollSave{Power: power, Rule: suit}, RollSave{Power: power, Rule: RuleID{2, 1, 0}}, r.Round
	r.do(bob, save, 1)
	r.do(bob, save, 6)
	r.refuses(bob, save, gearSpent)
	equal(t, r.Round, round)
	failed := r.fork()
	failed.do(bob, seal, 3)
	equal(t, len(failed.public().Saves[bob].Rules), 1)
	r.do(bob, seal, 4)
	r.do(alice, cast(r.give(1, "assail"), 1))
	equal(t, len(r.public().Saves[bob].Rules), 1)
	r.finish()
	r.do(alice, StartPhase{}, 1)
	equal(t, r.public().Saves[bob], Saves{})
}

func TestG9_DaemonicAttackCannotBePlayedOnAnImmuneCaster(t *testing.T) {
	t.Parallel()
	for id, attackable := range rowsOf(t, armies.Immune, map[armies.TraitID]int{"cannot-be-possessed": 0, "hrulfs-hood-of-darkness": 1}) {
		r, power := facing(t, Rulebook, "assail", 1)
		r.wear(1, id)
		r.phase(hand(1), hand(0, cards.DaemonicAttack))
		r.do(alice, cast(power, 1))
		if equal(t, len(r.private(bob).Answers.Cards), attackable); attackable == 0 {
			r.refuses(bob, Answer{Card: cards.DaemonicAttack}, isImmune)
		}
	}
}

func TestG4_ExtraCardsComeAfterEachDealOrOnDemand(t *testing.T) {
	t.Parallel()
	want := rowsOf(t, armies.ExtraCards, map[armies.TraitID]int{"eldar-spirit-stone": 3, "rancidguts-psyker": 2})
	r, _ := facing(t, Rulebook, "assail", 3)
	stone := r.wear(2, "eldar-spirit-stone", "rancidguts-psyker")
	r.phase(nil, nil)
	r.awaitPhase()
	equal(t, told[WarpDrawn](r.do(alice, StartPhase{Turn: new(bob)}, 1, 1, 2))[0].Count, want["rancidguts-psyker"])
	r.refuses(bob, DrawExtra{Rule: RuleID{2, 1, 0}}, gearSpent)
	equal(t, told[WarpDrawn](r.do(bob, DrawExtra{Rule: stone}))[0].Count, want["eldar-spirit-stone"])
	r.refuses(bob, DrawExtra{Rule: stone}, gearSpent)
	r.finish()
	equal(t, told[WarpDrawn](r.do(alice, StartPhase{}, 1, 1, 3))[0].Count, 3)
}

func TestABearerThatIsNoPsykerNeitherDuelsNorKeepsCardsNorIsScanned(t *testing.T) {
	t.Parallel()
	r, _, _ := warded(t, "aegis-suit")
	r.phase(hand(1, cards.PsychicDuel), hand(0, cards.Reflection))
	r.refuses(alice, Duel{Challenger: 1, Enemy: 2}, notAble)
	r.do(alice, cast(r.give(1, scan), 1))
	r.do(bob, LetThrough{})
	r.asks(StageMove, alice)
	r.finish()
	equal(t, r.handSizes()[bob], 0)
}
