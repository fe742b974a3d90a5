package trader

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

func tell(s dealer.GameView, fact table.Fact) []string {
	switch f := fact.(type) {
	case trader.RobotAimed:
		return tellAim(s, f)
	case trader.RobotDamaged:
		return tellDamage(s, f)
	case trader.RobotChecked:
		return tellMalfunction(s, f)
	case trader.HeroRolled:
		return tellHero(s, f)
	case trader.AerialDropped:
		return tellDrop(s, f)
	case trader.AerialCrashed:
		return tellCrash(s, f)
	}
	return nil
}

func tellAim(s dealer.GameView, f trader.RobotAimed) []string {
	verdict := "trader.aim-enemy"
	if f.Mistaken {
		verdict = "trader.aim-friend"
	}
	return []string{
		s.T("trader.aim", "side", s.SideName(f.Side), "intelligence", f.Intelligence, "roll", game.Arithmetic(s.Printer, f.Roll)),
		s.T(verdict),
	}
}

func tellDamage(s dealer.GameView, f trader.RobotDamaged) []string {
	lines := []string{s.T("trader.damage", "side", s.SideName(f.Side), "count", f.Points, "roll", game.Arithmetic(s.Printer, f.Roll))}
	if f.Fault.Effect == "" {
		return append(lines, s.T("trader.no-damage"), s.T("trader.ruling"))
	}
	return append(lines, tellFault(s, f.Fault, f.Weapons), s.T("trader.ruling"))
}

func tellMalfunction(s dealer.GameView, f trader.RobotChecked) []string {
	lines := []string{s.T("trader.malfunction", "side", s.SideName(f.Side), "sides", f.OneIn, "roll", game.Arithmetic(s.Printer, f.Roll))}
	if f.Fault.Effect == "" {
		return append(lines, s.T("trader.no-malfunction"))
	}
	return append(lines, tellFault(s, f.Fault, f.Weapons), s.T("trader.one-turn"), s.T("trader.ruling"))
}

func tellFault(s dealer.GameView, f trader.Fault, weapons int) string {
	effect := string(f.Effect)
	switch {
	case f.Effect == trader.Arm && f.Further.Total == 1:
		effect = "left-arm"
	case f.Effect == trader.Arm:
		effect = "right-arm"
	case f.Effect == trader.Weapon && weapons == 0:
		effect = "some-weapon"
	case f.Effect == trader.Weapon && weapons == 1:
		effect = "only-weapon"
	}
	return s.T("trader.fault", "roll", game.Arithmetic(s.Printer, f.Roll), "effect", s.T("trader.effect."+effect,
		"roll", game.Arithmetic(s.Printer, f.Further), "number", f.Further.Total,
		"move", s.Distance(f.Further.Total), "blast", s.Distance(1)))
}

func tellHero(s dealer.GameView, f trader.HeroRolled) []string {
	advances := s.T("trader.fixed", "number", f.Advances)
	if len(f.Roll.Faces) > 0 {
		advances = game.Arithmetic(s.Printer, f.Roll)
	}
	lines := []string{s.T("trader.hero", "side", s.SideName(f.Side), "rank", s.T("trader.rank."+string(f.Rank)), "advances", advances)}
	for _, g := range f.Gains {
		lines = append(lines, s.T("trader.gain",
			"characteristic", s.T("trader.characteristic."+string(g.Characteristic)), "number", len(g.Faces), "faces", tally(g.Faces)))
	}
	if f.Lost > 0 {
		lines = append(lines, s.T("trader.lost", "most", trader.MaxAdvances, "count", f.Lost))
	}
	if len(f.Rerolled) > 0 {
		lines = append(lines, s.T("trader.rerolled", "faces", tally(f.Rerolled)))
	}
	return lines
}

// tally writes each face once, with how often it fell, so that any number of dice fit on a line.
func tally(faces []int) string {
	times := map[int]int{}
	for _, face := range faces {
		times[face]++
	}
	var parts []string
	for _, face := range slices.Sorted(maps.Keys(times)) {
		part := strconv.Itoa(face)
		if times[face] > 1 {
			part += fmt.Sprintf(" ×%d", times[face])
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}

func tellDrop(s dealer.GameView, f trader.AerialDropped) []string {
	first := s.T("trader.drop", "side", s.SideName(f.Side), "altitude", s.T("trader.altitude."+string(f.Altitude)),
		"roll", game.Arithmetic(s.Printer, f.Roll))
	if f.Hit {
		return []string{first, s.T("trader.drop-hit")}
	}
	return []string{first, s.T("trader.drop-missed", "distance", s.Distance(f.Roll.Total), "hour", f.Hour), s.T("trader.clock")}
}

func tellCrash(s dealer.GameView, f trader.AerialCrashed) []string {
	impact := "trader.impact"
	if f.Toughness == 0 {
		impact = "trader.impact-unknown"
	} else if f.TargetToughness == 0 {
		impact = "trader.impact-any"
	}
	return []string{
		s.T("trader.crash", "side", s.SideName(f.Side), "altitude", s.T("trader.altitude."+string(f.Altitude)),
			"roll", game.Arithmetic(s.Printer, f.Damage)),
		s.T("trader.crash-site", "roll", game.Arithmetic(s.Printer, f.Distance), "distance", s.Distance(f.Distance.Total), "hour", f.Hour),
		s.T(impact, "damage", f.Damage.Total, "toughness", f.Toughness, "target", f.TargetToughness, "total", f.Impact),
		s.T("trader.clock"),
	}
}
