package league

import (
	"slices"
	"strconv"

	"warpdealer/engine/table"
)

// Entrant finds someone who is in the league, or who left it after being paired.
func (l *League) Entrant(id table.UserID) (Entrant, bool) {
	if i := l.index(id); i >= 0 {
		return l.Entrants[i], true
	}
	return Entrant{}, false
}

// Join adds a player, at any time. One who comes back keeps their score.
func (l *League) Join(p table.Player) error {
	i := l.index(p.ID)
	switch {
	case p.ID == "":
		return errNoID
	case i >= 0 && !l.Entrants[i].Left:
		return ErrAlreadyIn
	case len(l.members()) >= MaxPlayers:
		return ErrFull
	case i >= 0:
		l.Entrants[i].Player, l.Entrants[i].Left = p, false
	default:
		l.Entrants = append(l.Entrants, Entrant{Player: p})
	}
	return nil
}

// Leave stops a player being paired. Their results stay; one who was never
// paired, and has no Bonus, is struck off.
func (l *League) Leave(id table.UserID) error {
	i := l.index(id)
	if i < 0 || l.Entrants[i].Left {
		return ErrNotIn
	}
	l.dropSitOuts(id)
	l.withdraw(i)
	return nil
}

// SitOut says whether a player misses the next round. It scores nothing.
func (l *League) SitOut(id table.UserID, out bool) error {
	i := l.index(id)
	if i < 0 || l.Entrants[i].Left {
		return ErrNotIn
	}
	l.Entrants[i].SittingOut = out
	return nil
}

// SetClub names a player's club, or none if it is empty.
func (l *League) SetClub(id table.UserID, club string) error {
	i := l.index(id)
	if i < 0 || l.Entrants[i].Left {
		return ErrNotIn
	}
	l.Entrants[i].Club = club
	return nil
}

// Award adds to the Bonus of a player, who may have left. Negative points are a penalty.
func (l *League) Award(id table.UserID, points int) error {
	i := l.index(id)
	if i < 0 {
		return ErrNotIn
	}
	l.Entrants[i].Bonus += points
	return nil
}

// Forget withdraws a player and keeps their results under an empty name and
// the id "forgotten-N". It reports whether the league knew them.
func (l *League) Forget(id table.UserID) bool {
	i := l.index(id)
	if i < 0 {
		return false
	}
	l.dropSitOuts(id)
	alias := l.freeAlias()
	for _, place := range l.places(id) {
		*place = alias
	}
	l.Entrants[i].Player, l.Entrants[i].Club = table.Player{ID: alias}, ""
	l.withdraw(i)
	return true
}

func (l *League) freeAlias() table.UserID {
	for n := 1; ; n++ {
		if alias := table.UserID("forgotten-" + strconv.Itoa(n)); l.index(alias) < 0 {
			return alias
		}
	}
}

func (l *League) withdraw(i int) {
	if len(l.places(l.Entrants[i].Player.ID)) == 0 && l.Entrants[i].Bonus == 0 {
		l.Entrants = slices.Delete(l.Entrants, i, i+1)
		return
	}
	l.Entrants[i].Left, l.Entrants[i].SittingOut = true, false
}

// places returns a pointer to every seat and bye that a player has had.
func (l *League) places(id table.UserID) []*table.UserID {
	var found []*table.UserID
	for r := range l.Rounds {
		if l.Rounds[r].Bye == id {
			found = append(found, &l.Rounds[r].Bye)
		}
	}
	for _, f := range l.fixtures() {
		if side := slices.Index(f.Players[:], id); side >= 0 {
			found = append(found, &l.Tables(f.Round)[f.Table-1].Players[side])
		}
	}
	return found
}

func (l *League) index(id table.UserID) int {
	return slices.IndexFunc(l.Entrants, func(e Entrant) bool { return e.Player.ID == id })
}

// members lists those who have not left.
func (l *League) members() []Entrant {
	return slices.DeleteFunc(slices.Clone(l.Entrants), func(e Entrant) bool { return e.Left })
}
