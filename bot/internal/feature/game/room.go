package game

import (
	"slices"
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

// How many unfinished games a server may have. Leagues have room of their own, so that
// no other game can hold up a round.
const (
	maxOpenedByOne = 20
	maxCasualGames = 200
	maxLeagueGames = 200
)

// maxIdlest is how many games a refusal or a question lists.
const maxIdlest = 5

// checkRoom refuses a new game that the user or the server has no room for.
func checkRoom(r *dealer.Request) error {
	open, err := r.Tx.OpenHeadings(r.Guild)
	if err != nil {
		return err
	}
	if own := kit.Only(open, func(g store.Heading) bool { return g.Opener == r.Player().ID }); len(own) >= maxOpenedByOne {
		return refuseWithIdlest(r, r.T("limit.own-games", "max", maxOpenedByOne), own)
	}
	if casual := kit.Only(open, func(g store.Heading) bool { return !g.InLeague }); len(casual) >= maxCasualGames {
		return refuseWithIdlest(r, r.T("open.full", "max", maxCasualGames), casual)
	}
	return nil
}

// CheckLeagueRoom refuses more league games than the server may have.
func CheckLeagueRoom(r *dealer.Request, more int) error {
	open, err := r.Tx.OpenHeadings(r.Guild)
	if open = kit.Only(open, func(g store.Heading) bool { return g.InLeague }); err != nil || len(open)+more <= maxLeagueGames {
		return err
	}
	return refuseWithIdlest(r, r.T("limit.league-games", "max", maxLeagueGames), open)
}

func refuseWithIdlest(r *dealer.Request, reason string, games []store.Heading) error {
	screen, err := withIdlest(r, reason, games)
	if err != nil {
		return err
	}
	return dealer.Refusal{Screen: screen}
}

// withIdlest is a line, and under it those of some games that have been idle longest.
func withIdlest(r *dealer.Request, line string, games []store.Heading) (render.Screen, error) {
	games = slices.SortedStableFunc(slices.Values(games), func(a, b store.Heading) int { return a.Touched.Compare(b.Touched) })
	idlest, err := r.Games(kit.Each(games[:min(len(games), maxIdlest)], func(g store.Heading) store.GameID { return g.ID }))
	screen := render.Say(line)
	for _, g := range idlest {
		screen.Lines = append(screen.Lines, listed(r, g))
	}
	return screen, err
}
