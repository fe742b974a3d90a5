package hulk

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpdealer/engine/table"
)

// twins plays the same inputs at two tables. After each, alter may change the
// holder's secret at the second. The other side must not be able to tell them
// apart, but by the facts that reveal it.
func twins(t *testing.T, holder table.Side, alter func(*game, table.Fact), reveals func(table.Fact) bool) {
	t.Helper()
	reader, differed := holder.Other(), false
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		w, a, b := newWalk(seed), sitDown(t, table.Secret{byte(seed)}), sitDown(t, table.Secret{byte(seed)})
		seen := func(e table.Entry) []table.Fact {
			return slices.DeleteFunc(visible(e.Events, table.Only(reader)), reveals)
		}
		for range 2 * stepsPerGame {
			in := w.next(a)
			nextA, entryA, errA := a.Apply(in, a.past)
			nextB, entryB, errB := b.Apply(in, b.past)
			if !errors.Is(errA, errB) && in.User != users[holder] {
				t.Fatalf("%T%+v gives %v or %v", in.Action, in.Action, errA, errB)
			}
			if errA != nil || errB != nil {
				continue
			}
			a.keep(nextA, entryA)
			b.keep(nextB, entryB)
			for _, e := range entryB.Events {
				alter(b.state(), e.Fact)
			}
			same(t, seen(entryA), seen(entryB))
			same(t, Public(a.Table), Public(b.Table))
			same(t, Private(a.Table, reader), Private(b.Table, reader))
			same(t, a.View(), b.View())
			same(t, a.Alarms(), b.Alarms())
			differed = differed || encode(t, Private(a.Table, holder)) != encode(t, Private(b.Table, holder))
		}
	})
	equal(t, differed, true)
}

func is[F table.Fact](f table.Fact) bool {
	_, ok := f.(F)
	return ok
}

func TestTheCommandCounterIsSecretUntilTheEndPhase(t *testing.T) {
	t.Parallel()
	twins(t, Marines, func(g *game, f table.Fact) {
		if is[CommandDrawn](f) {
			g.Command = highestCounter + 1 - g.Command
		}
	}, is[TurnEnded])
}

func TestABlipIsSecretUntilItIsConverted(t *testing.T) {
	t.Parallel()
	twins(t, Genestealers, func(g *game, f table.Fact) {
		if is[Begun](f) {
			slices.Reverse(g.Bag.Left)
			slices.Reverse(g.AmbushBag.Left)
			for i := range g.Blips { // the mission's starting blips are already drawn
				g.Blips[i].Token, g.Bag.Left[i] = g.Bag.Left[i], g.Blips[i].Token
			}
		}
	}, is[Converted])
}
