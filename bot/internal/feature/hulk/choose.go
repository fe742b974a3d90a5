package hulk

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

const (
	verbMissions dealer.Verb[dealer.None] = "hulk-missions"
	// verbChoose has the ID of a saved mission.
	verbChoose dealer.Verb[int] = "hulk-choose"
)

func missionParam(into *string) dealer.Param {
	return dealer.Suggested("mission", into, func(r *dealer.Request, typed string) []discord.Choice {
		saved, _ := missionShelf().GetOrZero(r.Tx, r.Guild, "") // the command itself reports an error
		return pick.Choices(saved.candidates(), typed)
	})
}

func namedMission(r *dealer.Request, server discord.ID, name string) (hulk.Mission, error) {
	saved, err := missionShelf().GetOrZero(r.Tx, server, "")
	if err != nil {
		return hulk.Mission{}, err
	}
	return pick.One(r, pick.Matching(saved.candidates(), name), "hulk.saved.unknown", name)
}

// newGame reads the mission of a new game. Its players cannot change one that is fixed.
func newGame(fixed bool) dealer.Setup {
	return func() ([]dealer.Param, func(*dealer.Request) (table.Game, error)) {
		var name string
		return []dealer.Param{missionParam(&name).Since(2)}, func(r *dealer.Request) (table.Game, error) {
			if name == "" {
				return hulk.New(), nil
			}
			m, err := namedMission(r, r.Guild, name)
			if err != nil {
				return nil, err
			}
			return hulk.NewMission(m, fixed)
		}
	}
}

// missionMenu offers the server's missions. With none, it goes straight to the form.
func missionMenu(p player, _ dealer.None) (render.Screen, error) {
	if p.view.Stage != hulk.StageSetup {
		return render.Screen{}, table.ErrStale
	}
	saved, err := missionShelf().GetOrZero(p.req.Tx, p.req.Game.Server, "")
	if err != nil {
		return render.Screen{}, err
	} else if len(saved.Missions) == 0 {
		return openPlanForm(p, dealer.None{})
	}
	c := p.For(p.own.Side)
	s := p.submenu(p.T("hulk.saved.ask"), c, kit.Each(saved.Missions, func(m savedMission) discord.Option {
		return dealer.Option(text.User(m.Mission.Name), "", verbChoose.With(m.ID))
	}))
	last := &s.Buttons[len(s.Buttons)-1]
	*last = append(*last, c.Button(p.T("hulk.plan.enter"), verbPlanForm.Call()))
	return s, nil
}

func chooseMission(p player, id int) (table.Action, error) {
	saved, err := missionShelf().GetOrZero(p.req.Tx, p.req.Game.Server, "")
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(saved.Missions, func(m savedMission) bool { return m.ID == id })
	if i < 0 {
		return nil, p.req.Refuse("hulk.saved.gone")
	}
	return hulk.SetMission{Mission: saved.Missions[i].Mission}, nil
}
