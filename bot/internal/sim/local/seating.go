package local

import (
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Seating is who plays in a channel's game, and whom it waits for, by user id.
type Seating struct {
	Sides table.BySide[[]string] `json:"sides"`
	Asked []string               `json:"asked"`
}

// Seating reads a channel's game. A free side is asked of the people who have no
// seat. It is zero with no game, or while the bot is stopped, and is safe for
// concurrent use.
func (t *Table) Seating(channelID string, people []string) Seating {
	var s Seating
	db := t.db.Load()
	if db == nil {
		return s
	}
	_ = db.View(func(tx *store.Tx) error { // the bot reports a game that does not load
		g, err := tx.GameIn(channelID)
		if err == nil {
			s = seating(g.Table.View(), people)
		}
		return err
	})
	return s
}

func seating(v table.View, people []string) Seating {
	var s Seating
	for _, side := range table.Sides() {
		for _, p := range v.Players[side] {
			s.Sides[side] = append(s.Sides[side], string(p.ID))
		}
	}
	switch {
	case v.Proposal != nil:
		s.Asked = s.Sides[v.Proposal.By.Other()]
	case v.Joinable || len(v.Offers) > 0:
		for _, id := range people {
			if len(v.SidesOf(table.UserID(id))) == 0 {
				s.Asked = append(s.Asked, id)
			}
		}
	}
	if len(s.Asked) == 0 {
		for _, side := range v.Asked() {
			s.Asked = append(s.Asked, s.Sides[side]...)
		}
	}
	return s
}
