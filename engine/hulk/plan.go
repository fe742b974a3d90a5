package hulk

import (
	"cmp"

	"warpdealer/engine/internal/kind"
	"warpdealer/engine/table"
)

// MaxTurns is the highest turn limit.
const MaxTurns = 30

// Plan is what a mission sets beyond its forces (S21). What is zero is left to the players.
type Plan struct {
	Name string `json:"name,omitempty"`
	// Blips is how many the Genestealers start with.
	Blips int `json:"blips,omitempty"`
	// Reinforcements is the blips of each turn from the first. The last number stands
	// for all later turns.
	Reinforcements []int `json:"reinforcements,omitempty"`
	Turns          int   `json:"turns,omitempty"`
	// Kills is how many Genestealers the Marines must kill.
	Kills int `json:"kills,omitempty"`
}

// TurnsOver says that the mission's last turn has ended. The players end the game.
type TurnsOver struct {
	table.IsFact
	Turns int `json:"turns"`
}

func missionNames() kind.Names {
	return kind.Names{
		"SetKills": SetKills{}, "RollTerrain": RollTerrain{}, "Teleport": Teleport{},
		"KillsSet": KillsSet{}, "KillsReached": KillsReached{}, "TurnsOver": TurnsOver{}, "BlipDue": BlipDue{},
		"ExtraBlipsAsked": ExtraBlipsAsked{}, "TerrainRolled": TerrainRolled{}, "Teleported": Teleported{},
	}
}

// UsualMission is that of a new game.
func UsualMission() Mission { return Mission{Sergeants: 2} }

// NewMission returns a game in setup with a mission, which its players cannot change if it is fixed.
func NewMission(m Mission, fixed bool) (table.Game, error) {
	if err := m.check(); err != nil {
		return nil, err
	}
	return &game{Edition: latestEdition, Stage: StageSetup, Mission: m.stored(), Fixed: fixed}, nil
}

func (m Mission) checkPlan() error {
	err := cmp.Or(within(m.Turns, 0, MaxTurns), within(len(m.Reinforcements), 0, MaxTurns), within(m.Kills, 0, MaxCount))
	for _, blips := range m.Reinforcements {
		err = cmp.Or(err, within(blips, 0, MaxBlips))
	}
	switch full := m.bag(); {
	case !table.IsLine(m.Name, table.MaxName):
		return errBadName
	case m.Blips < 0 || m.Blips > full.size():
		return errStartingBlips
	}
	return err
}
