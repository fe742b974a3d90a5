// Package trader is Rogue Trader on Discord: robots' sealed advance orders (X1), and
// the rolls (X2 to X12).
package trader

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

// Feature is /trader, and the words for what it rolls.
func Feature() dealer.Feature {
	return dealer.Feature{
		Routes: append(robotCommands(), rollCommands()...), Explain: explain, Tell: tell,
		Also: "also.trader", Topics: dealer.Numbered("X", 12),
	}
}

// robotCommands are for servers only, since a sealed order needs witnesses.
func robotCommands() []dealer.Route {
	which := func(typed *string) []dealer.Param {
		return []dealer.Param{robotParam(typed).Needed()}
	}
	return []dealer.Route{
		dealer.Command[robot]{Name: "trader robot", ServerOnly: true, Handler: dealer.Writes(addRobot), Options: func(b *robot) []dealer.Param {
			return []dealer.Param{
				dealer.Line("name", &b.Name, table.MaxName).Needed(), characteristic("intelligence", &b.Intelligence).Needed(),
				dealer.Number("damage", &b.Left, 1, trader.MaxDamagePoints), weapons(&b.Weapons), oneIn(&b.OneIn),
			}
		}},
		dealer.Command[orderOptions]{Name: "trader order", ServerOnly: true, Handler: dealer.Writes(order), Options: func(o *orderOptions) []dealer.Param {
			return append(which(&o.robot), directionParam("direction", &o.direction).Needed(), directionParam("turret", &o.turret))
		}},
		dealer.Command[dealer.None]{Name: "trader turn", ServerOnly: true, Handler: dealer.Writes(advance)},
		dealer.Command[dealer.None]{Name: "trader robots", ServerOnly: true, Handler: dealer.Reads(listRobots)},
		dealer.Command[string]{Name: "trader remove", ServerOnly: true, Handler: dealer.Writes(removeRobot), Options: which},
	}
}

func rollCommands() []dealer.Route {
	return []dealer.Route{
		aimCommand(), damageCommand(), malfunctionCommand(), heroCommand(),
		game.RollCommand("trader drop", func(a *trader.AerialDrop) []dealer.Param {
			return []dealer.Param{altitude(&a.Altitude), dealer.Side(), dealer.Secret(), characteristic("strength", &a.Strength)}
		}),
		game.RollCommand("trader crash", func(a *trader.AerialCrash) []dealer.Param {
			return []dealer.Param{altitude(&a.Altitude), characteristic("toughness", &a.Toughness), characteristic("target-toughness", &a.TargetToughness), dealer.Side(), dealer.Secret()}
		}),
		game.RollCommand("trader rearm", func(a *trader.AerialRearm) []dealer.Param {
			return []dealer.Param{dealer.Line("unit", &a.Unit, table.MaxName), dealer.Side(), dealer.Secret()}
		}),
	}
}

func robotParam(typed *string) dealer.Param { return dealer.Suggested("robot", typed, suggestRobots) }

func oneIn(into *int) dealer.Param {
	return dealer.Number("one-in", into, trader.MinOneIn, trader.MaxOneIn)
}

func characteristic(name string, into *int) dealer.Param {
	return dealer.Number(name, into, 1, trader.MaxCharacteristic)
}

func weapons(into *int) dealer.Param { return dealer.Number("weapons", into, 1, trader.MaxWeapons) }

func altitude(into *trader.Altitude) dealer.Param {
	return dealer.OneOf("altitude", "trader.altitude", into, trader.Altitudes()...).Needed()
}

func explain(p text.Printer, err error) string {
	if refusal, ok := errors.AsType[trader.Refusal](err); ok {
		return p.T("refusal.trader." + string(refusal))
	}
	return ""
}
