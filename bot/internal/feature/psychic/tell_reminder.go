package psychic

import (
	"strconv"

	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

func (v wording) tellReminder(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.TraitReminded:
		return []string{v.reminded(f)}
	case psychic.RollGiven:
		return v.say("due.given", "side", v.SideName(f.Trait.Bearer.Side), "trait", cardtext.TraitName(v.Printer, f.Trait.Name), "figures", v.dueFigures(psychic.Due{Trait: f.Trait}))
	case psychic.ReminderRolled:
		who := kit.Either(f.Bearer.ID == 0, v.SideName(f.Trait.Bearer.Side), text.User(f.Bearer.Name))
		return v.say(kit.Either(f.Reroll, "due.rerolled", "due.rolled"), "trait", cardtext.TraitName(v.Printer, f.Trait.Name), "who", who, "result", v.reading(f))
	case psychic.MasteryFollowed:
		return v.say(kit.Either(f.Psyker.Mastery == 0, "pack.none", "pack.mastery"), "psyker", text.User(f.Psyker.Name), "was", f.Was, "mastery", f.Psyker.Mastery)
	}
	return nil
}

func (v wording) reminded(f psychic.TraitReminded) string {
	said := cardtext.RuleText(v.Printer, f.Trait.Rule)
	if tally := f.Trait.Rule.Tally; f.Points > 0 {
		said = v.T("due.tally", "count", f.Points, "paid", commas(kit.Each(f.Paid, func(p psychic.Paid) string {
			return aside(kit.Either(p.Psyker.ID == 0, v.SideName(p.Psyker.Side), text.User(p.Psyker.Name)), v.payment(p.Payment))
		})))
		if tally.Marked > 0 {
			said += v.T("due.marked", "points", tally.Marked)
		}
	}
	return v.T(kit.Either(said == "", "due.bare", "due.line"), "trait", cardtext.TraitName(v.Printer, f.Trait.Name), "text", said,
		"bearers", commas(kit.Each(f.Bearers, func(p psychic.PsykerRef) string { return text.User(p.Name) })))
}

// reading is a reminder's roll, and what it stands for.
func (v wording) reading(f psychic.ReminderRolled) string {
	rule := f.Trait.Rule
	if f.Scatter.Hit {
		return v.T("due.hit")
	}
	said := game.Arithmetic(v.Printer, f.Roll)
	switch rule.Reading {
	case armies.ReadScatter:
		said = v.T("due.arrow", "hour", f.Scatter.Hour, "distance", v.distance(f.Roll.Total), "roll", said)
	case armies.ReadContest:
		said = v.T("due.contest", "roll", said, "against", game.Arithmetic(v.Printer, f.Against))
	case armies.ReadWounds, armies.ReadPoints, armies.ReadModels:
		said += " " + v.T("due.unit."+string(rule.Reading), "count", f.Roll.Total)
	case armies.ReadOverStrength:
		if !f.Pass.Known() {
			said += v.T("due.over-strength")
		}
	}
	if inches, err := strconv.Atoi(string(rule.Range)); rule.PerPsyker > 0 {
		said += v.T(kit.Either(err == nil, "due.per-psyker", "due.per-psyker-near"), "each", rule.PerPsyker, "distance", v.distance(inches))
	}
	if f.Pass.Known() {
		said += v.T(kit.Either(f.Pass.On(f.Roll.Total), "due.passed", "due.failed"), "pass", v.passes(f.Pass))
	}
	return said
}
