package league

import (
	"strconv"
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
)

func seasonParam(into *string) dealer.Param {
	return dealer.Suggested("season", into, func(r *dealer.Request, typed string) []discord.Choice {
		all, _ := channelSeasons(r) // the command itself says what is wrong
		return pick.Choices(candidates(r.Printer, all), typed)
	})
}

func onlySeason(named *string) []dealer.Param { return []dealer.Param{seasonParam(named)} }

// channelSeasons is the leagues of the request's channel, the latest first. Another
// channel's are left out, since the reader may not be allowed to see it.
func channelSeasons(r *dealer.Request) ([]*season, error) {
	last, err := find(r)
	if err != nil {
		return nil, err
	}
	all := []*season{last}
	for number := last.Number - 1; number > 0; number-- {
		s, err := seasons().Get(r.Tx, last.Server, keyOf(last.Channel, number))
		if err != nil {
			return nil, err
		}
		all = append(all, s)
	}
	return all, nil
}

func candidates(p text.Printer, all []*season) []pick.Candidate[*season] {
	return kit.Each(all, func(s *season) pick.Candidate[*season] {
		label := p.T("league.past.label", "number", s.Number, "league", text.User(s.Name))
		return pick.Candidate[*season]{Thing: s, Value: strconv.Itoa(s.Number), Label: label, Names: []string{s.Name}}
	})
}

// lookUp is the channel's league of that name or number, or else its latest.
func lookUp(r *dealer.Request, named string) (*season, error) {
	if named == "" {
		return find(r)
	}
	all, err := channelSeasons(r)
	if err != nil {
		return nil, err
	}
	return pick.One(r, pick.Matching(candidates(r.Printer, all), named), "league.past.unknown", named)
}

func listSeasons(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	all, err := channelSeasons(r)
	if err != nil {
		return render.Screen{}, err
	}
	screen := render.Screen{Foot: []string{r.T("league.past.next")}}
	for _, s := range all {
		screen.Lines = append(screen.Lines,
			r.T("league.past.line", "number", s.Number, "league", text.User(s.Name), "outcome", s.outcome(r.Printer), "count", len(s.League.Entrants)))
	}
	return screen, nil
}

// outcome says who won a league, if it is over.
func (s *season) outcome(p text.Printer) string {
	if !s.Ended {
		return p.T("league.past.running")
	}
	winners := kit.Only(s.League.Placings(), func(l league.Standing) bool { return l.Rank == 1 && l.Played+l.Byes > 0 })
	if champion, ok := s.League.Champion(); ok {
		return p.T("league.past.won", "names", s.name(p, champion))
	} else if len(winners) == 0 {
		return p.T("league.past.ended")
	}
	return p.T("league.past.won", "names", s.namesOf(p, winners))
}

func (s *season) namesOf(p text.Printer, lines []league.Standing) string {
	return p.List(kit.Each(lines, func(l league.Standing) string { return s.name(p, l.Player.ID) }))
}
