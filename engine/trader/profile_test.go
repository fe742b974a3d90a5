package trader

import (
	"math/rand/v2"
	"testing"

	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

func TestX11_StandardHeroesAddTheirRanksBonuses(t *testing.T) {
	t.Parallel()
	for rank, want := range map[Rank]Profile{
		champion: {4, 4, 4, 4, 4, 1, 3, 1, 7, 7, 7, 7},
		minor:    {4, 5, 5, 4, 4, 2, 5, 2, 8, 8, 8, 8},
		major:    {4, 6, 6, 4, 4, 3, 6, 3, 9, 9, 9, 9},
	} {
		f := run[HeroRolled](t, RandomHero{Rank: rank, Standard: true, Basic: Human()})
		_, advances := rank.advances()
		same(t, f.Finished, want)
		same(t, f.Advances, advances)
	}
}

// greatest is a hero with more advances than any profile has room for.
func greatest(t *testing.T, h RandomHero) HeroRolled {
	t.Helper()
	source := rand.New(rand.NewPCG(1, 2))
	h.Advances = &dice.Expr{Bonus: 99}
	fact, err := h.Run(table.First, func(_ table.Side, sides int) int { return 1 + source.IntN(sides) })
	if err != nil {
		t.Fatal(err)
	}
	return fact.(HeroRolled)
}

func TestX11_OnlyWoundsAndAttacksPassTen(t *testing.T) {
	t.Parallel()
	basic, want := Profile{12, 9, 0, 10, 10, 10, 8, 9, 10, 9, 8, 7}, Profile{12, 10, 3, 10, 10, 12, 10, 11, 10, 10, 10, 9}
	same(t, run[HeroRolled](t, RandomHero{Rank: major, Standard: true, Basic: basic}).Finished, want)
	f := greatest(t, RandomHero{Basic: basic})
	same(t, f.Finished, want)
	same(t, f.Lost, 99-15)
}

func TestX11_OnlyAPsykerPassesAMajorHero(t *testing.T) {
	t.Parallel()
	same(t, greatest(t, RandomHero{Basic: Human()}).Finished, Profile{4, 6, 6, 4, 4, 3, 6, 3, 9, 9, 9, 9})
	same(t, greatest(t, RandomHero{Basic: Human(), Psyker: true}).Finished, Profile{4, 6, 6, 4, 4, 3, 6, 3, 10, 10, 10, 10})
}

func TestX12_AnyNumberOfAdvances(t *testing.T) {
	t.Parallel()
	two := RandomHero{Advances: &dice.Expr{Bonus: 2}, Basic: Human()}
	same(t, run[HeroRolled](t, two, throw{20, 1}, throw{20, 20}).Finished, Profile{4, 4, 3, 3, 3, 1, 3, 1, 7, 7, 7, 8})

	campaign := RandomHero{Advances: &dice.Expr{Groups: []dice.Group{{Count: 1, Sides: 6}}, Bonus: -2}, Basic: Human()}
	for _, face := range []int{1, 2} {
		same(t, run[HeroRolled](t, campaign, throw{6, face}).Finished, Human())
	}
	same(t, run[HeroRolled](t, campaign, throw{6, 3}, throw{20, 8}).Gains, []Gain{{"t", []int{8}}})
}
