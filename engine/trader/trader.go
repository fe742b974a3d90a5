// Package trader rolls what Rogue Trader leaves to a games master (X2 to X12).
package trader

import (
	"unicode/utf8"

	"warpdealer/engine/dice"
	"warpdealer/engine/internal/kind"
	"warpdealer/engine/table"
)

// Limits on what the players may enter.
const (
	MaxCharacteristic = 10
	MaxDamagePoints   = 50
	MaxWeapons        = 20
	MinOneIn          = 2
	MaxOneIn          = 100
)

// Refusal is why a procedure was turned down.
type Refusal string

// The refusals.
const (
	// errOutOfRange: a value is beyond its limit.
	errOutOfRange Refusal = "out-of-range"
	// errNoToughness: a crash has the target's Toughness, but not the faller's.
	errNoToughness Refusal = "no-toughness"
	// errNoRank: a hero has no rank, and needs one.
	errNoRank Refusal = "no-rank"
	// errTwoCounts: a hero has a number of advances, and asks for its rank's too.
	errTwoCounts Refusal = "two-counts"
)

func (r Refusal) Error() string { return "trader: " + string(r) }

// Names holds this package's procedures and their facts by stored name, for a Ruleset.
func Names() map[string]any {
	return kind.Names{
		"RobotAim": RobotAim{}, "RobotDamage": RobotDamage{}, "RobotMalfunction": RobotMalfunction{}, "RandomHero": RandomHero{},
		"AerialDrop": AerialDrop{}, "AerialCrash": AerialCrash{}, "AerialRearm": AerialRearm{}, "RobotTurn": RobotTurn{},
		"RobotAimed": RobotAimed{}, "RobotDamaged": RobotDamaged{}, "RobotChecked": RobotChecked{}, "HeroRolled": HeroRolled{},
		"AerialDropped": AerialDropped{}, "AerialCrashed": AerialCrashed{}, "AerialRearmed": AerialRearmed{}, "RobotActed": RobotActed{},
	}
}

// Actions lists the procedures.
func Actions() []table.Action { return kind.All[table.Action](Names()) }

// Facts lists their facts.
func Facts() []table.Fact { return kind.All[table.Fact](Names()) }

func within(n, least, most int) bool { return least <= n && n <= most }

func short(name string) bool { return utf8.RuneCountInString(name) <= table.MaxName }

func roll(die func(int) int, count, sides, bonus int) dice.Result {
	return dice.Expr{Groups: []dice.Group{{Count: count, Sides: sides}}, Bonus: bonus}.Roll(die)
}
