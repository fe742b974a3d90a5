// Package reference is what players reach for in mid-game: /resolve rolls for a
// power's effects, and [Topics] are the rules that /rule finds.
package reference

import (
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/engine/resolve"
)

// Feature is this package, for the dealer.
func Feature() dealer.Feature {
	return dealer.Feature{
		Rules:   psychic.Ruleset().Name,
		Routes:  []dealer.Route{hitCommand(), vehicleCommand(), testCommand()},
		Explain: explain, Tell: tell,
	}
}

// Topics lists the rules in the order of the manual. R6 has a topic for each subject.
func Topics() []string {
	section := dealer.Numbered
	return slices.Concat(section("P", 11), section("F", 7), section("C", 7), section("W", 8), section("A", 6),
		section("K", 4), section("G", 18), section("T", 5), section("R", 8), section("H", 8),
		[]string{"R6-shots", "R6-lines", "R6-templates", "R6-targets", "R6-range", "R6-saves", "R6-leadership",
			"R6-morale", "R6-split-squads", "R6-hand-to-hand", "R6-vehicles", "R6-disputes"})
}

func explain(p text.Printer, err error) string {
	if refusal, ok := errors.AsType[resolve.Refusal](err); ok {
		return p.T("refusal.resolve." + string(refusal))
	}
	return ""
}
