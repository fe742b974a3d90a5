package psychic

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbSplit   dealer.Verb[psychic.SetSplit]   = "split"
	verbPrimary dealer.Verb[psychic.SetPrimary] = "primary"
)

// psykerOptions describes a psyker as typed. What is zero was left out.
type psykerOptions struct {
	name, newName, kind, god, reminder, split, traits string
	mastery                                           psychic.Mastery
	models, stores                                    int
	owner                                             discord.User
	why                                               psychic.Why

	hasMastery bool
	// inForm marks a form, whose gaps are refused so that it can be tried again.
	inForm bool
}

func addCommand() dealer.Route {
	return dealer.Command[psykerOptions]{Name: "psyker add", Handler: writes(add), Options: func(o *psykerOptions) []dealer.Param {
		return slices.Concat(
			[]dealer.Param{suggested("name", &o.name, player.fieldable).AtMost(table.MaxName).Needed(), suggested("type", &o.kind, player.kinds), o.masteryParam()}, o.otherParams(),
			[]dealer.Param{suggested("split", &o.split, o.typedSplits), dealer.Side(), traitsParam(&o.traits)})
	}}
}

func editCommand() dealer.Route {
	return dealer.Command[psykerOptions]{Name: "psyker edit", Handler: writes(edit), Options: func(o *psykerOptions) []dealer.Param {
		return slices.Concat(
			[]dealer.Param{psykerParam(&o.name), dealer.Text("new-name", &o.newName, table.MaxName), o.typeParam(), o.masteryParam()}, o.otherParams(),
			[]dealer.Param{dealer.Side()})
	}}
}

func (o *psykerOptions) otherParams() []dealer.Param {
	return []dealer.Param{
		suggested("god", &o.god, player.gods), dealer.Number("models", &o.models, 1, psychic.MaxModels), dealer.Number("stores", &o.stores, 1, psychic.MaxDraw),
		dealer.Line("reminder", &o.reminder, table.MaxText), dealer.Person("owner", &o.owner), reasonParam(&o.why),
	}
}

func removeCommand() dealer.Route {
	return dealer.Command[string]{
		Name: "psyker remove", Options: func(name *string) []dealer.Param { return []dealer.Param{psykerParam(name), dealer.Side()} },
		Handler: plays(func(p player, name string) (table.Action, error) {
			psyker, err := p.namedPsyker(name)
			return psychic.RemovePsyker{Psyker: psyker.ID}, err
		}),
	}
}

// masteryParam also takes the 0 of a bearer that is no psyker, or of a pack that has too few models (G18).
func (o *psykerOptions) masteryParam() dealer.Param {
	return dealer.Number("mastery", &o.mastery, 0, psychic.MaxMastery).Given(&o.hasMastery)
}

func (o *psykerOptions) typeParam() dealer.Param { return suggested("type", &o.kind, player.types) }

// psykerParam is the option that names one of the player's own psykers.
func psykerParam(name *string) dealer.Param {
	return suggested("name", name, player.ownPsykers).Needed()
}

func add(p player, o psykerOptions) (render.Screen, error) {
	d, err := p.draftOf(o)
	if err != nil {
		return render.Screen{}, err
	}
	return p.enlist(d, o)
}

// armed gives some gear the weapon that the options describe, if they do.
func (o psykerOptions) armed(gear psychic.Gear) psychic.Gear {
	if o.stores > 0 {
		gear.Weapon, gear.Holds = psychic.OtherWeapon, o.stores
	}
	return gear
}

func edit(p player, o psykerOptions) (render.Screen, error) {
	psyker, err := p.namedPsyker(o.name)
	if err != nil {
		return render.Screen{}, err
	}
	profile := psyker.Profile()
	profile.Name = cmp.Or(o.newName, profile.Name)
	if o.hasMastery {
		profile.Mastery = o.mastery
	}
	if profile, err = p.profile(o, profile); err != nil {
		return render.Screen{}, err
	}
	// What may need consent comes last, or the rest would make the request lapse.
	var changes, tools []table.Action
	if o.reminder != "" {
		changes = append(changes, psychic.SetReminder{Psyker: psyker.ID, Text: o.reminder})
	}
	if owner := table.UserID(o.owner.ID); owner != "" {
		changes = append(changes, psychic.SetOwner{Psyker: psyker.ID, Owner: kit.Either(owner == psyker.Owner, "", owner)})
	}
	if gear := o.armed(psyker.Gear); gear != psyker.Gear {
		tools = append(tools, psychic.SetGear{Psyker: psyker.ID, Gear: gear, Why: o.why})
	}
	if profile != psyker.Profile() {
		tools = append(tools, psychic.EditPsyker{Psyker: psyker.ID, Profile: profile, Why: o.why})
	}
	if len(tools) > 1 && p.view.Stage != psychic.StageSetup {
		return render.Screen{}, p.req.Refuse("refusal.one-tool")
	}
	return p.register(psyker.ID, append(changes, tools...)...)
}

// profile changes a profile by the options that were given.
func (p player) profile(o psykerOptions, profile psychic.Profile) (_ psychic.Profile, err error) {
	profile.Mastery = cmp.Or(o.mastery, profile.Mastery)
	profile.Models = cmp.Or(o.models, profile.Models)
	if o.kind != "" {
		if profile.Type, err = named(p, o.kind, p.types(), "refusal.no-type"); err != nil {
			return profile, err
		}
		if kind, _ := p.view.Cards.Type(profile.Type); kind.Worship != cards.GodRequired {
			profile.God = ""
		}
	}
	if o.god != "" {
		profile.God, err = named(p, o.god, p.gods(), "refusal.no-god")
	}
	return profile, err
}

// register makes some changes to a psyker, and shows it. With no id it is the newest.
func (p player) register(id psychic.PsykerID, changes ...table.Action) (render.Screen, error) {
	for _, change := range changes {
		if err := p.req.Do(change); err != nil {
			return render.Screen{}, err
		}
	}
	if p = playerAt(p.req); len(changes) > 0 && p.view.Stage != psychic.StageSetup {
		return p.req.Panel()
	}
	psykers := p.view.Psykers[p.own.Side]
	psyker, found := p.find(id)
	if !found {
		psyker = psykers[len(psykers)-1]
	}
	return p.sheetScreen(psyker), nil
}

// sheetScreen shows a psyker, with the choices that its owner can still make.
func (p player) sheetScreen(psyker psychic.PsykerView) render.Screen {
	c := p.For(p.own.Side)
	s := render.Say(p.sheet(psyker.Sheet))
	if len(psyker.Primaries) > 1 {
		s.Menus = append(s.Menus, c.Menu(p.T("menu.primary"), kit.Each(psyker.Primaries, func(id cards.DisciplineID) discord.Option {
			deck, _ := p.view.Cards.Discipline(id)
			return dealer.Option(p.name(deck.Name), "", verbPrimary.With(psychic.SetPrimary{Psyker: psyker.ID, Deck: id}))
		})))
	}
	if len(psyker.Splits) > 1 {
		s.Menus = append(s.Menus, c.Menu(p.T("menu.split"), kit.Each(psyker.Splits, func(counts []int) discord.Option {
			shares := slices.Clone(psyker.Split)
			for i, n := range counts {
				shares[i].Count = n
			}
			return dealer.Option(p.shares(shares), "", verbSplit.With(psychic.SetSplit{Psyker: psyker.ID, Split: counts}))
		})))
	}
	s.Menus = append(s.Menus, p.traitMenu(psyker))
	if p.view.Stage == psychic.StageSetup {
		s.Row(p.addButton(c)...)
		s.Add(game.OwnReadiness(p.GameView, p.own.Side))
	}
	return s
}

func setSplit(p player, a psychic.SetSplit) (render.Screen, error) { return p.register(a.Psyker, a) }

func setPrimary(p player, a psychic.SetPrimary) (render.Screen, error) {
	return p.register(a.Psyker, a)
}

// ownPsykers lists those that the player controls: in practice, both sides'.
func (p player) ownPsykers() []pick.Candidate[psychic.PsykerView] {
	psykers := p.view.Psykers[p.own.Side]
	if p.Practice && !p.req.SideNamed() {
		psykers = slices.Concat(p.view.Psykers[:]...)
	}
	return psykerCandidates(psykers)
}

// namedPsyker is one of the player's own psykers. In practice the user acts for its side.
func (p player) namedPsyker(typed string) (psychic.PsykerView, error) {
	psyker, err := named(p, typed, p.ownPsykers(), "refusal.no-psyker")
	if err != nil {
		return psyker, err
	}
	return p.tapped(psyker.ID)
}
