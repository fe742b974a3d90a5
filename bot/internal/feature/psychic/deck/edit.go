package deck

import (
	"cmp"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

// verbEdit takes a card.
const verbEdit dealer.Verb = "deck-edit"

const maxName = 40

// editOptions are named as a deck file's columns can be, and read as those are.
func editOptions() []dealer.Param {
	return []dealer.Param{
		dealer.Text("name", maxName), dealer.Text("french", maxName), dealer.Text("force", maxValue), dealer.Text("range", maxValue),
		dealer.OneOf("duration", "duration", cards.Durations()...), dealer.Text("text", maxNote),
	}
}

func editCommand() dealer.Command {
	return dealer.Command{
		Name: "deck edit", ServerOnly: true, Options: append([]dealer.Param{dealer.Suggested("card").Needed()}, editOptions()...),
		Suggest: func(r *dealer.Request, typed string) []discord.Choice {
			set, err := Cards(r.Tx, r.Guild)
			if err != nil {
				return nil
			}
			return pick.Choices(powers(r.Printer, set), typed)
		},
		Handler: dealer.Handler{Form: managed(editForm), Act: managed(editByOptions)},
	}
}

func givenCells(r *dealer.Request) map[string]string {
	cells := map[string]string{}
	for _, o := range editOptions() {
		if value := r.Option(o.Name); value != "" {
			cells[o.Name] = value
		}
	}
	return cells
}

func editByOptions(r *dealer.Request, d deck) (render.Screen, error) {
	card, err := named(r, powers(r.Printer, d.set()), r.Option("card"))
	if err != nil {
		return render.Screen{}, err
	}
	return edit(r, d, card.power.ID, givenCells(r))
}

func editForm(r *dealer.Request, d deck) (discord.Modal, error) {
	if len(givenCells(r)) > 0 {
		return discord.Modal{}, dealer.ErrAct
	}
	card, err := named(r, powers(r.Printer, d.set()), r.Option("card"))
	if err != nil {
		return discord.Modal{}, err
	}
	id := dealer.Control{}.ID(verbEdit.With(card.power.ID))
	return discord.Modal{ID: id, Title: formTitle(r.Printer, card.power), Fields: editFields(r, card.power)}, nil
}

// editFields has one name, the reader's, since a form holds only five fields. It
// leaves an unconfirmed duration out, so that sending the form vouches for none.
func editFields(r *dealer.Request, c cards.Card) []discord.Field {
	name := field(r.Printer, "name", c.Name.English, maxName)
	if r.Language == "fr" {
		name = field(r.Printer, "french", c.Name.French, maxName)
	}
	var reach, duration string
	if c.Range > 0 {
		reach = r.Distance(c.Range)
	}
	if c.DurationConfirmed {
		duration = typedDuration(r.Printer, c.Duration)
	}
	return []discord.Field{
		name, field(r.Printer, "force", typedCost(c.Cost), maxValue), field(r.Printer, "range", reach, maxValue),
		field(r.Printer, "duration", duration, maxValue), field(r.Printer, "text", text.Plain(cardtext.Hint(r.Printer, c)), maxNote),
	}
}

// submitEdit applies only the fields that differ from what the form offered.
func submitEdit(r *dealer.Request, d deck) (render.Screen, error) {
	card, known := d.set().Card(cards.ID(r.Word(0)))
	if !known {
		return render.Screen{}, r.Refuse("club.deck.stale")
	}
	cells := map[string]string{}
	for _, f := range editFields(r, card) {
		switch value := r.Option(f.ID); {
		case value == f.Value:
		case f.ID == "text":
			cells[f.ID] = cmp.Or(value, "none")
		default:
			cells[f.ID] = value
		}
	}
	return edit(r, d, card.ID, cells)
}

func edit(r *dealer.Request, d deck, card cards.ID, cells map[string]string) (render.Screen, error) {
	set, err := deckfile.Edit(d.set(), card, cells)
	if err != nil {
		return render.Screen{}, err
	}
	changes := deckfile.Changes(r.Printer, d.set(), set)
	if len(changes) == 0 {
		return render.Screen{}, r.Refuse("club.deck.same")
	}
	screen, err := change(r, d, set)
	screen.Lines = changes
	return screen, err
}
