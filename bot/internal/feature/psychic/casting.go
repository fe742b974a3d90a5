package psychic

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbRisk dealer.Verb[psychic.RollRisk] = "risk"
	// These three are verbAim, verbAimForm and verbCastAt for a protected cast. The
	// arguments of those end in a list, and so cannot grow.
	verbAimProtected     dealer.Verb[castArgs]  = "aim-with"
	verbAimFormProtected dealer.Verb[castArgs]  = "aim-form-with"
	verbCastProtected    dealer.Verb[aimedCast] = "cast-with"
)

func castingVerbs() []dealer.Route {
	return []dealer.Route{
		verbRisk.Handle(dealer.Play),
		verbAimProtected.Handle(reads(func(p player, a castArgs) (render.Screen, error) {
			return p.chooseTarget(castQuestion{Protected: a.Choice.Power.Psyker}, verbAimFormProtected, a)
		})),
		verbAimFormProtected.Handle(reads(func(p player, a castArgs) (render.Screen, error) { return p.aimForm(verbCastProtected, a) })),
		verbCastProtected.Handle(plays(func(p player, a aimedCast) (table.Action, error) { return p.castAt(a, true) })),
	}
}

// protectedOptions offers, once for each caster, the trait that makes a cast unstoppable (G12).
func (h private) protectedOptions() (options []discord.Option) {
	for _, o := range h.own.Moves.Casts {
		if trait := o.Protector; trait != nil {
			label := h.T(kit.Either(trait.Rule.Dice == "", "casting.with", "casting.with-wounds"),
				"trait", cardtext.TraitName(h.Printer, trait.Name), "dice", text.User(string(trait.Rule.Dice)))
			options = append(options, dealer.Option(label+opens, text.User(trait.Bearer.Name), verbCastMenu.With(castQuestion{Protected: trait.Bearer.ID})))
		}
	}
	return slices.Compact(options)
}

// riskOptions offers the casting risks that the open cast has yet to face (G13).
func (h private) riskOptions() []discord.Option {
	return kit.Each(h.own.Answers.Risks, func(o psychic.RiskOption) discord.Option {
		percent := o.Odds().Percent()
		words := []string{h.T(kit.Either(o.WoundOnly, "casting.risk-wounds", "casting.risk-stops"), "percent", percent)}
		if reach := h.reach(o.Source.Rule.Range, 0); reach != "" {
			words = slices.Insert(words, 0, h.T("button.if-within", "distance", reach))
		}
		return dealer.Option(aside(h.name(o.Source.Name), commas(words)), "", verbRisk.With(psychic.RollRisk{Source: o.Source.ID}))
	})
}

// reach words a range. Of one that varies with the Force it gives one step, or all for a negative step.
func (v wording) reach(figure cards.Figure, step int) string {
	steps := figure.Steps()
	if step >= 0 {
		steps = steps[min(step, len(steps)-1):][:1]
	}
	return strings.Join(kit.Each(steps, func(f cards.Figure) string {
		if inches, err := strconv.Atoi(string(f)); err == nil {
			return v.distance(inches)
		}
		return kit.Either(f == "", "", v.T("casting.inches", "figure", text.User(string(f))))
	}), "/")
}

// fixedValues is what a fixed power has beside a card's values: its range, shots, limit and answers (G10).
func (b public) fixedValues(id cards.ID, force int) (values []string) {
	power, fixed := b.view.FixedPower(id)
	if !fixed {
		return nil
	}
	rule := power.Trait.Rule
	if reach := b.reach(rule.Range, force-power.Values.Cost.Min); reach != "" {
		values = append(values, reach)
	}
	if rule.Shots > 1 {
		values = append(values, b.T("casting.shots", "shots", rule.Shots))
	}
	if rule.Limit == armies.OnceAGame {
		values = append(values, b.T("casting.once"))
	}
	switch rule.Answered {
	case armies.AsUltimateForce:
		values = append(values, b.T("casting.unstoppable"))
	case armies.AnsweredOnRoll:
		values = append(values, b.T("casting.nullified-on", "needs", int(rule.Needs)))
	}
	return values
}

func isCard(p psychic.PowerView) bool { return p.Trait == nil }

func (v wording) tellCasting(fact table.Fact) []string {
	say := func(id string, trait psychic.TraitRef, pairs ...any) []string {
		return v.say(id, append(pairs, "trait", cardtext.TraitName(v.Printer, trait.Name), "psyker", text.User(trait.Bearer.Name), "side", v.SideName(trait.Bearer.Side))...)
	}
	switch f := fact.(type) {
	case psychic.WentFirst:
		return say("casting.told.first", f.Trait)
	case psychic.CostChanged:
		return say("casting.told.cost", f.Trait, "force", f.Level)
	case psychic.MadeUnstoppable:
		line := say("casting.told.unstoppable", f.Trait)[0]
		if f.Roll != nil {
			line += " " + say(kit.Either(f.Wounds > 0, "casting.told.wounds", "casting.told.unhurt"), f.Trait,
				"dice", f.Roll.Expr.String(), "total", f.Roll.Total, "count", f.Wounds)[0]
		}
		return []string{line}
	case psychic.RiskRolled:
		return []string{v.riskRoll(f)}
	}
	return nil
}

func (v wording) riskRoll(f psychic.RiskRolled) string {
	caster := text.User(f.Power.Psyker.Name)
	line := v.T(kit.Either(f.Least > 1, "casting.told.risk-over", "casting.told.risk-under"), "trait", v.name(f.Source.Name), "psyker", caster,
		"needs", kit.Either(f.Least > 1, f.Least, f.Most), "die", f.Die, "result", v.T(kit.Either(f.Failed, "casting.told.failure", "casting.told.success")))
	if f.WoundDie > 0 {
		line += " " + v.T("casting.told.wound-roll", "needs", int(f.Source.Rule.Wound), "die", f.WoundDie)
	}
	if f.Wounded {
		line += " " + v.T("casting.told.wounded", "psyker", caster)
	}
	return line
}
