package league

import "slices"

// The refusals of Undo.
const (
	// ErrNoRound: no round has been paired.
	ErrNoRound Refusal = "no-round"
	// ErrPlayed: a match of the last round has a result.
	ErrPlayed Refusal = "played"
)

// Begin appends a round, and ends every sit-out.
func (l *League) Begin(round Round) {
	l.Rounds = append(l.Rounds, round)
	for i, e := range l.Entrants {
		if e.SittingOut {
			l.Entrants[i].SittingOut, l.Entrants[i].SatOut = false, slices.Concat(e.SatOut, []int{len(l.Rounds)})
		}
	}
}

// Undo takes back the last round, with its bye, and gives back the sit-outs
// that it ended. It is refused once a match has any result but a void.
func (l *League) Undo() error {
	last := len(l.Rounds)
	if last == 0 {
		return ErrNoRound
	} else if slices.ContainsFunc(l.Tables(last), func(m Match) bool { return m.Score != nil && !m.void() }) {
		return ErrPlayed
	}
	l.Rounds = l.Rounds[:last-1]
	for i, e := range slices.Backward(l.Entrants) {
		if n := slices.Index(e.SatOut, last); n >= 0 {
			l.Entrants[i].SittingOut, l.Entrants[i].SatOut = true, e.SatOut[:n]
		}
		if e.Left {
			l.withdraw(i) // that round may have been all that kept them listed
		}
	}
	return nil
}

func (m Match) void() bool { return m.Score != nil && !m.Score.fought() && !m.Score.BothAbsent }
