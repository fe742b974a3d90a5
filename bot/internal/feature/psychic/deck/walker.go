package deck

import (
	"cmp"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/photo"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

// walker is a walk inside a request. A manager's answers are the server's confirmed
// data (K1), and a player's are their own entries (K3).
type walker struct {
	*dealer.Request
	walk
	set *cards.Set
	// player is set for a player's walk, and deck for a manager's.
	player *dealer.PlayerRequest
	deck   deck
}

// walkerFor checks the user's right to a walk, and loads it. It is empty if there is none.
func walkerFor(r *dealer.Request, own bool) (_ *walker, err error) {
	w, id := &walker{Request: r}, walkID{r.Guild, r.Player().ID, own}
	if own {
		if w.player, err = r.AsPlayer(); err != nil {
			return nil, err
		}
		id.Server, w.set = w.player.Game.Server, psychic.Public(w.player.Game.Table).Cards
	} else {
		if w.deck, err = managedDeck(r); err != nil {
			return nil, err
		}
		w.set = w.deck.set()
	}
	if w.walk, err = walks().GetOrZero(r.Tx, "", id.name()); w.expired(r.Time) {
		w.walk = walk{walkID: id}
	}
	return w, err
}

// printedCards lists, once each, the cards that a side holds and could own in print.
func printedCards(own psychic.SideView) []cards.Card {
	var held []cards.Card
	for _, p := range own.Powers {
		if !p.Lost && !p.Data.Invented && p.Trait == nil && !slices.ContainsFunc(held, func(c cards.Card) bool { return c.ID == p.Card }) {
			held = append(held, p.Data)
		}
	}
	return held
}

// missing reports which of a card's values is not confirmed, nor known to the reader.
func (k Known) missing(c cards.Card) (cost, duration bool) {
	remembered, own := k.Recall(c.ID)
	said := own.Values.Or(remembered.Values)
	return !c.Priced() && !said.Cost.Known(), !c.DurationConfirmed && said.Duration == ""
}

// Lacks reports whether a side holds a card for which the reader has no values or no picture.
func (k Known) Lacks(own psychic.SideView) bool {
	return slices.ContainsFunc(printedCards(own), func(c cards.Card) bool {
		cost, duration := k.missing(c)
		return cost || duration || k.Photo(c.ID) == ""
	})
}

// known leaves out, for a manager, what players have said: it confirms nothing.
func (w *walker) known() Known { return kit.Either(w.Own, KnownTo(w.Tx, w.Server, w.Walker), Known{}) }

// cards lists those that the walk is about.
func (w *walker) cards() []cards.Card {
	switch {
	case w.Own:
		return printedCards(psychic.Private(w.player.Game.Table, w.player.Side))
	case w.Deck != "":
		return w.set.Deck(w.Deck)
	}
	return w.set.Contents().Cards
}

func (w *walker) unmatched() []cards.Card {
	return kit.Only(w.cards(), func(c cards.Card) bool { return !slices.Contains(w.Matched, c.ID) })
}

// slot is the name under which the walk keeps a card's picture.
func (w *walker) slot(card cards.ID) string {
	return kit.Either(w.Own, ownPhoto(w.Walker, card), managerPhoto(card))
}

func (w *walker) pictured(c cards.Card) bool {
	p, _ := w.Tx.Photo(w.Server, w.slot(c.ID)) // one that cannot be read is as good as none
	return p.Digest != ""
}

// wanting reports whether a card has a value still to be asked for.
func (w *walker) wanting(c cards.Card) bool {
	cost, duration := w.known().missing(c)
	return (cost || duration) && !slices.Contains(w.Skipped, c.ID)
}

// moveOn leaves a card that has all its values. Waiting pictures come next, and then
// the rest of a player's hand.
func (w *walker) moveOn() {
	if c, is := w.set.Card(w.Card); is && w.wanting(c) {
		return
	}
	if w.Card = ""; w.Own && w.waiting() == 0 {
		if left := kit.Only(w.cards(), w.wanting); len(left) > 0 {
			w.Card = left[0].ID
		}
	}
}

func (w *walker) over() bool { return w.Card == "" && w.waiting() == 0 }

// proceed saves the walk at its next question, and asks it.
func (w *walker) proceed(shown string) (render.Screen, error) {
	w.moveOn()
	w.Asked, w.Touched = w.InteractionID, w.Time
	if !w.over() {
		screen, err := w.question(shown)
		return screen, errors.Join(err, walks().Put(w.Tx, "", w.name(), w.walk))
	}
	screen, err := w.ending()
	return screen, errors.Join(err, w.drop(w.Tx))
}

// take puts new pictures in the place of any that were waiting.
func (w *walker) take(pictures []photo.Card) error {
	err := errors.Join(expireWalks(w.Transaction), w.drop(w.Tx))
	w.walk = walk{walkID: w.walkID, Deck: w.Deck}
	for n, p := range pictures {
		hint := []rune(text.Plain(text.User(strings.TrimSuffix(p.Name, path.Ext(p.Name)))))
		w.Hints = append(w.Hints, string(hint[:min(len(hint), 2*maxName)]))
		err = errors.Join(err, w.Tx.PutPhoto(w.Server, w.photo(n), w.Walker, p.JPEG))
	}
	return cmp.Or(err, w.checkRoom())
}

// match says that the waiting picture shows a card.
func (w *walker) match(card cards.ID) error {
	p, err := w.Tx.Photo(w.Server, w.photo(w.Next))
	if err == nil && !w.Own {
		err = w.Tx.DeletePhoto(w.Server, castPhoto(card)) // it would never be shown again
	}
	w.Next, w.Card, w.Matched = w.Next+1, card, append(w.Matched, card)
	return cmp.Or(err, w.Tx.RenamePhoto(p, w.slot(card)))
}

func (w *walker) skip() error {
	if w.Card != "" {
		w.Skipped = append(w.Skipped, w.Card)
		return nil
	}
	w.Next++
	return w.Tx.DeletePhoto(w.Server, w.photo(w.Next-1))
}

// enter saves values for the card that is being asked about.
func (w *walker) enter(values psychic.Values) error {
	if !w.Own {
		return w.confirm(map[string]string{"force": typedCost(values.Cost), "duration": string(values.Duration)})
	}
	name := noteName(w.Server, w.Card)
	own, err := notes().GetOrZero(w.Tx, string(w.Walker), name)
	own.Values = values.Or(own.Values)
	return cmp.Or(err, notes().Put(w.Tx, string(w.Walker), name, own))
}

// confirm changes the server's card, by cells of a deck file. Games in setup get
// the changes together, from publish.
func (w *walker) confirm(cells map[string]string) error {
	maps.DeleteFunc(cells, func(_, value string) bool { return value == "" })
	set, err := deckfile.Edit(w.set, w.Card, cells)
	if err != nil || set.Digest() == w.set.Digest() {
		return err
	}
	w.set, w.deck.Cards, w.deck.Revision = set, set, w.deck.Revision+1
	return decks().Put(w.Tx, w.Server, deckName, w.deck)
}

// publish hands the server's cards to its games in setup, and says so under a line.
func (w *walker) publish(line string) (render.Screen, error) {
	updated, err := updateGames(w.Request, w.set)
	screen := render.Say(line)
	if updated > 0 {
		screen.Foot = []string{w.T("club.deck.updated", "count", updated)}
	}
	return screen, err
}
