package league

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

const (
	verbAskBye  dealer.Verb[latecomerArgs] = "league-ask-bye"
	verbPlayBye dealer.Verb[latecomerArgs] = "league-play-bye"
)

// latecomerArgs names a round, and who would play the holder of its bye.
type latecomerArgs struct {
	League, Round, Undone int
	Player                table.UserID
}

// freeBye is the holder of the bye, if they could still play a latecomer in a round that is under way.
func (s *season) freeBye(latecomer table.UserID) (table.UserID, bool) {
	round := s.lastRound()
	holder, _ := s.League.Entrant(round.Bye)
	late, in := s.League.Entrant(latecomer)
	underWay := slices.ContainsFunc(round.Tables, func(m league.Match) bool { return m.Score == nil })
	return round.Bye, underWay && !round.Knockout && round.Bye != "" && round.ByeScore == nil && !holder.Left && in && s.idle(late)
}

// offerBye is the part of a reply that offers a latecomer the holder of the bye, if there is one.
func (s *season) offerBye(r *dealer.Request, latecomer table.UserID) render.Screen {
	bye, free := s.freeBye(latecomer)
	if !free {
		return render.Screen{}
	}
	a, name := latecomerArgs{s.Number, len(s.League.Rounds), s.Undone, latecomer}, s.name(r.Printer, bye)
	screen := render.Say(r.T("league.late.offer", "name", name, "round", a.Round))
	if latecomer == r.Player().ID {
		screen.Row(dealer.Control{}.Styled(discord.Primary, r.T("league.late.ask-button", "name", name), verbAskBye.With(a)))
	} else {
		screen.Row(dealer.Control{}.Styled(discord.Primary, r.T("league.late.pair-button"), verbPlayBye.With(a)))
	}
	return screen
}

// standingOffer is the league of an offer that still stands, and the holder of its bye.
func standingOffer(r *dealer.Request, a latecomerArgs) (*season, table.UserID, error) {
	s, err := running(r, a.League)
	if err != nil {
		return nil, "", err
	}
	bye, free := s.freeBye(a.Player)
	if !free || a.Round != len(s.League.Rounds) || a.Undone != s.Undone {
		return nil, "", r.Refuse("league.late.gone")
	}
	return s, bye, nil
}

// askBye posts the latecomer's request, for the holder of the bye to agree to.
func askBye(r *dealer.Request, a latecomerArgs) (render.Screen, error) {
	a.Player = r.Player().ID
	s, bye, err := standingOffer(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	if err := r.Spend(dealer.Posts); err != nil {
		return render.Screen{}, err
	}
	p := s.printer(r.Catalog)
	post := render.Say(p.T("league.late.request", "name", s.name(p, a.Player), "holder", render.Mention(bye), "round", a.Round))
	post.Mentions = []discord.ID{discord.ID(bye)}
	post.Row(dealer.Control{}.Styled(discord.Primary, p.T("league.late.play-button", "name", s.name(p, a.Player)), verbPlayBye.With(a)))
	return render.Say(r.T("league.late.asked", "name", s.name(r.Printer, bye))), s.publish(r.Transaction, post)
}

func playBye(r *dealer.Request, a latecomerArgs) (render.Screen, error) {
	s, bye, err := standingOffer(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	if r.Player().ID == bye {
		return s.addTable(r, bye, a.Player, "league.late.agreed")
	}
	if !s.noteOrganiser(r) {
		return render.Screen{}, r.Refuse("league.late.not-yours", "name", s.name(r.Printer, bye))
	}
	return s.addTable(r, bye, a.Player, "league.pair.by")
}
