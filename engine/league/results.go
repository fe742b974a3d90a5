package league

import (
	"cmp"
	"slices"

	"warpdealer/engine/table"
)

// Fixture is a match with its round and table numbers, from 1. A challenge's round is 0.
type Fixture struct {
	Round, Table int
	Match
}

// Standing is a player's line in the league table.
type Standing struct {
	// Rank is shared by players level on all three kinds of points.
	Rank   int
	Player table.Player
	// Played is Won + Drawn + Lost: no bye, open match or void match is in it.
	Played, Won, Drawn, Lost, Byes int
	Points, VictoryPoints          int
	// OpponentsPoints adds up the Points of the opponent in each match Played.
	OpponentsPoints int
	Left            bool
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

// Standings ranks everyone by points, then victory points, then opponents'
// points. Players who share a rank are listed in the order they joined.
func (l *League) Standings() []Standing {
	lines := l.tally()
	ranked := make([]Standing, len(l.Entrants))
	for i, e := range l.Entrants {
		ranked[i] = lines[e.Player.ID]
		ranked[i].Player, ranked[i].Left = e.Player, e.Left
	}
	slices.SortStableFunc(ranked, bestFirst)
	for i := range ranked {
		ranked[i].Rank = i + 1
		if i > 0 && bestFirst(ranked[i-1], ranked[i]) == 0 {
			ranked[i].Rank = ranked[i-1].Rank
		}
	}
	return ranked
}

func bestFirst(a, b Standing) int {
	return cmp.Or(
		cmp.Compare(b.Points, a.Points),
		cmp.Compare(b.VictoryPoints, a.VictoryPoints),
		cmp.Compare(b.OpponentsPoints, a.OpponentsPoints),
	)
}

// tally adds up each player's figures.
func (l *League) tally() map[table.UserID]Standing {
	lines := map[table.UserID]Standing{}
	for _, round := range l.Rounds {
		if round.Bye != "" {
			line := lines[round.Bye]
			line.Byes++
			line.Points += l.Scoring.Win
			lines[round.Bye] = line
		}
	}
	counted := slices.DeleteFunc(l.fixtures(), func(f Fixture) bool {
		return f.Score == nil || !f.Score.fought() && !f.Score.BothAbsent
	})
	for _, f := range counted {
		for _, side := range table.Sides() {
			lines[f.Players[side]] = l.Scoring.add(lines[f.Players[side]], *f.Score, side)
		}
	}
	for _, f := range counted {
		for _, side := range table.Sides() {
			line := lines[f.Players[side]]
			line.OpponentsPoints += lines[f.Players[side.Other()]].Points
			lines[f.Players[side]] = line
		}
	}
	return lines
}

func (sc Scoring) add(line Standing, s Score, side table.Side) Standing {
	line.Played++
	if s.fought() {
		line.VictoryPoints += s.Points[side]
	}
	switch s.Result {
	case table.WonBy(side):
		line.Won++
		line.Points += sc.Win
	case table.Drawn:
		line.Drawn++
		line.Points += sc.Draw
	default:
		line.Lost++
		line.Points += sc.Loss
	}
	return line
}
