package league

import (
	"cmp"
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

type pairOptions struct{ player, opponent discord.User }

func pairCommand(tables *opener) dealer.Route {
	return command("league pair", opening(tables, dealer.Writes(pairByHand)), func(o *pairOptions) []dealer.Param {
		return []dealer.Param{dealer.Person("player", &o.player).Needed(), dealer.Person("opponent", &o.opponent).Needed()}
	})
}

func pairByHand(r *dealer.Request, o pairOptions) (render.Screen, error) {
	s, err := organised(r, 0)
	if err != nil {
		return render.Screen{}, err
	}
	var players table.BySide[table.Player]
	for i, named := range []discord.User{o.player, o.opponent} {
		if players[i], err = r.Human(named); err != nil {
			return render.Screen{}, err
		}
		if e, in := s.League.Entrant(players[i].ID); !in || e.Left {
			return render.Screen{}, r.Refuse("league.pair.stranger", "name", nameOf(r.Printer, players[i]))
		}
	}
	reply, err := s.addTable(r, players[table.First].ID, players[table.Second].ID, "league.pair.by")
	reply.Foot = s.naming(r.Printer, "league.pair.idle", s.idle)
	return reply, err
}

// addTable seats two players in the current round. by is the message that says at whose word.
func (s *season) addTable(r *dealer.Request, a, b table.UserID, by string) (render.Screen, error) {
	if err := cmp.Or(checkRights(r), game.CheckLeagueRoom(r, 1)); err != nil {
		return render.Screen{}, err
	}
	rounds, bye, rematch := len(s.League.Rounds), s.lastRound().Bye, s.League.HaveMet(a, b)
	f, err := s.League.Seat(a, b)
	if errors.Is(err, league.ErrSeated) {
		return render.Screen{}, r.Refuse("league.pair.seated", "name", s.name(r.Printer, kit.Either(s.League.Seated(a), a, b)), "round", rounds)
	} else if err != nil {
		return render.Screen{}, err
	}
	v := s.addVenue(f.Round, f.Table)
	news := func(p text.Printer) render.Screen {
		screen := render.Say(s.title(p, v))
		if bye == a || bye == b {
			screen.Lines = append(screen.Lines, p.T("league.pair.bye-lost", "name", s.name(p, bye)))
		}
		if rematch {
			screen.Lines = append(screen.Lines, p.T("league.pair.rematch"))
		}
		return screen
	}
	p := s.printer(r.Catalog)
	post, reply := news(p), news(r.Printer)
	post.Lines = append(post.Lines, p.T(by, "name", nameOf(p, r.Player())))
	if rounds == 0 {
		s.Preview = nil
		if err := s.scheduleRound(r.Transaction); err != nil {
			return render.Screen{}, err
		}
		post.Lines = append(post.Lines, s.deadlineLine(r.Transaction, p)...)
	}
	return reply, s.publish(r.Transaction, post)
}

// lastRound is the current round, or an empty one before the first.
func (s *season) lastRound() league.Round {
	if n := len(s.League.Rounds); n > 0 {
		return s.League.Rounds[n-1]
	}
	return league.Round{}
}

// idle reports whether an entrant has neither a table nor the bye in the current round, and did not ask to miss it.
func (s *season) idle(e league.Entrant) bool {
	id, round := e.Player.ID, s.lastRound()
	return !e.Left && !s.League.Seated(id) && round.Bye != id && !slices.Contains(round.SatOut, id)
}
