package psychic

import (
	"strings"
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

type (
	ids   = []cards.ID
	decks = []cards.DisciplineID
)

func TestP1_OnePowerPerLevelAndAnyNumberOfPsykers(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	r.refuses(alice, AddPsyker{Profile: Profile{Name: "A", Type: "adeptus"}}, badMastery)
	r.refuses(alice, AddPsyker{Profile: Profile{Name: "A", Type: "adeptus", Mastery: 5}}, badMastery)
	strong, weak := r.add(alice, "librarian", 4), r.add(alice, "adeptus", 1)
	r.begin()
	equal(t, []int{len(r.cardsOf(strong)), len(r.cardsOf(weak))}, []int{4, 1})
	r.asks(StageExchange, alice)
}

func TestP2_SidesShareTheDecksAndNoPsykerHoldsTwins(t *testing.T) {
	t.Parallel()
	for rules, want := range map[HouseRules]ids{
		Rulebook: {"psychic-scream"},
		TwoSets:  {"hypnotic-gaze", "the-horror"},
	} {
		r := newRig(t, rules)
		tyrant, patriarch := r.add(alice, "hive-tyrant", 3), r.add(bob, "patriarch", 2)
		r.begin()
		equal(t, r.cardsOf(tyrant), ids{"hypnotic-gaze", "the-horror", "catalyst"})
		equal(t, r.cardsOf(patriarch), want)
	}
}

func TestP3_EachTypeDrawsFromItsOwnDecks(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	want := map[cards.TypeID]decks{
		"librarian": {"librarian", "inquisition", "adeptus"}, "inquisitor": {"inquisition", "librarian", "adeptus"},
		"grey-knights": {"inquisition", "librarian", "adeptus"}, "adeptus": {"adeptus"},
		"squat-ancestor": {"squat", "adeptus"}, "weirdboy": {"ork"}, "farseer": {"eldar"}, "warlock": {"eldar"},
		"chaos-magus": {"nurgle", "adeptus"}, "daemon": {"nurgle"}, "hive-tyrant": {"tyranid"}, "patriarch": {"tyranid"},
		"genestealer-magus": {"tyranid", "adeptus"}, "chaos-sorcerer": {"nurgle", "librarian", "adeptus"},
	}
	got := map[cards.TypeID]decks{}
	for _, kind := range r.Cards.Types() {
		profile := Profile{Name: string(kind.ID), Type: kind.ID, Mastery: 1}
		if kind.Worship != cards.NoGod {
			profile.God = "nurgle"
		}
		r.do(alice, AddPsyker{Profile: profile})
		got[kind.ID] = r.psyker(r.LastID).Decks
	}
	equal(t, got, want)
	r.refuses(bob, AddPsyker{Profile: Profile{Name: "A", Type: "daemon", Mastery: 1}}, needsGod)
	r.refuses(bob, AddPsyker{Profile: Profile{Name: "A", Type: "chaos-sorcerer", Mastery: 1, God: "ork"}}, needsGod)
	r.refuses(bob, AddPsyker{Profile: Profile{Name: "A", Type: "farseer", Mastery: 1, God: "nurgle"}}, servesNoGod)
	r.refuses(bob, AddPsyker{Profile: Profile{Name: "A", Type: "cryptek", Mastery: 1}}, badType)

	godless := r.add(bob, "chaos-sorcerer", 2)
	equal(t, r.psyker(godless).Decks, decks{"librarian", "adeptus"})
	r.refuses(bob, SetPrimary{Psyker: godless, Deck: "ork"}, badPrimary)
	r.refuses(alice, SetPrimary{Psyker: 1, Deck: "adeptus"}, badPrimary)
	r.do(bob, SetPrimary{Psyker: godless, Deck: "adeptus"})
	equal(t, r.psyker(godless).Decks, decks{"adeptus", "librarian"})
}

func TestP4_TheOwnerSplitsAndTheDealerShowsDemand(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	magus := r.add(alice, "genestealer-magus", 3)
	r.add(bob, "hive-tyrant", 2)
	equal(t, r.public().Psykers[alice][0].Splits, [][]int{{3, 0}, {2, 1}, {1, 2}})
	tyranid, _ := r.Cards.Discipline("tyranid")
	equal(t, r.public().Demand, []Demand{{tyranid, 5, 4, true}})
	for _, split := range [][]int{{0, 3}, {1, 1}, {3}, {4, -1}} {
		r.refuses(alice, SetSplit{Psyker: magus, Split: split}, badSplit)
	}
	r.do(alice, SetSplit{Psyker: magus, Split: []int{2, 1}})
	equal(t, r.public().Demand[1], Demand{tyranid, 4, 4, false})
	r.begin()
	equal(t, r.cardsOf(magus), ids{"hypnotic-gaze", "the-horror", "scan"})

	// Five of the eight Eldar cards suit a Warlock, and the Farseer draws first.
	r = newRig(t, Rulebook)
	r.add(alice, "farseer", 3)
	r.add(alice, "warlock", 2)
	equal(t, r.public().Demand[0].MayRunShort, false)
	r.add(alice, "warlock", 1)
	equal(t, r.public().Demand[0].MayRunShort, true)
}

func TestP5_PrimariesFirstByMasteryThenRollOff(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	first, second, lord := r.add(alice, "adeptus", 1), r.add(bob, "adeptus", 1), r.add(bob, "librarian", 2, 1, 0, 1)
	equal(t, len(told[RolledOff](r.begin(3, 3, 2, 5))), 2)
	equal(t, r.Order, []PsykerID{lord, second, first})
	equal(t, []ids{r.cardsOf(second), r.cardsOf(first), r.cardsOf(lord)},
		[]ids{{"scan"}, {"the-carmine-assassin"}, {"smite", "the-gate"}})
}

func TestP6_MissingCardsComeFromTheOtherDecksOrNotAtAll(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	r.add(alice, "hive-tyrant", 4)
	magus, patriarch := r.add(bob, "genestealer-magus", 2), r.add(bob, "patriarch", 1)
	dealt := told[PowersDealt](r.begin())[0]
	equal(t, r.cardsOf(magus), ids{"scan", "the-carmine-assassin"})
	equal(t, dealt.Psykers[2], Holding{Psyker: r.psyker(patriarch).PsykerRef, Missing: 1})
}

func TestP7_APsykerDrawsAmongTheCardsItMayHold(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	warlock := r.add(alice, "warlock", 4)
	equal(t, r.begin().piles, []int{5, 4, 3, 2})
	equal(t, r.cardsOf(warlock), ids{"fortune", "executioner", "guide", "destructor"})
}

func TestP8_OneSecretExchangeInTheOrderOfTheDeal(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	weak, strong, spare := r.add(alice, "adeptus", 1), r.add(bob, "adeptus", 3), r.add(alice, "weirdboy", 2)
	r.begin()
	question := r.Question(alice)
	r.refuses(alice, Exchange{Psykers: []PsykerID{spare}, Return: []PowerID{{weak, 0}}}, badExchange)
	r.refuses(alice, Exchange{Psykers: []PsykerID{strong}}, notYourPsyker)
	batch := r.do(alice, Exchange{Psykers: []PsykerID{weak}, Return: []PowerID{{weak, 0}}})
	equal(t, len(batch.events), 1)
	equal(t, batch.events[0].Audience, table.Only(alice))
	equal(t, r.Question(alice), question)
	equal(t, r.private(alice).Exchange, &ExchangeView{[]PsykerID{spare}, []PowerID{{weak, 0}}})
	r.refuses(alice, Exchange{Psykers: []PsykerID{weak}}, alreadyDecided)
	equal(t, r.do(alice, Keep{}).sealed, true)

	last := r.do(bob, Exchange{Psykers: []PsykerID{strong}, Return: []PowerID{{strong, 0}}})
	equal(t, last.resolves, true)
	equal(t, r.cardsOf(strong), ids{"lightning-arc", "the-carmine-assassin", "the-gate"})
	equal(t, r.cardsOf(weak), ids{"scan"})
	equal(t, told[PowersExchanged](last)[0].Psykers, []Exchanged{{r.psyker(strong).PsykerRef, 1}, {r.psyker(weak).PsykerRef, 1}})
	r.refuses(bob, Keep{}, WrongStage)
}

func TestP8_ReturnedCardsGoBackFirstOnlyIfTheDeckIsShort(t *testing.T) {
	t.Parallel()
	r := newRig(t, TwoSets)
	tyrant := r.add(alice, "hive-tyrant", 3)
	r.begin()
	one := r.fork()
	equal(t, one.do(alice, Exchange{Psykers: []PsykerID{tyrant}, Return: []PowerID{{tyrant, 0}}}).piles, []int{2})
	equal(t, one.cardsOf(tyrant)[0], "psychic-scream")
	// The two copies of the fourth card cannot replace two.
	equal(t, r.do(alice, Exchange{Psykers: []PsykerID{tyrant}, Return: []PowerID{{tyrant, 0}, {tyrant, 1}}}).piles, []int{6, 4})
}

func TestP9_APowerIsSecretUntilCastAndNeverReturnsToADeck(t *testing.T) {
	t.Parallel()
	r, assail := facing(t, Rulebook, "assail", 1)
	r.phase(hand(1))
	before := r.public().Psykers[alice][0]
	equal(t, []int{len(before.Known), before.Holds[0].Count}, []int{0, 1})
	equal(t, told[PowerCast](r.do(alice, cast(assail, 1)))[0].Revealed, true)
	equal(t, r.public().Psykers[alice][0].Known[0].Card, "assail")
	r.find(assail).Lost = true
	r.do(alice, SetState{Psyker: 1, State: Dead})
	equal(t, len(r.drawable(r.psyker(2), "adeptus")), 7)
}

func TestP10_OnlyAnAbleUnstunnedPsykerActs(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, Rulebook, "scan", 1)
	r.add(alice, "adeptus", 1)
	r.phase(hand(2))
	r.refuses(bob, SetState{Psyker: 1, State: Dead}, notYourPsyker)
	r.refuses(alice, SetState{Psyker: 1, State: Able}, unchanged)
	for _, state := range States()[1:] {
		r.do(alice, SetState{Psyker: 1, State: state})
		equal(t, cast(scan, 1).check(r.game, alice), Refusal{Reason: notAble, Psyker: r.psyker(1).PsykerRef, State: state})
	}
	r.agree(alice, SetState{Psyker: 1, State: Able})
	open := r.fork()
	open.do(alice, cast(scan, 1))
	open.refuses(bob, SetState{Psyker: 2, State: stateBroken}, castOpen)

	r.do(alice, SetStunned{Psyker: 1, Stunned: true})
	r.refuses(alice, cast(scan, 1), isStunned)
	r.finish()
	r.agree(bob, SetFlux{Dice: 3})
	equal(t, len(told[PhaseStarted](r.do(bob, StartPhase{}, 1, 1, 1))[0].Recovered), 1)
}

func TestP11_ASquadDiesWithItsLastModel(t *testing.T) {
	t.Parallel()
	r, scan := facing(t, Rulebook, "scan", 1)
	equal(t, r.psyker(1).Models, 1)
	r.do(alice, SetModels{Psyker: 1, Models: 2})
	r.phase(hand(1), hand(0, cards.DaemonicAttack))
	r.do(alice, cast(scan, 1))
	equal(t, told[ModelLost](r.do(bob, Answer{Card: cards.DaemonicAttack}, 1))[0].Left, 1)
	equal(t, r.psyker(1).State, Able)
	r.do(alice, SetModels{Psyker: 1})
	equal(t, r.psyker(1).State, Dead)
	r.refuses(alice, SetModels{Psyker: 1}, unchanged)
	r.agree(alice, SetModels{Psyker: 1, Models: 3})
	equal(t, r.psyker(1).State, Able)
}

func TestARosterIsCheckedAndEditedDuringSetupOnly(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	named := func(name string) Profile { return Profile{Name: name, Type: "librarian", Mastery: 2} }
	for _, name := range []string{"", "  ", "a\nb", "a\u202eb", "\xff", strings.Repeat("é", 41)} {
		r.refuses(alice, AddPsyker{Profile: named(name)}, badName)
	}
	r.do(alice, AddPsyker{Profile: named("Éloi"), Split: []int{1, 1, 0}})
	r.refuses(alice, AddPsyker{Profile: named(" éLOI ")}, nameTaken)
	r.do(bob, AddPsyker{Profile: named("Éloi")})
	r.refuses(alice, EditPsyker{Psyker: 1, Profile: named("Éloi")}, unchanged)
	r.do(alice, EditPsyker{Psyker: 1, Profile: named(strings.Repeat("é", 40))})
	equal(t, r.psyker(1).Split, []int{1, 1, 0})
	r.do(alice, EditPsyker{Psyker: 1, Profile: Profile{Name: "Gobzag", Type: "weirdboy", Mastery: 3}})
	equal(t, r.psyker(1).Split, []int{3})

	full := r.fork()
	for range maxPsykers - 1 {
		full.add(bob, "adeptus", 1)
	}
	full.refuses(bob, AddPsyker{Profile: named("One more")}, tooManyPsykers)

	r.do(bob, RemovePsyker{Psyker: 2})
	r.refuses(bob, RemovePsyker{Psyker: 2}, noSuchPsyker)
	equal(t, r.add(bob, "adeptus", 1), 3)
	r.begin()
	r.refuses(bob, RemovePsyker{Psyker: 3}, WrongStage)
	r.refuses(bob, LoadRoster{Psykers: []AddPsyker{{Profile: named("Late")}}}, WrongStage)
}
