package league

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

// decision is a table's score, and how it came about.
type decision struct {
	score league.Score
	// news gives the score in words. notes follow what it replaces.
	news  string
	notes []string
	// by is whoever ruled, if anyone did.
	by *table.Player
	// hurried says that the next round, or the end, follows at once.
	hurried bool
}

// record is the one way in which a table gets a score: it is saved and posted, whatever
// was pending is dropped, and the game is ended.
func (s *season) record(t *dealer.Transaction, v *venue, d decision) error {
	p, was := s.printer(t.Catalog), s.match(v).Score
	if err := s.League.Record(v.Round, v.Table, d.score); err != nil {
		return err
	}
	v.Report, v.Claim, v.Referral, v.Versions = nil, nil, nil, table.BySide[*league.Score]{}
	v.Disputed, v.Ruled = false, d.by != nil
	lines := []string{d.news}
	if was != nil {
		lines = append(lines, p.T("league.ruling.was", "verdict", s.verdict(p, v, *was)))
	}
	lines = append(lines, d.notes...)
	post := render.Say(slices.Concat([]string{s.title(p, v)}, lines, v.record(t.Tx, p))...)
	if !d.hurried {
		post.Lines = append(post.Lines, s.whatNext(p)...)
	}
	// The score is saved first, so that the ending finds nothing left to follow.
	if err := s.publish(t, post); err != nil {
		return err
	}
	ending := table.Input{Action: table.Award{Result: d.score.Result, Points: d.score.Points}}
	if d.by != nil {
		ending = closedBy(*d.by)
	}
	return v.end(t, render.Say(lines...), ending)
}

func closedBy(p table.Player) table.Input { return table.Input{User: p.ID, Action: table.Close{By: p}} }

// end ends a table's game, if it is still open, and tells its players why.
func (v *venue) end(t *dealer.Transaction, why render.Screen, ending table.Input) error {
	g, err := v.game(t.Tx)
	if err != nil || g == nil || g.Table.View().Stage == table.Over {
		return err
	}
	if err := t.Post(outbox.Post{Channel: v.Thread, Language: g.Language, Screen: why}); err != nil {
		return err
	}
	return t.Apply(g, ending)
}

func forfeitBy(loser table.Side) league.Score {
	return league.Score{Result: table.WonBy(loser.Other()), Forfeit: true}
}

// sideOf is the side of a player who was paired at a table.
func (s *season) sideOf(id table.UserID, v *venue) table.Side {
	return kit.Either(s.match(v).Players[table.First] == id, table.First, table.Second)
}
