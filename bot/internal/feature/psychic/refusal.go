package psychic

import (
	"errors"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
)

// explain puts the rules' refusals into words. Each message picks the fields that
// its reason fills.
func explain(p text.Printer, err error) string {
	r, ok := errors.AsType[psychic.Refusal](err)
	if !ok {
		return ""
	}
	id := "refusal.rules." + string(r.Reason)
	switch {
	case r.Reason == psychic.WrongStage:
		id += "." + string(r.Stage)
	case r.Reason == psychic.WrongPayment && r.Min != r.Max:
		id += "-range"
	}
	return p.T(id, "psyker", text.User(r.Psyker.Name), "state", p.T("state."+string(r.State)),
		"power", "**"+cardtext.Name(p, r.Card)+"**", "card", cardtext.Warp(p, r.Warp), "min", r.Min, "max", r.Max, "have", r.Have)
}
