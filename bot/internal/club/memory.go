package club

import (
	"cmp"

	"warpdealer/bot/internal/dealer"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Recollection is what someone has said of a card (K3). Any part may be absent.
type Recollection struct {
	Values psychic.Values `json:"values,omitzero"`
	// Note is users' text.
	Note string `json:"note,omitempty"`
}

// memory holds a server's recollections, by card.
func memory() store.Shelf[Recollection] { return store.ServerShelf[Recollection]("casts") }

// notes holds a player's own recollections, by noteName.
func notes() store.Shelf[Recollection] { return store.UserShelf[Recollection]("notes") }

// noteName keeps servers apart, since each has its own cards and its own public.
func noteName(server string, card cards.ID) string { return server + "/" + string(card) }

// Recall is what a server remembers of a card's last public cast, and what the
// user has entered for it. The second is for that user's eyes alone.
func Recall(tx *store.Tx, server string, user table.UserID, card cards.ID) (remembered, own Recollection, err error) {
	if remembered, err = memory().GetOrZero(tx, server, string(card)); err != nil {
		return remembered, own, err
	}
	own, err = notes().GetOrZero(tx, string(user), noteName(server, card))
	return remembered, own, err
}

// remember keeps what an action declared in public (K3).
func remember(_ *dealer.Dealer, tx *store.Tx, g *store.Game, e table.Entry) error {
	if g.Table.View().Practice {
		return nil
	}
	for _, event := range e.Events {
		var err error
		switch f := event.Fact.(type) {
		case psychic.PowerCast:
			err = rememberCast(tx, g.Server, e.User, f.Casting)
		case psychic.Redeclared:
			err = learn(tx, g.Server, f.Power.Card, Recollection{Values: f.Values})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// rememberCast also hands the caster's own note over to the server.
func rememberCast(tx *store.Tx, server string, caster table.UserID, cast psychic.Casting) error {
	name := noteName(server, cast.Power.Card)
	own, err := notes().GetOrZero(tx, string(caster), name)
	if err != nil {
		return err
	}
	if err := notes().Delete(tx, string(caster), name); err != nil {
		return err
	}
	return learn(tx, server, cast.Power.Card, Recollection{Values: cast.Declared, Note: own.Note})
}

// learn lays what is new over the server's memory of a card.
func learn(tx *store.Tx, server string, card cards.ID, news Recollection) error {
	if news == (Recollection{}) {
		return nil
	}
	was, err := memory().GetOrZero(tx, server, string(card))
	if err != nil {
		return err
	}
	return memory().Put(tx, server, string(card), Recollection{
		Values: psychic.Values{Cost: cmp.Or(news.Values.Cost, was.Values.Cost), Duration: cmp.Or(news.Values.Duration, was.Values.Duration)},
		Note:   cmp.Or(news.Note, was.Note),
	})
}
