package reference

import (
	"fmt"
	"strconv"
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/resolve"
)

// Arithmetic shows how an effect fell: in one line, and one more for each hit on a vehicle.
func Arithmetic(p text.Printer, f resolve.EffectRolled) []string {
	var steps []string
	if t := f.Test; t.Pass != "" {
		verdict := kit.Either(t.Passed, "resolve.passed", kit.Either(t.LoneSix, "resolve.lone-six", "resolve.failed"))
		steps = append(steps, p.T("effect.test."+string(t.Pass), "name", p.T("effect.characteristic."+string(f.Effect.Test.Characteristic)),
			"value", t.Characteristic, "roll", faces(t.Roll), "verdict", p.T(verdict)))
	}
	if !f.Test.Passed && f.Effect.Strikes() {
		steps = append(steps, hits(p, f)...)
		if f.Target.Vehicle == 0 {
			steps = append(steps, wounds(p, f)...)
		}
	}
	return append([]string{strings.Join(steps, " ")}, kit.Each(f.Penetrations, func(roll resolve.Penetration) string { return "- " + penetration(p, f, roll) })...)
}

func hits(p text.Printer, f resolve.EffectRolled) []string {
	var steps []string
	if len(f.Hits.Faces) > 0 {
		steps = append(steps, p.T("effect.hits-rolled", "dice", f.Hits.Expr, "roll", faces(f.Hits)))
	}
	said := p.T(kit.Either(f.Effect.Strength == cards.Automatic, "effect.hits-automatic", "effect.hits"), "count", f.Hits.Total, "strength", f.Effect.Strength)
	switch {
	case f.Target.Vehicle > 0:
		said += ", " + p.T("effect.on-vehicle", "armour", f.Target.Vehicle)
	case f.Effect.Save == cards.NoSave:
		said += ", " + p.T("effect.no-save")
	case f.Modifier == 0:
		said += ", " + p.T("effect.unmodified")
	default:
		said += ", " + p.T("effect.modified", "modifier", strings.Replace(fmt.Sprintf("%+d", f.Modifier), "-", "−", 1))
	}
	return append(steps, said+".")
}

func wounds(p text.Printer, f resolve.EffectRolled) []string {
	var steps []string
	for _, step := range []struct {
		throws     resolve.Throws
		base       int
		id, cannot string
	}{
		{f.ToWound, f.Target.Toughness, "effect.wound", "effect.cannot-wound"},
		{f.Armour, f.Target.Armour, "effect.armour", "effect.cannot-save"},
		{f.Field, f.Target.Field, "effect.field", ""},
	} {
		if t := step.throws; t.Needs > 0 {
			steps = append(steps, p.T(kit.Either(len(t.Rolls) > 0, step.id, step.cannot), "base", step.base, "needs", t.Needs, "rolls", several(t.Rolls)))
		}
	}
	if len(f.Damage) > 0 && len(f.Damage[0].Faces) > 0 {
		steps = append(steps, p.T("effect.damage", "dice", f.Effect.Damage, "rolls", several(f.Damage)))
	}
	switch {
	case f.Unsaved == 0:
		return append(steps, p.T("effect.unharmed"))
	case f.Effect.Damage != "":
		return append(steps, p.T("effect.wounds", "count", f.Wounds))
	case len(steps) == 0 && f.Effect.Strength != cards.Automatic: // only the modifier was asked for
		return nil
	}
	return append(steps, p.T("effect.unsaved", "count", f.Unsaved))
}

func penetration(p text.Printer, f resolve.EffectRolled, roll resolve.Penetration) string {
	terms, verdict := []string{string(f.Effect.Strength)}, "effect.undecided"
	if f.Effect.Damage != "" {
		terms, verdict = append(terms, p.T("effect.damage-term", "damage", roll.Damage.Total)), "effect.stopped"
	}
	terms = append(terms, fmt.Sprintf("%d (D6)", roll.Die))
	if roll.BonusSides > 0 {
		terms = append(terms, fmt.Sprintf("%d (D%d)", roll.Bonus, roll.BonusSides))
	}
	return p.T(kit.Either(roll.Through, "effect.through", verdict), "sum", strings.Join(terms, " + "), "total", roll.Total, "short", f.Target.Vehicle-roll.Total)
}

// faces is a roll's total, after its dice if they are several of a kind and nothing else.
func faces(r dice.Result) string {
	if len(r.Faces) != 1 || len(r.Faces[0]) == 1 || r.Expr.Bonus != 0 {
		return strconv.Itoa(r.Total)
	}
	return strings.Join(kit.Each(r.Faces[0], strconv.Itoa), "+") + " = " + strconv.Itoa(r.Total)
}

// several gives each roll in full, or only the totals of many.
func several(rolls []dice.Result) string {
	const inFull = 6
	return strings.Join(kit.Each(rolls, func(r dice.Result) string { return kit.Either(len(rolls) > inFull, strconv.Itoa(r.Total), faces(r)) }), ", ")
}
