package league

import (
	"cmp"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
	"warpdealer/engine/table"
)

type statusOptions struct {
	round  int
	season string
}

func (o *statusOptions) params() []dealer.Param {
	return []dealer.Param{roundParam(&o.round), seasonParam(&o.season)}
}

// status shows a round's tables. With the latest come any earlier ones still open.
func status(r *dealer.Request, o statusOptions) (render.Screen, error) {
	s, err := lookUp(r, o.season)
	if err != nil {
		return render.Screen{}, err
	}
	paired := len(s.League.Rounds)
	round := cmp.Or(o.round, paired)
	if round > paired {
		return render.Screen{}, r.Refuse("league.status.no-round", "round", round)
	} else if round == 0 {
		return s.framed(r.Transaction, r.Printer, s.lobby(r.Printer)), nil
	}
	screen := render.Say("**" + s.roundName(r.Printer, round) + "**")
	for _, v := range s.venues(func(v *venue) bool { return v.Round == round || round == paired && s.unscored(v) }) {
		state, err := s.state(r, v)
		if err != nil {
			return render.Screen{}, err
		}
		screen.Lines = append(append(screen.Lines, s.listed(r.Printer, v, round)), state...)
		screen.Lines = append(screen.Lines, s.waiting(r.Transaction, r.Printer, v)...)
	}
	if s.League.Rounds[round-1].Bye != "" {
		screen.Lines = append(screen.Lines, s.byeStatus(r.Printer, round))
	}
	if round == paired && !s.Ended {
		screen.Lines = append(screen.Lines, s.deadlineLine(r.Transaction, r.Printer)...)
		screen.Foot = append(s.sittingOut(r.Printer), s.whatNext(r.Printer)...)
	}
	return s.framed(r.Transaction, r.Printer, screen), nil
}

// lobby is the status before the first round.
func (s *season) lobby(p text.Printer) render.Screen {
	names := kit.Each(s.League.Entrants, func(e league.Entrant) string { return s.name(p, e.Player.ID) })
	if len(names) == 0 {
		return render.Say(p.T("league.status.empty"))
	}
	return render.Say(append([]string{p.T("league.status.players", "count", len(names), "names", p.List(names))}, s.sittingOut(p)...)...)
}

// state is a table's result and record, or else how far it has come.
func (s *season) state(r *dealer.Request, v *venue) ([]string, error) {
	if score := s.match(v).Score; score != nil {
		id := "league.status.agreed"
		if v.Ruled {
			id = "league.status.ruled"
		}
		return append([]string{r.T(id, "verdict", s.verdict(r.Printer, v, *score))}, v.record(r.Printer)...), nil
	} else if v.Game == 0 {
		return []string{r.T("league.status.unopened")}, nil
	}
	g, err := v.game(r.Tx)
	switch thread := render.ChannelLink(v.Thread); {
	case err != nil:
		return nil, err
	case g == nil || g.Table.View().Stage == table.Over:
		return []string{"- " + r.T("league.table.closed")}, nil
	case v.Disputed:
		return append([]string{r.T("league.status.disputed", "thread", thread)}, s.pending(r.Printer, v)...), nil
	default:
		return append([]string{r.T("league.status.playing", "progress", game.Progress(r.Transaction, r.Printer, g), "thread", thread)}, s.pending(r.Printer, v)...), nil
	}
}
