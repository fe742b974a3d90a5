package league

import (
	"cmp"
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

// ruling is how an organiser says that one player's match went.
type ruling string

const (
	ruledWin    ruling = "win"
	ruledLoss   ruling = "loss"
	ruledDraw   ruling = "draw"
	ruledVoid   ruling = "void"
	ruledAbsent ruling = "both-absent"
)

func resultCommand() dealer.Command {
	return command("league result", dealer.Handler{Act: result},
		dealer.Person("player").Needed(),
		dealer.OneOf("result", "league.ruled", ruledWin, ruledLoss, ruledDraw, ruledVoid, ruledAbsent).Needed(),
		dealer.Text("reason", table.MaxText).Needed(),
		dealer.Number("points", 0, dealer.MaxPoints), dealer.Number("their-points", 0, dealer.MaxPoints),
		roundParam(),
	)
}

func result(r *dealer.Request) (render.Screen, error) {
	s, err := organised(r)
	if err != nil {
		return render.Screen{}, err
	}
	player, err := r.Named("player")
	if err != nil {
		return render.Screen{}, err
	}
	b, err := s.meant(r, player)
	if err != nil {
		return render.Screen{}, err
	}
	if own, err := s.ownGame(r, b); err != nil {
		return render.Screen{}, err
	} else if own {
		return render.Screen{}, r.Refuse("league.ruling.own")
	}
	players := s.match(b).Players
	side := table.Side(slices.Index(players[:], player.ID))
	if s.player(players[side.Other()]).Name == "" { // it may have been this organiser
		return render.Screen{}, r.Refuse("league.ruling.erased")
	}
	score, err := ruledScore(r, side)
	if err != nil {
		return render.Screen{}, err
	}
	reply := render.Say(s.title(r.Printer, b), r.T("league.ruling.done", "verdict", s.verdict(r.Printer, b, score)))
	return reply, s.rule(r, b, score, text.User(r.Option("reason")))
}

// meant is a player's table: that of the round named, or of this thread, or
// else their latest, unless an earlier one is still open too.
func (s *season) meant(r *dealer.Request, player table.Player) (*board, error) {
	round, name := r.Number("round", 0), text.User(player.Name)
	if here := s.last(func(b *board) bool { return b.Thread == r.Channel }); here != nil {
		round = cmp.Or(round, here.Round)
	}
	theirs := s.boards(func(b *board) bool { return s.plays(player.ID, b) && (round == 0 || b.Round == round) })
	if len(theirs) == 0 && round == 0 {
		return nil, r.Refuse("league.ruling.never-paired", "name", name)
	} else if len(theirs) == 0 {
		return nil, r.Refuse("league.ruling.no-table", "name", name, "round", round)
	}
	last := len(theirs) - 1
	for _, b := range theirs[:last] {
		if s.unscored(b) {
			return nil, r.Refuse("league.ruling.which", "name", name, "round", b.Round)
		}
	}
	return theirs[last], nil
}

// ruledScore reads the command's result, which is given for one side.
func ruledScore(r *dealer.Request, side table.Side) (league.Score, error) {
	var score league.Score
	score.Points[side], score.Points[side.Other()] = r.Number("points", 0), r.Number("their-points", 0)
	switch ruled := ruling(r.Option("result")); ruled {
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
		score.BothAbsent = ruled == ruledAbsent
	}
	return score, nil
}

// rule gives a table an organiser's score, in public, and closes its game.
func (s *season) rule(r *dealer.Request, b *board, score league.Score, reason string) error {
	p, was := s.voice(r.Dealer), s.match(b).Score
	if err := s.League.Record(b.Round, b.Table, score); err != nil {
		return err
	}
	b.Report, b.Disputed, b.Ruled = nil, false, true
	post := render.Say(s.title(p, b), p.T("league.ruling.by", "name", nameOf(p, r.Player()), "verdict", s.verdict(p, b, score)))
	if was != nil {
		post.Lines = append(post.Lines, p.T("league.ruling.was", "verdict", s.verdict(p, b, *was)))
	}
	post.Lines = append(post.Lines, p.T("league.ruling.reason", "reason", reason))
	atTable := render.Say(slices.Clone(post.Lines[1:])...)
	post.Lines = append(post.Lines, b.record(p)...)
	if r.Args() == 0 { // a tapped remedy goes straight on to the next round, or the end
		post.Lines = append(post.Lines, s.whatNext(p)...)
	}
	// The score is saved first, so that the closing finds nothing left to follow.
	if err := s.publish(r.Dealer, r.Tx, post); err != nil {
		return err
	}
	return b.close(r, atTable)
}

// close ends a table's game, if it is still open, and tells its players why.
func (b *board) close(r *dealer.Request, why render.Screen) error {
	g, err := b.game(r.Tx)
	if err != nil || g == nil || g.Table.View().Stage == table.Over {
		return err
	}
	if err := r.Outbox.Post(r.Tx, outbox.Post{Channel: b.Thread, Screen: why}); err != nil {
		return err
	}
	me := r.Player()
	return r.Apply(r.Tx, g, table.Input{User: me.ID, Action: table.Close{By: me}})
}

// game is nil if the table was never opened, or all its players have been erased.
func (b *board) game(tx *store.Tx) (*store.Game, error) {
	g, err := tx.Game(b.Game)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return g, err
}
