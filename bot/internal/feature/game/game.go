// Package game is what every table has, whatever is played at it: the commands for
// seats, readiness, consent, undo, the clock, dice and the record, their wording, and
// the layout of posts and panels.
package game

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/dice"
	"warpdealer/engine/table"
)

// Feature is the table's own commands and controls.
func Feature() dealer.Feature {
	return dealer.Feature{
		Routes: []dealer.Route{
			readyCommand(), statusCommand(), listCommand(), recordCommand(), endCommand(), clearCommand(),
			seatCommand(), nudgeCommand(), clockCommand(), undoCommand(), handCommand(), rollCommand(), helpCommand(), privacyCommand(),

			verbJoin.Handle(dealer.Writes(join)), verbReady.Handle(readyTap), verbHand.Handle(dealer.Reads(dealer.ForPlayer(showHand))),
			verbAgree.Handle(dealer.Plays(agree)), verbDecline.Handle(dealer.Play), verbUndo.Handle(dealer.Play), verbPause.Handle(dealer.Play),
			verbTakeSeat.Handle(dealer.Writes(takeSeat)), verbDropOffer.Handle(dealer.Writes(dropOffer)), verbErase.Handle(eraseTap),
			verbEndMenu.Handle(dealer.Reads(dealer.ForPlayer(endMenu))), verbEnd.Handle(dealer.Plays(endTap)),
			verbClear.Handle(clearGames), verbKeepGames.Handle(dealer.Reads(keepGames)),
			verbSuccesses.Handle(dealer.Play), verbLooseSuccesses.Handle(dealer.Writes(rollLooseSuccesses)),
		},
		Explain: explain, Tell: tell, After: forgetNudges, Erase: dropOffers, Instead: mayBeDeleted, Also: "also.dice",
	}
}

// Layout is the dealer's [dealer.Layout].
type Layout struct{}

func explain(p text.Printer, err error) string {
	if refusal, ok := errors.AsType[table.Refusal](err); ok {
		return p.T("refusal.table."+string(refusal), "actions", table.MaxActions, "length", table.MaxText, "seats", table.MaxSeats)
	}
	if refusal, ok := errors.AsType[dice.Error](err); ok {
		return p.T("refusal.dice."+string(refusal), "dice", dice.MaxDice, "sides", dice.MaxSides, "bonus", dice.MaxBonus,
			"throws", dice.MaxThrows, "times", dice.MaxTimes)
	}
	return ""
}
