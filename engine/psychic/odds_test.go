package psychic

import (
	"testing"

	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
)

func chance(ways, of int) dice.Odds { return dice.Odds{Ways: ways, Of: of} }

func TestOddsOfNullify(t *testing.T) {
	t.Parallel()
	for mastery, want := range map[Mastery]dice.Odds{1: chance(1, 3), 2: chance(1, 2), 3: chance(2, 3)} {
		r, scan := facing(t, Rulebook, "scan", mastery)
		r.phase(hand(1), nullifies(1))
		r.do(alice, cast(scan, 1))
		equal(t, r.private(bob).Answers.Nullify.Odds(), want)
		equal(t, dice.OneD6(func(die int) bool {
			return len(told[PowerStopped](r.fork().do(bob, Answer{Card: cards.Nullify}, die))) > 0
		}), want)
	}
}

func TestOddsOfDestroyPower(t *testing.T) {
	t.Parallel()
	for lead, want := range map[int]dice.Odds{
		-2: chance(1, 6), -1: chance(5, 18), 0: chance(5, 12), 1: chance(7, 12), 2: chance(13, 18),
	} {
		r, scan := facing(t, Rulebook, "scan", 1)
		r.phase(hand(3), hand(4, cards.DestroyPower))
		r.do(alice, cast(scan, 1))
		equal(t, dice.TwoD6(func(a, b int) bool {
			r := r.fork()
			r.do(bob, Answer{Card: cards.DestroyPower}, a, b)
			r.do(alice, Bid{Force: 2})
			r.do(bob, Bid{Force: 2 + lead})
			return len(r.cardsOf(1)) == 0
		}), want)
	}
}

func TestOddsOfDaemonicAttack(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		mastery        Mastery
		force          int
		want, resisted dice.Odds
	}{
		{1, 3, chance(5, 6), chance(5, 36)}, {1, 2, chance(2, 3), chance(1, 9)}, {2, 2, chance(1, 2), chance(1, 12)},
		{2, 1, chance(1, 3), chance(1, 18)}, {3, 1, chance(1, 6), chance(1, 36)}, {4, 1, chance(0, 1), chance(0, 1)},
	} {
		for kind, want := range map[cards.TypeID]dice.Odds{"adeptus": c.want, "weirdboy": c.resisted} {
			r := newRig(t, Rulebook)
			horror := r.give(r.add(alice, kind, c.mastery), "the-horror")
			r.phase(hand(3), hand(0, cards.DaemonicAttack))
			r.do(alice, cast(horror, c.force))
			equal(t, r.private(bob).Answers.Daemons, want)
			equal(t, dice.TwoD6(func(a, b int) bool {
				r := r.fork()
				err := r.Apply(&script{side: bob, dice: []int{a, b}}, Answer{Card: cards.DaemonicAttack})
				return err == nil && r.psyker(1).State == Dead
			}), want)
		}
	}
}

func TestOddsOfPsychicDuel(t *testing.T) {
	t.Parallel()
	for lead, want := range [][2]dice.Odds{
		{chance(5, 12), chance(1, 6)}, {chance(7, 12), chance(5, 36)},
		{chance(13, 18), chance(1, 9)}, {chance(5, 6), chance(1, 12)},
	} {
		r, mastery := newRig(t, Rulebook), Mastery(1+lead)
		duel := Duel{Challenger: r.add(alice, "adeptus", mastery), Enemy: r.add(bob, "adeptus", 1)}
		r.phase(hand(0, cards.PsychicDuel))
		loserIs := func(id PsykerID) dice.Odds {
			return dice.TwoD6(func(a, b int) bool { return told[Duelled](r.fork().do(alice, duel, a, b))[0].Loser.ID == id })
		}
		equal(t, [2]dice.Odds{loserIs(duel.Enemy), loserIs(0)}, want)
		win, tie := DuelOdds(mastery, 1)
		equal(t, [2]dice.Odds{win, tie}, want)
	}
}

func TestBidOddsAddUpToThoseOfDestroyPower(t *testing.T) {
	for lead := -2; lead <= 2; lead++ {
		ways := 0
		for die := 1; die <= 6; die++ {
			odds := BidOdds(true, die+2+lead, 2)
			ways += odds.Ways * 6 / odds.Of
			// With no bids, a caster keeps the power against any die up to its own.
			equal(t, BidOdds(false, die, 0).Ways*6/BidOdds(false, die, 0).Of, die)
		}
		want := dice.TwoD6(func(defender, caster int) bool { return defender+lead > caster })
		equal(t, ways*want.Of, want.Ways*36)
	}
}
