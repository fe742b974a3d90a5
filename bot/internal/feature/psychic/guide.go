package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// verbFinish ends a guided game.
const verbFinish dealer.Verb[dealer.None] = "finish"

// guidedGame uses the one deck whose costs are all known, so that a newcomer
// needs no printed cards, and enough flux for both sides to have something to play.
func guidedGame() (table.Game, error) {
	return psychic.New(psychic.Setup{Flux: 4, HouseRules: psychic.TwoSets | psychic.NoExchange})
}

// guide does for a learner what is not the lesson: it adds the psykers, and taps
// Ready for the second side.
func guide(t *dealer.Transaction, g *store.Game, e table.Entry) error {
	if !g.Guided {
		return nil
	}
	switch a := e.Action.(type) {
	case table.Opening:
		p := t.Catalog.For(g.Language)
		for side, names := range [][]string{{"guide.red-tyrant", "guide.red-magus"}, {"guide.blue-tyrant", "guide.blue-magus"}} {
			roster := psychic.LoadRoster{Psykers: []psychic.AddPsyker{
				{Profile: psychic.Profile{Name: p.T(names[0]), Type: "hive-tyrant", Mastery: 2}},
				{Profile: psychic.Profile{Name: p.T(names[1]), Type: "genestealer-magus", Mastery: 1}},
			}}
			if err := t.Apply(g, table.Input{Side: table.Side(side), User: e.User, Action: roster}); err != nil {
				return err
			}
		}
	case table.Ready:
		if g.Table.View().Stage == table.SettingUp {
			return t.Apply(g, table.Input{Side: e.Side.Other(), User: e.User, Action: a})
		}
	}
	return nil
}

// lesson is the guide's word on this moment.
func (b public) lesson() render.Screen {
	var s render.Screen
	switch {
	case !b.Guided:
	case b.view.Stage == psychic.StageSetup:
		if len(b.view.Psykers[table.Second]) > 0 && len(b.Asked()) == 2 {
			s.Lines = b.say("guide.setup")
		}
	case b.view.Stage == psychic.StageBetween && b.view.Phase > 0:
		s.Lines = b.say("guide.done")
		s.Row(b.Anyone().Styled(discord.Primary, b.T("guide.finish"), verbFinish.Call()))
	case b.view.Stage != psychic.StageExchange:
		s.Lines = b.say("guide." + string(b.view.Stage))
	}
	return s
}

func finish(player, dealer.None) (table.Action, error) { return table.End{}, nil }
