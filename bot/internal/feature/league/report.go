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
func after(d *dealer.Dealer, tx *store.Tx, g *store.Game, e table.Entry) error {
	if g.League == "" {
		return nil
	}
	for _, event := range e.Events {
		var err error
		switch fact := event.Fact.(type) {
		case table.EndAsked, table.Declined, table.Ended:
			err = follow(d, tx, g, e.Action, fact)
		case table.Joined:
			err = follow(d, tx, g, e.Action, fact)
			if notice := ownerNotice(d, d.Catalog.For(g.Language), fact.Player); err == nil && len(notice) > 0 {
				err = d.Outbox.Post(tx, outbox.Post{Channel: g.Channel, Screen: render.Say(notice...)})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func follow(d *dealer.Dealer, tx *store.Tx, g *store.Game, action table.Action, fact table.Fact) error {
	s, err := seasons().Get(tx, g.Server, g.League)
	if err != nil {
		return err
	}
	b := s.last(func(b *board) bool { return b.Game == g.ID })
	if b == nil || !s.unscored(b) { // a ruling is closing it
		return nil
	}
	p := s.voice(d)
	switch fact := fact.(type) {
	case table.EndAsked:
		if fact.Outcome.Result == table.NoResult {
			return errNoResult
		}
		return s.receive(d, tx, b, report{Proposal: g.Table.View().Proposal.ID, Side: fact.Side, Score: scoreOf(fact.Outcome)})
	case table.Declined:
		if decline, _ := action.(table.Decline); b.Report == nil || b.Report.Proposal != decline.Proposal {
			return nil
		} else if fact.Withdrawn {
			b.Report = nil
			return s.save(tx)
		}
		return s.dispute(d, tx, b, *b.Report, p.T("league.dispute.declined", "name", s.sideName(p, b, fact.Side)))
	case table.Joined:
		return s.publish(d, tx, render.Say(s.title(p, b), p.T("league.table.joined", "name", nameOf(p, fact.Player), "side", s.sideName(p, b, fact.Side))))
	case table.Ended:
		return s.conclude(d, tx, b, fact.Outcome)
	}
	return nil
}

func scoreOf(o table.Outcome) league.Score { return league.Score{Result: o.Result, Points: o.Points} }

// receive keeps a report. One that contradicts the other side's is a dispute.
func (s *season) receive(d *dealer.Dealer, tx *store.Tx, b *board, news report) error {
	earlier := b.Report
	b.Report = &news
	if b.Disputed || earlier == nil || earlier.Side == news.Side || earlier.Score == news.Score {
		return s.save(tx)
	}
	return s.dispute(d, tx, b, *earlier, s.reported(s.voice(d), b, news))
}

func (s *season) dispute(d *dealer.Dealer, tx *store.Tx, b *board, claim report, objection string) error {
	b.Disputed = true
	p := s.voice(d)
	return s.publish(d, tx, render.Say(
		p.T("league.dispute.title", "table", s.title(p, b), "thread", dealer.ChannelLink(b.Thread)),
		s.reported(p, b, claim), objection, p.T("league.dispute.next"),
	))
}

func (s *season) reported(p text.Printer, b *board, r report) string {
	return p.T("league.dispute.report", "name", s.sideName(p, b, r.Side), "verdict", s.verdict(p, b, r.Score))
}

// pending is a line for a report that has not been agreed to, if there is one.
func (s *season) pending(p text.Printer, b *board) []string {
	if b.Report == nil {
		return nil
	}
	return []string{p.T("league.table.pending", "report", s.reported(p, b, *b.Report))}
}

// conclude scores a game that has ended. One that a manager closed has no
// result, and waits for a ruling.
func (s *season) conclude(d *dealer.Dealer, tx *store.Tx, b *board, o table.Outcome) error {
	p := s.voice(d)
	if o.ClosedBy != nil {
		return s.publish(d, tx, render.Say(s.title(p, b), p.T("league.table.closed")))
	}
	score := scoreOf(o)
	if err := s.League.Record(b.Round, b.Table, score); err != nil {
		return err
	}
	b.Report, b.Disputed = nil, false
	post := render.Say(s.title(p, b), s.verdict(p, b, score)+".")
	post.Lines = slices.Concat(post.Lines, b.record(p), s.whatNext(p))
	return s.publish(d, tx, post)
}

// whatNext tells the organiser once every table has its result.
func (s *season) whatNext(p text.Printer) []string {
	switch {
	case s.last(s.unscored) != nil:
		return nil
	case s.League.Finished():
		return []string{p.T("league.next.end")}
	}
	return []string{p.T("league.next.round")}
}
