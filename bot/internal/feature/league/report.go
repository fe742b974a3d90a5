package league

import (
	"cmp"
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/kit"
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
		return s.dispute(t, v, *v.Report, nil, p.T("league.dispute.declined", "name", s.sideName(p, v, fact.Side)))
	case table.Joined:
		return s.publish(t, render.Say(s.title(p, v), p.T("league.table.joined", "name", nameOf(p, fact.Player), "side", s.sideName(p, v, fact.Side))))
	case table.Ended:
		return s.conclude(t, v, fact.Outcome)
	}
	return nil
}

func scoreOf(o table.Outcome) league.Score {
	return league.Score{Result: o.Result, Points: o.Points, Forfeit: o.Conceded}
}

// receive keeps a report. One that contradicts the other side's report or claim is a dispute.
func (s *season) receive(t *dealer.Transaction, v *venue, news report) error {
	theirs := v.version(news.Side.Other())
	v.Report = &news
	if c := v.Claim; c != nil && c.Side == news.Side && c.Score != news.Score {
		v.Claim = nil // the report replaces it
	}
	if v.Disputed {
		v.Versions[news.Side] = &news.Score
	}
	if v.Disputed || theirs == nil || *theirs == news.Score {
		return s.save(t.Tx)
	}
	return s.dispute(t, v, report{Side: news.Side.Other(), Score: *theirs}, &news.Score, "")
}

// version is the score that a side has put forward and still waits on, or nil. An offer to void is none.
func (v *venue) version(side table.Side) *league.Score {
	if c := v.Claim; c != nil && c.Side == side && c.Score.Result != table.NoResult {
		return &c.Score
	} else if v.Report != nil && v.Report.Side == side {
		return &v.Report.Score
	}
	return nil
}

// dispute posts that a report has met with another score, or else with an objection.
func (s *season) dispute(t *dealer.Transaction, v *venue, first report, other *league.Score, objection string) error {
	p, objector := s.printer(t.Catalog), first.Side.Other()
	v.Disputed, v.Claim, v.Versions[first.Side] = true, nil, &first.Score
	if other != nil {
		v.Versions[objector], objection = other, s.reported(p, v, report{Side: objector, Score: *other})
	}
	post := render.Say(s.disputeTitle(p, v), s.reported(p, v, first), objection)
	if referred, err := s.refer(t, v, &post); err != nil {
		return err
	} else if !referred {
		post.Lines = append(post.Lines, p.T(kit.Either(v.Referral == nil, "league.dispute.next", "league.referral.still")))
	}
	return s.publish(t, post)
}

func (s *season) disputeTitle(p text.Printer, v *venue) string {
	return p.T("league.dispute.title", "table", s.title(p, v), "thread", render.ChannelLink(s.channelOf(v)))
}

// channelOf is a table's thread, or the league's channel if it has none.
func (s *season) channelOf(v *venue) discord.ID { return cmp.Or(v.Thread, s.Channel) }

func (s *season) reported(p text.Printer, v *venue, r report) string {
	return p.T("league.dispute.report", "name", s.sideName(p, v, r.Side), "verdict", s.verdict(p, v, r.Score))
}

// pending is a line for each report or claim that has not been agreed to.
func (s *season) pending(p text.Printer, v *venue) []string {
	var lines []string
	if v.Report != nil {
		lines = append(lines, p.T("league.table.pending", "report", s.reported(p, v, *v.Report)))
	}
	if v.Claim != nil {
		lines = append(lines, p.T("league.table.pending", "report", s.claimed(p, v)))
	}
	return lines
}

// conclude scores a game that has ended. One that a manager closed has no
// result, and waits for a ruling.
func (s *season) conclude(t *dealer.Transaction, v *venue, o table.Outcome) error {
	p := s.printer(t.Catalog)
	if o.ClosedBy != nil {
		return s.publish(t, render.Say(s.title(p, v), p.T("league.table.closed")))
	}
	score := scoreOf(o)
	return s.record(t, v, decision{score: score, news: s.verdict(p, v, score) + "."})
}

// whatNext tells the organiser once every table has its result.
func (s *season) whatNext(p text.Printer) []string {
	switch {
	case len(s.League.Rounds) == 0, s.last(s.holdsUpRound) != nil:
		return nil
	case s.League.InFinal():
		return s.finalNext(p)
	case s.League.Finished():
		return []string{p.T("league.next.end")}
	}
	return []string{p.T("league.next.round")}
}
