package psychic

import (
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
)

// nameKey is the same for names that differ in case, accents, punctuation, a plural,
// a leading "The" or a closing number.
func nameKey(name string) string {
	name = strings.TrimPrefix(strings.ToLower(name), "the ")
	return strings.TrimSuffix(strings.TrimRight(text.Fold(name), "0123456789"), "s")
}

func goesBy(names []string, typed string) bool {
	key := nameKey(typed)
	return key != "" && slices.ContainsFunc(names, func(name string) bool { return nameKey(name) == key })
}

// units lists once each character, rank and unit that the army lists know.
func units() []pick.Candidate[armies.Unit] {
	var all []pick.Candidate[armies.Unit]
	for _, u := range armies.Units() {
		if !slices.ContainsFunc(all, func(c pick.Candidate[armies.Unit]) bool { return c.Thing.Name == u.Name }) {
			all = append(all, pick.Candidate[armies.Unit]{Thing: u, Value: u.Names[0], Label: u.Names[0], Names: u.Names})
		}
	}
	return all
}

// fieldable adds to units, for each trait that needs no psyker, a bearer named after it.
func (p player) fieldable() []pick.Candidate[armies.Unit] {
	all := units()
	for _, c := range p.traits() {
		if t := c.Thing; t.Bearer != armies.ByPsyker {
			names := append([]string{t.Name.In(p.Language)}, c.Names...)
			u := armies.Unit{Psyker: armies.Psyker{Name: string(t.ID), Traits: []armies.TraitID{t.ID}}, Names: names, Mundane: true}
			all = append(all, pick.Candidate[armies.Unit]{Thing: u, Value: names[0], Label: c.Label, Names: names})
		}
	}
	return all
}

// unitNamed takes no part of a name for the whole, since players make names up.
func (p player) unitNamed(typed string) (armies.Unit, bool) {
	for _, c := range p.fieldable() {
		if goesBy(c.Names, typed) {
			return c.Thing, true
		}
	}
	return armies.Unit{}, false
}

// kinds is what the type option of a new psyker can name: a type, or else a rank.
func (p player) kinds() []pick.Candidate[cards.TypeID] {
	all := p.types()
	for _, c := range units() {
		if !slices.ContainsFunc(all, func(t pick.Candidate[cards.TypeID]) bool { return goesBy(t.Names, c.Value) }) {
			all = append(all, pick.Candidate[cards.TypeID]{Thing: c.Thing.Type, Value: c.Value, Label: c.Label, Names: c.Names})
		}
	}
	return all
}

// traits lists every trait that a bearer in this game can be given.
func (p player) traits() []pick.Candidate[armies.Trait] {
	return kit.Each(p.knownTraits(), func(t armies.Trait) pick.Candidate[armies.Trait] {
		names := append([]string{t.Name.English, t.Name.French, string(t.ID)}, t.Aliases...)
		return pick.Candidate[armies.Trait]{Thing: t, Value: string(t.ID), Label: p.name(t.Name), Names: names}
	})
}

// traitsOf leaves out an id that is repeated, or no longer known.
func (p player) traitsOf(ids ...armies.TraitID) []armies.Trait {
	var found []armies.Trait
	all := p.traits()
	for _, id := range ids {
		if i := slices.IndexFunc(all, func(c pick.Candidate[armies.Trait]) bool { return c.Thing.ID == id }); i >= 0 && !hasTrait(found, id) {
			found = append(found, all[i].Thing)
		}
	}
	return found
}

func hasTrait(traits []armies.Trait, id armies.TraitID) bool {
	return slices.ContainsFunc(traits, func(t armies.Trait) bool { return t.ID == id })
}

// namedTraits reads names that are separated by commas.
func (p player) namedTraits(typed string) ([]armies.TraitID, error) {
	var ids []armies.TraitID
	all := p.traits()
	for name := range strings.SplitSeq(typed, ",") {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		found := kit.Only(all, func(c pick.Candidate[armies.Trait]) bool { return goesBy(c.Names, name) })
		if len(found) != 1 {
			found = pick.Matching(all, name)
		}
		t, err := pick.One(p.req.Request, found, "enlist.no-trait", name)
		if err != nil {
			return nil, err
		}
		ids = append(ids, t.ID)
	}
	return ids, nil
}

// traitsParam suggests the last name of a list.
func traitsParam(into *string) dealer.Param {
	return dealer.Suggested("traits", into, func(r *dealer.Request, typed string) []discord.Choice {
		p, err := r.AsPlayer()
		if err != nil {
			return nil
		}
		last := strings.LastIndex(typed, ",") + 1
		choices := kit.Each(pick.Choices(playerAt(p).traits(), typed[last:]), func(c discord.Choice) discord.Choice {
			list := strings.TrimSpace(typed[:last] + " " + text.Plain(c.Name))
			return discord.Choice{Name: text.User(list), Value: list}
		})
		return kit.Only(choices, func(c discord.Choice) bool { return length(c.Value) <= discord.MaxValue })
	})
}
