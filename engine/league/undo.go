package league

import (
	"slices"

	"warpdealer/engine/table"
)

// The refusals of Undo.
const (
	// ErrNoRound: no round has been paired.
	ErrNoRound Refusal = "no-round"
	// ErrPlayed: a match of the last round has a result.
	ErrPlayed Refusal = "played"
)

// Begin appends a round, and ends every sit-out.
func (l *League) Begin(round Round) {
	for i, e := range l.Entrants {
		if e.SittingOut {
			l.Entrants[i].SittingOut, round.SatOut = false, append(round.SatOut, e.Player.ID)
		}
	}
	l.Rounds = append(l.Rounds, round)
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
	satOut := l.Rounds[last-1].SatOut
	l.Rounds = l.Rounds[:last-1]
	for i, e := range slices.Backward(l.Entrants) {
		l.Entrants[i].SittingOut = e.SittingOut || slices.Contains(satOut, e.Player.ID)
		if e.Left {
			l.withdraw(i) // that round may have been all that kept them listed
		}
	}
	return nil
}

func (m Match) void() bool { return m.Score != nil && !m.Score.fought() && !m.Score.BothAbsent }

// dropSitOuts takes a player off every round's SatOut.
func (l *League) dropSitOuts(id table.UserID) {
	for i, round := range l.Rounds {
		l.Rounds[i].SatOut = slices.DeleteFunc(round.SatOut, func(other table.UserID) bool { return other == id })
	}
}
