package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbGear      dealer.Verb[gearArgs]            = "gear"
	verbSpend     dealer.Verb[psychic.SpendStored] = "spend"
	verbFillFirst dealer.Verb[psychic.FillFirst]   = "fill-first"
	verbRunes     dealer.Verb[psychic.UseRunes]    = "runes"
	verbStone     dealer.Verb[psychic.UseStone]    = "stone"
)

type gearArgs struct {
	Psyker psychic.PsykerID
	Item   item
	On     bool
}

// item is a piece of wargear: a psychic.Weapon, or one of these.
type item string

const hood, runes, stone item = "hood", "runes", "stone"

func items(g psychic.Gear) []item {
	var list []item
	if g.Weapon != "" {
		list = append(list, item(g.Weapon))
	}
	for i, has := range []bool{g.Hood, g.Runes, g.Stone} {
		if has {
			list = append(list, []item{hood, runes, stone}[i])
		}
	}
	return list
}

// with is some gear after an item is added or removed. A weapon replaces a weapon.
func (i item) with(g psychic.Gear, on bool) psychic.Gear {
	switch i {
	case hood:
		g.Hood = on
	case runes:
		g.Runes = on
	case stone:
		g.Stone = on
	default:
		g.Weapon, g.Holds = kit.Either(on, psychic.Weapon(i), ""), 0
	}
	return g
}

// trait is what an item of some gear stands for.
func (i item) trait(g psychic.Gear) armies.Trait {
	one := i.with(psychic.Gear{}, true)
	one.Holds = g.Holds
	return one.Traits()[0]
}

func (v wording) item(i item, g psychic.Gear) string {
	name := cardtext.TraitName(v.Printer, i.trait(g).Name)
	return kit.Either(i == item(g.Weapon), v.T("defence.stores", "item", name, "cards", g.Capacity()), name)
}

func (v wording) gear(g psychic.Gear, traits ...armies.Trait) string {
	return commas(append(kit.Each(items(g), func(i item) string { return v.item(i, g) }), v.traitNames(traits)...))
}

func (v wording) traitNames(traits []armies.Trait) []string {
	return kit.Each(traits, func(t armies.Trait) string { return v.name(t.Name) })
}

// carried is a psyker's gear as it stands.
func (v wording) carried(p psychic.PsykerView) string {
	return commas(kit.Each(items(p.Gear), func(i item) string {
		switch {
		case i == runes && p.RunesUsed, i == stone && p.StoneUsed:
			return v.T("gear.spent", "item", v.item(i, p.Gear))
		case i == item(p.Gear.Weapon) && p.Stored > 0:
			return v.T("gear.holding", "item", v.item(i, p.Gear), "force", p.Stored)
		}
		return v.item(i, p.Gear)
	}))
}

func setGear(p player, a gearArgs) (render.Screen, error) {
	psyker, err := p.tapped(a.Psyker)
	if err != nil {
		return render.Screen{}, err
	}
	if !a.On && !slices.Contains(items(psyker.Gear), a.Item) { // or an old menu would remove a newer weapon
		return render.Screen{}, table.ErrStale
	}
	return p.register(psyker.ID, psychic.SetGear{Psyker: psyker.ID, Gear: a.Item.with(psyker.Gear, a.On)})
}

// maxSpendOptions keeps a store with no limit from filling the menu.
const maxSpendOptions = 10

// weaponOptions offers what can be done with force weapons at any time (G1).
func (h private) weaponOptions() []discord.Option {
	var options []discord.Option
	for _, c := range h.own.Charges {
		for n := 1; n <= min(c.Cards, maxSpendOptions); n++ {
			options = append(options, dealer.Option(h.T("option-label.spend", "force", n, "psyker", text.User(c.Psyker.Name)), "",
				verbSpend.With(psychic.SpendStored{Stored: psychic.Stored{Psyker: c.Psyker.ID, Cards: n}})))
		}
	}
	bearers := kit.Only(h.view.Psykers[h.own.Side], psychic.PsykerView.FillsAtEnd)
	if len(bearers) > 1 {
		options = append(options, kit.Each(bearers, func(p psychic.PsykerView) discord.Option {
			return dealer.Option(h.T("option-label.fill-first", "psyker", text.User(p.Name)), "", verbFillFirst.With(psychic.FillFirst{Psyker: p.ID}))
		})...)
	}
	return options
}

func (v wording) tellGear(fact table.Fact) []string {
	switch f := fact.(type) {
	case psychic.RunesUsed:
		return []string{v.uses(f.Psyker, runes.trait(psychic.Gear{}).Name)}
	case psychic.StoneUsed:
		return []string{v.uses(f.Psyker, stone.trait(psychic.Gear{}).Name)}
	case psychic.ForceStored:
		return v.say("told.stored", "psyker", text.User(f.Psyker.Name), "force", f.Cards, "holds", f.Holds)
	case psychic.StoredSpent:
		return v.say("told.stored-spent", "psyker", text.User(f.Psyker.Name), "force", f.Cards, "holds", f.Holds)
	case psychic.StoredLost:
		return v.say("told.stored-lost", "psyker", text.User(f.Psyker.Name), "force", f.Cards)
	case psychic.FillOrderSet:
		return v.say("told.fill-order", "psykers", commas(kit.Each(f.Psykers, v.psyker)))
	}
	return v.tellDefence(fact)
}
