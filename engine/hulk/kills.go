package hulk

import "warpdealer/engine/table"

// tally is the Genestealers killed, in a mission that counts them (S23).
type tally struct {
	Kills int `json:"kills,omitempty"`
	// MaybeBlips is this turn's kills that may yet be taken off the board as blips.
	MaybeBlips int `json:"maybe_blips,omitempty"`
}

// victims is what a kill is known to have been.
type victims int

const (
	// models were in sight, so none was a blip.
	models victims = iota
	// modelsOrBlips died to a roll that can kill either, such as a flamer's.
	modelsOrBlips
	// removedBlip is a blip taken off the board.
	removedBlip
)

// SetKills corrects the kill count, for what the dealer did not roll. Either side may.
type SetKills struct {
	table.IsAction
	Kills int `json:"kills"`
}

// KillsSet is the kill count after a correction.
type KillsSet struct {
	table.IsFact
	Kills int `json:"kills"`
}

// KillsReached says that the Marines have the mission's kills. The players end the game.
type KillsReached struct {
	table.IsFact
	Kills int `json:"kills"`
}

// countKill adds to the mission's kill count, after the fact that tells of the
// kill. A blip counts as one, whatever it hides, and not again if a roll has
// already counted it (S23).
func (r referee) countKill(of victims) {
	switch t := &r.Tally; {
	case r.Mission.Kills == 0:
		return
	case of == modelsOrBlips:
		t.MaybeBlips++
	case of == removedBlip && t.MaybeBlips > 0:
		t.MaybeBlips--
		return
	}
	r.setKills(min(r.Tally.Kills+1, MaxCount))
}

func (r referee) setKills(kills int) {
	if needed := r.Mission.Kills; r.Tally.Kills < needed && kills >= needed {
		r.Tell(KillsReached{Kills: kills})
	}
	r.Tally.Kills = kills
}

func (a SetKills) apply(r referee) error {
	switch {
	case r.Mission.Kills == 0:
		return errNoKillCount
	case a.Kills == r.Tally.Kills:
		return errUnchanged
	}
	r.Tell(KillsSet{Kills: a.Kills})
	r.setKills(a.Kills)
	r.Retractable()
	return within(a.Kills, 0, MaxCount)
}
