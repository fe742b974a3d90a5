// Package resolve works out what a power does to its target (R1 to R4, R7).
package resolve

import (
	"warpdealer/engine/internal/kind"
	"warpdealer/engine/table"
)

// Limits on what the players may enter.
const (
	MaxStrength       = 10
	MaxToughness      = 10
	MinSave           = 2
	MaxSave           = 12
	MaxSaveDice       = 2
	MaxArmour         = 100
	MaxLocations      = 10
	MaxCharacteristic = 30
	MaxTestDice       = 10
)

// Refusal is why a procedure was turned down.
type Refusal string

// The refusals.
const (
	// errOutOfRange: a value is beyond its limit.
	errOutOfRange Refusal = "out-of-range"
	// errDamage: the damage could come to less than nothing.
	errDamage Refusal = "damage"
	// errOneLocation: only a line or a template touches several locations.
	errOneLocation Refusal = "one-location"
	// errUnknownFigure: an effect lacks a figure that its roll needs.
	errUnknownFigure Refusal = "unknown-figure"
)

func (r Refusal) Error() string { return "resolve: " + string(r) }

// Names holds this package's procedures and their facts by stored name, for a Ruleset.
func Names() map[string]any {
	return kind.Names{
		"ModelHit": ModelHit{}, "VehicleHit": VehicleHit{}, "CharacteristicTest": CharacteristicTest{},
		"SavesRolled": SavesRolled{}, "VehicleStruck": VehicleStruck{}, "CharacteristicTested": CharacteristicTested{},
		"Effect": Effect{}, "EffectRolled": EffectRolled{},
	}
}

// Actions lists the procedures.
func Actions() []table.Action { return kind.All[table.Action](Names()) }

// Facts lists their facts.
func Facts() []table.Fact { return kind.All[table.Fact](Names()) }

func within(n, least, most int) bool { return least <= n && n <= most }
