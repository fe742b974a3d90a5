package hulk

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbTerrain  dealer.Verb[hulk.RollTerrain] = "hulk-terrain"
	verbTeleport dealer.Verb[hulk.Teleport]    = "hulk-teleport"
	// verbVent has the Marine that is attacked.
	verbVent  dealer.Verb[hulk.Fighter]  = "hulk-vent"
	verbKills dealer.Verb[hulk.SetKills] = "hulk-kills"
)

// usualCount is the most squares of rubble, or crates, that the menu offers to roll for.
const usualCount = 3

// terrainMenu holds the rolls for terrain and objectives, teleporting and vents.
func (h private) terrainMenu() render.Menu {
	options := kit.Each(hulk.TerrainRolls(usualCount), func(a hulk.RollTerrain) discord.Option {
		return dealer.Option(h.T("hulk.terrain.roll."+string(a.Terrain), "count", a.Count), "", verbTerrain.With(a))
	})
	for _, f := range h.view.Fighters[hulk.Marines] {
		switch {
		case h.own.Side == hulk.Marines && h.view.Stage == hulk.StageMarines && f.Arms == "":
			options = append(options, dealer.Option(h.T("hulk.terrain.teleport", "figure", h.fighter(f)), "", verbTeleport.With(hulk.Teleport{Fighter: f})))
		case h.own.Side == hulk.Genestealers && h.view.Stage == hulk.StageGenestealers:
			options = append(options, dealer.Option(h.T("hulk.terrain.vent", "figure", h.fighter(f)), "", verbVent.With(f)))
		}
	}
	return h.Once(h.own.Side).Menu(h.T("hulk.terrain.menu"), options)
}

func attackFromVent(_ player, marine hulk.Fighter) (table.Action, error) {
	return hulk.Attack{Fighters: table.BySide[hulk.Fighter]{marine, {Figure: "genestealer"}}, Vent: true}, nil
}

// killOptions corrects the kill count by one.
func (b public) killOptions() []discord.Option {
	var options []discord.Option
	for _, kills := range []int{b.view.Kills + 1, b.view.Kills - 1} {
		if b.view.Mission.Kills > 0 && kills >= 0 && kills <= hulk.MaxCount {
			options = append(options, dealer.Option(b.T("hulk.plan.correct", "was", b.view.Kills, "kills", kills), "", verbKills.With(hulk.SetKills{Kills: kills})))
		}
	}
	return options
}

func (v wording) tellTerrain(fact table.Fact) []string {
	switch f := fact.(type) {
	case hulk.TerrainRolled:
		outcomes := kit.Each(f.Outcomes, func(o hulk.Outcome) string { return v.T("hulk.terrain.outcome." + string(o)) })
		return v.say("hulk.terrain.rolled", "roll", v.T("hulk.terrain.roll."+string(f.Terrain), "count", len(f.Dice)), "dice", faces(f.Dice), "outcome", v.List(outcomes))
	case hulk.Attacked:
		if f.Combat.Vent {
			return v.say("hulk.terrain.from-vent", "figure", v.fighter(f.Combat.Fighters[hulk.Marines]))
		}
	case hulk.Teleported:
		return v.say("hulk.terrain.teleported", "figure", v.fighter(f.Fighter))
	}
	return nil
}
