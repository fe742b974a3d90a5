package deck

import (
	"cmp"
	"maps"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

const verbEdit dealer.Verb[cardForm] = "deck-edit"

const (
	maxName = 40
	// maxFigure is the room for a test, or for a value at each amount of Force.
	maxFigure = 80
)

type editOptions struct {
	card, name, french, force, reach, text         string
	duration                                       cards.Duration
	target                                         cards.Target
	hits, strength, damage, save, test, textFrench string
	special                                        cards.Special
}

func editCommand() dealer.Route {
	return dealer.Command[editOptions]{
		Name: "deck edit", ServerOnly: true,
		Options: func(o *editOptions) []dealer.Param {
			return []dealer.Param{
				dealer.Suggested("card", &o.card, suggestPowers).Needed(), dealer.Text("name", &o.name, maxName), dealer.Text("french", &o.french, maxName),
				dealer.Text("force", &o.force, maxValue), dealer.Text("range", &o.reach, maxValue),
				dealer.OneOf("duration", "duration", &o.duration, cards.Durations()...), dealer.Text("text", &o.text, maxNote),
				dealer.OneOf("target", "club.aim", &o.target, cards.TargetNone, cards.TargetFriend, cards.TargetEnemy, cards.TargetAny, "unknown"),
				dealer.Text("hits", &o.hits, maxFigure), dealer.Text("strength", &o.strength, maxFigure), dealer.Text("damage", &o.damage, maxFigure),
				dealer.Text("save", &o.save, maxFigure), dealer.Text("test", &o.test, maxFigure),
				dealer.OneOf("effect", "club.special", &o.special, cards.Scan, cards.Scream, "none"), dealer.Text("french-text", &o.textFrench, maxNote),
			}
		},
		Handler: func(i *dealer.Interaction, o editOptions) (render.Screen, error) {
			return kit.Either(len(o.cells()) == 0, dealer.Reads(managed(editForm)), dealer.Writes(managed(editByOptions)))(i, o)
		},
	}
}

func suggestPowers(r *dealer.Request, typed string) []discord.Choice {
	set, err := Cards(r.Tx, r.Guild)
	if err != nil {
		return nil
	}
	return pick.Choices(powers(r.Printer, set), typed)
}

// cells is the options that were given, by their columns in a deck file.
func (o editOptions) cells() map[string]string {
	cells := map[string]string{
		"name": o.name, "french": o.french, "force": o.force, "range": o.reach, "duration": string(o.duration), "text": o.text,
		"target": string(o.target), "hits": o.hits, "strength": o.strength, "damage": o.damage, "save": o.save, "test": o.test,
		"special": string(o.special), "french-text": o.textFrench,
	}
	maps.DeleteFunc(cells, func(_, value string) bool { return value == "" })
	return cells
}

func editByOptions(r *dealer.Request, d deck, o editOptions) (render.Screen, error) {
	card, err := named(r, powers(r.Printer, d.set()), o.card)
	if err != nil {
		return render.Screen{}, err
	}
	return edit(r, d, card.power.ID, o.cells())
}

func editForm(r *dealer.Request, d deck, o editOptions) (render.Screen, error) {
	card, err := named(r, powers(r.Printer, d.set()), o.card)
	if err != nil {
		return render.Screen{}, err
	}
	id := dealer.Control{}.ID(verbEdit.With(cardForm{Card: card.power.ID}))
	return r.OpenForm(discord.Modal{ID: id, Title: formTitle(r.Printer, card.power), Fields: editFields(r, card.power)})
}

// editFields has one name, the reader's, since a form holds only five fields. It
// leaves an unconfirmed duration out, so that sending the form vouches for none.
func editFields(r *dealer.Request, c cards.Card) []discord.Field {
	name := field(r.Printer, "name", c.Name.English, maxName)
	if r.Language == "fr" {
		name = field(r.Printer, "french", c.Name.French, maxName)
	}
	var reach string
	if c.Range > 0 {
		reach = r.Distance(c.Range)
	}
	duration := durationField(r.Printer, kit.Either(c.DurationConfirmed, c.Duration, ""))
	duration.Options = append(duration.Options, discord.Option{Label: r.T("club.field.unknown"), Value: "unknown"})
	return []discord.Field{
		name, field(r.Printer, "force", kit.Either(c.Free, "0", typedCost(c.Cost)), maxValue), field(r.Printer, "range", reach, maxValue),
		duration, field(r.Printer, "text", text.Plain(cardtext.Hint(r.Printer, c)), maxNote),
	}
}

// submitEdit applies only the fields that differ from what the form offered.
func submitEdit(r *dealer.Request, d deck, a cardForm) (render.Screen, error) {
	card, known := d.set().Card(a.Card)
	if !known {
		return render.Screen{}, r.Refuse("club.deck.stale")
	}
	cells := map[string]string{}
	for _, f := range editFields(r, card) {
		switch value := a.Form.Line(f.ID); {
		case value == f.Value:
		case f.ID == "text" && r.Language == "fr" && card.HintFrench != "":
			cells["french-text"] = cmp.Or(value, "none")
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
	screen, err := change(r, d, set, d.Traits)
	screen.Lines = changes
	return screen, err
}
