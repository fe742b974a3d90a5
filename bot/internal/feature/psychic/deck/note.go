package deck

import (
	"cmp"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbNoteForm dealer.Verb[cards.ID] = "card-note"
	verbNote     dealer.Verb[cardForm] = "card-noted"
)

const (
	maxNote = 200
	// maxValue is the room for a typed cost or range.
	maxValue = 40
)

// NoteCall opens the form in which a player enters a card's values and a note
// (K3). Its control must name a game.
func NoteCall(card cards.ID) dealer.Call { return verbNoteForm.With(card) }

// notedCard never looks at a hand: anyone may write about any card.
func notedCard(r *dealer.PlayerRequest, id cards.ID) (cards.Card, error) {
	card, known := psychic.Public(r.Game.Table).Cards.Card(id)
	return card, kit.Either[error](known, nil, table.ErrStale)
}

func noteForm(r *dealer.PlayerRequest, id cards.ID) (render.Screen, error) {
	card, err := notedCard(r, id)
	if err != nil {
		return render.Screen{}, err
	}
	own, err := notes().GetOrZero(r.Tx, r.User.ID, noteName(r.Game.Server, card.ID))
	if err != nil {
		return render.Screen{}, err
	}
	form := discord.Modal{ID: r.View.For(r.Side).ID(verbNote.With(cardForm{Card: id})), Title: formTitle(r.Printer, card)}
	if !card.Priced() {
		form.Fields = append(form.Fields, costField(r.Printer, own.Values.Cost))
	}
	if !card.DurationConfirmed {
		form.Fields = append(form.Fields, durationField(r.Printer, own.Values.Duration))
	}
	form.Fields = append(form.Fields, field(r.Printer, "note", own.Note, maxNote))
	return r.OpenForm(form)
}

func saveNote(r *dealer.PlayerRequest, a cardForm) (render.Screen, error) {
	card, err := notedCard(r, a.Card)
	if err != nil {
		return render.Screen{}, err
	}
	own := Recollection{Note: a.Form.Line("note")}
	if own.Values.Cost, err = enteredCost(r.Request, a.Form.Line("cost")); err != nil {
		return render.Screen{}, err
	}
	if own.Values.Duration, err = enteredDuration(r.Request, a.Form.Line("duration")); err != nil {
		return render.Screen{}, err
	}
	said := "club.note.saved"
	if own == (Recollection{}) {
		said, err = "club.note.cleared", notes().Delete(r.Tx, r.User.ID, noteName(r.Game.Server, card.ID))
	} else {
		err = notes().Put(r.Tx, r.User.ID, noteName(r.Game.Server, card.ID), own)
	}
	if err != nil {
		return render.Screen{}, err
	}
	return r.Panel(r.T(said, "card", cardtext.Name(r.Printer, card.Name)))
}

// enteredCost takes one number, as a declaration does (K2), or a range as typedCost writes it.
func enteredCost(r *dealer.Request, typed string) (cards.Cost, error) {
	var cost cards.Cost
	least, most, _ := strings.Cut(typed, "-")
	cost.Min, _ = strconv.Atoi(least)
	cost.Max, _ = strconv.Atoi(cmp.Or(most, least))
	if typed != "" && !cost.Valid() {
		return cost, r.Refuse("club.note.bad-cost", "typed", text.User(typed), "max", cards.MaxCost)
	}
	return cost, nil
}

// enteredDuration takes any part of a duration's name that fits it alone, since a
// form from an earlier release has a text input for it.
func enteredDuration(r *dealer.Request, typed string) (cards.Duration, error) {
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
