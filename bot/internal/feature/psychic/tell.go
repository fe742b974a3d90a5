package psychic

import (
	"strings"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// tell is the lines for a fact. What a side's panel shows anyway, such as the
// cards that it was dealt, is told only in hindsight.
func (v wording) tell(fact table.Fact) []string {
	for _, teller := range []func(table.Fact) []string{
		v.tellCasting,
		v.tellCast, v.tellWarp, v.tellPhase, v.tellRoster, v.tellDeal, v.tellGear, v.tellScan, v.tellRoll, v.tellTool, v.tellNote,
		v.tellReminder, v.tellShutdown,
	} {
		if lines := teller(fact); lines != nil {
			return lines
		}
	}
	return nil
}

func (v wording) say(id string, pairs ...any) []string { return []string{v.T(id, pairs...)} }

func (v wording) tellRoster(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.PsykerAdded:
		return v.say("told.psyker-added", "side", v.SideName(f.Psyker.Side), "sheet", v.sheet(f.Psyker))
	case psychic.PsykerEdited:
		return v.say(kit.Either(f.Was.Name == f.Psyker.Name, "told.psyker-changed", "told.psyker-edited"), "was", text.User(f.Was.Name), "sheet", v.sheet(f.Psyker))
	case psychic.PsykerRemoved:
		return v.say("told.psyker-removed", "side", v.SideName(f.Psyker.Side), "psyker", v.psyker(f.Psyker))
	case psychic.StateSet:
		return v.say("told.state", "psyker", v.psyker(f.Psyker), "state", v.state(f.State))
	case psychic.StunSet:
		return v.say(kit.Either(f.Stunned, "told.stunned", "told.unstunned"), "psyker", v.psyker(f.Psyker))
	case psychic.ModelsSet:
		return v.say("told.models", "psyker", v.psyker(f.Psyker), "was", f.Was, "count", f.Models)
	case psychic.ModelLost:
		if f.Left > 0 {
			return v.say("told.model-lost", "psyker", v.psyker(f.Psyker), "count", f.Left)
		}
	case psychic.RevivalAsked:
		return v.say("told.revival-asked", "side", v.SideName(f.Psyker.Side), "psyker", v.psyker(f.Psyker), "state", v.squad(v.state(f.State), f.Models))
	case psychic.FluxAsked:
		return v.say("told.flux-asked", "side", v.SideName(f.Side), "was", f.Was, "dice", f.Dice)
	case psychic.FluxSet:
		return v.say("told.flux-set", "was", f.Was, "dice", f.Dice)
	case psychic.RulesAsked:
		return append(v.say("told.rules-asked", "side", v.SideName(f.Side)), v.ruleChanges(f.Was, f.Rules)...)
	case psychic.RulesChanged:
		return append(v.say("told.rules-changed", "rules", v.preset(f.Rules)), v.ruleChanges(f.Was, f.Rules)...)
	}
	return nil
}

func (v wording) tellDeal(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.RolledOff:
		return v.say("told.rolled-off", "rolls", commas(kit.Each(f.Rolls, func(r psychic.PsykerRoll) string {
			return v.T("told.roll-off", "psyker", text.User(r.Psyker.Name), "die", r.Die)
		})))
	case psychic.PowersDealt:
		return append(v.say("told.powers-dealt"), kit.Each(f.Psykers, v.holding)...)
	case psychic.Decided:
		return v.say(kit.Either(f.Stage == psychic.StageBid, "told.bid-in", "told.decided"), "side", v.SideName(f.Side))
	case psychic.PowersExchanged:
		if len(f.Psykers) == 0 {
			return v.say("told.no-exchange")
		}
		return kit.Each(f.Psykers, func(e psychic.Exchanged) string {
			return v.T("told.exchanged", "psyker", v.psyker(e.Psyker), "count", e.Count)
		})
	case psychic.PowersReceived:
		if v.Hindsight && len(f.Powers) > 0 {
			return v.say("told.received", "side", v.SideName(f.Side), "cards", commas(kit.Each(f.Powers, v.whose)))
		}
	case psychic.WarpReceived:
		if v.Hindsight && len(f.Cards) > 0 {
			return v.say("told.received", "side", v.SideName(f.Side), "cards", commas(kit.Each(f.Cards, v.warp)))
		}
	case psychic.PowersReplaced:
		return kit.Each(f.Powers, func(r psychic.Replacement) string {
			return v.T("told.replaced", "psyker", text.User(r.Drawn.Psyker.Name), "returned", v.power(r.Returned), "drawn", v.power(r.Drawn))
		})
	}
	return nil
}

func (v wording) holding(h psychic.Holding) string {
	switch {
	case len(h.Decks) == 0 && h.Missing == 0:
		return v.T("casting.told.no-cards", "psyker", v.psyker(h.Psyker))
	case len(h.Decks) == 0:
		return v.T("told.holding-none", "psyker", v.psyker(h.Psyker))
	case h.Missing > 0:
		return v.T("told.holding-short", "psyker", v.psyker(h.Psyker), "shares", v.shares(h.Decks), "missing", h.Missing)
	}
	return v.T("told.holding", "psyker", v.psyker(h.Psyker), "shares", v.shares(h.Decks))
}

func (v wording) tellPhase(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.PhaseStarted:
		return append([]string{v.T("told.phase-started", "turn", f.Turn, "side", v.SideName(f.Side)) + render.RunOn},
			kit.Each(f.Recovered, func(p psychic.PsykerRef) string { return v.T("told.unstunned", "psyker", v.psyker(p)) })...)
	case psychic.FluxRolled:
		return v.flux(f)
	case psychic.Upkeep:
		return append(v.inPlay(f.Powers), kit.Each(f.Reminders, func(r psychic.Reminder) string {
			return v.T("told.reminder", "psyker", text.User(r.Psyker.Name), "text", text.User(r.Text))
		})...)
	case psychic.Passed:
		return v.say(kit.Either(f.Skipped, "told.skipped", "told.passed"), "side", v.SideName(f.Side))
	case psychic.PhaseEnded:
		return append(v.say("told.phase-ended."+string(f.Why)), v.kept("told.keeps", f.Kept)...)
	}
	return nil
}

func (v wording) flux(f psychic.FluxRolled) []string {
	first, second := f.Side, f.Side.Other()
	lines := v.say("told.flux", "dice", len(f.Dice), "sum", sum(f.Dice, f.Total), "count", f.Total,
		"first", v.SideName(first), "toFirst", f.Dealt[first], "second", v.SideName(second), "toSecond", f.Dealt[second])
	if len(f.Dice) < f.Flux {
		lines = append(lines, v.T("told.flux-capped", "flux", f.Flux, "count", len(f.Dice)))
	}
	if f.Reshuffled {
		lines = append(lines, v.T("told.reshuffled"))
	}
	if f.Dealt[first]+f.Dealt[second] < f.Total {
		lines = append(lines, v.T("told.ran-out"))
	}
	return append(lines, v.kept("told.also-holds", f.Kept)...)
}

func (v wording) kept(id string, kept table.BySide[int]) []string {
	var lines []string
	for _, side := range table.Sides() {
		if kept[side] > 0 {
			lines = append(lines, v.T(id, "side", v.SideName(side), "count", kept[side]))
		}
	}
	if len(lines) == 0 {
		return nil
	}
	return []string{strings.Join(lines, " ")}
}

func (v wording) inPlay(powers []psychic.Lasting) []string {
	if len(powers) == 0 {
		return nil
	}
	return append(v.say("status.in-play"), kit.Each(powers, func(l psychic.Lasting) string {
		line := v.T("status.lasting", "power", v.power(l.Power), "psyker", text.User(l.Power.Psyker.Name), "duration", v.duration(l.Duration))
		if l.Target != "" {
			line += " " + v.T("told.target", "target", text.User(l.Target))
		}
		if l.Moves {
			line += " " + v.T("status.moves")
		}
		if hint := cardtext.Hint(v.Printer, cards.Card{ID: l.Power.Card, Hint: l.Hint}); hint != "" {
			line += " (" + hint + ")"
		}
		return line
	})...)
}
