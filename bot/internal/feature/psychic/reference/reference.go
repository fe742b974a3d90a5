// Package reference is what players reach for in mid-game: /resolve rolls for a
// power's effects, and /rule looks up the rules.
package reference

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/engine/resolve"
)

// Feature is this package, for the dealer.
func Feature() dealer.Feature {
	return dealer.Feature{
		Rules: psychic.Ruleset().Name,
		Routes: []dealer.Route{
			hitCommand(), vehicleCommand(), testCommand(), ruleCommand(), verbShow.Handle(dealer.Reads(showPicked)), verbPost.Handle(dealer.Writes(post)),
		},
		Explain: explain, Tell: tell,
	}
}

func explain(p text.Printer, err error) string {
	if refusal, ok := errors.AsType[resolve.Refusal](err); ok {
		return p.T("refusal.resolve." + string(refusal))
	}
	return ""
}
