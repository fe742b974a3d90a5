package psychic

import (
	"cmp"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

func (v wording) tellTool(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.ToolAsked:
		return []string{v.toolUse("told.tool-asked", f.ToolUse)}
	case psychic.ToolUsed:
		return []string{v.toolUse(cmp.Or(briefTool(f.Tool), "told.tool-used"), f.ToolUse)}
	case psychic.WarpDrawn:
		lines := v.say("told.drawn", "side", v.SideName(f.Side), "cards", v.T("status.cards", "count", f.Count))
		if f.Reshuffled {
			lines = append(lines, v.T("told.reshuffled"))
		}
		return lines
	case psychic.WarpDiscarded:
		return v.say("told.discarded", "side", v.SideName(f.Side), "cards", v.warps(f.Cards))
	case psychic.WarpShown:
		return v.say("told.shown", "side", v.SideName(f.Side), "cards", v.warps(f.Cards))
	case psychic.HandSeen:
		return v.say("told.hand-seen", "side", v.SideName(f.Side), "cards", v.warps(f.Cards))
	case psychic.PowerRevealed:
		return v.say("told.revealed", "psyker", v.psyker(f.Power.Psyker), "power", v.power(f.Power))
	case psychic.PowerSeen:
		return v.say("told.power-seen", "psyker", v.psyker(f.Power.Psyker), "power", v.power(f.Power))
	case psychic.DeckEmpty:
		return v.say("told.deck-empty", "psyker", v.psyker(f.Psyker))
	case psychic.StopRolled:
		return v.say("told.stop-rolled", "needs", f.Needs, "die", f.Die, "result", v.T(kit.Either(f.Die >= f.Needs, "told.succeeds", "told.fails")))
	}
	return nil
}

// briefTool is the message for the use of a tool whose effect the next line tells, or "".
func briefTool(tool psychic.Tool) string {
	switch tool {
	case "cast":
		return "told.tool-cost"
	case "cast-unstoppable":
		return "told.tool-unstoppable"
	case "draw", "show", "end", "destroy", "reveal", "reinforce":
		return "told.tool-brief"
	}
	return ""
}

func (v wording) warps(list []cards.Warp) string {
	return cmp.Or(commas(kit.Each(list, v.warp)), v.T("hand.empty"))
}

func (v wording) toolUse(id string, u psychic.ToolUse) string {
	power := v.T("tool.secret-power")
	if u.Power != (cards.Name{}) {
		power = "**" + v.name(u.Power) + "**"
	}
	tool := "tool." + string(u.Tool)
	if u.Was != (psychic.PsykerRef{}) {
		tool = "tool.profile-was"
	}
	traits := kit.Each(u.Traits, func(name cards.Name) armies.Trait { return armies.Trait{Name: name} })
	what := v.T(tool, "cards", v.T("status.cards", "count", u.Count), "force", u.Count, "models", v.T("psyker.models", "count", u.Count),
		"of", v.SideName(u.Of), "other", v.SideName(u.Side.Other()), "psyker", v.psyker(u.Psyker), "power", power, "kind", v.squad(v.name(u.Kind), u.Models),
		"was", v.psyker(u.Was), "shares", v.shares(u.Split), "gear", cmp.Or(v.gear(u.Gear, traits...), v.T("gear.none")))
	line := v.T(id, "side", v.SideName(u.Side), "what", what)
	if u.Reason != "" {
		line += " " + v.T("told.reason", "reason", text.User(u.Reason))
	}
	return line
}

func (v wording) tellNote(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.TargetSet:
		return v.say(kit.Either(f.Target == "", "told.target-cleared", "told.target-set"), "power", v.power(f.Power), "target", text.User(f.Target))
	case psychic.ReminderSet:
		return v.say(kit.Either(f.Text == "", "told.reminder-cleared", "told.reminder-set"), "psyker", text.User(f.Psyker.Name), "text", text.User(f.Text))
	case psychic.OwnerSet:
		return v.say(kit.Either(f.Owner == "", "told.owner-cleared", "told.owner-set"), "psyker", text.User(f.Psyker.Name), "name", v.owner(f.Owner))
	case psychic.PassedAhead:
		return v.say(kit.Either(f.On, "told.ahead", "told.not-ahead"), "side", v.SideName(f.Side))
	case psychic.LetsThroughSet:
		return v.say(kit.Either(f.On, "told.lets-through", "told.not-lets-through"), "side", v.SideName(f.Side))
	case psychic.CardsChanged:
		return []string{v.cardsChanged(f), v.T("told.setup", "digest", f.Digest)}
	}
	return nil
}

func (v wording) owner(user table.UserID) string {
	return cmp.Or(v.NameOf(user), v.T("psyker.teammate"))
}
