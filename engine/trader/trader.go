// Package trader rolls what Rogue Trader leaves to a games master (X2 to X5).
package trader

import "warpdealer/engine/table"

// Actions lists this package's procedures, for a Ruleset.
func Actions() []table.Action { return nil }

// Facts lists their facts.
func Facts() []table.Fact { return nil }
