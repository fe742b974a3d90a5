package facts_test

import (
	"slices"

	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

func hulkGame() game {
	return game{rules: hulk.Ruleset(), act: hulkAction, games: 15, steps: 500, start: func(chooser) (table.Game, error) { return hulk.New(), nil }}
}

func hulkAction(c chooser, t table.Table, _ table.Side) table.Action {
	v := hulk.Public(t)
	switch {
	case v.Stage == hulk.StageSetup:
		return hulk.SetMission{Mission: hulk.Mission{
			Sergeants: 2, Captains: c.IntN(2), Librarians: []int{3}, Knights: []int{9}, Hybrids: c.often(), Ambush: true, Broodlord: c.often(),
			Plan: hulk.Plan{Blips: c.IntN(3), Reinforcements: []int{2, 1}[:c.IntN(3)], Turns: c.IntN(3), Kills: c.IntN(4)},
		}}
	case v.Combat.Step != "":
		return oneOf[table.Action](c, hulk.Channel{Psi: c.IntN(3)}, hulk.Reroll{Chance: oneOf[hulk.Chance](c, "", "parry", "hybrid-parry", "guard")})
	}
	forces, blip := v.Forces, oneOf(c, append(slices.Clone(v.Blips), hulk.Blip{})...).Number
	forces.Captains = c.IntN(3)
	attack := hulk.Attack{Flank: !c.often()}
	for _, side := range table.Sides() {
		attack.Fighters[side] = oneOf(c, v.Fighters[side]...)
	}
	enemy := &attack.Fighters[hulk.Genestealers]
	enemy.Arms = oneOf(c, append(enemy.Figure.Arms(), "")...)
	return oneOf[table.Action](c,
		hulk.SetSquads{Models: []hulk.Model{oneOf(c, hulk.Models()...)}[:c.IntN(2)]}, hulk.AttackDoor{Fighter: oneOf(c, attack.Fighters[:]...)},
		hulk.SetForces{Forces: forces}, hulk.SetCounter{Name: "Flamer", Value: c.IntN(6), Remove: !c.often()}, hulk.SetPsi{Psyker: 1, Psi: c.IntN(20)},
		hulk.StartTurn{}, hulk.EndPart{}, hulk.Spend{Points: 1}, hulk.StartTimer{}, hulk.PauseTimer{Paused: !c.often()},
		hulk.SetKills{Kills: c.IntN(4)}, oneOf(c, hulk.TerrainRolls(2)...), hulk.Teleport{Fighter: v.Fighters[hulk.Marines][0]},
		hulk.DrawBlips{Count: 2}, hulk.DrawBlips{Count: 1, Ambush: true}, hulk.Convert{Number: blip}, hulk.RemoveBlip{Number: blip},
		oneOf(c, append(slices.Clone(v.Powers), hulk.UsePower{})...), attack,
	)
}
