package roster

import (
	"cmp"
	"slices"
	"strconv"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/armylist"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
)

const verbAnswer dealer.Verb[answerArgs] = "roster-answer"

type answerArgs struct {
	Draft   discord.ID
	Answers int
	// Value is a mastery, or the id of a type or a god. With none, the psyker is left out.
	Value string
}

// question asks for one thing that a list lacks.
type question struct {
	entry int
	gap   armylist.Gap
}

type choice struct {
	label, value string
	apply        func(*armylist.Entry)
}

func (d draft) question(set *cards.Set) (question, bool) {
	for i, e := range d.Entries {
		if gaps := e.Gaps(set); len(gaps) > 0 {
			return question{i, gaps[0]}, true
		}
	}
	return question{}, false
}

func (q question) choices(p text.Printer, d draft, set *cards.Set) (all []choice) {
	switch q.gap {
	case armylist.NoMastery:
		for n := 1; n <= psychic.MaxMastery; n++ {
			all = append(all, choice{strconv.Itoa(n), strconv.Itoa(n), func(e *armylist.Entry) { e.Add.Mastery = psychic.Mastery(n) }})
		}
	case armylist.NoType:
		for _, kind := range set.Types() {
			all = append(all, choice{cardtext.Name(p, kind.Name), string(kind.ID), func(e *armylist.Entry) { e.SetType(kind) }})
		}
	case armylist.NoGod:
		for _, god := range set.Disciplines() {
			if marks := d.Entries[q.entry].Marks; god.God && (len(marks) == 0 || slices.Contains(marks, god.ID)) {
				all = append(all, choice{cardtext.Name(p, god.Name), string(god.ID), func(e *armylist.Entry) { e.Add.God = god.ID }})
			}
		}
	}
	return all
}

// maxButtons is how many choices fit in a row. More make a menu.
const maxButtons = 5

func (q question) screen(p text.Printer, d draft, set *cards.Set) render.Screen {
	var (
		c       dealer.Control
		buttons []discord.Button
		options []discord.Option
	)
	call := func(value string) dealer.Call { return verbAnswer.With(answerArgs{d.ID, d.Answers, value}) }
	for _, ch := range q.choices(p, d, set) {
		buttons, options = append(buttons, c.Button(ch.label, call(ch.value))), append(options, dealer.Option(ch.label, "", call(ch.value)))
	}
	screen := render.Screen{Foot: []string{p.T("roster.ask."+string(q.gap), "name", text.User(d.Entries[q.entry].Add.Name))}}
	if len(buttons) > maxButtons {
		screen.Menus = []render.Menu{c.Menu(p.T("roster.choose"), options)}
	} else {
		screen.Row(buttons...)
	}
	screen.Row(c.Button(p.T("roster.leave-out"), call("")), c.Button(p.T("club.deck.cancel"), verbCancel.With(draftArgs{d.ID})))
	return screen
}

func answer(r *dealer.Request, a answerArgs) (render.Screen, error) {
	d, errDraft := waiting(r, a.Draft)
	set, err := deck.Cards(r.Tx, r.Guild)
	if err = cmp.Or(errDraft, err); err != nil {
		return render.Screen{}, err
	}
	if q, open := d.question(set); open && a.Answers == d.Answers {
		d.Answers++
		choices := q.choices(r.Printer, d, set)
		if i := slices.IndexFunc(choices, func(c choice) bool { return c.value == a.Value }); i >= 0 {
			choices[i].apply(&d.Entries[q.entry])
		} else if a.Value == "" {
			d.Entries = slices.Delete(d.Entries, q.entry, q.entry+1)
		}
	}
	return advance(r, d)
}
