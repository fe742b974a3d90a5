package deck

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/photo"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbFill     dealer.Verb[dealer.None] = "cards-fill"
	verbMatch    dealer.Verb[matchArgs]   = "walk-card"
	verbValues   dealer.Verb[valueArgs]   = "walk-values"
	verbSkip     dealer.Verb[step]        = "walk-skip"
	verbTurn     dealer.Verb[step]        = "walk-turn"
	verbLater    dealer.Verb[dealer.None] = "walk-later"
	verbNameForm dealer.Verb[step]        = "walk-name"
	verbName     dealer.Verb[nameArgs]    = "walk-named"
)

// step is the question of a walk that a control answers.
type step struct {
	Own   bool
	Asked discord.ID
}

type matchArgs struct {
	Step step
	// Card is a position in the card set, since an id may be too long for a control.
	Card int
}

type valueArgs struct {
	Step     step
	Cost     cards.Cost
	Duration cards.Duration
}

type nameArgs struct {
	Step step
	Form dealer.Form
}

func photoRoutes() []dealer.Route {
	u := uploader{photo.NewCutter()}
	return []dealer.Route{
		u.command(), verbPhotoForm.Handle(dealer.Reads(dealer.ForPlayer(photoForm))), verbPhoto.Handle(u.fromForm),
		verbFill.Handle(dealer.Writes(fill)), verbLater.Handle(dealer.Writes(later)), verbTurn.Handle(turn),
		verbMatch.Handle(dealer.Writes(matchCard)), verbValues.Handle(dealer.Writes(enterValues)), verbSkip.Handle(dealer.Writes(skip)),
		verbNameForm.Handle(dealer.Reads(nameForm)), verbName.Handle(dealer.Writes(nameCard)),
	}
}

// FillCall starts or resumes a player's walk through their hand. Its control must name a game.
func FillCall() dealer.Call { return verbFill.Call() }

func fill(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	w, err := walkerFor(r, true)
	if err != nil {
		return render.Screen{}, err
	}
	if !slices.ContainsFunc(w.cards(), func(c cards.Card) bool { return c.ID == w.Card }) {
		w.Card = ""
	}
	w.Skipped = nil
	return w.proceed("")
}

func later(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	w, err := walkerFor(r, false)
	if err != nil {
		return render.Screen{}, err
	}
	return w.publish(r.T("photos.left", "days", int(walkLife.Hours())/24))
}

// answer does something to the walk, if it still stands at a step. If not, as after a
// double tap, it only shows where the walk stands.
func answer(r *dealer.Request, at step, do func(*walker) error) (render.Screen, error) {
	w, err := walkerFor(r, at.Own)
	switch {
	case err != nil:
		return render.Screen{}, err
	case w.over() && w.Own:
		return w.ending()
	case w.over():
		return render.Say(r.T("photos.none")), nil
	case w.Asked != at.Asked:
		return w.question("")
	}
	shown := w.shown()
	if err := do(w); err != nil {
		return render.Screen{}, err
	}
	return w.proceed(shown)
}

func skip(r *dealer.Request, at step) (render.Screen, error) { return answer(r, at, (*walker).skip) }

func enterValues(r *dealer.Request, a valueArgs) (render.Screen, error) {
	return answer(r, a.Step, func(w *walker) error {
		if w.Card == "" || a.Cost.Known() && !a.Cost.Valid() || a.Duration != "" && !a.Duration.Valid() {
			return table.ErrStale
		}
		return w.enter(psychic.Values{Cost: a.Cost, Duration: a.Duration})
	})
}

// matchCard also confirms the English name, if that is what the manager picked it by.
func matchCard(r *dealer.Request, a matchArgs) (render.Screen, error) {
	return answer(r, a.Step, func(w *walker) error {
		all := w.set.Contents().Cards
		if w.Card != "" || a.Card < 0 || a.Card >= len(all) {
			return table.ErrStale
		}
		card := all[a.Card]
		if err := w.match(card.ID); err != nil || w.Own || card.Name.In(w.Language) != card.Name.English {
			return err
		}
		return w.confirm(map[string]string{"name_confirmed": "yes"})
	})
}

// turn decodes the picture between two transactions.
func turn(i *dealer.Interaction, at step) (render.Screen, error) {
	var data []byte
	err := i.Check(func(r *dealer.Request) error {
		w, err := walkerFor(r, at.Own)
		if err == nil && w.Asked == at.Asked && w.Card == "" {
			data = r.Tx.PhotoData(w.shown())
		}
		return err
	})
	if err == nil && data != nil {
		data, err = photo.Turn(data)
	}
	if err != nil {
		return render.Screen{}, refusePhoto(i, err)
	}
	return i.Write(func(r *dealer.Request) (render.Screen, error) {
		return answer(r, at, func(w *walker) error {
			if data == nil {
				return table.ErrStale
			}
			return cmp.Or(w.Tx.PutPhoto(w.Server, w.photo(w.Next), w.Walker, data), w.checkRoom())
		})
	})
}

// nameForm asks for a card that the deck knows under another name. It has the values
// too, so that such a card takes no more taps than another.
func nameForm(r *dealer.Request, at step) (render.Screen, error) {
	w, err := walkerFor(r, false)
	if err != nil {
		return render.Screen{}, err
	} else if w.over() || w.Asked != at.Asked {
		return render.Screen{}, r.Refuse("photos.stale")
	}
	name := discord.Field{ID: "name", Label: r.T("photos.field.name"), Required: true, MaxLength: maxName}
	replaced := discord.Field{ID: "card", Label: r.T("photos.field.card"), Help: r.T("photos.field.card-help")}
	left := w.unmatched()
	doubtful := kit.Only(left, func(c cards.Card) bool { return !c.NameConfirmed && !w.pictured(c) })
	left = slices.Concat(doubtful, kit.Only(left, func(c cards.Card) bool { return !slices.Contains(doubtful, c) }))
	for _, c := range left[:min(len(left), render.MaxOptions)] {
		doubt := kit.Either(c.NameConfirmed, "", r.T("club.source.model"))
		replaced.Options = append(replaced.Options, discord.Option{Label: render.Label(w.cardName(c)), Value: string(c.ID), Description: doubt})
	}
	if len(doubtful) > 0 && w.Deck != "" {
		replaced.Value = string(doubtful[0].ID)
	}
	cost := field(r.Printer, "cost", "", 0)
	fixed, ranges := costs()
	for _, c := range slices.Concat(fixed, ranges) {
		cost.Options = append(cost.Options, discord.Option{Label: cardtext.Cost(r.Printer, c), Value: typedCost(c)})
	}
	fields := []discord.Field{name, replaced, cost, durationField(r.Printer, "")}
	if len(left) == 0 {
		fields = slices.Delete(fields, 1, 2)
	}
	return r.OpenForm(discord.Modal{ID: w.control().ID(verbName.With(nameArgs{Step: at})), Title: r.T("photos.field.title"), Fields: fields})
}

// nameCard matches the card that has the name already, or else renames the one picked.
func nameCard(r *dealer.Request, a nameArgs) (render.Screen, error) {
	return answer(r, step{Asked: a.Step.Asked}, func(w *walker) error {
		name, all := a.Form.Line("name"), w.set.Contents().Cards
		cells := map[string]string{"force": a.Form.Line("cost"), "duration": a.Form.Line("duration")}
		at := slices.IndexFunc(all, func(c cards.Card) bool {
			return slices.Contains([]string{text.Fold(c.Name.English), text.Fold(c.Name.French)}, text.Fold(name))
		})
		if at < 0 {
			at = slices.IndexFunc(all, func(c cards.Card) bool { return string(c.ID) == a.Form["card"] })
			cells[kit.Either(w.Language == "fr", "french", "name")] = name
		} else if text.Fold(all[at].Name.English) == text.Fold(name) {
			cells["name_confirmed"] = "yes"
		}
		switch {
		case w.Card != "":
			return table.ErrStale
		case text.Fold(name) == "":
			return r.Refuse("photos.no-name")
		case at < 0:
			return r.Refuse("photos.which-card", "name", text.User(name))
		}
		return cmp.Or(w.match(all[at].ID), w.confirm(cells))
	})
}
