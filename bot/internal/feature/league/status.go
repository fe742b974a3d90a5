package league

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// status shows a round's tables. With the latest come any earlier ones still open.
func status(r *dealer.Request) (render.Screen, error) {
	s, err := find(r)
	if err != nil {
		return render.Screen{}, err
	}
	paired := len(s.League.Rounds)
	round := r.Number("round", paired)
	if round > paired {
		return render.Screen{}, r.Refuse("league.status.no-round", "round", round)
	} else if round == 0 {
		return s.framed(r.Dealer, r.Printer, s.lobby(r.Printer)), nil
	}
	screen := render.Say("**" + s.roundName(r.Printer, round) + "**")
	for _, b := range s.boards(func(b *board) bool { return b.Round == round || round == paired && s.unscored(b) }) {
		state, err := s.state(r, b)
		if err != nil {
			return render.Screen{}, err
		}
		screen.Lines = append(append(screen.Lines, s.listed(r.Printer, b, round)), state...)
	}
	if bye := s.League.Rounds[round-1].Bye; bye != "" {
		screen.Lines = append(screen.Lines, r.T("league.round.bye", "name", s.name(r.Printer, bye)))
	}
	if round == paired && !s.Ended {
		screen.Foot = append(s.sittingOut(r.Printer), s.whatNext(r.Printer)...)
	}
	return s.framed(r.Dealer, r.Printer, screen), nil
}

// lobby is the status before the first round.
func (s *season) lobby(p text.Printer) render.Screen {
	var names []string
	for _, e := range s.League.Entrants {
		names = append(names, nameOf(p, e.Player))
	}
	if len(names) == 0 {
		return render.Say(p.T("league.status.empty"))
	}
	return render.Say(append([]string{p.T("league.status.players", "count", len(names), "names", p.List(names))}, s.sittingOut(p)...)...)
}

// state is a table's result and record, or else how far it has come.
func (s *season) state(r *dealer.Request, b *board) ([]string, error) {
	if score := s.match(b).Score; score != nil {
		id := "league.status.agreed"
		if b.Ruled {
			id = "league.status.ruled"
		}
		return append([]string{r.T(id, "verdict", s.verdict(r.Printer, b, *score))}, b.record(r.Printer)...), nil
	} else if b.Game == 0 {
		return []string{r.T("league.status.unopened")}, nil
	}
	g, err := b.game(r.Tx)
	switch thread := dealer.ChannelLink(b.Thread); {
	case err != nil:
		return nil, err
	case g == nil || g.Table.View().Stage == table.Over:
		return []string{"- " + r.T("league.table.closed")}, nil
	case b.Disputed:
		return append([]string{r.T("league.status.disputed", "thread", thread)}, s.pending(r.Printer, b)...), nil
	default:
		return append([]string{r.T("league.status.playing", "progress", r.Progress(r.Printer, g), "thread", thread)}, s.pending(r.Printer, b)...), nil
	}
}
