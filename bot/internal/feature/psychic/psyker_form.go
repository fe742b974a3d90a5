package psychic

import (
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbPsykerForm dealer.Verb[dealer.None] = "psyker-form"
	verbPsyker     dealer.Verb[dealer.Form] = "psyker"
)

func psykerForm(p player, _ dealer.None) (render.Screen, error) {
	if p.view.Stage != psychic.StageSetup {
		return render.Screen{}, p.req.Refuse("setup.dealt")
	}
	mastery := discord.Field{ID: "mastery", Label: p.T("setup.field.mastery"), Required: true}
	for level := 1; level <= psychic.MaxMastery; level++ {
		mastery.Options = append(mastery.Options, discord.Option{Label: strconv.Itoa(level), Value: strconv.Itoa(level)})
	}
	fields := []discord.Field{
		{ID: "name", Label: p.T("setup.field.name"), Required: true, MaxLength: table.MaxName},
		{ID: "type", Label: p.T("setup.field.type"), Required: true, Options: fieldOptions(p.types())},
		mastery,
		{ID: "god", Label: p.T("setup.field.god"), Help: p.T("setup.field.god-help"), Options: fieldOptions(p.gods())},
	}
	if p.Practice {
		side := discord.Field{ID: "side", Label: p.T("setup.field.side"), Required: true, Value: sideValue(p.own.Side)}
		for _, s := range table.Sides() {
			side.Options = append(side.Options, discord.Option{Label: render.Label(p.SideName(s)), Value: sideValue(s)})
		}
		fields = append(fields, side)
	}
	return p.req.OpenForm(discord.Modal{ID: p.For(p.own.Side).ID(verbPsyker.Call()), Title: p.T("setup.title"), Fields: fields})
}

func sideValue(side table.Side) string { return kit.Either(side == table.First, "a", "b") }

// fieldOptions is none if a club has more than a select holds. The field then takes a typed name.
func fieldOptions[T any](all []pick.Candidate[T]) []discord.Option {
	if len(all) > render.MaxOptions {
		return nil
	}
	return kit.Each(all, func(c pick.Candidate[T]) discord.Option {
		return discord.Option{Label: render.Label(c.Label), Value: c.Value}
	})
}

func addFromForm(p player, form dealer.Form) (render.Screen, error) {
	if p.view.Stage != psychic.StageSetup { // or it would ask for a reinforcement
		return render.Screen{}, p.req.Refuse("setup.dealt")
	}
	if other := p.own.Side.Other(); form["side"] == sideValue(other) {
		p.req.ActFor(other)
	}
	mastery, _ := strconv.Atoi(form["mastery"]) // the engine refuses 0
	return add(p, psykerOptions{inForm: true, name: form.Line("name"), kind: form.Line("type"), god: form.Line("god"), mastery: psychic.Mastery(mastery)})
}
