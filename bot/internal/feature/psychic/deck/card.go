package deck

import (
	"cmp"
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// anyCard is a power card, or else a warp card.
type anyCard struct {
	power cards.Card
	warp  cards.Warp
}

// place is the cards that hold where a request was made.
type place struct {
	cards  *cards.Set
	server string
	// game is the one whose copy they are, or 0.
	game store.GameID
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
	return pick.Choices(allCards(r.Printer, here.cards), typed)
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
		return place{psychic.Public(games[0].Table).Cards, games[0].Server, games[0].ID}, nil
	}
	set, err := Cards(r.Tx, r.Guild)
	return place{cards: set, server: r.Guild}, err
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
	card, err := named(r, allCards(r.Printer, here.cards), typed)
	if err != nil {
		return render.Screen{}, err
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
