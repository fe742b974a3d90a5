package psychic

import (
	"cmp"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

func newCommand() dealer.Command {
	c := dealer.NewGameCommand("game new", setupParams(), func(r *dealer.Request) (table.Game, error) {
		if r.Flag(dealer.OptionGuided) {
			return psychic.New(guidedSetup())
		}
		return setUp(r, false)
	})
	c.Options = append(c.Options, dealer.Flag(dealer.OptionGuided))
	return c
}

func fixture() *dealer.Fixture {
	return &dealer.Fixture{Params: setupParams(), SetUp: func(r *dealer.Request) (table.Game, error) { return setUp(r, true) }}
}

func setupParams() []dealer.Param { return []dealer.Param{fluxParam("flux"), presetParam()} }

func setUp(r *dealer.Request, fixed bool) (table.Game, error) {
	set, err := deck.Cards(r.Tx, r.Guild)
	if err != nil {
		return nil, err
	}
	rules := presetNamed(cmp.Or(r.Option("rules"), r.Settings.Preset))
	return psychic.New(psychic.Setup{Cards: set, Flux: r.Number("flux", psychic.DefaultFlux), HouseRules: rules, Fixed: fixed})
}

func fluxParam(name string) dealer.Param { return dealer.Number(name, 1, psychic.MaxFlux) }

func fluxCommand() dealer.Command {
	return dealer.Command{
		Name: "flux", Seated: true, Options: []dealer.Param{fluxParam("dice").Needed()},
		Handler: dealer.Plays(func(s *dealer.Sitting) (table.Action, error) { return psychic.SetFlux{Dice: s.Number("dice", 0)}, nil }),
	}
}
