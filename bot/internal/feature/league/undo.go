package league

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const verbUndo dealer.Verb[answerArgs] = "league-undo"

// instead points someone who types /undo in a league's channel to the league's own.
func instead(r *dealer.Request, command string) []string {
	if command != "undo" {
		return nil
	}
	if _, err := running(r, 0); err != nil {
		return nil
	}
	return []string{r.T("league.undo.hint")}
}

// undo takes back the last round, and closes its games.
func undo(r *dealer.Request, a answerArgs) (render.Screen, error) {
	s, err := organised(r, a.League)
	if err != nil {
		return render.Screen{}, err
	}
	chosen, err := s.chosenRemedy(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	p, round := s.printer(r.Catalog), len(s.League.Rounds)
	inRound := func(v *venue) bool { return v.Round == round }
	venues := s.venues(inRound)
	begun, err := s.begun(r.Tx, venues)
	if err != nil {
		return render.Screen{}, err
	}
	// Both are worded while their tables still exist.
	question := s.askUndo(r, begun)
	news := p.T("league.undo.news", "name", nameOf(p, r.Player()), "round", round)
	post := render.Say(news, p.T("league.undo.effect"))
	for _, v := range begun {
		post.Lines = append(post.Lines, p.T("league.undo.had-begun", "table", s.listed(p, v, round), "thread", render.ChannelLink(v.Thread)))
	}
	if err := s.League.Undo(); err != nil {
		return render.Screen{}, err
	} else if len(begun) > 0 && chosen != confirmed {
		return render.Screen{}, dealer.Refusal{Screen: question}
	}
	s.Venues, s.Preview = slices.DeleteFunc(s.Venues, inRound), nil
	s.Undone++
	post.Lines = append(post.Lines, s.sittingOut(p)...)
	// The league is saved first, so that the closings find nothing left to follow.
	if err := cmp.Or(s.scheduleRound(r.Transaction), s.publish(r.Transaction, post)); err != nil {
		return render.Screen{}, err
	}
	why := render.Say(news, p.T("league.undo.at-table", "channel", render.ChannelLink(s.Channel)))
	for _, v := range venues {
		if err := v.end(r.Transaction, why, table.Input{Action: table.Award{}}); err != nil {
			return render.Screen{}, err
		}
	}
	return render.Say(r.T("league.undo.done", "round", round)), nil
}

// begun is those of some venues whose game is open, and has had something done in it or claimed of it.
func (s *season) begun(tx *store.Tx, venues []*venue) ([]*venue, error) {
	var begun []*venue
	for _, v := range venues {
		g, err := v.game(tx)
		if err != nil {
			return nil, err
		}
		if g != nil && s.unscored(v) && (g.Table.View().Seq > 1 || v.Claim != nil) {
			begun = append(begun, v)
		}
	}
	return begun, nil
}

func (s *season) askUndo(r *dealer.Request, begun []*venue) render.Screen {
	round := len(s.League.Rounds)
	screen := render.Screen{Head: []string{r.T("league.undo.begun", "count", len(begun))}, Foot: []string{r.T("league.undo.ask", "round", round)}}
	for _, v := range begun {
		screen.Lines = append(append(screen.Lines, r.T("league.ask.table", "table", s.listed(r.Printer, v, round))), s.pending(r.Printer, v)...)
	}
	screen.Row(
		dealer.Control{}.Styled(discord.Danger, r.T("league.undo.button", "round", round), verbUndo.With(s.answerWith(confirmed))),
		dealer.Control{}.Button(r.T("league.button.cancel"), verbCancel.Call()),
	)
	return screen
}
