package phase

import (
	"warpdealer/bot/internal/club"
	"warpdealer/bot/internal/dealer"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

func newCommand() dealer.Command {
	return dealer.NewGameCommand("game new", []dealer.Param{fluxParam("flux"), presetParam()}, func(r *dealer.Request) (table.Game, error) {
		set, err := club.Cards(r.Tx, r.Guild)
		if err != nil {
			return nil, err
		}
		return psychic.New(psychic.Setup{Cards: set, Flux: r.Number("flux", psychic.DefaultFlux), HouseRules: presetNamed(r.Option("rules"))})
	})
}

func fluxParam(name string) dealer.Param { return dealer.Number(name, 1, psychic.MaxFlux) }

func fluxCommand() dealer.Command {
	return dealer.Command{
		Name: "flux", Seated: true, Options: []dealer.Param{fluxParam("dice").Needed()},
		Handler: dealer.Plays(func(s *dealer.Sitting) (table.Action, error) { return psychic.SetFlux{Dice: s.Number("dice", 0)}, nil }),
	}
}
