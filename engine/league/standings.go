package league

import (
	"cmp"
	"slices"

	"warpdealer/engine/table"
)

// Standing is a player's line in the league table.
type Standing struct {
	// Rank is shared by players level on points and on every tie-break.
	Rank   int
	Player table.Player
	// Played is Won + Drawn + Lost: no bye, open match or void match is in it.
	Played, Won, Drawn, Lost, Byes int
	// Points includes the Bonus.
	Points, VictoryPoints int
	// OpponentsPoints adds up the Points, less any Bonus, of the opponent in each match Played.
	OpponentsPoints int
	Left            bool
	Bonus           int
	// ByesNotWon is those of the Byes that were ruled to be less than a win.
	ByesNotWon int
	// HeadToHead is the points taken from the players who were still level when that tie-break was reached.
	HeadToHead int
}

// TieBreakOrder is the TieBreaks, or the default if none were chosen.
func (l *League) TieBreakOrder() []TieBreak {
	if len(l.TieBreaks) == 0 {
		return []TieBreak{ByVictoryPoints, ByOpponents}
	}
	return l.TieBreaks
}

// Standings ranks everyone by points, and then by each tie-break. Players who share a
// rank are listed in the order they joined. The final plays no part: see Placings.
func (l *League) Standings() []Standing {
	lines := l.tally()
	ranked := make([]Standing, len(l.Entrants))
	for i, e := range l.Entrants {
		ranked[i] = lines[e.Player.ID]
		ranked[i].Player, ranked[i].Left, ranked[i].Rank = e.Player, e.Left, 1
	}
	separate(ranked, func(s Standing) int { return s.Points })
	for _, by := range l.TieBreakOrder() {
		for _, level := range ties(ranked) {
			if by == ByHeadToHead {
				l.addHeadToHead(level)
			}
			separate(level, by.Of)
		}
	}
	return ranked
}

// Of is a line's figure for the tie-break. More is better.
func (by TieBreak) Of(s Standing) int {
	switch by {
	case ByVictoryPoints:
		return s.VictoryPoints
	case ByOpponents:
		return s.OpponentsPoints
	case ByHeadToHead:
		return s.HeadToHead
	}
	return 0
}

// separate sorts and ranks lines that share a rank, by one figure.
func separate(level []Standing, figure func(Standing) int) {
	slices.SortStableFunc(level, func(a, b Standing) int { return cmp.Compare(figure(b), figure(a)) })
	for i := 1; i < len(level); i++ {
		level[i].Rank = level[0].Rank + i
		if figure(level[i]) == figure(level[i-1]) {
			level[i].Rank = level[i-1].Rank
		}
	}
}

// ties is each run of two or more lines that share a rank. They are slices of ranked.
func ties(ranked []Standing) [][]Standing {
	var runs [][]Standing
	for len(ranked) > 0 {
		n := 1
		for n < len(ranked) && ranked[n].Rank == ranked[0].Rank {
			n++
		}
		if n > 1 {
			runs = append(runs, ranked[:n])
		}
		ranked = ranked[n:]
	}
	return runs
}

func (l *League) addHeadToHead(level []Standing) {
	place := map[table.UserID]*Standing{}
	for i := range level {
		level[i].HeadToHead, place[level[i].Player.ID] = 0, &level[i]
	}
	for _, f := range l.counted() {
		if place[f.Players[table.First]] == nil || place[f.Players[table.Second]] == nil {
			continue
		}
		for _, side := range table.Sides() {
			place[f.Players[side]].HeadToHead += l.Scoring.add(Standing{}, *f.Score, side).Points
		}
	}
}

// tally adds up each player's figures.
func (l *League) tally() map[table.UserID]Standing {
	lines := map[table.UserID]Standing{}
	for _, e := range l.Entrants {
		lines[e.Player.ID] = Standing{Points: e.Bonus, Bonus: e.Bonus}
	}
	for _, round := range l.Rounds {
		if round.Bye != nobody && !round.Knockout {
			lines[round.Bye] = l.addBye(lines[round.Bye], round.ByeMatch())
		}
	}
	counted := l.counted()
	for _, f := range counted {
		for side, points := range l.VictoryPoints(f.Match) {
			line := l.Scoring.add(lines[f.Players[side]], *f.Score, table.Side(side))
			line.VictoryPoints += points
			lines[f.Players[side]] = line
		}
	}
	for _, f := range counted {
		for _, side := range table.Sides() {
			line, opponent := lines[f.Players[side]], lines[f.Players[side.Other()]]
			line.OpponentsPoints += opponent.Points - opponent.Bonus
			lines[f.Players[side]] = line
		}
	}
	return lines
}

func (l *League) addBye(line Standing, bye Match) Standing {
	line.Byes++
	if !bye.Score.Forfeit {
		line.ByesNotWon++
	}
	if bye.Score.fought() || bye.Score.BothAbsent {
		line.Points += l.Scoring.add(Standing{}, *bye.Score, table.First).Points
	}
	line.VictoryPoints += l.VictoryPoints(bye)[table.First]
	return line
}

func (sc Scoring) add(line Standing, s Score, side table.Side) Standing {
	line.Played++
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
