// Package resolve works out what a power does to its target (R1 to R4).
package resolve

import "warpdealer/engine/table"

// Limits on what the players may enter.
const (
	MaxStrength       = 10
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
)

func (r Refusal) Error() string { return "resolve: " + string(r) }

// Actions lists this package's procedures, for a Ruleset.
func Actions() []table.Action { return []table.Action{ModelHit{}, VehicleHit{}, CharacteristicTest{}} }

// Facts lists their facts.
func Facts() []table.Fact {
	return []table.Fact{SavesRolled{}, VehicleStruck{}, CharacteristicTested{}}
}

func within(n, least, most int) bool { return least <= n && n <= most }
