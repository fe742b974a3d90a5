package league

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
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
	// confirmed ends a league that has no open table, or takes back a round whose games have begun.
	confirmed remedy = "confirm"
)

// ask lists the open tables, and offers remedies in place of doing anything.
func (s *season) ask(r *dealer.Request, verb dealer.Verb[answerArgs], question string, remedies ...remedy) error {
	screen := render.Screen{Foot: []string{question}}
	open := s.venues(kit.Either(verb == verbEnd, s.unscored, s.holdsUpRound))
	for _, v := range open {
		own, err := s.ownGame(r, v)
		if err != nil {
			return err
		}
		id := "league.ask.table"
		if own {
			id = "league.ask.own-table"
		}
		screen.Lines = append(append(screen.Lines, r.T(id, "table", s.title(r.Printer, v))), s.pending(r.Printer, v)...)
	}
	if len(open) > 0 {
		screen.Head = []string{r.T("league.ask.open", "count", len(open))}
	}
	for _, m := range remedies {
		screen.Row(dealer.Control{}.Button(r.T("league.remedy."+string(m)), verb.With(s.answerWith(m))))
	}
	screen.Row(dealer.Control{}.Button(r.T("league.button.cancel"), verbCancel.Call()))
	return dealer.Refusal{Screen: screen}
}

func cancel(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	return render.Say(r.T("league.ask.cancelled")), nil
}

func (s *season) answerWith(m remedy) answerArgs {
	return answerArgs{s.Number, len(s.League.Rounds), m, s.Undone}
}

// chosenRemedy is the answer that was tapped, or "" for a command.
func (s *season) chosenRemedy(r *dealer.Request, a answerArgs) (remedy, error) {
	if a.League != 0 && a.Undone != s.Undone {
		return "", r.Refuse("league.undo.stale")
	} else if a.League != 0 && a.Rounds != len(s.League.Rounds) {
		return "", r.Refuse("league.ask.stale", "round", len(s.League.Rounds))
	}
	return a.Remedy, nil
}

// settle rules on every open table but the organiser's own.
func (s *season) settle(r *dealer.Request, m remedy, open func(*venue) bool) error {
	var score league.Score
	if m == scoreDraws {
		score.Result = table.Drawn
	} else if m != scoreVoid {
		return nil
	}
	for _, v := range s.venues(open) {
		own, err := s.ownGame(r, v)
		if err == nil && !own {
			err = s.rule(r, v, score, s.printer(r.Catalog).T("league.ruling.unfinished"), false)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// ownGame reports whether the user was paired at a table, or has had a seat there.
func (s *season) ownGame(r *dealer.Request, v *venue) (bool, error) {
	me := r.Player().ID
	g, err := v.game(r.Tx)
	if err != nil {
		return false, err
	}
	seated := g != nil && slices.ContainsFunc(g.Members, func(p table.Player) bool { return p.ID == me })
	return seated || s.plays(me, v), nil
}

func end(r *dealer.Request, a answerArgs) (render.Screen, error) {
	s, err := organised(r, a.League)
	if err != nil {
		return render.Screen{}, err
	}
	chosen, err := s.chosenRemedy(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	s.Ended = true // from here, so that settling posts no standings of its own
	if err := s.settle(r, chosen, s.unscored); err != nil {
		return render.Screen{}, err
	}
	if err := s.checkEnd(r, chosen); err != nil {
		return render.Screen{}, err
	}
	if err := setups().Delete(r.Tx, s.Server, s.key()); err != nil {
		return render.Screen{}, err
	}
	return render.Say(r.T("league.end.done", "league", text.User(s.Name))), s.publish(r.Transaction, s.ranking(s.printer(r.Catalog)))
}

// checkEnd lets a league end once every table has a score, and asks first if
// rounds remain. To end it over one's own open game would be to void that game.
func (s *season) checkEnd(r *dealer.Request, chosen remedy) error {
	open := s.venues(s.unscored)
	for _, v := range open {
		if own, err := s.ownGame(r, v); err != nil {
			return err
		} else if own {
			return r.Refuse("league.end.own", "table", s.title(r.Printer, v))
		}
	}
	switch {
	case len(open) > 0:
		return s.ask(r, verbEnd, r.T("league.ask.end"), scoreDraws, scoreVoid)
	case chosen == "" && (!s.League.Finished() || len(s.League.Through()) > 1):
		return s.ask(r, verbEnd, r.T("league.ask.early"), confirmed)
	}
	return nil
}
