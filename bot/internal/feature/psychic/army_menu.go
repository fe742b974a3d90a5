package psychic

import (
	"slices"
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
)

const (
	verbArmies  dealer.Verb[dealer.None] = "armies"
	verbArmy    dealer.Verb[string]      = "army"
	verbBearers dealer.Verb[traitKind]   = "bearers"
)

// armyRoutes add a psyker with no typing: its army, then its unit, then what its draft lacks.
func armyRoutes() []dealer.Route {
	return []dealer.Route{verbArmies.Handle(inSetup(askArmy)), verbArmy.Handle(inSetup(askUnit)), verbBearers.Handle(inSetup(askBearer))}
}

// inSetup is for a question that a posted button must not open after the deal.
func inSetup[A any](ask func(player, A) render.Screen) dealer.Handler[A] {
	return reads(func(p player, a A) (render.Screen, error) {
		if p.view.Stage != psychic.StageSetup {
			return render.Screen{}, p.req.Refuse("setup.dealt")
		}
		return ask(p, a), nil
	})
}

func askArmy(p player, _ dealer.None) render.Screen {
	var options []discord.Option
	for _, u := range armies.Units() {
		army := text.Fold(u.Army)
		if o := dealer.Option(u.ArmyName().In(p.Language)+opens, "", verbArmy.With(army)); !slices.Contains(options, o) {
			options = append(options, o)
		}
	}
	c := p.For(p.own.Side)
	s := fit(c, questionRows, choices{menu: p.T("enlist.menu.army"), options: options})
	s.Lines = p.say("enlist.ask.army", "side", p.SideName(p.own.Side))
	last := []discord.Button{c.Button(p.T("enlist.bearer"), verbBearers.Call()), c.Button(p.T("enlist.form"), verbPsykerForm.Call())}
	if other := p.own.Side.Other(); p.Practice {
		last = append(last, p.For(other).Button(p.T("enlist.other-side", "side", p.SideName(other)), verbArmies.Call()))
	}
	s.Row(append(last, game.BackButton(p.GameView, p.own.Side))...)
	return s
}

func askUnit(p player, army string) render.Screen {
	var options []discord.Option
	for _, u := range armies.Units() {
		if text.Fold(u.Army) == army {
			d := draft{After: p.newest(), Unit: nameKey(u.Names[0])}
			lacks, _ := p.missing(d)
			options = append(options, dealer.Option(u.Names[0]+kit.Either(lacks == "", "", opens), "", verbDraft.With(d)))
		}
	}
	s := fit(p.drafting(), questionRows, choices{menu: p.T("enlist.menu.unit"), options: options})
	s.Lines = p.say("enlist.ask.unit")
	s.Row(p.backToArmies())
	return s
}

// askBearer adds a model that is no psyker by its trait: it asks for the kind, and then the trait.
func askBearer(p player, kind traitKind) render.Screen {
	c, traits := p.drafting(), kit.Only(p.knownTraits(), func(t armies.Trait) bool { return t.Bearer != armies.ByPsyker })
	if kind == "" {
		s := fit(c, questionRows, choices{menu: p.T("traits.menu"), options: p.kindOptions(traits, verbBearers.With)})
		s.Lines = p.say("enlist.ask.bearer")
		s.Row(p.backToArmies())
		return s
	}
	s := render.Say(p.T("enlist.ask.bearer"))
	s.Menus = append(s.Menus, p.kindMenu(c, kind, traits, func(id armies.TraitID) dealer.Call {
		return verbDraft.With(draft{After: p.newest(), Traits: []armies.TraitID{id}})
	}))
	s.Row(c.Button(p.T("traits.other-kind"), verbBearers.Call()))
	return s
}

// backToArmies leads to the panel after the deal, when only a command adds a psyker.
func (p player) backToArmies() discord.Button {
	if p.view.Stage != psychic.StageSetup {
		return game.BackButton(p.GameView, p.own.Side)
	}
	return p.For(p.own.Side).Button(p.T("enlist.other-army"), verbArmies.Call())
}
