package deck

import (
	"cmp"
	"errors"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// anyCard is a power card, a warp card or a trait.
type anyCard struct {
	power cards.Card
	warp  cards.Warp
	trait *armies.Trait
}

// place is the cards that hold where a request was made.
type place struct {
	cards *cards.Set
	// others is the deck that is not the server's default. It is nil in a game.
	others *cards.Set
	server string
	// game is the one whose copy they are, or 0.
	game store.GameID
	// borne is the traits in that game.
	borne []armies.Trait
}

func cardCommand() dealer.Route {
	return dealer.Command[string]{Name: "card", Handler: dealer.Reads(showCard), Options: func(name *string) []dealer.Param {
		return []dealer.Param{dealer.Suggested("name", name, suggestCards).Needed()}
	}}
}

func suggestCards(r *dealer.Request, typed string) []discord.Choice {
	here, err := placeOf(r)
	if err != nil {
		return nil
	}
	return pick.Choices(slices.Concat(allCards(r.Printer, here.cards), here.otherPowers(r.Printer), here.traits(r)), typed)
}

// placeOf prefers an open psychic game's copy (K4): the channel's, or in a DM
// the user's only one. It does not settle on that game as FindGame would, so that a
// refusal comes without a hand.
func placeOf(r *dealer.Request) (place, error) {
	games, err := gamesHere(r)
	if err != nil {
		return place{}, err
	}
	if len(games) == 1 && isPsychic(games[0]) && games[0].Table.View().Stage != table.Over {
		view := psychic.Public(games[0].Table)
		here := place{cards: view.Cards, server: games[0].Server, game: games[0].ID}
		for _, bearer := range slices.Concat(view.Psykers[:]...) {
			here.borne = append(here.borne, bearer.Traits...)
		}
		return here, nil
	}
	set, err := Cards(r.Tx, r.Guild)
	if r.Settings.Deck == Starter {
		return place{cards: starter(), others: set, server: r.Guild}, err
	}
	return place{cards: set, others: starter(), server: r.Guild}, err
}

func (here place) otherPowers(p text.Printer) []pick.Candidate[anyCard] {
	if here.others == nil {
		return nil
	}
	return powers(p, here.others)
}

// holding turns to the other deck if only that has a card of some name.
func (here place) holding(p text.Printer, typed string) place {
	if here.others != nil && len(pick.Matching(allCards(p, here.cards), typed)) == 0 {
		here.cards, here.others = here.others, here.cards
	}
	return here
}

func gamesHere(r *dealer.Request) ([]*store.Game, error) {
	if r.InDM() {
		return r.OwnGames()
	}
	g, err := r.Tx.GameIn(r.Channel)
	if errors.Is(err, store.ErrNotFound) {
		return nil, nil
	}
	return []*store.Game{g}, err
}

func isPsychic(g *store.Game) bool { return g.Rules == psychic.Ruleset().Name }

func powers(p text.Printer, set *cards.Set) []pick.Candidate[anyCard] {
	return kit.Each(set.Contents().Cards, func(c cards.Card) pick.Candidate[anyCard] {
		return pick.Candidate[anyCard]{
			Thing: anyCard{power: c}, Value: string(c.ID), Label: cardtext.Name(p, c.Name), Names: []string{c.Name.English, c.Name.French},
		}
	})
}

func allCards(p text.Printer, set *cards.Set) []pick.Candidate[anyCard] {
	all := powers(p, set)
	for _, w := range cards.Warps() {
		name := cardtext.Warp(p, w)
		all = append(all, pick.Candidate[anyCard]{Thing: anyCard{warp: w}, Value: "warp." + w.String(), Label: name, Names: []string{name, w.String()}})
	}
	return all
}

func named(r *dealer.Request, all []pick.Candidate[anyCard], typed string) (anyCard, error) {
	return pick.One(r, pick.Matching(all, typed), "club.no-card", typed)
}

func showCard(r *dealer.Request, typed string) (render.Screen, error) {
	here, err := placeOf(r)
	if err != nil {
		return render.Screen{}, err
	}
	here = here.holding(r.Printer, typed)
	all := allCards(r.Printer, here.cards)
	if len(pick.Matching(all, typed)) == 0 { // so that no trait makes a card's name ambiguous
		all = here.traits(r)
	}
	card, err := named(r, all, typed)
	if err != nil {
		return render.Screen{}, err
	}
	if card.trait != nil {
		return traitPage(r.Printer, *card.trait), nil
	}
	if card.warp.Valid() {
		return WarpPage(r.Printer, card.warp), nil
	}
	remembered, own, err := Recall(r.Tx, here.server, r.Player().ID, card.power.ID)
	if err != nil {
		return render.Screen{}, err
	}
	original, _ := builtin().Card(card.power.ID)
	screen := render.Say(sheet{r.Printer, here.cards, card.power, original, remembered, own}.lines()...)
	face := cardtext.PowerFace(r.Printer, here.cards, card.power.ID, cardtext.Confirmed(card.power))
	face.Photo = KnownTo(r.Tx, here.server, r.Player().ID).Photo(card.power.ID)
	screen.Picture = cardtext.Large(face, cmp.Or(cardtext.Summary(r.Printer, card.power, cardtext.Uncast), r.T("summary.see-printed")))
	if card.power.Invented { // no manager can have changed it
		return screen, nil
	}
	current, err := Cards(r.Tx, here.server)
	if now, _ := current.Card(card.power.ID); now != card.power && !card.power.Invented {
		screen.Foot = []string{r.T("club.card.copy", "game", here.game)}
	}
	return screen, err
}

// WarpPage says what a warp card does, in words and on its face.
func WarpPage(p text.Printer, card cards.Warp) render.Screen {
	does := p.T("club.warp." + card.String())
	s := render.Say(p.T("club.card.warp", "name", cardtext.Warp(p, card), "copies", card.Copies(), "deck", cards.WarpDeck().Size()), does)
	s.Picture = cardtext.Large(cardtext.WarpFace(p, card, 1), does)
	return s
}
