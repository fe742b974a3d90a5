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

// suggested is an option with suggestions from what the caller's own side knows.
// Anyone else gets none.
func suggested[T any](name string, into *string, list func(player) []pick.Candidate[T]) dealer.Param {
	return dealer.Suggested(name, into, func(r *dealer.Request, typed string) []discord.Choice {
		p, err := r.AsPlayer()
		if err != nil {
			return nil
		}
		return pick.Choices(list(playerAt(p)), typed)
	})
}

// named is the one candidate that was typed. none is the refusal for no match.
func named[T any](p player, typed string, all []pick.Candidate[T], none string) (T, error) {
	return pick.One(p.req.Request, pick.Matching(all, typed), none, typed)
}

// fromData is a candidate out of the card data, found by its id or either name.
func fromData[ID ~string](v wording, id ID, name cards.Name) pick.Candidate[ID] {
	return pick.Candidate[ID]{Thing: id, Value: string(id), Label: v.name(name), Names: []string{string(id), name.English, name.French}}
}

func (b public) types() []pick.Candidate[cards.TypeID] {
	return kit.Each(b.view.Cards.Types(), func(t cards.Type) pick.Candidate[cards.TypeID] { return fromData(b.wording, t.ID, t.Name) })
}

func (b public) decks() []pick.Candidate[cards.DisciplineID] {
	return kit.Each(b.view.Cards.Disciplines(), func(d cards.Discipline) pick.Candidate[cards.DisciplineID] { return fromData(b.wording, d.ID, d.Name) })
}

func (b public) gods() []pick.Candidate[cards.DisciplineID] {
	return kit.Only(b.decks(), func(c pick.Candidate[cards.DisciplineID]) bool {
		deck, _ := b.view.Cards.Discipline(c.Thing)
		return deck.God
	})
}

func (b public) allCards() []pick.Candidate[cards.ID] {
	return kit.Each(b.view.Cards.Contents().Cards, func(c cards.Card) pick.Candidate[cards.ID] { return fromData(b.wording, c.ID, c.Name) })
}

func psykerCandidates(psykers []psychic.PsykerView) []pick.Candidate[psychic.PsykerView] {
	return kit.Each(psykers, func(v psychic.PsykerView) pick.Candidate[psychic.PsykerView] {
		return pick.Candidate[psychic.PsykerView]{Thing: v, Value: "psyker." + strconv.Itoa(int(v.ID)), Label: text.User(v.Name), Names: []string{v.Name}}
	})
}

func (v wording) powerCandidates(powers []psychic.PowerRef) []pick.Candidate[psychic.PowerID] {
	return kit.Each(powers, func(p psychic.PowerRef) pick.Candidate[psychic.PowerID] {
		return pick.Candidate[psychic.PowerID]{
			Thing: p.ID, Value: "power" + string(dealer.Args(p.ID)), Label: v.whose(p), Names: []string{p.Name.English, p.Name.French},
		}
	})
}

func refs(powers []psychic.PowerView) []psychic.PowerRef {
	return kit.Each(powers, func(p psychic.PowerView) psychic.PowerRef { return p.PowerRef })
}
