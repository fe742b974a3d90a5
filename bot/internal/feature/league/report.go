package league

import (
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// errNoResult refuses an ending that the league could not score.
var errNoResult = errors.New("a league game needs a result")

// after follows a league game's reports, disputes and ending.
func after(t *dealer.Transaction, g *store.Game, e table.Entry) error {
	if g.League == "" {
		return nil
	}
	for _, event := range e.Events {
		var err error
		switch fact := event.Fact.(type) {
		case table.EndAsked, table.Declined, table.Ended:
			err = follow(t, g, e.Action, fact)
		case table.Joined:
			err = follow(t, g, e.Action, fact)
			if notice := ownerNotice(t, t.Catalog.For(g.Language), fact.Player); err == nil && len(notice) > 0 {
				err = t.Post(outbox.Post{Channel: g.Channel, Screen: render.Say(notice...)})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func follow(t *dealer.Transaction, g *store.Game, action table.Action, fact table.Fact) error {
	s, err := seasons().Get(t.Tx, g.Server, g.League)
	if err != nil {
		return err
	}
	v := s.last(func(v *venue) bool { return v.Game == g.ID })
	if v == nil || !s.unscored(v) { // a ruling is closing it
		return nil
	}
	s.noteNames(g.Members)
	p := s.printer(t.Catalog)
	switch fact := fact.(type) {
	case table.EndAsked:
		if fact.Outcome.Result == table.NoResult {
			return errNoResult
		}
		return s.receive(t, v, report{Proposal: g.Table.View().Proposal.ID, Side: fact.Side, Score: scoreOf(fact.Outcome)})
	case table.Declined:
		if decline, _ := action.(table.Decline); v.Report == nil || v.Report.Proposal != decline.Proposal {
			return nil
		} else if fact.Withdrawn {
			v.Report = nil
			return s.save(t.Tx)
		}
		return s.dispute(t, v, *v.Report, p.T("league.dispute.declined", "name", s.sideName(p, v, fact.Side)))
	case table.Joined:
		return s.publish(t, render.Say(s.title(p, v), p.T("league.table.joined", "name", nameOf(p, fact.Player), "side", s.sideName(p, v, fact.Side))))
	case table.Ended:
		return s.conclude(t, v, fact.Outcome)
	}
	return nil
}

func scoreOf(o table.Outcome) league.Score { return league.Score{Result: o.Result, Points: o.Points} }

// receive keeps a report. One that contradicts the other side's is a dispute.
func (s *season) receive(t *dealer.Transaction, v *venue, news report) error {
	earlier := v.Report
	v.Report = &news
	if v.Disputed || earlier == nil || earlier.Side == news.Side || earlier.Score == news.Score {
		return s.save(t.Tx)
	}
	return s.dispute(t, v, *earlier, s.reported(s.printer(t.Catalog), v, news))
}

func (s *season) dispute(t *dealer.Transaction, v *venue, claim report, objection string) error {
	v.Disputed = true
	p := s.printer(t.Catalog)
	return s.publish(t, render.Say(
		p.T("league.dispute.title", "table", s.title(p, v), "thread", render.ChannelLink(v.Thread)),
		s.reported(p, v, claim), objection, p.T("league.dispute.next"),
	))
}

func (s *season) reported(p text.Printer, v *venue, r report) string {
	return p.T("league.dispute.report", "name", s.sideName(p, v, r.Side), "verdict", s.verdict(p, v, r.Score))
}

// pending is a line for a report that has not been agreed to, if there is one.
func (s *season) pending(p text.Printer, v *venue) []string {
	if v.Report == nil {
		return nil
	}
	return []string{p.T("league.table.pending", "report", s.reported(p, v, *v.Report))}
}

// conclude scores a game that has ended. One that a manager closed has no
// result, and waits for a ruling.
func (s *season) conclude(t *dealer.Transaction, v *venue, o table.Outcome) error {
	p := s.printer(t.Catalog)
	if o.ClosedBy != nil {
		return s.publish(t, render.Say(s.title(p, v), p.T("league.table.closed")))
	}
	score := scoreOf(o)
	if err := s.League.Record(v.Round, v.Table, score); err != nil {
		return err
	}
	v.Report, v.Disputed = nil, false
	post := render.Say(s.title(p, v), s.verdict(p, v, score)+".")
	post.Lines = slices.Concat(post.Lines, v.record(p), s.whatNext(p))
	return s.publish(t, post)
}

// whatNext tells the organiser once every table has its result.
func (s *season) whatNext(p text.Printer) []string {
	switch {
	case len(s.League.Rounds) == 0, s.last(s.holdsUpRound) != nil:
		return nil
	case s.League.Finished():
		return []string{p.T("league.next.end")}
	}
	return []string{p.T("league.next.round")}
}
