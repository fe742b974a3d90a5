package roster

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const verbLast dealer.Verb[dealer.None] = "last-roster"

// LastButton adds the psykers of the last game of whoever taps it. It is offered
// whether or not they have one, which is not for the table to know.
func LastButton(p text.Printer, c dealer.Control) discord.Button {
	return c.Button(p.T("roster.same"), verbLast.Call())
}

// fieldLast leaves out the psykers that the side has already, so a second tap adds nothing.
func fieldLast(s *dealer.PlayerRequest, _ dealer.None) (table.Action, error) {
	r, err := chosen(s.Request, "")
	if err != nil {
		return nil, err
	}
	fielded := entries(s.Game.Table, s.Side)
	missing := kit.Only(r.Psykers, func(p psychic.AddPsyker) bool {
		return !slices.ContainsFunc(fielded, func(f psychic.AddPsyker) bool { return strings.EqualFold(f.Name, p.Name) })
	})
	if len(missing) == 0 {
		return nil, s.Refuse("roster.fielded")
	}
	return psychic.LoadRoster{Psykers: missing}, nil
}
