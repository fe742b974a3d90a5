package psychic

import (
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// withCard edits one of the game's cards.
func (r rig) withCard(id cards.ID, edit func(*cards.Card)) {
	r.t.Helper()
	contents := r.Cards.Contents()
	for i := range contents.Cards {
		if contents.Cards[i].ID == id {
			edit(&contents.Cards[i])
		}
	}
	var err error
	r.Cards, err = cards.NewSet(contents)
	equal(r.t, err, nil)
}

// bolt is a lasting power of Strength 4, 5 or 6 that has just been cast with 2 Force at the tank.
func bolt(t *testing.T, defence ...cards.Warp) (rig, PowerID) {
	t.Helper()
	r, power := facing(t, Rulebook, "destructor", 2)
	r.withCard("destructor", func(c *cards.Card) {
		c.Cost, c.Effect = cards.Cost{Min: 1, Max: 3}, cards.Effect{Strength: "4/5/6", Damage: "1"}
	})
	r.phase(hand(3), defence)
	aimed := cast(power, 2)
	aimed.Target = "the tank"
	r.do(alice, aimed)
	return r, power
}

func once(power PowerID, f Figures) RollEffect {
	return RollEffect{Power: power, Given: cards.Effect{Hits: "1", Strength: "10"}, Figures: f}
}

func TestAPowerIsRolledOnceItWorksAndAtEachUpkeepAtTheForcePaid(t *testing.T) {
	t.Parallel()
	r, power := bolt(t, cards.Nullify)
	roll := once(power, Figures{Toughness: 4, Armour: NoSave, Field: NoSave})
	r.refuses(alice, roll, NotRollable)
	r.do(bob, LetThrough{})
	for _, side := range table.Sides() {
		got := told[PowerRolled](r.do(side, roll, 3))[0].Roll
		equal(t, []int{got.ToWound.Needs, got.Wounds}, []int{3, 1})
		r.asks(StageMove, bob)
	}
	r.finish()
	r.do(alice, StartPhase{}, 3, 3)
	open := r.public().Rollable
	equal(t, []any{len(open), open[0].Effect.Strength, open[0].Given.Hits, open[0].Target}, []any{1, cards.Figure("5"), cards.Figure("1"), "the tank"})
	r.agree(alice, EndPower{Power: power})
	r.refuses(alice, roll, NotRollable)
}

func TestAReflectedPowerIsRolledButAStoppedOneIsNot(t *testing.T) {
	t.Parallel()
	r, _ := bolt(t, cards.Reflection, cards.Nullify)
	stopped := r.fork()
	stopped.do(bob, Answer{Card: cards.Nullify}, 6)
	equal(t, len(stopped.public().Rollable), 0)
	r.do(bob, Answer{Card: cards.Reflection}, 1, 1, 1, 1)
	equal(t, r.public().Rollable[0].Target, "")

	r, _ = bolt(t)
	equal(t, len(r.public().Rollable), 1)
	r.run(&script{side: bob, agreed: true}, StopCast{})
	equal(t, len(r.public().Rollable), 0)
}

func TestFiguresAreAskedForOnceAndSharedWithPsychicScream(t *testing.T) {
	t.Parallel()
	r, power := bolt(t)
	for _, lacking := range []RollEffect{
		{Power: power, Figures: Figures{Vehicle: 20}}, once(power, Figures{Armour: 3, Field: 4}),
		once(power, Figures{Toughness: 4, Field: 4}), once(power, Figures{Toughness: 4, Armour: 3}),
	} {
		r.refuses(alice, lacking, badFigures)
	}
	tank := once(power, Figures{Vehicle: 20})
	for _, tank.Name = range []string{"The tank", "the TANK"} {
		r.do(alice, tank, 1, 1)
	}
	equal(t, r.public().Known, []KnownTarget{{"the TANK", Figures{Vehicle: 20}}})

	r.psyker(2).Figures = Figures{Toughness: 6, Leadership: 11}
	enemy := once(power, Figures{Armour: NoSave, Field: NoSave})
	enemy.Psyker = 2
	equal(t, told[PowerRolled](r.do(alice, enemy, 1))[0].Roll.ToWound.Needs, 5)
	r.phase(hand(2), nil)
	r.do(alice, cast(r.give(1, scream), 2))
	equal(t, len(r.public().Rollable), 0)
	equal(t, told[ScreamRolled](r.do(bob, MarkInRange{Psykers: []PsykerID{2}}, 1, 1))[0].Nerve, Nerve{6, 11})
	equal(t, r.public().Psykers[bob][0].Entry().Figures.Leadership, 11)
	equal(t, r.public().Psykers[bob][0].Figures, Figures{Toughness: 6, Leadership: 11, Armour: NoSave, Field: NoSave})
}

func TestARollLeavesPromptsAndProposalsAsTheyWere(t *testing.T) {
	t.Parallel()
	r, power := bolt(t)
	s := sitDown(t, Setup{}).deal(t).with(t, r.game)
	s, _, err := s.try(alice, SetFlux{Dice: 3})
	equal(t, err, nil)
	next, _, err := s.try(bob, once(power, Figures{Vehicle: 20}))
	equal(t, err, nil)
	equal(t, next.View().Prompts, s.View().Prompts)
	next = next.must(t, bob, table.Agree{Proposal: s.View().Proposal.ID})
	equal(t, []int{next.state().Flux, next.state().Rolls}, []int{3, 1})
}

func TestT5_TheDataNamesScanExceptInTheFirstEdition(t *testing.T) {
	t.Parallel()
	for _, e := range []edition{edition1, edition2} {
		for _, card := range []cards.ID{scan, "assail"} {
			r, power := facing(t, Rulebook, card, 2)
			r.Edition = e
			r.withCard(scan, func(c *cards.Card) { c.Effect.Special = "" })
			r.withCard("assail", func(c *cards.Card) { c.Effect.Special = cards.Scan })
			r.phase(hand(1), hand(1))
			r.do(alice, cast(power, 1))
			r.do(bob, LetThrough{})
			equal(t, r.Stage == StageRange, (card == scan) == (e == edition1))
		}
	}
}
