package league

import (
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"warpdealer/engine/table"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func player(i int) table.Player {
	return table.Player{ID: table.UserID("p" + strconv.Itoa(i)), Name: "Name" + strconv.Itoa(i)}
}

func enter(tb testing.TB, f Format, n int) *League {
	l := &League{Format: f, Scoring: Scoring{Win: 3, Draw: 1}}
	for i := range n {
		must(tb, l.Join(player(i)))
	}
	return l
}

// play pairs and scores a round.
func play(tb testing.TB, l *League) Round {
	r, err := l.Pair(7)
	must(tb, err)
	for i := range r.Tables {
		must(tb, l.Record(len(l.Rounds), i+1, Score{Result: results[(i*i+len(l.Rounds))%3]}))
	}
	return r
}

// stored copies a league through JSON.
func stored(tb testing.TB, l *League) *League {
	data, err := json.Marshal(l)
	must(tb, err)
	var back League
	must(tb, json.Unmarshal(data, &back))
	return &back
}

func TestStandings(t *testing.T) {
	t.Parallel()
	match := func(a, b int, s *Score) Match {
		return Match{Players: table.BySide[table.UserID]{player(a).ID, player(b).ID}, Score: s}
	}
	l := enter(t, Swiss, 7)
	l.Scoring = Scoring{Win: 4, Draw: 2, Loss: 1}
	l.Rounds = []Round{
		{Bye: "p4", Tables: []Match{
			match(0, 1, &Score{Result: table.FirstWon}),
			match(2, 3, &Score{Result: table.Drawn, Points: table.BySide[int]{5, 5}}),
			match(5, 6, &Score{Points: table.BySide[int]{9, 1}}),
		}},
		{Tables: []Match{match(0, 2, &Score{BothAbsent: true}), match(1, 3, &Score{BothAbsent: true}), match(4, 5, nil)}},
	}
	must(t, l.Record(1, 1, Score{Result: table.SecondWon, Points: table.BySide[int]{2, 7}}))
	must(t, l.Leave("p1"))
	want := []Standing{
		{Rank: 1, Player: player(1), Played: 2, Won: 1, Lost: 1, Points: 5, VictoryPoints: 7, OpponentsPoints: 5, Left: true},
		{Rank: 2, Player: player(4), Byes: 1, Points: 4},
		{Rank: 3, Player: player(3), Played: 2, Drawn: 1, Lost: 1, Points: 3, VictoryPoints: 5, OpponentsPoints: 8},
		{Rank: 4, Player: player(2), Played: 2, Drawn: 1, Lost: 1, Points: 3, VictoryPoints: 5, OpponentsPoints: 5},
		{Rank: 5, Player: player(0), Played: 2, Lost: 2, Points: 2, VictoryPoints: 2, OpponentsPoints: 8},
		{Rank: 6, Player: player(5)},
		{Rank: 6, Player: player(6)},
	}
	if got := stored(t, l).Standings(); !reflect.DeepEqual(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
	if got := l.Open(); !reflect.DeepEqual(got, []Fixture{{Round: 2, Table: 3, Match: match(4, 5, nil)}}) {
		t.Errorf("open: %v", got)
	}
	must(t, l.Record(1, 2, Score{Result: table.Drawn, Points: table.BySide[int]{6, 5}}))
	if got := l.Standings()[2].Player; got != player(2) {
		t.Errorf("victory points should outrank opponents' points, but %v is third", got)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	t.Parallel()
	l := enter(t, Swiss, MaxPlayers)
	l.Planned = 1
	play(t, l)
	must(t, l.SitOut("p0", true))
	before := stored(t, l)
	_, finished := l.Pair(1)
	_, alone := enter(t, RoundRobin, 1).Pair(1)
	for i, c := range [][2]error{
		{finished, ErrFinished},
		{alone, ErrTooFew},
		{l.Join(player(0)), ErrAlreadyIn},
		{l.Join(player(MaxPlayers)), ErrFull},
		{l.Join(table.Player{}), errNoID},
		{l.Leave("stranger"), ErrNotIn},
		{l.SitOut("stranger", true), ErrNotIn},
		{l.Record(0, 1, Score{}), errNoMatch},
		{l.Record(1, 33, Score{}), errNoMatch},
		{l.Record(1, 1, Score{Result: "both"}), errBadScore},
		{l.Record(1, 1, Score{Result: table.Drawn, BothAbsent: true}), errBadScore},
	} {
		if !errors.Is(c[0], c[1]) {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
	if !reflect.DeepEqual(l, before) {
		t.Error("a refusal changed the league")
	}
}

func TestComingAndGoing(t *testing.T) {
	t.Parallel()
	l := enter(t, Swiss, 4)
	must(t, l.SitOut("p0", true))
	away := play(t, l).Bye
	must(t, l.Leave(away))
	if got := l.Present(); len(l.places("p0")) != 0 || len(got) != 3 || got[0] != "p0" {
		t.Fatalf("after %v, present: %v", l.Rounds, got)
	}
	must(t, l.Join(table.Player{ID: away}))
	must(t, l.Leave("p0"))
	if _, known := l.Entrant("p0"); known {
		t.Error("a player who was never paired is still listed")
	}
	if e, _ := l.Entrant(away); e != (Entrant{Player: table.Player{ID: away}}) {
		t.Errorf("back as %v", e)
	}
	if got := l.tally()[away].Points; got != 3 || len(l.Present()) != 3 {
		t.Errorf("back with %d points, among %v", got, l.Present())
	}
}

func TestForgetKeepsResults(t *testing.T) {
	t.Parallel()
	l := enter(t, RoundRobin, 3)
	for range 3 {
		play(t, l)
	}
	want := l.Standings()
	if !l.Forget("p0") || !l.Forget("p1") || l.Forget("p1") {
		t.Fatal("Forget should know a player exactly once")
	}
	for i, got := range l.Standings() {
		if got.Player != player(2) {
			want[i].Player, want[i].Left = table.Player{ID: got.Player.ID}, true
		}
		if got != want[i] {
			t.Errorf("got %v, want %v", got, want[i])
		}
	}
	data, err := json.Marshal(l)
	must(t, err)
	for _, trace := range []string{"p0", "p1", "Name0", "Name1"} {
		if strings.Contains(string(data), trace) {
			t.Errorf("%s is still in %s", trace, data)
		}
	}
}
