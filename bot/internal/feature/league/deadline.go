package league

import (
	"slices"
	"strings"
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// roundDeadline is the time that a round has. It scores nothing.
type roundDeadline struct {
	Round    int          `json:"round"`
	Hours    int          `json:"hours"`
	Due      store.Uptime `json:"due"`
	Reminded bool         `json:"reminded,omitempty"`
	Passed   bool         `json:"passed,omitempty"`
}

// reminder is when a quarter of the time is left, or a day if that is less.
func (d *roundDeadline) reminder() store.Uptime {
	return d.Due - store.Uptime(min(hours(d.Hours)/4, hours(24)))
}

func hours(n int) time.Duration { return time.Duration(n) * time.Hour }

// scheduleRound brings the deadline into line with the latest round and RoundHours, and
// saves the league. A second call changes nothing. A running deadline that is edited still
// counts from the round's start, unless that would put it in the past.
func (s *season) scheduleRound(t *dealer.Transaction) error {
	old, round := s.Deadline, len(s.League.Rounds)
	fresh := &roundDeadline{Round: round, Hours: s.RoundHours, Due: t.After(hours(s.RoundHours))}
	switch {
	case round == 0 || s.RoundHours == 0:
		fresh = nil
	case old == nil || old.Round < round:
	case old.Round > round: // taken back: the round before it has had its time
		fresh.Passed = true
	case old.Hours == s.RoundHours:
		fresh = old
	case !old.Passed:
		if moved := old.Due + store.Uptime(hours(s.RoundHours-old.Hours)); moved > t.After(0) {
			fresh.Due, fresh.Reminded = moved, old.Reminded
		}
	}
	s.Deadline = fresh
	return s.save(t.Tx)
}

// roundDue is when the round's reminder or its deadline comes, or zero.
func (s *season) roundDue() store.Uptime {
	d := s.Deadline
	if d == nil || d.Passed || s.last(s.holdsUpRound) == nil {
		return 0
	}
	return kit.Either(d.Reminded, d.Due, d.reminder())
}

// due is when a table's claim stands or its referral moves on, or zero. A disputed
// table's claim needs agreement, so there is never both.
func (v *venue) due() store.Uptime {
	if v.Referral != nil {
		return v.Referral.Due
	} else if v.Claim != nil {
		return v.Claim.Due
	}
	return 0
}

// nextDue is the first time at which the league has something to do, or zero.
func (s *season) nextDue() store.Uptime {
	times := kit.Only(append(kit.Each(s.Venues, (*venue).due), s.roundDue()), func(at store.Uptime) bool { return at != 0 })
	if s.Ended || len(times) == 0 {
		return 0
	}
	return slices.Min(times)
}

// due does the first thing that a league has waited for. Saving it sets the timer for the next.
func due(t *dealer.Transaction, d store.Deadline, now store.Uptime) error {
	if d.Kind != seasonKind {
		return nil
	}
	s, err := seasons().Get(t.Tx, d.Server, d.Name)
	if err != nil {
		return err
	}
	switch i := slices.IndexFunc(s.Venues, func(v *venue) bool { return v.due() == d.Due }); {
	case i >= 0 && s.Venues[i].Referral != nil:
		return s.moveOn(t, s.Venues[i])
	case i >= 0:
		return s.uphold(t, s.Venues[i])
	case s.Deadline.Due <= now:
		return s.callTime(t)
	}
	return s.remind(t)
}

// remind mentions the players of the open tables, and nobody else.
func (s *season) remind(t *dealer.Transaction) error {
	p := s.printer(t.Catalog)
	s.Deadline.Reminded = true
	post := render.Say(p.T("league.deadline.reminder", "round", s.Deadline.Round, "when", relative(t, s.Deadline.Due)))
	for _, v := range s.venues(s.holdsUpRound) {
		players := s.match(v).Players
		against := p.T("league.table.against", "first", render.Mention(players[table.First]), "second", render.Mention(players[table.Second]))
		post.Lines = append(post.Lines, v.place(p)+" "+against+" · "+render.ChannelLink(s.channelOf(v)))
		post.Mentions = append(post.Mentions, discord.ID(players[table.First]), discord.ID(players[table.Second]))
	}
	slices.Sort(post.Mentions)
	post.Mentions = slices.Compact(post.Mentions)
	post.Lines = append(post.Lines, p.T("league.deadline.how"))
	return s.publish(t, post)
}

// callTime tells the organisers which tables are open at the deadline.
func (s *season) callTime(t *dealer.Transaction) error {
	p, open := s.printer(t.Catalog), s.venues(s.holdsUpRound)
	s.Deadline.Passed = true
	post := render.Say(p.T("league.deadline.passed", "round", s.Deadline.Round) + " " + p.T("league.ask.open", "count", len(open)))
	for _, v := range open {
		post.Lines = append(append(post.Lines, p.T("league.ask.table", "table", s.title(p, v))), s.pending(p, v)...)
	}
	// Where everyone is an organiser, the list can be long.
	told := s.Organisers[:min(len(s.Organisers), 5)]
	post.Lines = append(post.Lines, p.T("league.deadline.next"))
	if len(told) > 0 {
		post.Lines = append(post.Lines, strings.Join(kit.Each(told, render.Mention), " "))
		post.Mentions = kit.Each(told, func(id table.UserID) discord.ID { return discord.ID(id) })
	}
	return s.publish(t, post)
}

// deadlineLine says when the round's results are due, if they are still waited for.
func (s *season) deadlineLine(t *dealer.Transaction, p text.Printer) []string {
	if s.roundDue() == 0 {
		return nil
	}
	return []string{p.T("league.deadline.round", "when", relative(t, s.Deadline.Due))}
}

// waiting is a status line for a table's own deadline, if it has one.
func (s *season) waiting(t *dealer.Transaction, p text.Printer, v *venue) []string {
	if v.due() == 0 {
		return nil
	}
	id, name := "league.waiting.claim", ""
	if f := v.Referral; f != nil {
		id, name = "league.waiting."+string(f.Stage), s.name(p, f.Arbiter)
	}
	return []string{p.T(id, "name", name, "when", relative(t, v.due()))}
}

func relative(t *dealer.Transaction, due store.Uptime) string { return render.Relative(t.TimeOf(due)) }
