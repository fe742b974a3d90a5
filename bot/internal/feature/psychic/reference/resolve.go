package reference

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/engine/dice"
	"warpdealer/engine/resolve"
	"warpdealer/engine/table"
)

func strength(into *int) dealer.Param {
	return dealer.Number("strength", into, 1, resolve.MaxStrength).Needed()
}

func hitCommand() dealer.Route {
	return game.RollCommand("resolve hit", func(a *resolve.ModelHit) []dealer.Param {
		a.ArmourDice = 1
		return []dealer.Param{
			strength(&a.Strength), dealer.Number("save", &a.Armour, resolve.MinSave, resolve.MaxSave),
			dealer.Number("field", &a.Field, resolve.MinSave, 6), dealer.Number("dice", &a.ArmourDice, 1, resolve.MaxSaveDice), dealer.Side(),
		}
	})
}

func vehicleCommand() dealer.Route {
	type options struct {
		hit    resolve.VehicleHit
		damage string
	}
	return dealer.Command[options]{
		Name: "resolve vehicle",
		Options: func(o *options) []dealer.Param {
			o.hit.Attack, o.hit.Locations = resolve.Direct, 1
			return []dealer.Param{
				strength(&o.hit.Strength), dealer.Text("damage", &o.damage, table.MaxText).Needed(), dealer.Number("armour", &o.hit.Armour, 1, resolve.MaxArmour),
				dealer.OneOf("attack", "resolve.attack", &o.hit.Attack, resolve.Attacks()...),
				dealer.Number("locations", &o.hit.Locations, 1, resolve.MaxLocations), dealer.Side(),
			}
		},
		Handler: game.Rolls(func(_ *dealer.Request, o options) (_ table.Procedure, err error) {
			o.hit.Damage, err = dice.Parse(o.damage)
			return o.hit, err
		}),
	}
}

func testCommand() dealer.Route {
	return game.RollCommand("resolve test", func(a *resolve.CharacteristicTest) []dealer.Param {
		a.Dice = 1
		return []dealer.Param{
			dealer.Number("characteristic", &a.Characteristic, 0, resolve.MaxCharacteristic).Needed(),
			dealer.OneOf("pass", "resolve.pass", &a.Pass, resolve.Under, resolve.AtOrUnder).Needed(),
			dealer.Number("dice", &a.Dice, 1, resolve.MaxTestDice), dealer.Side(),
		}
	})
}
