package phase

import (
	"cmp"
	"slices"
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/render"
	"warpdealer/bot/internal/text"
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
		Name: "psyker add", Seated: true, Suggest: suggestProfile,
		Options: []dealer.Param{
			dealer.Text("name", table.MaxName).Needed(), dealer.Suggested("type").Needed(), masteryParam().Needed(),
			dealer.Suggested("god"), modelsParam(1),
		},
		Handler: acts(func(p player) (render.Screen, error) {
			profile, err := p.profile(psychic.Profile{Name: p.sitting.Option("name")})
			if err != nil {
				return render.Screen{}, err
			}
			return p.register(psychic.AddPsyker{Profile: profile}, 0)
		}),
	}
}

func editCommand() dealer.Command {
	return dealer.Command{
		Name: "psyker edit", Seated: true, Suggest: suggestProfile,
		Options: []dealer.Param{
			dealer.Suggested("name").Needed(), dealer.Text("new-name", table.MaxName), dealer.Suggested("type"), masteryParam(),
			dealer.Suggested("god"), modelsParam(1),
		},
		Handler: acts(edit),
	}
}

func removeCommand() dealer.Command {
	return dealer.Command{
		Name: "psyker remove", Seated: true, Suggest: suggestProfile, Options: []dealer.Param{dealer.Suggested("name").Needed()},
		Handler: plays(func(p player) (table.Action, error) {
			psyker, err := p.namedPsyker("name")
			return psychic.RemovePsyker{Psyker: psyker.ID}, err
		}),
	}
}

func masteryParam() dealer.Param { return dealer.Number("mastery", 1, psychic.MaxMastery) }

func modelsParam(least int) dealer.Param { return dealer.Number("models", least, psychic.MaxModels) }

func edit(p player) (render.Screen, error) {
	psyker, err := p.namedPsyker("name")
	if err != nil {
		return render.Screen{}, err
	}
	profile := psyker.Profile()
	profile.Name = cmp.Or(p.sitting.Option("new-name"), profile.Name)
	if profile, err = p.profile(profile); err != nil {
		return render.Screen{}, err
	}
	if profile == psyker.Profile() {
		return p.sheetScreen(psyker), nil
	}
	return p.register(psychic.EditPsyker{Psyker: psyker.ID, Profile: profile}, psyker.ID)
}

// profile changes a profile by the options that were given.
func (p player) profile(profile psychic.Profile) (_ psychic.Profile, err error) {
	s := p.sitting
	profile.Mastery = psychic.Mastery(s.Number("mastery", int(profile.Mastery)))
	profile.Models = s.Number("models", profile.Models)
	if typed := s.Option("type"); typed != "" {
		if profile.Type, err = theOne(s.Request, matching(p.types(), typed), "refusal.no-type", typed); err != nil {
			return profile, err
		}
		if kind, _ := p.view.Cards.Type(profile.Type); kind.Worship != cards.GodRequired {
			profile.God = ""
		}
	}
	if typed := s.Option("god"); typed != "" {
		profile.God, err = theOne(s.Request, matching(p.gods(), typed), "refusal.no-god", typed)
	}
	return profile, err
}

// register makes a change to a psyker, and shows it. With no id it is the newest.
func (p player) register(a table.Action, id psychic.PsykerID) (render.Screen, error) {
	if err := p.sitting.Do(a); err != nil {
		return render.Screen{}, err
	}
	p = playerAt(p.sitting)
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
		s.Menus = append(s.Menus, c.Menu(p.T("menu.primary"), each(psyker.Primaries, func(id cards.DisciplineID) discord.Option {
			deck, _ := p.view.Cards.Discipline(id)
			return dealer.Option(p.name(deck.Name), "", verbPrimary.With(psyker.ID, id))
		})))
	}
	if len(psyker.Splits) > 1 {
		s.Menus = append(s.Menus, c.Menu(p.T("menu.split"), each(psyker.Splits, func(counts []int) discord.Option {
			shares, call := slices.Clone(psyker.Split), verbSplit.With(psyker.ID)
			for i, n := range counts {
				shares[i].Count, call = n, call.With(n)
			}
			return dealer.Option(p.shares(shares), "", call)
		})))
	}
	s.Add(p.OwnReadiness(p.own.Side))
	return s
}

func setSplit(p player) (render.Screen, error) {
	a := psychic.SetSplit{Psyker: psychic.PsykerID(p.sitting.Arg(0))}
	for i := 1; i < p.sitting.Args(); i++ {
		a.Split = append(a.Split, p.sitting.Arg(i))
	}
	return p.register(a, a.Psyker)
}

func setPrimary(p player) (render.Screen, error) {
	a := psychic.SetPrimary{Psyker: psychic.PsykerID(p.sitting.Arg(0)), Deck: cards.DisciplineID(p.sitting.Word(1))}
	return p.register(a, a.Psyker)
}

func suggestProfile(r *dealer.Request, typed string) []discord.Choice {
	switch r.Focused {
	case "type":
		return suggesting(player.types)(r, typed)
	case "god":
		return suggesting(player.gods)(r, typed)
	}
	return suggesting(player.ownPsykers)(r, typed)
}

func (b board) types() []candidate[cards.TypeID] {
	return each(b.view.Cards.Types(), func(t cards.Type) candidate[cards.TypeID] {
		return candidate[cards.TypeID]{t.ID, string(t.ID), b.name(t.Name), []string{string(t.ID), t.Name.English, t.Name.French}}
	})
}

func (b board) gods() []candidate[cards.DisciplineID] {
	var gods []candidate[cards.DisciplineID]
	for _, d := range b.view.Cards.Disciplines() {
		if d.God {
			gods = append(gods, candidate[cards.DisciplineID]{d.ID, string(d.ID), b.name(d.Name), []string{d.Name.English, d.Name.French}})
		}
	}
	return gods
}

// ownPsykers lists those that the player controls: in practice, both sides'.
func (p player) ownPsykers() []candidate[psychic.PsykerView] {
	psykers := p.view.Psykers[p.own.Side]
	if p.Practice && p.sitting.Option("side") == "" {
		psykers = slices.Concat(p.view.Psykers[:]...)
	}
	return psykerCandidates(psykers)
}

func psykerCandidates(psykers []psychic.PsykerView) []candidate[psychic.PsykerView] {
	return each(psykers, func(v psychic.PsykerView) candidate[psychic.PsykerView] {
		return candidate[psychic.PsykerView]{v, "psyker." + strconv.Itoa(int(v.ID)), text.User(v.Name), []string{v.Name}}
	})
}

// namedPsyker is the player's own psyker that an option names.
func (p player) namedPsyker(option string) (psychic.PsykerView, error) {
	typed := p.sitting.Option(option)
	psyker, err := theOne(p.sitting.Request, matching(p.ownPsykers(), typed), "refusal.no-psyker", typed)
	p.actFor(psyker.ID)
	return psyker, err
}

// actFor lets someone who plays both sides act for a psyker's owner.
func (p player) actFor(id psychic.PsykerID) {
	if psyker, found := p.find(id); found && p.Practice {
		p.sitting.Side = psyker.Side
	}
}
