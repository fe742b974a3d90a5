package leagues

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/render"
)

func join(r *dealer.Request) (render.Screen, error) {
	s, err := running(r)
	if err != nil {
		return render.Screen{}, err
	}
	if err := s.League.Join(r.Player()); err != nil {
		return render.Screen{}, err
	}
	if s.League.Finished() && len(s.League.Rounds) > 0 {
		return s.tell(r, "league.entry.joins", "league.entry.joined-late")
	}
	return s.tell(r, "league.entry.joins", "league.entry.joined")
}

func leave(r *dealer.Request) (render.Screen, error) {
	s, err := running(r)
	if err != nil {
		return render.Screen{}, err
	}
	me := r.Player().ID
	if err := s.League.Leave(me); err != nil {
		return render.Screen{}, err
	}
	if s.hasOpenTable(me) {
		return s.tell(r, "league.entry.leaves", "league.entry.left-playing")
	}
	return s.tell(r, "league.entry.leaves", "league.entry.left")
}

func sitOut(r *dealer.Request) (render.Screen, error) {
	s, err := running(r)
	if err != nil {
		return render.Screen{}, err
	}
	me, out := r.Player().ID, !r.Flag("cancel")
	before, _ := s.League.Entrant(me)
	if err := s.League.SitOut(me, out); err != nil {
		return render.Screen{}, err
	}
	news, reply := "league.entry.returns", "league.entry.returned"
	if out {
		news, reply = "league.entry.sits-out", "league.entry.sat-out"
	}
	if before.SittingOut == out {
		return render.Say(r.T(reply)), nil
	}
	return s.tell(r, news, reply)
}

// tell publishes what a player has done, and answers them.
func (s *season) tell(r *dealer.Request, news, reply string) (render.Screen, error) {
	p := s.voice(r.Dealer)
	post := render.Say(p.T(news, "name", nameOf(p, r.Player())))
	return render.Say(r.T(reply)), s.publish(r.Dealer, r.Tx, post)
}
