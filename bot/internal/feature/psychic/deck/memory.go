package deck

import (
	"cmp"
	"errors"
	"slices"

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
func remember(t *dealer.Transaction, g *store.Game, e table.Entry) error {
	if g.Table.View().Practice {
		return nil
	}
	for _, event := range e.Events {
		var err error
		switch f := event.Fact.(type) {
		case psychic.PowerCast:
			err = rememberCast(t.Tx, g, e, f.Casting)
		case psychic.Redeclared:
			err = learn(t.Tx, g.Server, f.Power.Card, Recollection{Values: f.Values})
		case table.Undone:
			err = forget(t.Tx, g, f.Entries)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// rememberCast also hands the caster's own note and photograph over to the server.
func rememberCast(tx *store.Tx, g *store.Game, e table.Entry, cast psychic.Casting) error {
	e, err := asked(tx, g, e)
	if err != nil {
		return err
	}
	server, caster := g.Server, e.User
	name := noteName(server, cast.Power.Card)
	own, err := notes().GetOrZero(tx, string(caster), name)
	if err != nil {
		return err
	}
	if err := errors.Join(notes().Delete(tx, string(caster), name), passPhoto(tx, server, caster, cast.Power.Card)); err != nil {
		return err
	}
	if cast.Declared.Cost.Known() && own.Values.Cost.Allows(cast.Declared.Cost.Min) {
		cast.Declared.Cost = own.Values.Cost // a declaration is one number, and the card may show a range
	}
	return learn(tx, server, cast.Power.Card, Recollection{Values: cast.Declared, Note: own.Note})
}

// asked is the entry in which a player asked for what e did: e itself, unless it
// is the other side's consent.
func asked(tx *store.Tx, g *store.Game, e table.Entry) (_ table.Entry, err error) {
	_, agreed := e.Action.(table.Agree)
	for agreed && err == nil && !slices.ContainsFunc(e.Events, isRequest) {
		e, err = tx.Entry(g, e.Seq-1)
	}
	return e, err
}

func isRequest(e table.Event) bool {
	_, is := e.Fact.(psychic.ToolAsked)
	return is
}

// forget takes back what undone entries declared.
func forget(tx *store.Tx, g *store.Game, undone []table.Seq) error {
	for _, seq := range slices.Backward(undone) {
		e, err := tx.Entry(g, seq)
		for _, event := range e.Events {
			switch f := event.Fact.(type) {
			case psychic.PowerCast:
				request, failure := asked(tx, g, e)
				cast, _ := request.Action.(psychic.Cast)
				err = errors.Join(failure, revert(tx, g.Server, f.Power.Card, f.Declared, cast.Remembered))
			case psychic.Redeclared:
				err = revert(tx, g.Server, f.Power.Card, f.Values, f.Was)
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// revert gives a card its earlier values, unless another table has declared others since.
func revert(tx *store.Tx, server string, card cards.ID, declared, earlier psychic.Values) error {
	now, err := memory().GetOrZero(tx, server, string(card))
	if err != nil || declared == (psychic.Values{}) || declared.Or(now.Values) != now.Values {
		return err
	}
	now.Values = earlier
	return memory().Put(tx, server, string(card), now)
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
	return memory().Put(tx, server, string(card), Recollection{Values: news.Values.Or(was.Values), Note: cmp.Or(news.Note, was.Note)})
}
