package league

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

func join(r *dealer.Request, a joinArgs) (render.Screen, error) {
	s, err := running(r, a.League)
	if err != nil {
		return render.Screen{}, err
	}
	me := r.Player()
	if err := s.League.Join(me); err != nil {
		return render.Screen{}, err
	}
	if s.League.Finished() && len(s.League.Rounds) > 0 {
		return s.tell(r, me, "league.entry.joins", "league.entry.joined-late")
	}
	return s.tell(r, me, "league.entry.joins", "league.entry.joined")
}

// entrant is the caller, or the player whom an organiser names.
func entrant(r *dealer.Request, named discord.User) (*season, table.Player, error) {
	who, err := r.Human(named)
	if err != nil {
		return nil, who, err
	}
	if me := r.Player(); who.ID == "" || who.ID == me.ID {
		s, err := running(r, 0)
		return s, me, err
	}
	s, err := organised(r, 0)
	if err != nil {
		return nil, who, err
	}
	if e, in := s.League.Entrant(who.ID); !in || e.Left {
		return nil, who, r.Refuse("league.entry.stranger", "name", nameOf(r.Printer, who))
	}
	return s, who, nil
}

func leave(r *dealer.Request, named discord.User) (render.Screen, error) {
	s, who, err := entrant(r, named)
	if err != nil {
		return render.Screen{}, err
	}
	if err := s.League.Leave(who.ID); err != nil {
		return render.Screen{}, err
	}
	reply, err := s.tell(r, who, "league.entry.leaves", "league.entry.left")
	if err != nil {
		return reply, err
	}
	for _, v := range s.venues(func(v *venue) bool { return s.unscored(v) && s.plays(who.ID, v) }) {
		line, err := s.forfeit(r, v, who.ID)
		if err != nil {
			return reply, err
		}
		reply.Lines = append(reply.Lines, line)
	}
	return reply, nil
}

// forfeit scores a leaver's open table, and says so to the caller. Organisers cannot
// win their own table by removing their opponent.
func (s *season) forfeit(r *dealer.Request, v *venue, leaver table.UserID) (string, error) {
	if own, err := s.ownGame(r, v); err != nil {
		return "", err
	} else if own && leaver != r.Player().ID {
		return r.T("league.forfeit.own", "table", s.title(r.Printer, v)), nil
	}
	p, score := s.printer(r.Catalog), forfeitBy(s.sideOf(leaver, v))
	news := p.T("league.forfeit.left", "name", s.name(p, leaver), "verdict", s.verdict(p, v, score))
	return v.place(r.Printer) + " " + s.verdict(r.Printer, v, score) + ".", s.record(r.Transaction, v, decision{score: score, news: news})
}

type sitOutOptions struct {
	cancel bool
	player discord.User
}

func sitOut(r *dealer.Request, o sitOutOptions) (render.Screen, error) {
	s, who, err := entrant(r, o.player)
	if err != nil {
		return render.Screen{}, err
	}
	out := !o.cancel
	before, _ := s.League.Entrant(who.ID)
	if err := s.League.SitOut(who.ID, out); err != nil {
		return render.Screen{}, err
	}
	news, reply := "league.entry.returns", "league.entry.returned"
	if out {
		news, reply = "league.entry.sits-out", "league.entry.sat-out"
	}
	if before.SittingOut == out {
		return answer(r, who, news, reply), nil
	}
	return s.tell(r, who, news, reply)
}

// tell publishes what a player has done, or an organiser for them, and answers.
func (s *season) tell(r *dealer.Request, who table.Player, news, reply string) (render.Screen, error) {
	p := s.printer(r.Catalog)
	post := render.Say(p.T(news, "name", dealer.NameAmong(p, who, s.players())))
	if me := r.Player(); me.ID != who.ID {
		post.Lines = append(post.Lines, p.T("league.entry.by", "name", nameOf(p, me)))
	} else if err := r.Spend(dealer.Posts); err != nil {
		return render.Screen{}, err
	}
	return answer(r, who, news, reply), s.publish(r.Transaction, post)
}

// answer is the reply for the player themselves, and the news for an organiser.
func answer(r *dealer.Request, who table.Player, news, reply string) render.Screen {
	if who.ID != r.Player().ID {
		return render.Say(r.T(news, "name", nameOf(r.Printer, who)))
	}
	return render.Say(r.T(reply))
}
