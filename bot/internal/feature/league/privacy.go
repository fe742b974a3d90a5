package league

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

func holds(r *dealer.Request) []string {
	all, err := everySeason(r.Tx)
	if err != nil {
		r.Log.Error().Err(err).Msg("cannot read the leagues")
		return []string{r.T("league.privacy.unread")}
	}
	var lines []string
	for _, s := range all {
		if e, in := s.League.Entrant(r.Player().ID); in {
			lines = append(lines, r.T(kit.Either(e.Club == "", "league.privacy.held", "league.privacy.held-club"), "league", text.User(s.Name)))
		}
	}
	return lines
}

// erase takes the user's name off their results, which the others' standings need.
func erase(r *dealer.Request) error {
	all, err := everySeason(r.Tx)
	if err != nil {
		return err
	}
	me := r.Player().ID
	for _, s := range all {
		entrant, in := s.League.Entrant(me)
		if !in {
			continue
		}
		if !s.Ended && (!entrant.Left || s.hasOpenTable(me)) {
			return r.Refuse("league.privacy.wait", "league", text.User(s.Name), "channel", render.ChannelLink(s.Channel))
		}
		s.League.Forget(me)
		if err := s.save(r.Tx); err != nil {
			return err
		}
	}
	return nil
}
