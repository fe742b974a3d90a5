package psychic

import (
	"cmp"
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
	verbTraits dealer.Verb[traitsArgs] = "traits"
	verbTrait  dealer.Verb[traitArgs]  = "trait"
)

type traitsArgs struct {
	Psyker psychic.PsykerID
	Kind   traitKind
}

type traitArgs struct {
	Psyker psychic.PsykerID
	Trait  armies.TraitID
	On     bool
}

func traitMenuRoutes() []dealer.Route {
	return []dealer.Route{verbTraits.Handle(reads(askTrait)), verbTrait.Handle(writes(setTrait))}
}

// traitKind is a group of traits that fits in one menu.
type traitKind string

const (
	weaponTraits  traitKind = "weapons"
	defenceTraits traitKind = "defences"
	castingTraits traitKind = "casting"
	hazardTraits  traitKind = "hazards"
	otherTraits   traitKind = "others"
	// keptTraits are the player's and the club's, whatever they do.
	keptTraits traitKind = "kept"
)

// kindOf goes by a trait's first rule.
func (h private) kindOf(t armies.Trait) traitKind {
	if own, club := h.known.Traits(); hasTrait(own, t.ID) || hasTrait(club, t.ID) {
		return keptTraits
	}
	switch t.Rules[0].Mechanism {
	case armies.Stores:
		return weaponTraits
	case armies.RerollNullify, armies.FreeNullify, armies.Ward, armies.Save, armies.Immune:
		return defenceTraits
	case armies.ExtraCards, armies.GoesFirst, armies.Cost, armies.Unstoppable, armies.PowerCount, armies.FixedPower:
		return castingTraits
	case armies.CastingRisk, armies.Shutdown:
		return hazardTraits
	default:
		return otherTraits
	}
}

// kindOptions offers each kind that some traits have.
func (h private) kindOptions(traits []armies.Trait, open func(traitKind) dealer.Call) []discord.Option {
	var options []discord.Option
	present := kit.Each(traits, h.kindOf)
	for _, kind := range []traitKind{weaponTraits, defenceTraits, castingTraits, hazardTraits, otherTraits, keptTraits} {
		if slices.Contains(present, kind) {
			options = append(options, dealer.Option(h.T("traits.kind."+string(kind)), "", open(kind)))
		}
	}
	return options
}

// kindMenu offers those of some traits that are of one kind, with what each does.
func (h private) kindMenu(c dealer.Control, kind traitKind, traits []armies.Trait, choose func(armies.TraitID) dealer.Call) render.Menu {
	var options []discord.Option
	for _, t := range traits {
		o := dealer.Option(cardtext.TraitName(h.Printer, t.Name), cardtext.RuleText(h.Printer, t.Rules[0]), choose(t.ID))
		// A trait that a player shared is both theirs and the club's.
		if h.kindOf(t) == kind && !slices.ContainsFunc(options, func(other discord.Option) bool { return other.Value == o.Value }) {
			options = append(options, o)
		}
	}
	return c.Menu(cmp.Or(h.Find("traits.kind."+string(kind)), h.T("traits.menu")), options)
}

func canBear(p psychic.PsykerView, by armies.Bearer) bool {
	return by != armies.ByPsyker || p.Type != "" || p.Mastery > 0
}

// addable is the traits that a bearer can have, and lacks.
func (h private) addable(p psychic.PsykerView) []armies.Trait {
	has := slices.Concat(p.Gear.Traits(), p.Traits)
	god := cmp.Or(p.God, h.markedBy(p.Traits))
	return kit.Only(h.knownTraits(), func(t armies.Trait) bool {
		mark := h.markedBy([]armies.Trait{t})
		return canBear(p, t.Bearer) && !hasTrait(has, t.ID) && (mark == "" || god == "" || mark == god)
	})
}

// traitMenu is the one way to change a bearer's traits. After the deal each change is a tool (T4).
func (h private) traitMenu(p psychic.PsykerView) render.Menu {
	options := h.kindOptions(h.addable(p), func(kind traitKind) dealer.Call { return verbTraits.With(traitsArgs{p.ID, kind}) })
	options = append(options, dealer.Option(h.T("own-trait.button"), "", verbOwnTrait.With(p.ID)))
	remove := func(name string, call dealer.Call) {
		options = append(options, dealer.Option(h.T("option-label.remove", "item", name), "", call))
	}
	for _, i := range items(p.Gear) {
		remove(h.item(i, p.Gear), verbGear.With(gearArgs{p.ID, i, false}))
	}
	// A bearer of no type is nothing without its last trait.
	if p.Type != "" || len(p.Traits) > 1 {
		for _, t := range p.Traits {
			remove(cardtext.TraitName(h.Printer, t.Name), verbTrait.With(traitArgs{p.ID, t.ID, false}))
		}
	}
	return h.For(p.Side).Menu(h.T("traits.menu"), options)
}

func askTrait(p player, a traitsArgs) (render.Screen, error) {
	bearer, err := p.tapped(a.Psyker)
	if err != nil {
		return render.Screen{}, err
	}
	c, s := p.For(bearer.Side), render.Say(p.T("traits.ask", "bearer", text.User(bearer.Name)))
	s.Menus = append(s.Menus, p.kindMenu(c, a.Kind, p.addable(bearer), func(id armies.TraitID) dealer.Call {
		return verbTrait.With(traitArgs{bearer.ID, id, true})
	}))
	s.Row(c.Button(p.T("traits.other-kind"), kit.Either(p.view.Stage == psychic.StageSetup, verbOwnTraitBack, verbStates).With(bearer.ID)))
	return s, nil
}

func setTrait(p player, a traitArgs) (render.Screen, error) {
	bearer, err := p.tapped(a.Psyker)
	if err != nil {
		return render.Screen{}, err
	}
	if !a.On && hasTrait(bearer.Traits, a.Trait) {
		left := kit.Only(bearer.Traits, func(t armies.Trait) bool { return t.ID != a.Trait })
		return p.register(bearer.ID, psychic.SetTraits{Psyker: bearer.ID, Traits: left})
	}
	for _, t := range p.addable(bearer) {
		if a.On && t.ID == a.Trait {
			return p.bear(bearer, t)
		}
	}
	return render.Screen{}, table.ErrStale
}
