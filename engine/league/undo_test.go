package league

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"warpdealer/engine/table"
)

// steer begins a round with random swaps, and then voids some of its tables and makes others by hand.
func steer(t *testing.T, rt *rapid.T, l *League, most int) {
	t.Helper()
	before := stored(t, l)
	round, err := l.Propose(rapid.Uint64().Draw(rt, "seed"))
	if !reflect.DeepEqual(stored(t, l), before) {
		t.Fatalf("a proposal changed the league:\n%+v\n%+v", before, l)
	}
	if err == nil {
		place := rapid.IntRange(0, len(round.Players())-1)
		for range rapid.IntRange(0, 3).Draw(rt, "swaps") {
			must(t, round.Swap(place.Draw(rt, "one"), place.Draw(rt, "other")))
		}
		if got := round.Players(); !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(l.Present()))) {
			t.Fatalf("swaps seat %v of %v", got, l.Present())
		}
		l.Begin(round)
	} else if len(l.Rounds) > 0 {
		return
	}
	who := rapid.IntRange(0, most-1)
	for range rapid.IntRange(0, 8).Draw(rt, "hand tables") {
		// Refusals are part of the mix.
		_ = l.Record(len(l.Rounds), who.Draw(rt, "void"), Score{})
		if f, err := l.Seat(player(who.Draw(rt, "a")).ID, player(who.Draw(rt, "b")).ID); err == nil {
			if slices.Contains(f.Players[:], l.Rounds[f.Round-1].Bye) {
				t.Fatalf("%v play, and keep the bye", f.Players)
			}
		}
	}
}

func TestUndoGivesBackTheSameLeague(t *testing.T) {
	const most = 7
	undone := 0
	check(t, 150, func(rt *rapid.T) {
		l := enter(t, rapid.SampledFrom([]Format{Swiss, RoundRobin}).Draw(rt, "format"), rapid.IntRange(2, most).Draw(rt, "players"))
		for range 3 {
			evening(rt, l, most)
			before := stored(t, l)
			if steer(t, rt, l, most); len(l.Rounds) > len(before.Rounds) {
				l = stored(t, l)
				must(t, l.Undo())
				undone++
			}
			if !reflect.DeepEqual(stored(t, l), before) {
				t.Fatalf("before: %+v\nafter:  %+v", before, l)
			}
			steer(t, rt, l, most)
		}
	})
	if undone < 150 {
		t.Errorf("only %d rounds were taken back", undone)
	}
}

func TestUndoIsRefusedOnceThereIsAResult(t *testing.T) {
	for _, score := range []Score{{Result: table.Drawn}, {Result: table.FirstWon, Forfeit: true}, {BothAbsent: true}} {
		l := enter(t, Swiss, 4)
		if err := l.Undo(); !errors.Is(err, ErrNoRound) {
			t.Fatalf("with no round: %v", err)
		}
		_, err := l.Pair(1)
		must(t, errors.Join(err, l.Record(1, 2, score)))
		if err := l.Undo(); !errors.Is(err, ErrPlayed) || len(l.Rounds) != 1 {
			t.Errorf("after %+v: %v, with %d rounds", score, err, len(l.Rounds))
		}
	}
}

func TestAKnockoutIsUndoneButTakesNoHandTable(t *testing.T) {
	l := enter(t, Swiss, 4)
	play(t, l)
	before := stored(t, l)
	l.Begin(Round{Knockout: true, Tables: []Match{{Players: table.BySide[table.UserID]{"p0", "p1"}}}})
	if _, err := l.Seat("p2", "p3"); !errors.Is(err, ErrKnockout) {
		t.Errorf("a hand table: %v", err)
	}
	must(t, l.Undo())
	if !reflect.DeepEqual(stored(t, l), before) {
		t.Errorf("before: %+v\nafter:  %+v", before, l)
	}
}

func TestUndoStrikesOffWhoeverLeftWithNoOtherRound(t *testing.T) {
	l := enter(t, Swiss, 3)
	_, err := l.Pair(1)
	must(t, errors.Join(err, l.Award("p1", -2), l.SetClub("p1", "North"), l.Leave("p0"), l.Leave("p1"), l.Undo()))
	if _, in := l.Entrant("p0"); in {
		t.Error("p0 is still listed")
	}
	l.Forget("p1")
	if e := l.Entrants[0]; e.Bonus != -2 || e.Club != "" || e.Player.Name != "" {
		t.Errorf("a penalty outlasts leaving, and a club does not outlast erasure: %+v", e)
	}
}

func TestForgetLeavesNoSitOut(t *testing.T) {
	l := enter(t, Swiss, 3)
	must(t, l.SitOut("p2", true))
	play(t, l)
	l.Forget("p2")
	if satOut := l.Rounds[0].SatOut; len(satOut) > 0 {
		t.Errorf("round 1 still names %v", satOut)
	}
}
