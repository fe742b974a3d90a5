package reference

import (
	"cmp"

	"warpdealer/bot/internal/dealer"
	"warpdealer/engine/dice"
	"warpdealer/engine/resolve"
	"warpdealer/engine/table"
)

func strength() dealer.Param { return dealer.Number("strength", 1, resolve.MaxStrength).Needed() }

func hitCommand() dealer.Command {
	return dealer.Command{
		Name: "resolve hit", Seated: true,
		Options: []dealer.Param{
			strength(), dealer.Number("save", resolve.MinSave, resolve.MaxSave),
			dealer.Number("field", resolve.MinSave, 6), dealer.Number("dice", 1, resolve.MaxSaveDice),
		},
		Handler: dealer.Rolls(func(r *dealer.Request) (table.Procedure, error) {
			return resolve.ModelHit{
				Strength: r.Number("strength", 0), Armour: r.Number("save", 0), ArmourDice: r.Number("dice", 1), Field: r.Number("field", 0),
			}, nil
		}),
	}
}

func vehicleCommand() dealer.Command {
	return dealer.Command{
		Name: "resolve vehicle", Seated: true,
		Options: []dealer.Param{
			strength(), dealer.Text("damage", table.MaxText).Needed(), dealer.Number("armour", 1, resolve.MaxArmour),
			dealer.OneOf("attack", "resolve.attack", resolve.Attacks()...), dealer.Number("locations", 1, resolve.MaxLocations),
		},
		Handler: dealer.Rolls(func(r *dealer.Request) (table.Procedure, error) {
			damage, err := dice.Parse(r.Option("damage"))
			return resolve.VehicleHit{
				Strength: r.Number("strength", 0), Damage: damage, Armour: r.Number("armour", 0),
				Attack: cmp.Or(resolve.Attack(r.Option("attack")), resolve.Direct), Locations: r.Number("locations", 1),
			}, err
		}),
	}
}

func testCommand() dealer.Command {
	return dealer.Command{
		Name: "resolve test", Seated: true,
		Options: []dealer.Param{
			dealer.Number("characteristic", 0, resolve.MaxCharacteristic).Needed(),
			dealer.OneOf("pass", "resolve.pass", resolve.Under, resolve.AtOrUnder).Needed(),
			dealer.Number("dice", 1, resolve.MaxTestDice),
		},
		Handler: dealer.Rolls(func(r *dealer.Request) (table.Procedure, error) {
			return resolve.CharacteristicTest{
				Characteristic: r.Number("characteristic", 0), Dice: r.Number("dice", 1), Pass: resolve.Pass(r.Option("pass")),
			}, nil
		}),
	}
}
