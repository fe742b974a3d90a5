package psychic

import (
	"cmp"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// setup reads the options of a new game. Its players cannot change a fixed one.
func setup(fixed bool) dealer.Setup {
	return func() ([]dealer.Param, func(*dealer.Request) (table.Game, error)) {
		s, preset, name := psychic.Setup{Flux: psychic.DefaultFlux, Fixed: fixed}, "", ""
		params := []dealer.Param{dealer.Number("flux", &s.Flux, 1, psychic.MaxFlux), presetParam(&preset), deck.Param(&name)}
		return params, func(r *dealer.Request) (_ table.Game, err error) {
			if s.Cards, err = deck.Named(r.Tx, r.Guild, cmp.Or(name, r.Settings.Deck)); err != nil {
				return nil, err
			}
			s.HouseRules = presetNamed(cmp.Or(preset, r.Settings.Preset))
			return psychic.New(s)
		}
	}
}

func fluxCommand() dealer.Route {
	return dealer.Command[psychic.SetFlux]{Name: "flux", Handler: dealer.Play[psychic.SetFlux], Options: func(a *psychic.SetFlux) []dealer.Param {
		return []dealer.Param{dealer.Number("dice", &a.Dice, 1, psychic.MaxFlux).Needed(), dealer.Side()}
	}}
}
