package psychic

import (
	"testing"

	"warpdealer/engine/cards"
)

func TestK4_AGameSwitchesToTheStarterDeckAndBackAFewTimes(t *testing.T) {
	t.Parallel()
	r, sets := newRig(t, Rulebook), []*cards.Set{cards.Starter(), cards.Builtin()}
	r.add(bob, "weirdboy", 2)
	for i := range maxDeckSwitches {
		f := told[CardsChanged](r.do(alice, UseCards{Cards: sets[i%2]}))[0]
		equal(t, []bool{f.Switched, f.Starter}, []bool{true, i%2 == 0})
		equal(t, r.public().Lacking, 8*(i%2))
	}
	r.refuses(alice, UseCards{Cards: sets[0]}, deckSwitches)
	equal(t, told[CardsChanged](r.do(alice, UseCards{Cards: clubCards(t)}))[0].Switched, false)
}

func TestK4_AFixedGameOrAClubsOwnTypeKeepsItsDeck(t *testing.T) {
	t.Parallel()
	r := newRig(t, Rulebook)
	contents := cards.Builtin().Contents()
	contents.Types = append(contents.Types, cards.Type{ID: "seer", Primary: "eldar"})
	club, err := cards.NewSet(contents)
	equal(t, err, nil)
	r.do(alice, UseCards{Cards: club})
	r.add(alice, "seer", 1)
	r.refuses(alice, UseCards{Cards: cards.Starter()}, deckLacksType)
	r.Fixed = true
	r.refuses(alice, UseCards{Cards: cards.Starter()}, fixed)
}
