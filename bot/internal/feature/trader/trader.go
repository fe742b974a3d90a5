// Package trader is the /trader commands that roll dice (X2 to X5).
package trader

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

// Feature is the commands, and the words for what they roll.
func Feature() dealer.Feature {
	weapons := dealer.Number("weapons", 1, trader.MaxWeapons)
	altitude := dealer.OneOf("altitude", "trader.altitude", trader.Altitudes()...).Needed()
	return dealer.Feature{
		Commands: []dealer.Command{
			command("trader aim", aim, characteristic("intelligence").Needed()),
			command("trader damage", damage, dealer.Number("points", 1, trader.MaxDamagePoints).Needed(), weapons),
			command("trader malfunction", malfunction, dealer.Number("one-in", trader.MinOneIn, trader.MaxOneIn), weapons),
			command("trader hero", hero, dealer.OneOf("rank", "trader.rank", trader.Ranks()...).Needed(), dealer.Flag("fixed")),
			command("trader drop", drop, altitude),
			command("trader crash", crash, altitude, characteristic("toughness"), characteristic("target-toughness")),
		},
		Explain: explain, Tell: tell,
	}
}

func command(name string, choose func(*dealer.Request) table.Procedure, options ...dealer.Param) dealer.Command {
	return dealer.Command{
		Name: name, Seated: true, Options: options,
		Handler: dealer.Rolls(func(r *dealer.Request) (table.Procedure, error) { return choose(r), nil }),
	}
}

func characteristic(name string) dealer.Param {
	return dealer.Number(name, 1, trader.MaxCharacteristic)
}

func aim(r *dealer.Request) table.Procedure {
	return trader.RobotAim{Intelligence: r.Number("intelligence", 0)}
}

func damage(r *dealer.Request) table.Procedure {
	return trader.RobotDamage{Points: r.Number("points", 0), Weapons: r.Number("weapons", 0)}
}

func malfunction(r *dealer.Request) table.Procedure {
	return trader.RobotMalfunction{OneIn: r.Number("one-in", trader.UsualOneIn), Weapons: r.Number("weapons", 0)}
}

func hero(r *dealer.Request) table.Procedure {
	return trader.RandomHero{Rank: trader.Rank(r.Option("rank")), Fixed: r.Flag("fixed")}
}

func drop(r *dealer.Request) table.Procedure {
	return trader.AerialDrop{Altitude: trader.Altitude(r.Option("altitude"))}
}

func crash(r *dealer.Request) table.Procedure {
	return trader.AerialCrash{
		Altitude:  trader.Altitude(r.Option("altitude")),
		Toughness: r.Number("toughness", 0), TargetToughness: r.Number("target-toughness", 0),
	}
}

func explain(p text.Printer, err error) string {
	if refusal, ok := errors.AsType[trader.Refusal](err); ok {
		return p.T("refusal.trader." + string(refusal))
	}
	return ""
}
