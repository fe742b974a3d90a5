package league

import (
	"cmp"
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/feature/game"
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
)

type resultOptions struct {
	player                     discord.User
	result                     ruling
	reason                     string
	points, theirPoints, round int
}

func resultCommand() dealer.Route {
	return command("league result", dealer.Writes(result), func(o *resultOptions) []dealer.Param {
		return []dealer.Param{
			dealer.Person("player", &o.player).Needed(),
			dealer.OneOf("result", "league.ruled", &o.result, ruledWin, ruledLoss, ruledDraw, ruledVoid, ruledAbsent).Needed(),
			dealer.Text("reason", &o.reason, table.MaxText).Needed(),
			dealer.Number("points", &o.points, 0, game.MaxPoints), dealer.Number("their-points", &o.theirPoints, 0, game.MaxPoints), roundParam(&o.round),
		}
	})
}

func result(r *dealer.Request, o resultOptions) (render.Screen, error) {
	s, err := organised(r, 0)
	if err != nil {
		return render.Screen{}, err
	}
	player, err := r.Human(o.player)
	if err != nil {
		return render.Screen{}, err
	}
	v, err := s.meant(r, player, o.round)
	if err != nil {
		return render.Screen{}, err
	}
	if own, err := s.ownGame(r, v); err != nil {
		return render.Screen{}, err
	} else if own {
		return render.Screen{}, r.Refuse("league.ruling.own")
	}
	players := s.match(v).Players
	side := table.Side(slices.Index(players[:], player.ID))
	if s.player(players[side.Other()]).Name == "" { // it may have been this organiser
		return render.Screen{}, r.Refuse("league.ruling.erased")
	}
	score, err := ruledScore(r, o, side)
	if err != nil {
		return render.Screen{}, err
	}
	reply := render.Say(s.title(r.Printer, v), r.T("league.ruling.done", "verdict", s.verdict(r.Printer, v, score)))
	return reply, s.rule(r, v, score, text.User(o.reason), true)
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
func ruledScore(r *dealer.Request, o resultOptions, side table.Side) (league.Score, error) {
	var score league.Score
	score.Points[side], score.Points[side.Other()] = o.points, o.theirPoints
	switch o.result {
	case ruledWin:
		score.Result = table.WonBy(side)
	case ruledLoss:
		score.Result = table.WonBy(side.Other())
	case ruledDraw:
		score.Result = table.Drawn
	case ruledVoid, ruledAbsent:
		if score != (league.Score{}) {
			return score, r.Refuse("league.ruling.no-points")
		}
		score.BothAbsent = o.result == ruledAbsent
	}
	return score, nil
}

// rule gives a table an organiser's score, in public, and closes its game.
// sayNext is false when the next round, or the end, follows at once.
func (s *season) rule(r *dealer.Request, v *venue, score league.Score, reason string, sayNext bool) error {
	p, was := s.printer(r.Catalog), s.match(v).Score
	if err := s.League.Record(v.Round, v.Table, score); err != nil {
		return err
	}
	v.Report, v.Disputed, v.Ruled = nil, false, true
	post := render.Say(s.title(p, v), p.T("league.ruling.by", "name", nameOf(p, r.Player()), "verdict", s.verdict(p, v, score)))
	if was != nil {
		post.Lines = append(post.Lines, p.T("league.ruling.was", "verdict", s.verdict(p, v, *was)))
	}
	post.Lines = append(post.Lines, p.T("league.ruling.reason", "reason", reason))
	atTable := render.Say(slices.Clone(post.Lines[1:])...)
	post.Lines = append(post.Lines, v.record(p)...)
	if sayNext {
		post.Lines = append(post.Lines, s.whatNext(p)...)
	}
	// The score is saved first, so that the closing finds nothing left to follow.
	if err := s.publish(r.Transaction, post); err != nil {
		return err
	}
	return v.close(r, atTable)
}

// close ends a table's game, if it is still open, and tells its players why.
func (v *venue) close(r *dealer.Request, why render.Screen) error {
	g, err := v.game(r.Tx)
	if err != nil || g == nil || g.Table.View().Stage == table.Over {
		return err
	}
	if err := r.Post(outbox.Post{Channel: v.Thread, Screen: why}); err != nil {
		return err
	}
	me := r.Player()
	return r.Apply(g, table.Input{User: me.ID, Action: table.Close{By: me}})
}

// game is nil if the table was never opened, or all its players have been erased.
func (v *venue) game(tx *store.Tx) (*store.Game, error) {
	g, err := tx.Game(v.Game)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return g, err
}
