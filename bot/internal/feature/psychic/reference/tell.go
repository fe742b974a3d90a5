package reference

import (
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/engine/resolve"
	"warpdealer/engine/table"
)

func tell(s dealer.GameView, fact table.Fact) []string {
	switch f := fact.(type) {
	case resolve.EffectRolled:
		return append([]string{s.T("effect.resolves", "side", s.SideName(f.Side))}, Arithmetic(s.Printer, f)...)
	case resolve.SavesRolled:
		return tellSaves(s, f)
	case resolve.VehicleStruck:
		return tellVehicle(s, f)
	case resolve.CharacteristicTested:
		return []string{tellTest(s, f)}
	}
	return nil
}

func tellSaves(s dealer.GameView, f resolve.SavesRolled) []string {
	id := "resolve.hit"
	if f.Modifier == 0 {
		id = "resolve.hit-unmodified"
	}
	lines := []string{s.T(id, "side", s.SideName(f.Side), "strength", f.Strength, "modifier", "−"+strconv.Itoa(-f.Modifier))}
	if f.Field.Base != 0 {
		lines = append(lines, tellSave(s, "resolve.field", f.Field))
	}
	if f.Armour.Base != 0 {
		lines = append(lines, tellSave(s, "resolve.armour", f.Armour))
	}
	return lines
}

func tellSave(s dealer.GameView, id string, save resolve.Save) string {
	if len(save.Roll.Faces) == 0 {
		return s.T("resolve.no-save", "base", save.Base, "needs", save.Needs, "dice", save.Roll.Expr)
	}
	verdict := "resolve.failed"
	if save.Saved {
		verdict = "resolve.saved"
	}
	return s.T(id, "base", save.Base, "needs", save.Needs, "roll", game.Arithmetic(s.Printer, save.Roll), "verdict", s.T(verdict))
}

func tellTest(s dealer.GameView, f resolve.CharacteristicTested) string {
	verdict := "resolve.failed"
	if f.Passed {
		verdict = "resolve.passed"
	} else if f.LoneSix {
		verdict = "resolve.lone-six"
	}
	return s.T("resolve.test."+string(f.Pass), "side", s.SideName(f.Side), "characteristic", f.Characteristic,
		"roll", game.Arithmetic(s.Printer, f.Roll), "verdict", s.T(verdict))
}

func tellVehicle(s dealer.GameView, f resolve.VehicleStruck) []string {
	lines := []string{s.T("resolve.vehicle", "side", s.SideName(f.Side), "strength", f.Strength)}
	if f.LocationDie != 0 {
		lines = append(lines, s.T("resolve.location-die", "die", f.LocationDie))
	}
	for i, l := range f.Locations {
		switch {
		case !l.Hit:
			lines = append(lines, s.T("resolve.location-missed", "number", i+1, "die", l.HitDie))
			continue
		case l.HitDie != 0:
			lines = append(lines, s.T("resolve.location-hit", "number", i+1, "die", l.HitDie))
		case f.Attack == resolve.Line:
			lines = append(lines, s.T("resolve.location-touched", "number", i+1))
		}
		lines = append(lines, tellPenetration(s, f, l.Penetration)...)
	}
	if f.Attack == resolve.Template {
		lines = append(lines, s.T("resolve.template-source"))
	}
	return lines
}

func tellPenetration(s dealer.GameView, f resolve.VehicleStruck, p resolve.Penetration) []string {
	var lines []string
	if len(p.Damage.Faces) > 0 {
		lines = append(lines, "- "+s.T("resolve.damage", "roll", game.Arithmetic(s.Printer, p.Damage)))
	}
	id := "resolve.penetration"
	if p.BonusSides > 0 {
		id = "resolve.penetration-bonus"
	}
	sum := s.T(id, "strength", f.Strength, "damage", p.Damage.Total, "die", p.Die, "bonus", p.Bonus, "sides", p.BonusSides, "total", p.Total)
	if p.Through {
		sum += " " + s.T("resolve.through", "armour", f.Armour)
	} else if f.Armour > 0 {
		sum += " " + s.T("resolve.stopped", "armour", f.Armour)
	}
	return append(lines, "- "+sum)
}
