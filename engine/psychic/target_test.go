package psychic

import (
	"testing"

	"warpdealer/engine/table"
)

func TestC2_ASidesLastFiveTargetsAreRemembered(t *testing.T) {
	t.Parallel()
	r, assail := facing(t, Rulebook, "assail", 2)
	var before rig
	for _, target := range []string{"a", "b", "c", "d", "e", "f", "", " C "} {
		r.phase(hand(1))
		r.find(assail).Now = thisPhase{}
		before = r.fork()
		move := cast(assail, 1)
		move.Target = target
		r.do(alice, move)
	}
	equal(t, before.public().Targets, table.BySide[[]string]{{"f", "e", "d", "c", "b"}})
	equal(t, r.public().Targets, table.BySide[[]string]{{"C", "f", "e", "d", "b"}})
}

func TestSkippingTargetsLeavesTheGameAlone(t *testing.T) {
	t.Parallel()
	setup := sitDown(t, Setup{}).must(t, alice, table.Ready{Cut: "a"})
	s := setup.must(t, bob, table.Ready{Cut: "b"}).must(t, alice, StartPhase{})
	proposed, _, err := s.try(alice, SetFlux{Dice: 3})
	equal(t, err, nil)
	for _, before := range []sitting{setup, proposed} {
		after, entry, err := before.try(bob, SkipTargets{On: true})
		equal(t, err, nil)
		equal(t, len(entry.Events), 0)
		want := before.View()
		want.Seq++
		equal(t, after.View(), want)
		equal(t, Public(after.Table).SkipsTargets, table.BySide[bool]{false, true})
	}

	s = s.must(t, bob, SkipTargets{On: true}).must(t, alice, table.Undo{})
	s = s.with(t, s.Game())
	equal(t, Public(s.Table).Phase, 0)
	equal(t, Public(s.Table).SkipsTargets, table.BySide[bool]{false, true})
	equal(t, Public(s.must(t, bob, SkipTargets{}).Table).SkipsTargets, table.BySide[bool]{})
}
