package league

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

// remedy is what an organiser does with the tables that are still open.
type remedy string

const (
	leaveRunning remedy = "leave"
	scoreDraws   remedy = "draws"
	scoreVoid    remedy = "void"
	// confirmed ends a league that has no open table.
	confirmed remedy = "confirm"
)

// ask lists the open tables, and offers remedies in place of doing anything.
func (s *season) ask(r *dealer.Request, verb dealer.Verb, question string, remedies ...remedy) error {
	screen := render.Screen{Foot: []string{question}}
	open := s.boards(s.unscored)
	for _, b := range open {
		own, err := s.ownGame(r, b)
		if err != nil {
			return err
		}
		id := "league.ask.table"
		if own {
			id = "league.ask.own-table"
		}
		screen.Lines = append(append(screen.Lines, r.T(id, "table", s.title(r.Printer, b))), s.pending(r.Printer, b)...)
	}
	if len(open) > 0 {
		screen.Head = []string{r.T("league.ask.open", "count", len(open))}
	}
	for _, m := range remedies {
		screen.Row(dealer.Control{}.Button(r.T("league.remedy."+string(m)), verb.With(s.Number, len(s.League.Rounds), m)))
	}
	screen.Row(dealer.Control{}.Button(r.T("league.button.cancel"), verbCancel.With()))
	return dealer.Refusal{Screen: screen}
}

func cancel(r *dealer.Request) (render.Screen, error) {
	return render.Say(r.T("league.ask.cancelled")), nil
}

// chosenRemedy is the answer that was tapped, or "" for a command. An answer
// holds only until the next pairing, so a double tap pairs once.
func (s *season) chosenRemedy(r *dealer.Request) (remedy, error) {
	if r.Args() > 0 && r.Arg(1) != len(s.League.Rounds) {
		return "", r.Refuse("league.ask.stale", "round", len(s.League.Rounds))
	}
	return remedy(r.Word(2)), nil
}

// settle rules on every open table but the organiser's own.
func (s *season) settle(r *dealer.Request, m remedy) error {
	var score league.Score
	if m == scoreDraws {
		score.Result = table.Drawn
	} else if m != scoreVoid {
		return nil
	}
	for _, b := range s.boards(s.unscored) {
		own, err := s.ownGame(r, b)
		if err == nil && !own {
			err = s.rule(r, b, score, s.voice(r.Dealer).T("league.ruling.unfinished"))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ownGame reports whether the user was paired at a table, or has had a seat there.
func (s *season) ownGame(r *dealer.Request, b *board) (bool, error) {
	me := r.Player().ID
	g, err := b.game(r.Tx)
	if err != nil {
		return false, err
	}
	seated := g != nil && slices.ContainsFunc(g.Members, func(p table.Player) bool { return p.ID == me })
	return seated || s.plays(me, b), nil
}

func end(r *dealer.Request) (render.Screen, error) {
	s, err := organised(r)
	if err != nil {
		return render.Screen{}, err
	}
	chosen, err := s.chosenRemedy(r)
	if err != nil {
		return render.Screen{}, err
	}
	if err := s.settle(r, chosen); err != nil {
		return render.Screen{}, err
	}
	if err := s.checkEnd(r, chosen); err != nil {
		return render.Screen{}, err
	}
	s.Ended = true
	if err := setups().Delete(r.Tx, s.Server, s.key()); err != nil {
		return render.Screen{}, err
	}
	return render.Say(r.T("league.end.done", "league", text.User(s.Name))), s.publish(r.Dealer, r.Tx, s.ranking(s.voice(r.Dealer)))
}

// checkEnd lets a league end once every table has a score, and asks first if
// rounds remain. To end it over one's own open game would be to void that game.
func (s *season) checkEnd(r *dealer.Request, chosen remedy) error {
	open := s.boards(s.unscored)
	for _, b := range open {
		if own, err := s.ownGame(r, b); err != nil {
			return err
		} else if own {
			return r.Refuse("league.end.own", "table", s.title(r.Printer, b))
		}
	}
	switch {
	case len(open) > 0:
		return s.ask(r, verbEnd, r.T("league.ask.end"), scoreDraws, scoreVoid)
	case chosen == "" && !s.League.Finished():
		return s.ask(r, verbEnd, r.T("league.ask.early"), confirmed)
	}
	return nil
}
