package psychic

import (
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

func (v wording) tellCast(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.PowerCast:
		declared := v.values(newsOf(f))
		if len(declared) > 0 || f.Declared.Cost.Known() {
			declared = append(declared, v.T("told.as-declared"))
		}
		lines := []string{v.casting(f.Casting, declared...)}
		for _, c := range f.Stored {
			lines = append(lines, v.T("told.from-weapon", "force", c.Cards, "psyker", text.User(c.Psyker.Name)))
		}
		if remembered := v.values(f.Remembered); len(remembered) > 0 {
			lines = append(lines, v.T("told.differs", "values", commas(remembered)))
		}
		return lines
	case psychic.Unopposed:
		return v.say(kit.Either(f.Skipped, "told.no-answer", "told.unopposed"), "side", v.SideName(f.Side))
	case psychic.PowerWorked:
		if !f.Reflected {
			return v.say("told.worked."+string(f.Values.Duration), "power", v.power(f.Power))
		}
		if f.Values.Duration != cards.Instant {
			return v.say("told.reflected-lasts."+string(f.Values.Duration), "power", v.power(f.Power))
		}
	case psychic.PowerStopped:
		return v.say(kit.Either(f.Late, "told.stopped-late", "told.stopped"), "power", v.power(f.Power))
	case psychic.PowerEnded:
		return v.say("told.power-ended."+string(f.Why), "power", v.power(f.Power), "psyker", text.User(f.Power.Psyker.Name))
	case psychic.PowerLost:
		return v.say("told.power-lost", "power", v.power(f.Power), "psyker", v.psyker(f.Power.Psyker))
	case psychic.RedeclareAsked:
		return v.say("told.redeclare-asked", "side", v.SideName(f.Side), "power", v.power(f.Power),
			"was", commas(v.values(f.Was)), "values", commas(v.values(f.Values)))
	case psychic.Redeclared:
		return v.say("told.redeclared", "power", v.power(f.Power), "values", commas(v.values(f.Values)))
	}
	return nil
}

// casting tells a cast, with any words on what was declared for it (K2).
func (v wording) casting(c psychic.Casting, declared ...string) string {
	payment := v.payment(c.Payment)
	if len(declared) > 0 {
		payment = aside(payment, commas(declared))
	}
	line := v.T(kit.Either(c.Target == "", "told.cast", "told.cast-at"),
		"psyker", v.psyker(c.Power.Psyker), "power", v.power(c.Power), "target", text.User(c.Target), "payment", payment)
	if c.Payment.Ultimate && c.Level != c.Payment.Worth() && !c.Declared.Cost.Known() {
		line += " " + v.T("told.level", "force", c.Level)
	}
	return line
}

// newsOf is the declared values of a cast, less those that go without saying: a cost
// that the payment shows, and that a power seen before is instant.
func newsOf(c psychic.PowerCast) psychic.Values {
	news := c.Declared
	if !c.Payment.Ultimate && news.Cost.Allows(c.Payment.Force) {
		news.Cost = cards.Cost{}
	}
	if !c.Revealed && news.Duration == cards.Instant {
		news.Duration = ""
	}
	return news
}

func (v wording) tellWarp(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.NullifyRolled:
		return []string{v.played(f.Side, cards.Nullify, f.Power, f.InPlay) + " " + v.nullifyRoll(f)}
	case psychic.DestroyPlayed:
		return []string{v.playedNear(f.Side, cards.DestroyPower, f.Power, false)}
	case psychic.BidsRevealed:
		return v.bids(f)
	case psychic.Reflected:
		return []string{
			v.playedNear(f.Side, cards.Reflection, f.Power, f.InPlay),
			v.T("told.reflected", "power", v.power(f.Power), "sum", sum(f.Dice, f.Inches), "distance", v.distance(f.Inches),
				"psyker", text.User(f.Power.Psyker.Name)),
		}
	case psychic.DaemonsAttacked:
		return append([]string{v.played(f.Side, cards.DaemonicAttack, f.Power, false)}, v.daemons(f)...)
	case psychic.Drained:
		return v.say("told.drained", "side", v.SideName(f.Side), "card", v.warp(cards.EnergyDrain))
	case psychic.Duelled:
		return v.duel(f)
	}
	return nil
}

func (v wording) played(side table.Side, card cards.Warp, on psychic.PowerRef, inPlay bool) string {
	return v.T(kit.Either(inPlay, "told.plays-on", "told.plays"), "side", v.SideName(side), "card", v.warp(card), "power", v.power(on))
}

// playedNear is played, for a card whose player vouches for the range.
func (v wording) playedNear(side table.Side, card cards.Warp, on psychic.PowerRef, inPlay bool) string {
	return v.T(kit.Either(inPlay, "told.plays-on-near", "told.plays-near"), "side", v.SideName(side), "card", v.warp(card), "power", v.power(on), "distance", v.distance(6))
}

func (v wording) nullifyRoll(f psychic.NullifyRolled) string {
	result := v.T(kit.Either(f.Success, "told.succeeds", "told.fails"))
	if f.By.ID == 0 {
		return v.T("told.nullify-flat", "needs", f.Needs, "die", f.Die, "result", result)
	}
	return v.T(kit.Either(f.Again > 0, "told.nullify-hood", "told.nullify"), "psyker", v.psyker(f.By), "needs", f.Needs, "die", f.Die, "again", f.Again, "result", result)
}

func (v wording) bids(f psychic.BidsRevealed) []string {
	var lines []string
	caster := f.Power.Psyker.Side
	for _, side := range []table.Side{caster.Other(), caster} {
		lines = append(lines, v.T("told.bid", "side", v.SideName(side), "die", f.Dice[side], "force", f.Bids[side], "total", f.Dice[side]+f.Bids[side]))
	}
	if !f.Destroyed {
		lines = append(lines, v.T("told.not-destroyed", "power", v.power(f.Power), "psyker", text.User(f.Power.Psyker.Name)))
	}
	return lines
}

func (v wording) daemons(f psychic.DaemonsAttacked) []string {
	caster := f.Power.Psyker
	if f.Taken && f.Die == 0 {
		return v.say("casting.told.taken-on-six", "psyker", v.psyker(caster), "die", f.ResistDie)
	}
	var lines []string
	if f.ResistDie > 0 {
		lines = v.say(kit.Either(f.Resisted, "told.resisted", "told.not-resisted"), "psyker", v.psyker(caster), "needs", psychic.DaemonsBreakIn, "die", f.ResistDie)
	}
	if f.Resisted {
		return lines
	}
	return append(lines, v.T(kit.Either(f.Taken, "told.daemons-take", "told.daemons-fail"), "psyker", text.User(caster.Name),
		"needs", psychic.DaemonsTakeUpTo+1, "die", f.Die, "mastery", caster.Mastery, "force", f.Force, "total", f.Total))
}

func (v wording) duel(f psychic.Duelled) []string {
	lines := v.say("told.duel", "side", v.SideName(f.Challenger.Psyker.Side), "card", v.warp(cards.PsychicDuel))
	for _, r := range []psychic.PsykerRoll{f.Challenger, f.Enemy} {
		lines = append(lines, v.T("told.duel-roll", "psyker", text.User(r.Psyker.Name), "die", r.Die, "mastery", r.Psyker.Mastery, "total", r.Total()))
	}
	switch {
	case f.Loser.ID == 0:
		lines = append(lines, v.T("told.duel-tied"))
	case f.Powerless:
		lines = append(lines, v.T("told.duel-powerless", "psyker", text.User(f.Loser.Name)))
	}
	return lines
}
