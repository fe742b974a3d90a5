package league

import (
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const verbArbitrate dealer.Verb[arbitrateArgs] = "league-arbitrate"

// longWait is the time for those who have not been asked by name: the other
// organisers, or all the players once each has been drawn.
const longWait = 24 * time.Hour

// referral says who is to rule on a dispute at an organiser's table. Each stage has a
// deadline and the last voids the table, so a league can always end. An organiser who
// has not played there may rule at any stage.
type referral struct {
	Stage referralStage `json:"stage"`
	Due   store.Uptime  `json:"due"`
	// Arbiter is the last of those Drawn, during toArbiter.
	Arbiter table.UserID   `json:"arbiter,omitempty"`
	Drawn   []table.UserID `json:"drawn,omitempty"`
}

type referralStage string

const (
	toOrganiser referralStage = "organiser"
	toArbiter   referralStage = "arbiter"
	toAnyPlayer referralStage = "anyone"
	// toNobody is for a league that has no other player.
	toNobody referralStage = "nobody"
)

type arbitrateArgs struct {
	League, Round, Table int
	Result               table.Result
	Points               table.BySide[int]
	Forfeit              bool
}

// arbitrates reports whether a player has been given a table to rule on.
func (s *season) arbitrates(id table.UserID, v *venue) bool {
	e, in := s.League.Entrant(id)
	return v.Referral != nil && (v.Referral.Arbiter == id || v.Referral.Stage == toAnyPlayer && in && !e.Left)
}

// outsiders is those of some users who were not paired at a table, and have had no seat there.
func (s *season) outsiders(tx *store.Tx, v *venue, ids []table.UserID) ([]table.UserID, error) {
	g, err := v.game(tx)
	return kit.Only(ids, func(id table.UserID) bool {
		return !s.plays(id, v) && (g == nil || !slices.ContainsFunc(g.Members, func(p table.Player) bool { return p.ID == id }))
	}), err
}

// refer starts a referral if a disputed table needs one and has none, and adds it to a post.
func (s *season) refer(t *dealer.Transaction, v *venue, post *render.Screen) (bool, error) {
	if !v.Disputed || v.Referral != nil {
		return false, nil
	}
	others, err := s.outsiders(t.Tx, v, s.Organisers)
	if err != nil || len(others) == len(s.Organisers) {
		return false, err
	}
	v.Referral = &referral{Stage: toOrganiser, Due: t.After(longWait)}
	if len(others) == 0 {
		return true, s.drawArbiter(t, v, post)
	}
	post.Lines = append(post.Lines, s.printer(t.Catalog).T("league.referral.organiser", "when", relative(t, v.Referral.Due)))
	return true, nil
}

// drawArbiter rolls among the players who have not been drawn yet, or begins the last stage.
func (s *season) drawArbiter(t *dealer.Transaction, v *venue, post *render.Screen) error {
	p, f := s.printer(t.Catalog), v.Referral
	members := kit.Only(s.League.Entrants, func(e league.Entrant) bool { return !e.Left })
	others, err := s.outsiders(t.Tx, v, kit.Each(members, func(e league.Entrant) table.UserID { return e.Player.ID }))
	if err != nil {
		return err
	}
	candidates := kit.Only(others, func(id table.UserID) bool { return !slices.Contains(f.Drawn, id) })
	f.Arbiter, f.Due = "", t.After(s.claimTime())
	switch {
	case len(others) == 0:
		f.Stage = toNobody
		post.Lines = append(post.Lines, p.T("league.referral.nobody", "when", relative(t, f.Due)))
		return nil
	case len(candidates) == 0:
		f.Stage, f.Due = toAnyPlayer, t.After(longWait)
		post.Lines = append(post.Lines, p.T("league.referral.anyone", "when", relative(t, f.Due)))
	default:
		roll, err := rand.Int(t.Random, big.NewInt(int64(len(candidates))))
		if err != nil {
			return fmt.Errorf("draw an arbiter: %w", err)
		}
		f.Stage, f.Arbiter = toArbiter, candidates[roll.Int64()]
		f.Drawn = append(f.Drawn, f.Arbiter)
		var names []string
		for i, id := range candidates {
			names = append(names, p.T("league.referral.candidate", "number", i+1, "name", s.name(p, id)))
		}
		post.Lines = slices.Concat(post.Lines, []string{p.T("league.referral.draw")}, rows(names), []string{
			p.T("league.referral.rolled", "sides", len(candidates), "roll", int(roll.Int64())+1, "name", render.Mention(f.Arbiter), "when", relative(t, f.Due)),
		})
		post.Mentions = []discord.ID{discord.ID(f.Arbiter)}
	}
	s.offerRulings(p, v, post)
	return nil
}

// offerRulings adds a button for each side's version, and for each other result.
func (s *season) offerRulings(p text.Printer, v *venue, post *render.Screen) {
	var scores []league.Score
	for _, version := range v.Versions {
		if version != nil && !slices.Contains(scores, *version) {
			scores = append(scores, *version)
		}
	}
	for _, result := range []table.Result{table.WonBy(table.First), table.WonBy(table.Second), table.Drawn, table.NoResult} {
		if !slices.ContainsFunc(scores, func(score league.Score) bool { return score.Result == result }) {
			scores = append(scores, league.Score{Result: result})
		}
	}
	var buttons []discord.Button
	for _, score := range scores {
		if s.checkScore(v, score) == nil {
			call := verbArbitrate.With(arbitrateArgs{s.Number, v.Round, v.Table, score.Result, score.Points, score.Forfeit})
			buttons = append(buttons, dealer.Control{}.Button(s.verdict(p, v, score), call))
		}
	}
	for row := range slices.Chunk(buttons, 2) {
		post.Row(row...)
	}
}

// moveOn follows a stage in which nobody ruled.
func (s *season) moveOn(t *dealer.Transaction, v *venue) error {
	p := s.printer(t.Catalog)
	if stage := v.Referral.Stage; stage == toAnyPlayer || stage == toNobody {
		return s.record(t, v, decision{news: p.T("league.referral.void")})
	}
	post := render.Say(s.disputeTitle(p, v))
	for side, version := range v.Versions {
		if version != nil {
			post.Lines = append(post.Lines, s.reported(p, v, report{Side: table.Side(side), Score: *version}))
		}
	}
	post.Lines = append(post.Lines, p.T("league.referral.late"))
	if err := s.drawArbiter(t, v, &post); err != nil {
		return err
	}
	return s.publish(t, post)
}

func arbitrate(r *dealer.Request, a arbitrateArgs) (render.Screen, error) {
	s, err := running(r, a.League)
	if err != nil {
		return render.Screen{}, err
	}
	v := s.last(func(v *venue) bool { return v.Round == a.Round && v.Table == a.Table && v.Referral != nil })
	if v == nil {
		return render.Screen{}, r.Refuse("league.referral.settled")
	}
	if err := s.checkRuler(r, v); err != nil {
		return render.Screen{}, err
	}
	score := league.Score{Result: a.Result, Points: a.Points, Forfeit: a.Forfeit}
	reply := render.Say(r.T("league.ruling.done", "verdict", s.verdict(r.Printer, v, score)))
	return reply, s.rule(r, v, score, s.printer(r.Catalog).T("league.referral.reason"), true)
}

// rows joins names into lines, each of which fits a message however long the names are.
func rows(names []string) []string {
	var lines []string
	for row := range slices.Chunk(names, 8) {
		lines = append(lines, strings.Join(row, ", "))
	}
	return lines
}
