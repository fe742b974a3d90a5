package psychic

import (
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

// suggester makes the suggestions for one option.
type suggester func(p player, typed string) []discord.Choice

func from[T any](list func(player) []pick.Candidate[T]) suggester {
	return func(p player, typed string) []discord.Choice { return pick.Choices(list(p), typed) }
}

// suggesting makes suggestions, by option, from what the caller's own side knows.
// Anyone else gets none.
func suggesting(byOption map[string]suggester) func(*dealer.Request, string) []discord.Choice {
	return func(r *dealer.Request, typed string) []discord.Choice {
		s, err := r.Sit()
		if err != nil || byOption[r.Focused] == nil {
			return nil
		}
		return byOption[r.Focused](playerAt(s), typed)
	}
}

// named is the one candidate that an option names. none is the refusal for no match.
func named[T any](p player, option string, all []pick.Candidate[T], none string) (T, error) {
	typed := p.sitting.Option(option)
	return pick.One(p.sitting.Request, pick.Matching(all, typed), none, typed)
}

// fromData is a candidate out of the card data, found by its id or either name.
func fromData[ID ~string](v voice, id ID, name cards.Name) pick.Candidate[ID] {
	return pick.Candidate[ID]{Thing: id, Value: string(id), Label: v.name(name), Names: []string{string(id), name.English, name.French}}
}

func (b board) types() []pick.Candidate[cards.TypeID] {
	return kit.Each(b.view.Cards.Types(), func(t cards.Type) pick.Candidate[cards.TypeID] { return fromData(b.voice, t.ID, t.Name) })
}

func (b board) decks() []pick.Candidate[cards.DisciplineID] {
	return kit.Each(b.view.Cards.Disciplines(), func(d cards.Discipline) pick.Candidate[cards.DisciplineID] { return fromData(b.voice, d.ID, d.Name) })
}

func (b board) gods() []pick.Candidate[cards.DisciplineID] {
	return kit.Only(b.decks(), func(c pick.Candidate[cards.DisciplineID]) bool {
		deck, _ := b.view.Cards.Discipline(c.Thing)
		return deck.God
	})
}

func (b board) allCards() []pick.Candidate[cards.ID] {
	return kit.Each(b.view.Cards.Contents().Cards, func(c cards.Card) pick.Candidate[cards.ID] { return fromData(b.voice, c.ID, c.Name) })
}

func psykerCandidates(psykers []psychic.PsykerView) []pick.Candidate[psychic.PsykerView] {
	return kit.Each(psykers, func(v psychic.PsykerView) pick.Candidate[psychic.PsykerView] {
		return pick.Candidate[psychic.PsykerView]{Thing: v, Value: "psyker." + strconv.Itoa(int(v.ID)), Label: text.User(v.Name), Names: []string{v.Name}}
	})
}

func (v voice) powerCandidates(powers []psychic.PowerRef) []pick.Candidate[psychic.PowerID] {
	return kit.Each(powers, func(p psychic.PowerRef) pick.Candidate[psychic.PowerID] {
		return pick.Candidate[psychic.PowerID]{
			Thing: p.ID, Value: string(withPower("power", p.ID)), Label: v.whose(p), Names: []string{p.Name.English, p.Name.French},
		}
	})
}

func refs(powers []psychic.PowerView) []psychic.PowerRef {
	return kit.Each(powers, func(p psychic.PowerView) psychic.PowerRef { return p.PowerRef })
}
