package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbRedeclareMenu dealer.Verb[psychic.PowerID] = "declared"
	verbRedeclare     dealer.Verb[redeclareArgs]   = "redeclare"
)

type redeclareArgs struct {
	Power    psychic.PowerID
	Cost     cards.Cost
	Duration cards.Duration `call:"omitempty"`
}

// declared lists the powers of both sides whose values rest on someone's word (K2).
func (b public) declared() []psychic.PowerView {
	var powers []psychic.PowerView
	for _, psyker := range slices.Concat(b.view.Psykers[:]...) {
		for _, p := range psyker.Known {
			if !p.Lost && p.Declared != (psychic.Values{}) {
				powers = append(powers, p)
			}
		}
	}
	return powers
}

func (b public) declaredOptions() []discord.Option {
	return kit.Each(b.declared(), func(p psychic.PowerView) discord.Option {
		return dealer.Option(b.T("option-label.redeclare", "power", b.whose(p.PowerRef)), commas(b.values(p.Declared)), verbRedeclareMenu.With(p.ID))
	})
}

func redeclareMenu(p player, id psychic.PowerID) (render.Screen, error) {
	powers := p.declared()
	i := slices.IndexFunc(powers, func(v psychic.PowerView) bool { return v.ID == id })
	if i < 0 {
		return render.Screen{}, table.ErrStale
	}
	power := powers[i]
	var costs, durations []discord.Option
	for spread := range cards.MaxCost {
		for least := 1; least+spread <= cards.MaxCost; least++ {
			if cost := (cards.Cost{Min: least, Max: least + spread}); power.Declared.Cost.Known() && cost != power.Declared.Cost {
				costs = append(costs, dealer.Option(p.cost(cost), "", verbRedeclare.With(redeclareArgs{Power: id, Cost: cost})))
			}
		}
	}
	for _, d := range cards.Durations() {
		if power.Declared.Duration != "" && d != power.Declared.Duration {
			durations = append(durations, dealer.Option(p.duration(d), "", verbRedeclare.With(redeclareArgs{Power: id, Duration: d})))
		}
	}
	c := p.Once(p.own.Side)
	question := p.T("ask.redeclare", "power", p.power(power.PowerRef), "values", commas(p.values(power.Declared)))
	return p.submenu(question, c.Menu(p.T("menu.cost"), costs), c.Menu(p.T("menu.duration"), durations)), nil
}

func redeclare(_ player, a redeclareArgs) (table.Action, error) {
	return psychic.Redeclare{Power: a.Power, Values: psychic.Values{Cost: a.Cost, Duration: a.Duration}}, nil
}
