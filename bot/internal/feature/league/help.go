package league

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/store"
)

// runningHere is running for a request that needs no league: it is nil without one.
func runningHere(r *dealer.Request) (*season, error) {
	s, err := running(r, 0)
	if _, refused := errors.AsType[dealer.Refusal](err); refused {
		return nil, nil
	}
	return s, err
}

func help(r *dealer.Request) ([]string, error) {
	s, err := runningHere(r)
	if s == nil {
		return nil, err
	}
	lines := []string{r.T("league.help.here", "league", text.User(s.Name))}
	if s.Challenges && !s.League.InFinal() {
		lines = append(lines, r.T("league.help.challenge"))
	}
	return lines, nil
}

// warnOutside tells a game opened where a league runs that it is no part of it.
func warnOutside(r *dealer.Request, g *store.Game) error {
	s, err := runningHere(r)
	if s == nil || g.Table.View().Practice {
		return err
	}
	id := kit.Either(s.Challenges && !s.League.InFinal(), "league.help.outside-challenge", "league.help.outside")
	return r.Notify(g, r.PublicView(g).T(id, "league", text.User(s.Name)))
}
