package league

import (
	"cmp"
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

type joinOptions struct {
	player discord.User
	// club is empty if it was left out. One with no letter or digit is none.
	club string
}

func joinCommand() dealer.Route {
	return command("league join", dealer.Writes(func(r *dealer.Request, o joinOptions) (render.Screen, error) { return enrol(r, 0, o) }),
		func(o *joinOptions) []dealer.Param {
			return []dealer.Param{dealer.Person("player", &o.player), dealer.Line("club", &o.club, table.MaxName)}
		})
}

func join(r *dealer.Request, a joinArgs) (render.Screen, error) {
	return enrol(r, a.League, joinOptions{})
}

// enrol enters the caller, or the player whom an organiser names, or changes the club of one who is in.
func enrol(r *dealer.Request, number int, o joinOptions) (render.Screen, error) {
	who, err := r.Human(o.player)
	if err != nil {
		return render.Screen{}, err
	}
	who = cmp.Or(who, r.Player())
	other := who.ID != r.Player().ID
	s, err := kit.Either(other, organised, running)(r, number)
	if err != nil {
		return render.Screen{}, err
	}
	err = s.League.Join(who)
	already := errors.Is(err, league.ErrAlreadyIn)
	switch {
	case already && o.club == "" && other:
		return render.Screen{}, r.Refuse("league.enrol.already", "name", s.name(r.Printer, who.ID))
	case err != nil && (!already || o.club == ""):
		return render.Screen{}, err
	case o.club != "":
		if err := s.League.SetClub(who.ID, s.spelling(o.club, who.ID)); err != nil {
			return render.Screen{}, err
		}
	}
	if already {
		return render.Say(s.clubOf(r.Printer, who.ID)), s.tellOf(r, who, s.clubOf(s.printer(r.Catalog), who.ID))
	}
	return s.welcome(r, who)
}

// welcome publishes that a player has joined, and answers.
func (s *season) welcome(r *dealer.Request, who table.Player) (render.Screen, error) {
	p := s.printer(r.Catalog)
	news := []string{p.T("league.entry.joins", "name", dealer.NameAmong(p, who, s.players()))}
	if e, _ := s.League.Entrant(who.ID); e.Club != "" {
		news = append(news, s.clubOf(p, who.ID))
	}
	late := s.League.Finished() && len(s.League.Rounds) > 0
	reply := answer(r, who, "league.entry.joins", kit.Either(late, "league.entry.joined-late", "league.entry.joined"))
	reply.Add(s.offerBye(r, who.ID))
	return reply, s.tellOf(r, who, news...)
}

// spelling is a club as another of its players has it, so that case and accents do not split it.
func (s *season) spelling(club string, id table.UserID) string {
	if text.Fold(club) == "" {
		return ""
	}
	for _, e := range s.League.Entrants {
		if e.Player.ID != id && text.Fold(e.Club) == text.Fold(club) {
			return e.Club
		}
	}
	return club
}

func (s *season) clubOf(p text.Printer, id table.UserID) string {
	e, _ := s.League.Entrant(id)
	return p.T(kit.Either(e.Club == "", "league.enrol.no-club", "league.enrol.club"), "name", s.name(p, id), "club", text.User(e.Club))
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
	return answer(r, who, news, reply), s.tellOf(r, who, p.T(news, "name", dealer.NameAmong(p, who, s.players())))
}

// tellOf publishes news of a player, and names the organiser who entered it, if one did.
func (s *season) tellOf(r *dealer.Request, who table.Player, news ...string) error {
	if p, me := s.printer(r.Catalog), r.Player(); me.ID != who.ID {
		news = append(news, p.T("league.entry.by", "name", nameOf(p, me)))
	} else if err := r.Spend(dealer.Posts); err != nil {
		return err
	}
	return s.publish(r.Transaction, render.Say(news...))
}

// answer is the reply for the player themselves, and the news for an organiser.
func answer(r *dealer.Request, who table.Player, news, reply string) render.Screen {
	if who.ID != r.Player().ID {
		return render.Say(r.T(news, "name", nameOf(r.Printer, who)))
	}
	return render.Say(r.T(reply))
}
