// Package roguetrader is the /trader commands that roll dice (X2 to X5).
package roguetrader

import "warpdealer/bot/internal/dealer"

// Feature is the commands, and the words for what they roll.
func Feature() dealer.Feature { return dealer.Feature{} }
