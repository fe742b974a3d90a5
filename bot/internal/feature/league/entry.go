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
	if s.hasOpenTable(who.ID) {
		return s.tell(r, who, "league.entry.leaves", "league.entry.left-playing")
	}
	return s.tell(r, who, "league.entry.leaves", "league.entry.left")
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
