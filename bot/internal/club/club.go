// Package club keeps what a server knows about the cards beyond the built-in
// data: its manager's deck (K1), and what its players have declared (K3).
package club

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/engine/psychic"
)

// Feature is the club's cards, for the dealer.
func Feature() dealer.Feature {
	return dealer.Feature{
		Rules: psychic.Ruleset().Name,
		After: remember,
	}
}
