// Package league runs a club's league nights, for any game that has a fixture.
//
// A league lives in a channel, and each of its tables in a thread there. A round
// is saved first and opened afterwards, so that opening can always be finished.
package league

import (
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
)

// maxRounds is more than a round robin of the largest league needs.
const maxRounds = 100

const (
	// verbJoin takes the league's number in its channel.
	verbJoin dealer.Verb = "league-join"
	// These take the league's number, the rounds paired so far, and a remedy.
	verbRound dealer.Verb = "league-round"
	verbEnd   dealer.Verb = "league-end"
	// verbCancel takes nothing.
	verbCancel dealer.Verb = "league-cancel"
)

// Feature is /league, for those of the games that have a fixture. The first is
// the default.
func Feature(games ...dealer.Feature) dealer.Feature {
	games = slices.DeleteFunc(slices.Clone(games), func(f dealer.Feature) bool { return f.Fixture == nil })
	if len(games) == 0 {
		return dealer.Feature{}
	}
	tables := &opener{}
	round := dealer.Handler{Act: nextRound, Then: tables.finish}
	return dealer.Feature{
		Commands: []dealer.Command{
			newCommand(games),
			command("league join", dealer.Handler{Act: join}),
			command("league leave", dealer.Handler{Act: leave}, dealer.Person("player")),
			command("league sit-out", dealer.Handler{Act: sitOut}, dealer.Flag("cancel"), dealer.Person("player")),
			command("league round", round),
			resultCommand(),
			command("league status", dealer.Handler{Study: status}, roundParam()),
			command("league standings", dealer.Handler{Study: standings}),
			command("league end", dealer.Handler{Act: end}),
		},
		Controls: map[dealer.Verb]dealer.Handler{
			verbJoin: {Act: join}, verbRound: round, verbEnd: {Act: end}, verbCancel: {Look: cancel},
		},
		Explain: explain, After: after, Resume: tables.resume, Holds: holds, Erase: erase,
	}
}

func command(name string, h dealer.Handler, options ...dealer.Param) dealer.Command {
	return dealer.Command{Name: name, ServerOnly: true, Options: options, Handler: h}
}

func roundParam() dealer.Param { return dealer.Number("round", 1, maxRounds) }

func explain(p text.Printer, err error) string {
	if errors.Is(err, errNoResult) {
		return p.T("league.table.no-result")
	}
	switch refusal, _ := errors.AsType[league.Refusal](err); refusal {
	case league.ErrAlreadyIn, league.ErrNotIn, league.ErrFull, league.ErrTooFew, league.ErrFinished:
		return p.T("league.refusal."+string(refusal), "max", league.MaxPlayers)
	default:
		return ""
	}
}
