package league

import (
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

func finalCommand(tables *opener) dealer.Route {
	return command("league final", opening(tables, dealer.Writes(saveFinal)), func(top *string) []dealer.Param {
		return []dealer.Param{dealer.OneOf("top", "league.final.top", top, "2", "4", "8")}
	})
}

// saveFinal begins the final. Once it has begun, the command is the same as /league round.
func saveFinal(r *dealer.Request, size string) (render.Screen, error) {
	top, _ := strconv.Atoi(size) // it is one of the choices, or left out
	s, err := organised(r, 0)
	switch {
	case err != nil:
		return render.Screen{}, err
	case s.League.InFinal() && top != 0 && top != len(s.League.Seeds()):
		return render.Screen{}, league.ErrInFinal
	case s.League.InFinal():
		return saveRound(r, answerArgs{})
	case top == 0:
		return render.Screen{}, r.Refuse("league.final.how-many")
	}
	seed, err := drawSeed(r)
	if err != nil {
		return render.Screen{}, err
	}
	lots, err := s.League.StartFinal(top, seed)
	if err != nil {
		return render.Screen{}, err
	}
	if err := checkRights(r); err != nil {
		return render.Screen{}, err
	}
	return s.announceKnockout(r, s.seeding(s.printer(r.Catalog), lots))
}

// seeding says who plays the final, and how any tie between them was broken.
func (s *season) seeding(p text.Printer, lots [][]league.Standing) []string {
	var seeds []string
	for i, id := range s.League.Seeds() {
		seeds = append(seeds, p.T("league.final.seed", "seed", i+1, "name", s.name(p, id)))
	}
	lines := []string{p.T("league.final.seeds", "seeds", strings.Join(seeds, ", "))}
	for _, level := range lots {
		lines = append(lines, p.T("league.final.lots", "names", s.namesOf(p, level)))
	}
	return lines
}

// advance pairs the final's next round.
func (s *season) advance(r *dealer.Request) (render.Screen, error) {
	if err := s.League.Advance(); err != nil {
		return render.Screen{}, err
	}
	p := s.printer(r.Catalog)
	var notes []string
	for _, m := range s.League.Tables(len(s.League.Rounds)) {
		for _, id := range m.Players {
			if e, _ := s.League.Entrant(id); e.Left {
				notes = append(notes, p.T("league.final.forfeits", "name", s.name(p, id)))
			}
		}
	}
	return s.announceKnockout(r, append(notes, s.finalNext(p)...))
}

func (s *season) announceKnockout(r *dealer.Request, notes []string) (render.Screen, error) {
	if open := len(s.League.Open()); open > 0 {
		if err := game.CheckLeagueRoom(r, open); err != nil {
			return render.Screen{}, err
		}
		notes = append(notes, s.printer(r.Catalog).T("league.final.ruling"))
	}
	return s.publishRound(r, notes...)
}

// finalNext says who has gone through, or who is champion.
func (s *season) finalNext(p text.Printer) []string {
	names := kit.Each(s.League.Through(), func(id table.UserID) string { return s.name(p, id) })
	switch len(names) {
	case 0:
		return nil
	case 1:
		return []string{p.T("league.final.champion", "name", names[0]), p.T("league.final.end")}
	}
	return []string{p.T("league.final.through", "names", p.List(names))}
}

// stageName is the name of one of the final's rounds.
func (s *season) stageName(p text.Printer, round int) string {
	return p.T("league.final.stage."+strconv.Itoa(2*len(s.League.Tables(round))), "round", round)
}
