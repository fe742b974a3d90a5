package deck

import (
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// Both verbs take a card.
const (
	verbNoteForm dealer.Verb = "card-note"
	verbNote     dealer.Verb = "card-noted"
)

const (
	maxNote = 200
	// maxValue is the room in a form for a cost, a range or a duration.
	maxValue = 40
)

// NoteCall opens the form in which a player enters a card's values and a note
// (K3). Its control must name a game.
func NoteCall(card cards.ID) dealer.Call { return verbNoteForm.With(card) }

// noting is a player at work on their own entry for a card.
type noting struct {
	*dealer.Sitting
	card cards.Card
	// owner and name are the entry's place on the shelf.
	owner, name string
}

// notingFor never looks at a hand: anyone may write about any card.
func notingFor(r *dealer.Request) (noting, error) {
	s, err := r.Sit()
	if err != nil {
		return noting{}, err
	}
	g, err := r.Find()
	if err != nil {
		return noting{}, err
	}
	card, known := psychic.Public(g.Table).Cards.Card(cards.ID(r.Word(0)))
	if !known {
		return noting{}, table.ErrStale
	}
	return noting{s, card, r.User.ID, noteName(g.Server, card.ID)}, nil
}

func noteForm(r *dealer.Request) (discord.Modal, error) {
	n, err := notingFor(r)
	if err != nil {
		return discord.Modal{}, err
	}
	own, err := notes().GetOrZero(r.Tx, n.owner, n.name)
	form := discord.Modal{ID: n.Scene.For(n.Side).ID(verbNote.With(n.card.ID)), Title: formTitle(r.Printer, n.card)}
	if !n.card.Cost.Known() {
		form.Fields = append(form.Fields, field(r.Printer, "cost", typedCost(own.Values.Cost), maxValue))
	}
	if !n.card.DurationConfirmed {
		form.Fields = append(form.Fields, field(r.Printer, "duration", typedDuration(r.Printer, own.Values.Duration), maxValue))
	}
	form.Fields = append(form.Fields, field(r.Printer, "note", own.Note, maxNote))
	return form, err
}

func saveNote(r *dealer.Request) (render.Screen, error) {
	n, err := notingFor(r)
	if err != nil {
		return render.Screen{}, err
	}
	own := Recollection{Note: r.Option("note")}
	if own.Values.Cost, err = enteredCost(r); err != nil {
		return render.Screen{}, err
	}
	if own.Values.Duration, err = enteredDuration(r); err != nil {
		return render.Screen{}, err
	}
	said := "club.note.saved"
	if own == (Recollection{}) {
		said, err = "club.note.cleared", notes().Delete(r.Tx, n.owner, n.name)
	} else {
		err = notes().Put(r.Tx, n.owner, n.name, own)
	}
	if err != nil {
		return render.Screen{}, err
	}
	return n.Panel(r.T(said, "card", cardtext.Name(r.Printer, n.card.Name)))
}

// enteredCost takes one number, as a declaration does (K2).
func enteredCost(r *dealer.Request) (cards.Cost, error) {
	typed := r.Option("cost")
	force, _ := strconv.Atoi(typed)
	cost := cards.Cost{Min: force, Max: force}
	if typed != "" && !cost.Valid() {
		return cost, r.Refuse("club.note.bad-cost", "typed", text.User(typed), "max", cards.MaxCost)
	}
	return cost, nil
}

// enteredDuration takes any part of a duration's name that fits it alone.
func enteredDuration(r *dealer.Request) (cards.Duration, error) {
	typed := r.Option("duration")
	if typed == "" {
		return "", nil
	}
	var found []cards.Duration
	var names []string
	for _, d := range cards.Durations() {
		names = append(names, typedDuration(r.Printer, d))
		if text.Matches(typed, string(d), typedDuration(r.Printer, d)) {
			found = append(found, d)
		}
	}
	if len(found) != 1 {
		return "", r.Refuse("club.note.bad-duration", "typed", text.User(typed), "choices", strings.Join(names, ", "))
	}
	return found[0], nil
}
