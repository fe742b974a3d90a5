package trader

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/dice"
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
	case trader.RobotActed:
		return tellTurn(s, f)
	case trader.AerialRearmed:
		return tellRearm(s, f)
	case trader.HeroRolled:
		return tellHero(s, f)
	case trader.AerialDropped:
		return tellDrop(s, f)
	case trader.AerialCrashed:
		return tellCrash(s, f)
	}
	return nil
}

// called is a robot's name, or "a robot".
func called(p text.Printer, name string) string {
	return p.T(kit.Either(name == "", "trader.some-robot", "trader.named"), "name", text.User(name))
}

func tellAim(s dealer.GameView, f trader.RobotAimed) []string {
	return []string{
		s.T("trader.aim", "side", s.SideName(f.Side), "robot", called(s.Printer, f.Robot), "arc", s.Decimal(trader.Arc(f.Intelligence)),
			"intelligence", f.Intelligence, "roll", game.Arithmetic(s.Printer, f.Roll)),
		s.T(kit.Either(f.Mistaken, "trader.aim-friend", "trader.aim-enemy")),
	}
}

func tellDamage(s dealer.GameView, f trader.RobotDamaged) []string {
	side, robot := s.SideName(f.Side), called(s.Printer, f.Robot)
	if f.Wrecked {
		return []string{s.T("trader.wrecked", "side", side, "robot", robot, "count", f.Points)}
	}
	id := kit.Either(f.Robot == "", "trader.damage", "trader.damage-named")
	if f.Earlier.Points > 0 {
		id = "trader.damage-again"
	}
	lines := []string{
		s.T(id, "side", side, "robot", robot, "count", f.Points, "total", f.SoFar().Points, "roll", game.Arithmetic(s.Printer, f.Roll)),
	}
	if f.Fault.Effect == "" {
		lines = append(lines, s.T("trader.no-damage"))
	} else {
		lines = append(lines, tellFault(s, f.Fault, f.Weapons, f.Robot != "")...)
	}
	if earlier := f.Earlier.Effect(); earlier != "" && earlier != f.Fault.Effect {
		lines = append(lines, s.T("trader.replaces", "effect", s.T("trader.state."+string(earlier))))
	}
	if f.Left > 0 && !f.Destroyed() {
		lines = append(lines, s.T("trader.left", "count", f.Left))
	}
	return append(lines, s.T("trader.ruling"))
}

func tellMalfunction(s dealer.GameView, f trader.RobotChecked) []string {
	lines := []string{s.T("trader.malfunction",
		"side", s.SideName(f.Side), "robot", called(s.Printer, f.Robot), "sides", f.OneIn, "roll", game.Arithmetic(s.Printer, f.Roll))}
	if f.Fault.Effect == "" {
		return append(lines, s.T("trader.no-malfunction"))
	}
	return slices.Concat(lines, tellFault(s, f.Fault, f.Weapons, false), []string{s.T("trader.one-turn"), s.T("trader.ruling")})
}

func tellTurn(s dealer.GameView, f trader.RobotActed) []string {
	var lines []string
	say := func(id string, r dice.Result) {
		lines = append(lines, s.T(id, "robot", text.User(f.Robot), "roll", game.Arithmetic(s.Printer, r),
			"sides", f.OneIn, "hour", f.Hour, "move", s.Distance(f.Move.Total), "blast", s.Distance(1)))
	}
	if f.Fault.Effect != "" {
		say("trader.turn.malfunction", f.Check)
		lines = append(lines, tellFault(s, f.Fault, f.Weapons, true)...)
	} else if f.OneIn > 0 {
		say("trader.turn.sound", f.Check)
	}
	if f.Hour > 0 {
		say("trader.turn.direction", dice.Result{})
	}
	if f.Move.Total > 0 {
		say("trader.turn.distance", f.Move)
	}
	if f.Fire.Total > 0 {
		say(kit.Either(f.Explodes, "trader.turn.explodes", "trader.turn.burns"), f.Fire)
	}
	if f.Fault.Effect != "" {
		lines = append(lines, s.T("trader.ruling"))
	}
	return lines
}

// tellFault words a roll on the damage table. If the robot is kept, the dice that follow
// from it are the dealer's to roll.
func tellFault(s dealer.GameView, f trader.Fault, weapons int, kept bool) []string {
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
	case f.Effect == trader.Coordination && f.Further.Total == 0:
		effect = "kept-coordination"
	case f.Effect == trader.Burning && kept:
		effect = "kept-burning"
	}
	lines := []string{s.T("trader.fault", "roll", game.Arithmetic(s.Printer, f.Roll)), s.T("trader.effect."+effect,
		"roll", game.Arithmetic(s.Printer, f.Further), "number", f.Further.Total,
		"move", s.Distance(f.Further.Total), "blast", s.Distance(1))}
	if f.Hour > 0 {
		lines = append(lines, s.T("trader.direction", "hour", f.Hour))
	}
	return lines
}

func tellDrop(s dealer.GameView, f trader.AerialDropped) []string {
	first := s.T("trader.drop", "side", s.SideName(f.Side), "altitude", s.T("trader.altitude."+string(f.Altitude)),
		"roll", game.Arithmetic(s.Printer, f.Roll))
	bonus := f.Altitude.StrengthBonus()
	id := kit.Either(bonus > 0, "trader.strength", "trader.strength-low")
	if f.Strength == 0 {
		id = kit.Either(bonus > 0, "trader.strength-unknown", "trader.strength-unknown-low")
	}
	strength := s.T(id, "total", f.Strength, "flyer", f.Strength-bonus, "bonus", bonus)
	if f.Hit {
		return []string{first, s.T("trader.drop-hit"), strength}
	}
	return []string{first, s.T("trader.drop-missed", "distance", s.Distance(f.Roll.Total), "hour", f.Hour), strength, s.T("trader.clock")}
}

func tellRearm(s dealer.GameView, f trader.AerialRearmed) []string {
	unit := s.T(kit.Either(f.Unit == "", "trader.some-flyers", "trader.named"), "name", text.User(f.Unit))
	return []string{
		s.T("trader.rearm", "side", s.SideName(f.Side), "unit", unit, "roll", game.Arithmetic(s.Printer, f.Roll)),
		s.T(kit.Either(f.Back, "trader.rearm-back", "trader.rearm-away")),
	}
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
