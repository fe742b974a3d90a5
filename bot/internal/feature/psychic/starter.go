package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// verbDeck names the deck that a game in setup switches to.
const verbDeck dealer.Verb[string] = "use-deck"

// deckOffer is the starter deck where cards lack data, and the way back from it.
func (b public) deckOffer() (lines []string, buttons []discord.Button) {
	button := func(name string) []discord.Button {
		return []discord.Button{b.Anyone().Button(b.T("starter.use."+name), verbDeck.With(name))}
	}
	switch {
	case b.view.Fixed:
	case b.view.Cards.Invented():
		return nil, button(deck.DarkMillennium)
	case b.view.Lacking > 0:
		return b.say("starter.offer"), button(deck.Starter)
	}
	return nil, nil
}

// switchDeck acts as the dealer, so that undo cannot bring back cards that the
// server's manager has changed since.
func switchDeck(p player, name string) (render.Screen, error) {
	set, err := deck.Named(p.req.Tx, p.req.Game.Server, name)
	if err != nil {
		return render.Screen{}, err
	}
	return render.Screen{}, p.req.Apply(p.req.Game, table.Input{Action: psychic.UseCards{Cards: set}})
}

func (v wording) cardsChanged(f psychic.CardsChanged) string {
	switch {
	case f.Starter:
		return v.T("starter.told.starter")
	case f.Switched:
		return v.T("starter.told.dark-millennium")
	}
	return v.T("told.cards-changed")
}
