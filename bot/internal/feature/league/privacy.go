package league

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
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
		if slices.Contains(s.Organisers, r.Player().ID) {
			lines = append(lines, r.T("league.privacy.organiser", "league", text.User(s.Name)))
		}
		if s.last(func(v *venue) bool { return v.Referral != nil && slices.Contains(v.Referral.Drawn, r.Player().ID) }) != nil {
			lines = append(lines, r.T("league.privacy.arbiter", "league", text.User(s.Name)))
		}
	}
	return lines
}

// needs keeps the games of a running league.
func needs(t *dealer.Transaction, g *store.Game) (bool, error) {
	if g.League == "" {
		return false, nil
	}
	s, err := seasons().Get(t.Tx, g.Server, g.League)
	return err == nil && !s.Ended, err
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
		if official := s.forgetOfficial(me); !in && !official {
			continue
		}
		if in && !s.Ended && (!entrant.Left || s.hasOpenTable(me)) {
			return r.Refuse("league.privacy.wait", "league", text.User(s.Name), "channel", render.ChannelLink(s.Channel))
		}
		s.League.Forget(me)
		if err := s.save(r.Tx); err != nil {
			return err
		}
	}
	return nil
}

// forgetOfficial takes a user off the lists of organisers and arbiters, and reports
// whether they were on one. An arbiter's table is redrawn at its deadline.
func (s *season) forgetOfficial(id table.UserID) bool {
	found := slices.Contains(s.Organisers, id)
	s.Organisers = without(s.Organisers, id)
	for _, v := range s.Venues {
		if f := v.Referral; f != nil && slices.Contains(f.Drawn, id) {
			found, f.Drawn = true, without(f.Drawn, id)
			if f.Arbiter == id {
				f.Arbiter = ""
			}
		}
	}
	return found
}
