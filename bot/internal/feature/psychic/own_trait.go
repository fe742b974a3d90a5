package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbOwnTrait     dealer.Verb[psychic.PsykerID] = "own-trait"
	verbOwnTraitBack dealer.Verb[psychic.PsykerID] = "own-trait-back"
	verbOwnTraitForm dealer.Verb[ownTraitArgs]     = "own-trait-form"
	verbOwnTraitMade dealer.Verb[ownTraitArgs]     = "own-trait-made"
	verbShareTrait   dealer.Verb[keptTraitArgs]    = "own-trait-share"
	verbForgetTrait  dealer.Verb[keptTraitArgs]    = "own-trait-forget"
)

type ownTraitArgs struct {
	Psyker    psychic.PsykerID
	Mechanism armies.Mechanism
	Form      dealer.Form
}

// keptTraitArgs is a player's or a club's trait, and the bearer to come back to.
type keptTraitArgs struct {
	Psyker psychic.PsykerID
	Trait  armies.TraitID
}

func ownTraitRoutes() []dealer.Route {
	return []dealer.Route{
		verbOwnTrait.Handle(reads(ownTraitMenu)), verbOwnTraitForm.Handle(reads(openTraitForm)), verbOwnTraitMade.Handle(writes(makeTrait)),
		verbShareTrait.Handle(writes(shareTrait)), verbForgetTrait.Handle(writes(forgetTrait)),
		verbOwnTraitBack.Handle(reads(backToBearer)),
	}
}

// knownTraits is every trait that the reader can give: their own, the server's, and the built-in ones.
func (h private) knownTraits() []armies.Trait {
	own, club := h.known.Traits()
	return slices.Concat(own, club, armies.Traits())
}

func ownTraitMenu(p player, id psychic.PsykerID) (render.Screen, error) {
	bearer, err := p.tapped(id)
	if err != nil {
		return render.Screen{}, err
	}
	c, screen := p.For(bearer.Side), render.Say(p.T("own-trait.ask", "bearer", text.User(bearer.Name)))
	forms := kit.Only(traitForms(), func(f traitForm) bool { return canBear(bearer, f.bearer) })
	screen.Menus = append(screen.Menus, c.Menu(p.T("own-trait.menu"), kit.Each(forms, func(f traitForm) discord.Option {
		return dealer.Option(p.T("own-trait.mechanism."+string(f.mechanism))+"…", "", verbOwnTraitForm.With(ownTraitArgs{Psyker: id, Mechanism: f.mechanism}))
	})))
	own, _ := p.known.Traits()
	kept := func(placeholder string, traits []armies.Trait, verb dealer.Verb[keptTraitArgs]) {
		screen.Menus = append(screen.Menus, c.Menu(placeholder, kit.Each(traits, func(t armies.Trait) discord.Option {
			return dealer.Option(cardtext.TraitName(p.Printer, t.Name), cardtext.TraitRules(p.Printer, t), verb.With(keptTraitArgs{id, t.ID}))
		})))
	}
	if kept(p.T("own-trait.forget-menu"), own, verbForgetTrait); p.req.Manages() {
		kept(p.T("own-trait.share-menu"), own, verbShareTrait)
	}
	screen.Row(c.Button(p.T("button.back"), verbOwnTraitBack.With(id)))
	return screen, nil
}

func backToBearer(p player, id psychic.PsykerID) (render.Screen, error) {
	bearer, err := p.tapped(id)
	return p.sheetScreen(bearer), err
}

func openTraitForm(p player, a ownTraitArgs) (render.Screen, error) {
	bearer, err := p.tapped(a.Psyker)
	if err != nil {
		return render.Screen{}, err
	}
	form, err := traitFormOf(a.Mechanism)
	if err != nil {
		return render.Screen{}, err
	}
	return p.req.OpenForm(discord.Modal{
		ID: p.For(bearer.Side).ID(verbOwnTraitMade.With(a)), Title: p.T("own-trait.mechanism." + string(a.Mechanism)), Fields: form.fields(p.Printer),
	})
}

func makeTrait(p player, a ownTraitArgs) (render.Screen, error) {
	bearer, err := p.tapped(a.Psyker)
	if err != nil {
		return render.Screen{}, err
	}
	form, err := traitFormOf(a.Mechanism)
	if err != nil {
		return render.Screen{}, err
	}
	trait, err := form.read(p.req.Request, a.Form)
	if err != nil {
		return render.Screen{}, err
	}
	kept, err := deck.KeepTrait(p.req.Request, trait)
	if err != nil {
		return render.Screen{}, err
	}
	screen, err := p.bear(bearer, trait)
	if kept && screen.Panel == nil && p.req.Manages() {
		screen.Row(p.For(bearer.Side).Button(p.T("own-trait.share"), verbShareTrait.With(keptTraitArgs{bearer.ID, trait.ID})))
	}
	name := cardtext.TraitName(p.Printer, trait.Name)
	return noted(screen, p.T(kit.Either(kept, "own-trait.kept", "own-trait.full"), "name", name, "most", deck.MaxOwnTraits)), err
}

// bear gives a bearer a trait, in place of an older one with the same id.
func (p player) bear(bearer psychic.PsykerView, trait armies.Trait) (render.Screen, error) {
	others := kit.Only(bearer.Traits, func(t armies.Trait) bool { return t.ID != trait.ID })
	screen, err := p.register(bearer.ID, psychic.SetTraits{Psyker: bearer.ID, Traits: append(others, trait)})
	return noted(screen, p.T("own-trait.borne", "name", cardtext.TraitName(p.Printer, trait.Name), "rules", cardtext.TraitRules(p.Printer, trait))), err
}

func shareTrait(p player, a keptTraitArgs) (render.Screen, error) {
	return p.withKept(a, "own-trait.shared", deck.ShareTrait)
}

func forgetTrait(p player, a keptTraitArgs) (render.Screen, error) {
	return p.withKept(a, "own-trait.forgotten", deck.ForgetTrait)
}

// withKept does something to one of the player's traits, and says so above the bearer.
func (p player) withKept(a keptTraitArgs, said string, do func(*dealer.Request, armies.Trait) error) (render.Screen, error) {
	bearer, err := p.tapped(a.Psyker)
	if err != nil {
		return render.Screen{}, err
	}
	own, _ := p.known.Traits()
	i := slices.IndexFunc(own, func(t armies.Trait) bool { return t.ID == a.Trait })
	if i < 0 {
		return render.Screen{}, table.ErrStale
	}
	if err := do(p.req.Request, own[i]); err != nil {
		return render.Screen{}, err
	}
	screen, err := p.register(bearer.ID)
	return noted(screen, p.T(said, "name", cardtext.TraitName(p.Printer, own[i].Name))), err
}

// noted puts a line above a screen, which may stand for the panel.
func noted(screen render.Screen, line string) render.Screen {
	if screen.Panel != nil {
		screen.Panel.Notes = append(screen.Panel.Notes, line)
	} else {
		screen.Lines = slices.Insert(screen.Lines, 0, line)
	}
	return screen
}
