package league

import (
	"slices"

	"warpdealer/engine/table"
)

// The refusals of Seat.
const (
	// ErrSamePlayer: a player cannot meet themselves.
	ErrSamePlayer Refusal = "same-player"
	// ErrSeated: a player has a match in the round already.
	ErrSeated Refusal = "seated"
	// ErrKnockout: a knockout's matches follow from its results.
	ErrKnockout Refusal = "knockout"
)

// Propose is the round that Pair would make. It changes nothing: Begin adopts it.
func (l *League) Propose(seed uint64) (Round, error) {
	trial := *l
	trial.Entrants, trial.Rounds = slices.Clone(l.Entrants), slices.Clip(l.Rounds)
	return trial.Pair(seed)
}

// Players lists a round's players by table and side, and last the one with the bye.
func (r *Round) Players() []table.UserID {
	var ids []table.UserID
	for _, m := range r.Tables {
		ids = append(ids, m.Players[:]...)
	}
	if r.Bye != nobody {
		ids = append(ids, r.Bye)
	}
	return ids
}

// Swap exchanges the players at two places of Players, in a proposed round.
func (r *Round) Swap(i, j int) error {
	if min(i, j) < 0 || max(i, j) >= len(r.Players()) {
		return errNoMatch
	}
	place := func(n int) *table.UserID {
		if n/2 == len(r.Tables) {
			return &r.Bye
		}
		return &r.Tables[n/2].Players[n%2]
	}
	*place(i), *place(j) = *place(j), *place(i)
	return nil
}

// Seated reports whether a player has a match in the last round that is not void.
func (l *League) Seated(id table.UserID) bool {
	return len(l.Rounds) > 0 && slices.ContainsFunc(l.Tables(len(l.Rounds)), func(m Match) bool {
		return !m.void() && slices.Contains(m.Players[:], id)
	})
}

// HaveMet reports whether Pair would count a match between two players as a rematch.
func (l *League) HaveMet(a, b table.UserID) bool { return l.meetings()[pairOf(a, b)] > 0 }

// Seat adds a match to the last round, or begins round 1 with it. Whichever of
// the two has the bye loses it.
func (l *League) Seat(a, b table.UserID) (Fixture, error) {
	for _, id := range []table.UserID{a, b} {
		switch e, in := l.Entrant(id); {
		case !in || e.Left:
			return Fixture{}, ErrNotIn
		case a == b:
			return Fixture{}, ErrSamePlayer
		case len(l.Rounds) > 0 && l.Rounds[len(l.Rounds)-1].Knockout:
			return Fixture{}, ErrKnockout
		case l.Seated(id):
			return Fixture{}, ErrSeated
		}
	}
	if len(l.Rounds) == 0 {
		l.Begin(Round{})
	}
	if firsts := l.firsts(); firsts[a] > firsts[b] {
		a, b = b, a
	}
	round, m := &l.Rounds[len(l.Rounds)-1], Match{Players: table.BySide[table.UserID]{a, b}}
	if round.Bye == a || round.Bye == b {
		round.Bye, round.ByeScore = nobody, nil
	}
	round.Tables = append(round.Tables, m)
	return Fixture{Round: len(l.Rounds), Table: len(round.Tables), Match: m}, nil
}
