// Package league runs a club's league nights, for any game that has a LeagueSetup.
//
// A league lives in a channel, and each of its tables in a thread there. A round
// is saved first and opened afterwards, so that opening can always be finished.
package league

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/league"
)

// maxRounds is more than a round robin of the largest league needs.
const maxRounds = 100

const (
	verbJoin   dealer.Verb[joinArgs]    = "league-join"
	verbRound  dealer.Verb[answerArgs]  = "league-round"
	verbEnd    dealer.Verb[answerArgs]  = "league-end"
	verbCancel dealer.Verb[dealer.None] = "league-cancel"
)

// joinArgs has the league's number in its channel, or 0 from a command.
type joinArgs struct{ League int }

// answerArgs is an organiser's answer about open tables, or zero from a command.
type answerArgs struct {
	League int
	// Rounds is how many had been paired. The answer holds only until the next, so a double tap pairs once.
	Rounds int
	Remedy remedy
	Undone int `call:"omitempty"`
}

// Feature is /league, for those of the games that have a LeagueSetup. The first is
// the default.
func Feature(games ...dealer.Feature) dealer.Feature {
	games = kit.Only(games, func(f dealer.Feature) bool { return f.LeagueSetup != nil })
	if len(games) == 0 {
		return dealer.Feature{}
	}
	tables := &opener{}
	return dealer.Feature{
		Also: "also.league",
		Routes: append([]dealer.Route{
			newCommand(games),
			joinCommand(),
			command("league leave", dealer.Writes(leave), func(u *discord.User) []dealer.Param { return []dealer.Param{dealer.Person("player", u)} }),
			command("league sit-out", dealer.Writes(sitOut), func(o *sitOutOptions) []dealer.Param {
				return []dealer.Param{dealer.Flag("cancel", &o.cancel), dealer.Person("player", &o.player)}
			}),
			roundCommand(tables),
			resultCommand(),
			claimCommand(), verbClaim.Handle(dealer.Writes(answerClaim)), verbArbitrate.Handle(dealer.Writes(arbitrate)),
			command("league status", dealer.Slow(dealer.Reads(status)), (*statusOptions).params),
			command("league standings", dealer.Slow(dealer.Reads(standings)), onlySeason),
			finalCommand(tables), command("league seasons", dealer.Reads(listSeasons), nil),
			command("league export", dealer.Slow(dealer.Reads(export)), onlySeason),
			checkInCommand(), verbCheckIn.Handle(dealer.Writes(checkIn)), verbOpen.Handle(opening(tables, dealer.Writes(reopen))),
			challengeCommand(), verbAccept.Handle(opening(tables, dealer.Writes(acceptChallenge))), verbDecline.Handle(dealer.Writes(declineChallenge)),
			command("league end", dealer.Writes(end), nil),

			verbJoin.Handle(dealer.Writes(join)), verbRound.Handle(tables.nextRound), verbEnd.Handle(dealer.Writes(end)), verbCancel.Handle(dealer.Reads(cancel)),
		}, steeringRoutes(tables)...),
		Explain: explain, Instead: instead, After: after, Due: due, Resume: tables.resume, Holds: holds, Erase: erase, Restored: restored,
		Needs: needs, Help: help, Opened: warnOutside,
	}
}

// steeringRoutes are those by which an organiser changes what the league would do by itself.
func steeringRoutes(tables *opener) []dealer.Route {
	return []dealer.Route{
		command("league undo", dealer.Writes(undo), nil), pairCommand(tables), editCommand(), pointsCommand(),
		verbPreview.Handle(dealer.Writes(steerPreview)), verbPublish.Handle(opening(tables, dealer.Writes(publishPreview))), verbUndo.Handle(dealer.Writes(undo)),
		verbAskBye.Handle(dealer.Writes(askBye)), verbPlayBye.Handle(opening(tables, dealer.Writes(playBye))),
	}
}

func command[O any](name string, h dealer.Handler[O], options func(*O) []dealer.Param) dealer.Route {
	return dealer.Command[O]{Name: name, ServerOnly: true, Options: options, Handler: h}
}

func roundParam(into *int) dealer.Param { return dealer.Number("round", into, 1, maxRounds) }

func explain(p text.Printer, err error) string {
	if errors.Is(err, errNoResult) {
		return p.T("league.table.no-result")
	}
	switch refusal, _ := errors.AsType[league.Refusal](err); refusal {
	case league.ErrAlreadyIn, league.ErrNotIn, league.ErrFull, league.ErrTooFew, league.ErrFinished,
		league.ErrNoRound, league.ErrPlayed, league.ErrSamePlayer, league.ErrKnockout:
		return p.T("league.refusal."+string(refusal), "max", league.MaxPlayers)
	case league.ErrUndecided, league.ErrShortField, league.ErrInFinal, league.ErrAdvanced:
		return p.T("league.final.refusal." + string(refusal))
	default:
		return ""
	}
}
