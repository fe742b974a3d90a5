package league

import (
	"slices"

	"warpdealer/engine/table"
)

// Fixture is a match with its round and table numbers, from 1. A challenge's round is 0.
type Fixture struct {
	Round, Table int
	Match
}

// Tables is a round's matches, or the Challenges for round 0.
func (l *League) Tables(round int) []Match {
	switch {
	case round == 0:
		return l.Challenges
	case round < 0 || round > len(l.Rounds):
		return nil
	}
	return l.Rounds[round-1].Tables
}

// Record scores a match, or corrects its score. Tables count from 1.
func (l *League) Record(round, number int, s Score) error {
	if number < 1 || number > len(l.Tables(round)) {
		return errNoMatch
	}
	if s.Result != table.NoResult && (s.BothAbsent || !s.fought()) {
		return errBadScore
	}
	if l.changesBracket(round, number, s) {
		return ErrAdvanced
	}
	l.Tables(round)[number-1].Score = &s
	return nil
}

func (s Score) fought() bool {
	_, won := s.Result.Winner()
	return won || s.Result == table.Drawn
}

// Open lists the matches that have no score, the challenges and then by round.
func (l *League) Open() []Fixture {
	return slices.DeleteFunc(l.fixtures(), func(f Fixture) bool { return f.Score != nil })
}

func (l *League) fixtures() []Fixture {
	var all []Fixture
	for round := range len(l.Rounds) + 1 {
		for t, m := range l.Tables(round) {
			all = append(all, Fixture{Round: round, Table: t + 1, Match: m})
		}
	}
	return all
}

// ByeMatch is a round's bye as a match against nobody, with the score that it stands at.
func (r Round) ByeMatch() Match {
	score := Score{Result: table.WonBy(table.First)}
	if r.ByeScore != nil {
		score = *r.ByeScore
	}
	score.Forfeit = score.Result == table.WonBy(table.First)
	return Match{Players: table.BySide[table.UserID]{r.Bye, nobody}, Score: &score}
}

// counted lists the matches that the standings count: not the open, the void or the final's.
func (l *League) counted() []Fixture {
	return slices.DeleteFunc(l.fixtures(), func(f Fixture) bool {
		return f.Score == nil || !f.Score.fought() && !f.Score.BothAbsent || l.IsKnockout(f.Round)
	})
}

// VictoryPoints is what a scored match earns each side. The winner of a forfeit earns
// the walkover, unless the score gives a figure.
func (l *League) VictoryPoints(m Match) table.BySide[int] {
	if !m.Score.fought() {
		return table.BySide[int]{}
	}
	points := m.Score.Points
	if winner, won := m.Score.Result.Winner(); won && m.Score.Forfeit && points[winner] == 0 {
		points[winner] = l.walkover(m.Players[winner])
	}
	return points
}

// walkover is the victory points for a win that was not played out. A player with no game
// to average gets the league's average winning score, so that an early bye is no handicap.
func (l *League) walkover(id table.UserID) int {
	if !l.Scoring.Averaged {
		return l.Scoring.Walkover
	}
	var own, winning []int
	for _, f := range l.counted() {
		if !f.Score.fought() || f.Score.Forfeit {
			continue
		}
		if side := slices.Index(f.Players[:], id); side >= 0 {
			own = append(own, f.Score.Points[side])
		}
		if winner, won := f.Score.Result.Winner(); won {
			winning = append(winning, f.Score.Points[winner])
		}
	}
	switch {
	case len(own) > 0:
		return average(own)
	case len(winning) > 0:
		return average(winning)
	}
	return l.Scoring.Walkover
}

// average rounds a half up.
func average(figures []int) int {
	sum := 0
	for _, n := range figures {
		sum += n
	}
	return (2*sum + len(figures)) / (2 * len(figures))
}
