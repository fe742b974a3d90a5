package hulk

import (
	"testing"

	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

func TestOnlyTheMissionAndEachPartStartAPost(t *testing.T) {
	t.Parallel()
	for starts, facts := range map[bool][]table.Fact{
		true:  {hulk.Begun{}, hulk.TurnStarted{}, hulk.PartEnded{}},
		false: {hulk.MissionSet{}, hulk.Spent{}, hulk.BlipsDrawn{}, hulk.Attacked{}, hulk.TimeCalled{}, hulk.TurnEnded{}, table.Rolled{}},
	} {
		for _, f := range facts {
			if got := (public{}).Starts(f); got != starts {
				t.Errorf("Starts(%T) = %v", f, got)
			}
		}
	}
}
