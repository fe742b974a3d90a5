package league

import (
	"math/rand/v2"
	"slices"

	"warpdealer/engine/table"
)

// The final is the league's last rounds, and has no state but theirs. Its tables are in the
// bracket's order, so neighbours' winners meet, and each has the higher seed on the first side.

// The refusals of a final.
const (
	// ErrUndecided: a table has no result yet.
	ErrUndecided Refusal = "undecided"
	// ErrShortField: fewer players remain than the final has places.
	ErrShortField Refusal = "short-field"
	// ErrInFinal: the final has begun.
	ErrInFinal Refusal = "in-final"
	// ErrAdvanced: the score would change who went through to a round that is already paired.
	ErrAdvanced Refusal = "advanced"
	// errBadCut: a final is for 2, 4 or 8.
	errBadCut Refusal = "bad-cut"
)

// IsKnockout reports whether a round is one of the final's.
func (l *League) IsKnockout(round int) bool {
	return round >= 1 && round <= len(l.Rounds) && l.Rounds[round-1].Knockout
}

// InFinal reports whether the final has begun. It may be over.
func (l *League) InFinal() bool { return l.IsKnockout(len(l.Rounds)) }

func (l *League) knockout() []Round {
	if first := slices.IndexFunc(l.Rounds, func(r Round) bool { return r.Knockout }); first >= 0 {
		return l.Rounds[first:]
	}
	return nil
}

// StartFinal appends the first round of a knockout of the top 2, 4 or 8 who have not left.
// Players who share a rank draw lots. It returns each draw that bore on a seed, in the order drawn.
func (l *League) StartFinal(top int, seed uint64) (lots [][]Standing, err error) {
	field := slices.DeleteFunc(l.Standings(), func(s Standing) bool { return s.Left })
	switch {
	case l.InFinal():
		return nil, ErrInFinal
	case top != 2 && top != 4 && top != 8:
		return nil, errBadCut
	case len(field) < top:
		return nil, ErrShortField
	case len(l.Open()) > 0:
		return nil, ErrUndecided
	}
	random := rand.New(rand.NewPCG(seed, uint64(len(l.Rounds))))
	for _, level := range ties(field) {
		if level[0].Rank <= field[top-1].Rank {
			random.Shuffle(len(level), func(i, j int) { level[i], level[j] = level[j], level[i] })
			lots = append(lots, level)
		}
	}
	var players []table.UserID
	for _, place := range bracket(top) {
		players = append(players, field[place].Player.ID)
	}
	l.addKnockout(players)
	return lots, nil
}

// bracket is the seeds, from 0, in the order of their seats: the best meets the worst,
// and the best two meet last.
func bracket(size int) []int {
	if size <= 1 {
		return []int{0}
	}
	var seats []int
	for _, seed := range bracket(size / 2) {
		seats = append(seats, seed, size-1-seed)
	}
	return seats
}

// Seeds lists the final's players, best first.
func (l *League) Seeds() []table.UserID {
	if !l.InFinal() {
		return nil
	}
	tables := l.knockout()[0].Tables
	seeds := make([]table.UserID, 2*len(tables))
	for seat, seed := range bracket(len(seeds)) {
		seeds[seed] = tables[seat/2].Players[seat%2]
	}
	return seeds
}

// Advance appends the final's next round. Whoever has left since they went through forfeits at once.
func (l *League) Advance() error {
	through := l.Through()
	switch len(through) {
	case 0:
		return ErrUndecided
	case 1:
		return ErrFinished
	}
	seeds := l.Seeds()
	for pair := range slices.Chunk(through, 2) {
		slices.SortFunc(pair, func(a, b table.UserID) int { return slices.Index(seeds, a) - slices.Index(seeds, b) })
	}
	l.addKnockout(through)
	return nil
}

func (l *League) addKnockout(players []table.UserID) {
	round := Round{Knockout: true}
	for pair := range slices.Chunk(players, 2) {
		m := Match{Players: table.BySide[table.UserID](pair)}
		first, _ := l.Entrant(pair[table.First])
		second, _ := l.Entrant(pair[table.Second])
		switch {
		case first.Left && second.Left:
			m.Score = &Score{BothAbsent: true}
		case first.Left:
			m.Score = &Score{Result: table.WonBy(table.Second), Forfeit: true}
		case second.Left:
			m.Score = &Score{Result: table.WonBy(table.First), Forfeit: true}
		}
		round.Tables = append(round.Tables, m)
	}
	l.Begin(round)
}

// Through lists who goes through from the final's latest round, once every table has its result.
func (l *League) Through() []table.UserID {
	if !l.InFinal() {
		return nil
	}
	var through []table.UserID
	for _, m := range l.Tables(len(l.Rounds)) {
		if m.Score == nil {
			return nil
		}
		through = append(through, m.Players[m.Score.through()])
	}
	return through
}

// through is the side that stays in a knockout. Ruling: with no winner, it is the higher seed.
func (s Score) through() table.Side {
	if winner, won := s.Result.Winner(); won {
		return winner
	}
	return table.First
}

// Champion is the winner of the final, once there is one.
func (l *League) Champion() (table.UserID, bool) {
	if through := l.Through(); len(through) == 1 {
		return through[0], true
	}
	return nobody, false
}

func (l *League) changesBracket(round, number int, s Score) bool {
	was := l.Tables(round)[number-1].Score
	return l.IsKnockout(round) && round < len(l.Rounds) && was != nil && was.through() != s.through()
}

// Placings is the Standings, except that a finished final puts its players first: by how
// far they went, and then by seed.
func (l *League) Placings() []Standing {
	ranked := l.Standings()
	if _, ok := l.Champion(); !ok {
		return ranked
	}
	merit, seeds := map[table.UserID]int{}, l.Seeds()
	for i, id := range seeds {
		merit[id] = len(seeds) - i
	}
	for _, round := range l.knockout() {
		for _, m := range round.Tables {
			merit[m.Players[m.Score.through()]] += len(seeds)
		}
	}
	for i, line := range ranked {
		if merit[line.Player.ID] == 0 {
			merit[line.Player.ID] = -line.Rank
		}
		ranked[i].Rank = 1
	}
	separate(ranked, func(s Standing) int { return merit[s.Player.ID] })
	return ranked
}
