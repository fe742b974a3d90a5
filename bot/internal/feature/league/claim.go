package league

import (
	"cmp"
	"slices"
	"time"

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

const verbClaim dealer.Verb[claimArgs] = "league-claim"

// claim is a score that one player of a table puts to the other.
type claim struct {
	// ID is that of the interaction that made it, so no button answers a later one.
	ID    discord.ID   `json:"id"`
	Side  table.Side   `json:"side"`
	Score league.Score `json:"score"`
	// Due is when it stands by silence, or zero if it needs agreement.
	Due store.Uptime `json:"due,omitempty"`
}

type claimAnswer string

const (
	claimAccepted  claimAnswer = "accept"
	claimContested claimAnswer = "contest"
	claimWithdrawn claimAnswer = "withdraw"
)

type claimArgs struct {
	League int
	Claim  discord.ID
	Answer claimAnswer
}

type claimOptions struct {
	result ruling
	points victoryPoints
	round  int
}

func claimCommand() dealer.Route {
	return command("league claim", dealer.Writes(makeClaim), func(o *claimOptions) []dealer.Param {
		result := dealer.OneOf("result", "league.claimed", &o.result, ruledNoShow, ruledWin, ruledLoss, ruledDraw, ruledVoid)
		return slices.Concat([]dealer.Param{result}, o.points.params(), []dealer.Param{roundParam(&o.round)})
	})
}

// claimTime is the time to contest a claim, and for an arbiter to rule.
func (s *season) claimTime() time.Duration {
	return time.Duration(cmp.Or(s.ClaimMinutes, defaultClaimMinutes)) * time.Minute
}

func makeClaim(r *dealer.Request, o claimOptions) (render.Screen, error) {
	s, err := running(r, 0)
	if err != nil {
		return render.Screen{}, err
	}
	s.noteOrganiser(r)
	v, err := s.ownTable(r, o.round)
	if err != nil {
		return render.Screen{}, err
	}
	c := &claim{ID: r.InteractionID, Side: s.sideOf(r.Player().ID, v)}
	// A no-show is the opponent's, and any other result the claimant's.
	result := cmp.Or(o.result, ruledNoShow)
	if o.result == "" && (o.points.ownGiven || o.points.theirsGiven) {
		return render.Screen{}, r.Refuse("league.claim.needs-result")
	} else if c.Score, err = ruledScore(r, result, o.points, kit.Either(result == ruledNoShow, c.Side.Other(), c.Side)); err != nil {
		return render.Screen{}, err
	}
	carried := o.points.carry(r.Printer, &c.Score, s.match(v).Score, c.Side)
	if err := s.checkClaim(r, v, c, o.result != ""); err != nil {
		return render.Screen{}, err
	}
	reply, err := s.enter(r, v, c)
	reply.Lines = append(reply.Lines, carried...)
	return reply, err
}

// ownTable is the table that a player's claim is about: this thread's, or else their open
// one, or else their latest.
func (s *season) ownTable(r *dealer.Request, round int) (*venue, error) {
	me := r.Player().ID
	if here := s.last(func(v *venue) bool { return v.Thread == r.Channel }); here != nil && round == 0 {
		if !s.plays(me, here) {
			return nil, r.Refuse("league.claim.not-yours")
		}
		return here, nil
	}
	mine := s.venues(func(v *venue) bool { return s.plays(me, v) && (round == 0 || v.Round == round) })
	switch open := kit.Only(mine, s.unscored); {
	case len(mine) == 0:
		return nil, r.Refuse(kit.Either(round == 0, "league.claim.no-table", "league.claim.no-table-in"), "round", round)
	case len(open) > 1:
		return nil, r.Refuse("league.claim.which")
	case len(open) == 1:
		return open[0], nil
	}
	return mine[len(mine)-1], nil
}

func (s *season) checkClaim(r *dealer.Request, v *venue, c *claim, resultGiven bool) error {
	switch m := s.match(v); {
	case s.player(m.Players[c.Side.Other()]).Name == "":
		return r.Refuse("league.ruling.erased")
	case m.Score != nil && (!resultGiven || *m.Score == c.Score):
		return r.Refuse("league.claim.scored", "table", s.title(r.Printer, v), "verdict", s.verdict(r.Printer, v, *m.Score))
	case v.Claim != nil && v.Claim.Side == c.Side && v.Claim.Score == c.Score:
		return r.Refuse("league.claim.repeated", "thread", render.ChannelLink(s.channelOf(v)))
	}
	if err := s.checkScore(v, c.Score); err != nil {
		return err
	}
	return r.Spend(dealer.Posts)
}

// checkScore says why the league would refuse a score, and changes nothing.
func (s *season) checkScore(v *venue, score league.Score) error {
	was := s.match(v).Score
	defer func() { s.League.Tables(v.Round)[v.Table-1].Score = was }()
	return s.League.Record(v.Round, v.Table, score)
}

// enter makes a claim. If the opponent has put a score forward, it agrees with that or disputes it.
func (s *season) enter(r *dealer.Request, v *venue, c *claim) (render.Screen, error) {
	other := c.Side.Other()
	theirs, open := v.version(other), s.unscored(v)
	switch {
	case theirs != nil && *theirs == c.Score, v.Claim != nil && v.Claim.Side == other && v.Claim.Score == c.Score:
		return s.agree(r, v, c.Score)
	case theirs != nil && open && !v.Disputed:
		return render.Say(r.T("league.claim.disputed")), s.dispute(r.Transaction, v, report{Side: other, Score: *theirs}, &c.Score, "")
	case v.Disputed:
		v.Versions[c.Side] = &c.Score
	case open && c.Score.Result != table.NoResult:
		c.Due = r.After(s.claimTime())
	}
	v.Claim = c
	return render.Say(r.T("league.claim.done", "thread", render.ChannelLink(s.channelOf(v)))), s.postClaim(r.Transaction, v)
}

// postClaim asks the opponent in the table's thread, and tells the league's channel.
func (s *season) postClaim(t *dealer.Transaction, v *venue) error {
	p, c := s.printer(t.Catalog), v.Claim
	opponent := s.match(v).Players[c.Side.Other()]
	ask := render.Say(s.claimed(p, v), p.T("league.claim.ask-agree", "name", render.Mention(opponent)))
	if c.Due != 0 {
		ask.Lines[1] = p.T("league.claim.ask", "name", render.Mention(opponent), "when", relative(t, c.Due))
		ask.Lines = append(ask.Lines, p.T("league.deadline.downtime"))
	}
	ask.Mentions = []discord.ID{discord.ID(opponent)}
	call := func(a claimAnswer) dealer.Call { return verbClaim.With(claimArgs{s.Number, c.ID, a}) }
	ask.Row(
		dealer.Control{}.Styled(discord.Primary, p.T("league.claim.accept"), call(claimAccepted)),
		dealer.Control{}.Button(p.T(kit.Either(c.Due != 0, "league.claim.contest", "league.claim.decline")), call(claimContested)),
		dealer.Control{}.Button(p.T("league.claim.withdraw"), call(claimWithdrawn)),
	)
	if err := t.Post(outbox.Post{Channel: s.channelOf(v), Language: s.Language, Screen: ask}); err != nil {
		return err
	}
	news := render.Say(s.title(p, v)+" · "+render.ChannelLink(s.channelOf(v)), s.claimed(p, v))
	// This claim may be the first sign that an organiser plays at a disputed table.
	if _, err := s.refer(t, v, &news); err != nil {
		return err
	}
	return s.publish(t, news)
}

// claimed puts a table's claim into words.
func (s *season) claimed(p text.Printer, v *venue) string {
	c, id := v.Claim, "league.claim.result"
	switch {
	case !s.unscored(v):
		id = "league.claim.correction"
	case c.Score.Forfeit:
		id = "league.claim.no-show"
	case c.Score.Result == table.NoResult:
		id = "league.claim.void"
	}
	return p.T(id, "name", s.sideName(p, v, c.Side), "other", s.sideName(p, v, c.Side.Other()), "verdict", s.verdict(p, v, c.Score))
}

func answerClaim(r *dealer.Request, a claimArgs) (render.Screen, error) {
	s, err := running(r, a.League)
	if err != nil {
		return render.Screen{}, err
	}
	s.noteOrganiser(r)
	v := s.last(func(v *venue) bool { return v.Claim != nil && v.Claim.ID == a.Claim })
	if v == nil {
		return render.Screen{}, r.Refuse("league.claim.stale")
	}
	p, c := s.printer(r.Catalog), v.Claim
	side := kit.Either(a.Answer == claimWithdrawn, c.Side, c.Side.Other())
	name := s.sideName(p, v, side)
	switch {
	case s.match(v).Players[side] != r.Player().ID:
		return render.Screen{}, r.Refuse("league.claim.other-player", "name", s.sideName(r.Printer, v, side))
	case a.Answer == claimAccepted:
		return s.agree(r, v, c.Score)
	case a.Answer == claimContested && c.Due != 0:
		objection := p.T("league.claim.contested", "name", name)
		return render.Say(r.T("league.claim.disputed")), s.dispute(r.Transaction, v, report{Side: c.Side, Score: c.Score}, nil, objection)
	}
	v.Claim = nil
	id := kit.Either(a.Answer == claimWithdrawn, "league.claim.withdrawn", "league.claim.declined")
	return render.Say(r.T(id, "name", s.sideName(r.Printer, v, side))), s.publish(r.Transaction, render.Say(s.title(p, v), p.T(id, "name", name)))
}

// agree records a score that both players have given.
func (s *season) agree(r *dealer.Request, v *venue, score league.Score) (render.Screen, error) {
	say := func(p text.Printer) string { return p.T("league.claim.agreed", "verdict", s.verdict(p, v, score)) }
	return render.Say(say(r.Printer)), s.record(r.Transaction, v, decision{score: score, news: say(s.printer(r.Catalog))})
}

// uphold records a claim that nobody has contested in time.
func (s *season) uphold(t *dealer.Transaction, v *venue) error {
	p, c := s.printer(t.Catalog), v.Claim
	news := p.T("league.claim.stands", "name", s.sideName(p, v, c.Side), "verdict", s.verdict(p, v, c.Score))
	return s.record(t, v, decision{score: c.Score, news: news})
}
