package hulk

import "warpdealer/engine/internal/kind"

// Plan is what a mission sets beyond its forces (S21). What is zero is left to the players.
type Plan struct {
	// Kills is how many Genestealers the Marines must kill.
	Kills int `json:"kills,omitempty"`
}

func missionNames() kind.Names {
	return kind.Names{"KillsReached": KillsReached{}}
}
