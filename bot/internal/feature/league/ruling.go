package league

import (
	"cmp"
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// ruling is how an organiser says that one player's match went.
type ruling string

const (
	ruledWin    ruling = "win"
	ruledLoss   ruling = "loss"
	ruledDraw   ruling = "draw"
	ruledVoid   ruling = "void"
	ruledAbsent ruling = "both-absent"
	// ruledNoShow is a loss by forfeit.
	ruledNoShow ruling = "no-show"
)

type resultOptions struct {
	player discord.User
	result ruling
	reason string
	points victoryPoints
	round  int
}

func resultCommand() dealer.Route {
	return command("league result", dealer.Writes(result), func(o *resultOptions) []dealer.Param {
		return slices.Concat([]dealer.Param{
			dealer.Person("player", &o.player).Needed(),
			dealer.OneOf("result", "league.ruled", &o.result, ruledWin, ruledLoss, ruledDraw, ruledVoid, ruledAbsent, ruledNoShow).Needed(),
			dealer.Text("reason", &o.reason, table.MaxText).Needed(),
		}, o.points.params(), []dealer.Param{roundParam(&o.round)})
	})
}

func result(r *dealer.Request, o resultOptions) (render.Screen, error) {
	s, err := running(r, 0)
	if err != nil {
		return render.Screen{}, err
	}
	if !s.noteOrganiser(r) && s.last(func(v *venue) bool { return s.arbitrates(r.Player().ID, v) }) == nil {
		return render.Screen{}, r.Refuse("league.not-organiser", "organisers", s.organisers(r.Printer))
	}
	player, err := r.Human(o.player)
	if err != nil {
		return render.Screen{}, err
	}
	if round := s.byeMeant(r, player.ID, o.round); round > 0 && s.noteOrganiser(r) {
		return s.ruleBye(r, round, o)
	}
	v, err := s.meant(r, player, o.round)
	if err != nil {
		return render.Screen{}, err
	}
	if err := s.checkRuler(r, v); err != nil {
		return render.Screen{}, err
	}
	side := s.sideOf(player.ID, v)
	if s.player(s.match(v).Players[side.Other()]).Name == "" { // it may have been this organiser
		return render.Screen{}, r.Refuse("league.ruling.erased")
	}
	score, err := ruledScore(r, o.result, o.points, side)
	if err != nil {
		return render.Screen{}, err
	}
	carried := o.points.carry(r.Printer, &score, s.match(v).Score, side)
	reply := render.Say(append([]string{s.title(r.Printer, v), r.T("league.ruling.done", "verdict", s.verdict(r.Printer, v, score))}, carried...)...)
	return reply, s.rule(r, v, score, text.User(o.reason), true)
}

// checkRuler lets an organiser or the table's arbiter rule on it, unless they have played there.
func (s *season) checkRuler(r *dealer.Request, v *venue) error {
	switch own, err := s.ownGame(r, v); {
	case err != nil:
		return err
	case own:
		return r.Refuse("league.ruling.own")
	case !s.noteOrganiser(r) && !s.arbitrates(r.Player().ID, v):
		return r.Refuse("league.referral.not-yours")
	}
	return nil
}

// meant is a player's table: that of the round named, or of this thread, or
// else their latest, unless an earlier one is still open too.
func (s *season) meant(r *dealer.Request, player table.Player, round int) (*venue, error) {
	name := dealer.NameAmong(r.Printer, player, s.players())
	if here := s.last(func(v *venue) bool { return v.Thread == r.Channel }); here != nil {
		if round == 0 && s.plays(player.ID, here) {
			return here, nil
		}
		round = cmp.Or(round, here.Round)
	}
	theirs := s.venues(func(v *venue) bool { return s.plays(player.ID, v) && (round == 0 || v.Round == round) })
	if len(theirs) == 0 && round == 0 {
		return nil, r.Refuse("league.ruling.never-paired", "name", name)
	} else if len(theirs) == 0 {
		return nil, r.Refuse("league.ruling.no-table", "name", name, "round", round)
	}
	last := len(theirs) - 1
	for _, v := range theirs[:last] {
		if s.unscored(v) && v.isChallenge() {
			return nil, r.Refuse("league.challenge.which", "name", name)
		} else if s.unscored(v) {
			return nil, r.Refuse("league.ruling.which", "name", name, "round", v.Round)
		}
	}
	return theirs[last], nil
}

// ruledScore reads the command's result, which is given for one side.
func ruledScore(r *dealer.Request, result ruling, points victoryPoints, side table.Side) (league.Score, error) {
	var score league.Score
	score.Points[side], score.Points[side.Other()] = points.own, points.theirs
	switch result {
	case ruledWin:
		score.Result = table.WonBy(side)
	case ruledLoss:
		score.Result = table.WonBy(side.Other())
	case ruledDraw:
		score.Result = table.Drawn
	case ruledVoid, ruledAbsent, ruledNoShow:
		if score != (league.Score{}) {
			return score, r.Refuse("league.ruling.no-points")
		}
		if result == ruledNoShow {
			return forfeitBy(side), nil
		}
		score.BothAbsent = result == ruledAbsent
	}
	return score, nil
}

// rule gives a table the user's score, in public, and closes its game.
// sayNext is false when the next round, or the end, follows at once.
func (s *season) rule(r *dealer.Request, v *venue, score league.Score, reason string, sayNext bool) error {
	p, me := s.printer(r.Catalog), r.Player()
	return s.record(r.Transaction, v, decision{
		score: score, by: &me, hurried: !sayNext,
		news:  p.T("league.ruling.by", "name", nameOf(p, me), "verdict", s.verdict(p, v, score)),
		notes: []string{p.T("league.ruling.reason", "reason", reason)},
	})
}

// game is nil if the table was never opened, or its game has been deleted.
func (v *venue) game(tx *store.Tx) (*store.Game, error) {
	g, err := tx.Game(v.Game)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return g, err
}
