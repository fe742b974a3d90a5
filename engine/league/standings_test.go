package league

import (
	"fmt"
	"testing"

	"warpdealer/engine/table"
)

// beat is a match that a won, with the victory points of each.
func beat(a, b, points, against int) Match {
	score := &Score{Result: table.WonBy(table.First), Points: table.BySide[int]{points, against}}
	return Match{Players: table.BySide[table.UserID]{player(a).ID, player(b).ID}, Score: score}
}

func TestAWinThatWasNotPlayedEarnsTheWalkover(t *testing.T) {
	l := enter(t, Swiss, 5)
	conceded := beat(2, 3, 0, 0)
	conceded.Score.Forfeit = true
	l.Rounds = []Round{{Tables: []Match{beat(0, 1, 10, 4), conceded}, Bye: "p4"}}
	check := func(why string, walkover int, averaged bool, forfeit, bye int) {
		t.Helper()
		l.Scoring.Walkover, l.Scoring.Averaged = walkover, averaged
		if lines := l.tally(); lines["p2"].VictoryPoints != forfeit || lines["p4"].VictoryPoints != bye || lines["p3"].VictoryPoints != 0 {
			t.Errorf("%s: %+v", why, lines)
		}
	}
	check("a stored league", 0, false, 0, 0)
	check("a set figure", 7, false, 7, 7)
	check("the winners' average", 0, true, 10, 10)
	l.Challenges = []Match{beat(2, 0, 20, 0), beat(1, 2, 9, 5)}
	check("their own average", 0, true, 25+13, 13)
}

func TestRulingsOnAByeAndBonusesCount(t *testing.T) {
	l := enter(t, Swiss, 3)
	l.Entrants[1].Bonus = -2
	for score, want := range map[Score]int{{}: 0, {Result: table.Drawn}: 1, {Result: table.WonBy(table.Second)}: 0, {Result: table.WonBy(table.First)}: 3} {
		l.Rounds = []Round{{Tables: []Match{beat(0, 1, 1, 0)}, Bye: "p2", ByeScore: &score}}
		if lines := l.tally(); lines["p2"].Points != want || lines["p2"].Byes != 1 || lines["p1"].Points != -2 || lines["p0"].OpponentsPoints != 0 {
			t.Errorf("%+v: %+v", score, lines)
		}
	}
}

func TestTieBreaksApplyInTheirOrder(t *testing.T) {
	l := enter(t, Swiss, 4)
	l.Challenges = []Match{beat(0, 1, 1, 0), beat(1, 2, 9, 0), beat(3, 2, 0, 0), beat(3, 2, 0, 0)}
	for want, order := range map[string][]TieBreak{
		"1 p3 2 p1 3 p0 4 p2 ": {ByVictoryPoints, ByHeadToHead},
		"1 p3 2 p0 3 p1 4 p2 ": {ByHeadToHead, ByVictoryPoints},
		"1 p3 2 p0 2 p1 4 p2 ": {ByOpponents},
	} {
		l.TieBreaks = order
		got := ""
		for _, line := range l.Standings() {
			got += fmt.Sprint(line.Rank, " ", line.Player.ID, " ")
		}
		if got != want {
			t.Errorf("%v gives %s, want %s", order, got, want)
		}
	}
}
