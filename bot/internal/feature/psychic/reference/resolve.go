package reference

import (
	"cmp"
	"strconv"
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/engine/cards"
	"warpdealer/engine/dice"
	"warpdealer/engine/resolve"
	"warpdealer/engine/table"
)

func strength(into *int) dealer.Param {
	return dealer.Number("strength", into, 1, resolve.MaxStrength).Needed()
}

func hitCommand() dealer.Route {
	type options struct {
		strength int
		hits     string
		target   resolve.Target
	}
	return dealer.Command[options]{
		Name: "resolve hit",
		Options: func(o *options) []dealer.Param {
			t := &o.target
			return []dealer.Param{
				strength(&o.strength), dealer.Number("save", &t.Armour, resolve.MinSave, resolve.MaxSave),
				dealer.Number("field", &t.Field, resolve.MinSave, 6), dealer.Number("dice", &t.ArmourDice, 1, resolve.MaxSaveDice), dealer.Side(),
				dealer.Text("hits", &o.hits, table.MaxText), dealer.Number("toughness", &t.Toughness, 1, resolve.MaxToughness),
			}
		},
		Handler: game.Rolls(func(r *dealer.Request, o options) (table.Procedure, error) {
			// Without hits or a Toughness, the command is about the saves alone, and rolls each.
			if t := o.target; o.hits == "" && t.Toughness == 0 {
				return resolve.ModelHit{Strength: o.strength, Armour: t.Armour, ArmourDice: cmp.Or(t.ArmourDice, 1), Field: t.Field}, nil
			}
			hits, err := dice.Parse(cmp.Or(o.hits, "1"))
			effect := cards.Effect{Hits: cards.Figure(hits.String()), Strength: cards.Figure(strconv.Itoa(o.strength))}
			if err == nil && effect.Check() != nil {
				err = r.Refuse("refusal.resolve.hits", "max", cards.MaxHits)
			}
			return resolve.Effect{Effect: effect, Target: o.target}, err
		}),
	}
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
