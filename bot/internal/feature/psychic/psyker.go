package psychic

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	// verbSplit takes a psyker, then a number of cards for each of its decks.
	verbSplit dealer.Verb = "split"
	// verbPrimary takes a psyker and a deck.
	verbPrimary dealer.Verb = "primary"
)

func addCommand() dealer.Command {
	return dealer.Command{
		Name: "psyker add", Seated: true, Suggest: suggestProfile(),
		Options: slices.Concat([]dealer.Param{
			dealer.Text("name", table.MaxName).Needed(), dealer.Suggested("type").Needed(), masteryParam().Needed(),
		}, optionalParams(), []dealer.Param{dealer.Suggested("split")}),
		Handler: acts(add),
	}
}

func editCommand() dealer.Command {
	return dealer.Command{
		Name: "psyker edit", Seated: true, Suggest: suggestProfile(),
		Options: slices.Concat([]dealer.Param{
			dealer.Suggested("name").Needed(), dealer.Text("new-name", table.MaxName), dealer.Suggested("type"), masteryParam(),
		}, optionalParams()),
		Handler: acts(edit),
	}
}

func optionalParams() []dealer.Param {
	return []dealer.Param{
		dealer.Suggested("god"), modelsParam(1), dealer.Number("stores", 1, psychic.MaxStored),
		dealer.Text("reminder", table.MaxText), dealer.Person("owner"), reasonParam(),
	}
}

func removeCommand() dealer.Command {
	return dealer.Command{
		Name: "psyker remove", Seated: true, Suggest: suggestProfile(), Options: []dealer.Param{dealer.Suggested("name").Needed()},
		Handler: plays(func(p player) (table.Action, error) {
			psyker, err := p.namedPsyker()
			return psychic.RemovePsyker{Psyker: psyker.ID}, err
		}),
	}
}

func masteryParam() dealer.Param { return dealer.Number("mastery", 1, psychic.MaxMastery) }

func modelsParam(least int) dealer.Param { return dealer.Number("models", least, psychic.MaxModels) }

func add(p player) (render.Screen, error) {
	s := p.sitting
	profile, err := p.profile(psychic.Profile{Name: s.Option("name")})
	if err != nil {
		return render.Screen{}, err
	}
	action, err := p.withSplit(psychic.AddPsyker{
		Profile: profile, Gear: p.armed(psychic.Gear{}), Reminder: s.Line("reminder"), Owner: table.UserID(s.Option("owner")), Why: p.why(),
	})
	if err != nil {
		return render.Screen{}, err
	}
	return p.register(0, action)
}

// armed gives some gear the weapon that the options describe, if they do.
func (p player) armed(gear psychic.Gear) psychic.Gear {
	if holds := p.sitting.Number("stores", 0); holds > 0 {
		gear.Weapon, gear.Holds = psychic.OtherWeapon, holds
	}
	return gear
}

func edit(p player) (render.Screen, error) {
	s := p.sitting
	psyker, err := p.namedPsyker()
	if err != nil {
		return render.Screen{}, err
	}
	profile := psyker.Profile()
	profile.Name = cmp.Or(s.Option("new-name"), profile.Name)
	if profile, err = p.profile(profile); err != nil {
		return render.Screen{}, err
	}
	// What may need consent comes last, or the rest would make the request lapse.
	var changes, tools []table.Action
	if reminder := s.Line("reminder"); reminder != "" {
		changes = append(changes, psychic.SetReminder{Psyker: psyker.ID, Text: reminder})
	}
	if owner := table.UserID(s.Option("owner")); owner != "" {
		changes = append(changes, psychic.SetOwner{Psyker: psyker.ID, Owner: kit.Either(owner == psyker.Owner, "", owner)})
	}
	if gear := p.armed(psyker.Gear); gear != psyker.Gear {
		tools = append(tools, psychic.SetGear{Psyker: psyker.ID, Gear: gear, Why: p.why()})
	}
	if profile != psyker.Profile() {
		tools = append(tools, psychic.EditPsyker{Psyker: psyker.ID, Profile: profile, Why: p.why()})
	}
	if len(tools) > 1 && p.view.Stage != psychic.StageSetup {
		return render.Screen{}, s.Refuse("refusal.one-tool")
	}
	return p.register(psyker.ID, append(changes, tools...)...)
}

// profile changes a profile by the options that were given.
func (p player) profile(profile psychic.Profile) (_ psychic.Profile, err error) {
	s := p.sitting
	profile.Mastery = psychic.Mastery(s.Number("mastery", int(profile.Mastery)))
	profile.Models = s.Number("models", profile.Models)
	if s.Option("type") != "" {
		if profile.Type, err = named(p, "type", p.types(), "refusal.no-type"); err != nil {
			return profile, err
		}
		if kind, _ := p.view.Cards.Type(profile.Type); kind.Worship != cards.GodRequired {
			profile.God = ""
		}
	}
	if s.Option("god") != "" {
		profile.God, err = named(p, "god", p.gods(), "refusal.no-god")
	}
	return profile, err
}

// register makes some changes to a psyker, and shows it. With no id it is the newest.
func (p player) register(id psychic.PsykerID, changes ...table.Action) (render.Screen, error) {
	for _, change := range changes {
		if err := p.sitting.Do(change); err != nil {
			return render.Screen{}, err
		}
	}
	if p = playerAt(p.sitting); len(changes) > 0 && p.view.Stage != psychic.StageSetup {
		return p.sitting.Panel()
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
			return dealer.Option(p.name(deck.Name), "", verbPrimary.With(psyker.ID, id))
		})))
	}
	if len(psyker.Splits) > 1 {
		s.Menus = append(s.Menus, c.Menu(p.T("menu.split"), kit.Each(psyker.Splits, func(counts []int) discord.Option {
			shares, call := slices.Clone(psyker.Split), verbSplit.With(psyker.ID)
			for i, n := range counts {
				shares[i].Count, call = n, call.With(n)
			}
			return dealer.Option(p.shares(shares), "", call)
		})))
	}
	s.Menus = append(s.Menus, p.gearMenu(psyker))
	if p.view.Stage == psychic.StageSetup {
		s.Add(p.OwnReadiness(p.own.Side))
	}
	return s
}

func setSplit(p player) (render.Screen, error) {
	a := psychic.SetSplit{Psyker: psychic.PsykerID(p.sitting.Arg(0))}
	for i := 1; i < p.sitting.Args(); i++ {
		a.Split = append(a.Split, p.sitting.Arg(i))
	}
	return p.register(a.Psyker, a)
}

func setPrimary(p player) (render.Screen, error) {
	a := psychic.SetPrimary{Psyker: psychic.PsykerID(p.sitting.Arg(0)), Deck: cards.DisciplineID(p.sitting.Word(1))}
	return p.register(a.Psyker, a)
}

func suggestProfile() func(*dealer.Request, string) []discord.Choice {
	return suggesting(map[string]suggester{
		"name": from(player.ownPsykers), "type": from(player.types), "god": from(player.gods), "split": from(player.typedSplits),
	})
}

// ownPsykers lists those that the player controls: in practice, both sides'.
func (p player) ownPsykers() []pick.Candidate[psychic.PsykerView] {
	psykers := p.view.Psykers[p.own.Side]
	if p.Practice && p.sitting.Option("side") == "" {
		psykers = slices.Concat(p.view.Psykers[:]...)
	}
	return psykerCandidates(psykers)
}

// namedPsyker is the player's own psyker that the option "name" names.
func (p player) namedPsyker() (psychic.PsykerView, error) {
	psyker, err := named(p, "name", p.ownPsykers(), "refusal.no-psyker")
	p.actFor(psyker.ID)
	return psyker, err
}

// actFor lets someone who plays both sides act for a psyker's owner.
func (p player) actFor(id psychic.PsykerID) {
	if psyker, found := p.find(id); found && p.Practice {
		p.sitting.Side = psyker.Side
	}
}
