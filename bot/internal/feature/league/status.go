package league

import (
	"cmp"
	"slices"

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

// status shows a round's tables, and the challenges that followed it. With the latest
// come any earlier ones still open.
func status(r *dealer.Request, o statusOptions) (render.Screen, error) {
	s, err := lookUp(r, o.season)
	if err != nil {
		return render.Screen{}, err
	}
	paired := len(s.League.Rounds)
	round := cmp.Or(o.round, paired)
	if round > paired {
		return render.Screen{}, r.Refuse("league.status.no-round", "round", round)
	}
	screen := s.lobby(r.Printer)
	if round > 0 {
		screen = render.Say("**" + s.roundName(r.Printer, round) + "**")
	}
	for _, v := range s.venues(func(v *venue) bool {
		return cmp.Or(v.Round, min(v.After, paired)) == round || round == paired && s.unscored(v)
	}) {
		state, err := s.state(r, v)
		if err != nil {
			return render.Screen{}, err
		}
		screen.Lines = append(append(screen.Lines, s.listed(r.Printer, v, round)), state...)
		screen.Lines = append(screen.Lines, s.waiting(r.Transaction, r.Printer, v)...)
	}
	if round > 0 && s.League.Rounds[round-1].Bye != "" {
		screen.Lines = append(screen.Lines, s.byeStatus(r.Printer, round))
	}
	if round == paired && !s.Ended {
		screen.Lines = append(screen.Lines, s.deadlineLine(r.Transaction, r.Printer)...)
		screen.Add(s.upcoming(r.Printer))
	}
	return s.framed(r.Transaction, r.Printer, screen), nil
}

// upcoming is what the league waits for, with the buttons that move it on.
func (s *season) upcoming(p text.Printer) render.Screen {
	var screen render.Screen
	for _, o := range s.Offers {
		screen.Foot = append(screen.Foot, p.T("league.challenge.waiting", "name", s.name(p, o.From), "other", s.name(p, o.To)))
	}
	if s.checkingIn() {
		screen.Foot = append(screen.Foot, s.checkedIn(p))
		screen.Row(s.checkInButtons(p)...)
	}
	screen.Foot = slices.Concat(screen.Foot, s.sittingOut(p), s.whatNext(p))
	if s.last(s.unopened) != nil {
		screen.Row(s.openButton(p))
	}
	return screen
}

// lobby is the status before the first round.
func (s *season) lobby(p text.Printer) render.Screen {
	names := kit.Each(s.League.Entrants, func(e league.Entrant) string { return s.name(p, e.Player.ID) })
	if len(names) == 0 {
		return render.Say(p.T("league.status.empty"))
	}
	return render.Say(p.T("league.status.players", "count", len(names), "names", p.List(names)))
}

// state is a table's result and record, or else how far it has come.
func (s *season) state(r *dealer.Request, v *venue) ([]string, error) {
	if score := s.match(v).Score; score != nil {
		id := "league.status.agreed"
		if v.Ruled {
			id = "league.status.ruled"
		}
		return append([]string{r.T(id, "verdict", s.verdict(r.Printer, v, *score))}, v.record(r.Tx, r.Printer)...), nil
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
