package roster

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/armylist"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/store"
)

// maxSaved leaves room for the last game's roster in one list of suggestions.
const maxSaved = render.MaxOptions - 1

const (
	verbReplace  dealer.Verb[draftArgs] = "roster-replace"
	verbKeepBoth dealer.Verb[draftArgs] = "roster-both"
	verbCancel   dealer.Verb[draftArgs] = "roster-cancel"
)

type draftArgs struct{ Draft discord.ID }

// draft is a roster that waits for its owner's answers.
type draft struct {
	armylist.List
	// ID is that of the command that began it.
	ID       discord.ID `json:"id"`
	Imported bool       `json:"imported,omitempty"`
	// Answers counts those given, so that a second tap does not answer the next question.
	Answers int `json:"answers,omitempty"`
}

// drafts holds each player's latest.
func drafts() store.Shelf[draft] { return store.UserShelf[draft]("roster-draft") }

func (d draft) roster() roster {
	return roster{Name: d.Name, Psykers: kit.Each(d.Entries, func(e armylist.Entry) psychic.AddPsyker { return e.Add })}
}

// nameFault is the message that refuses a roster's name, or "".
func nameFault(p text.Printer, name string) string {
	switch text.Fold(name) {
	case "":
		return "roster.bad-name"
	case text.Fold(p.T("roster.last")):
		return "roster.reserved"
	}
	return ""
}

func begin(r *dealer.Request, d draft) (render.Screen, error) {
	if fault := nameFault(r.Printer, d.Name); fault != "" {
		return render.Screen{}, r.Refuse(fault)
	}
	d.ID = r.InteractionID
	return advance(r, d)
}

// advance asks a draft's next question, or saves it if there is none.
func advance(r *dealer.Request, d draft) (render.Screen, error) {
	set, errCards := deck.Cards(r.Tx, r.Guild)
	all, err := shelved(r, saved())
	if err = cmp.Or(errCards, err); err != nil {
		return render.Screen{}, err
	}
	var screen render.Screen
	if d.Imported {
		screen.Lines = d.Preview(r.Printer, set)
	}
	old, clash := named(all, d.Name)
	switch q, open := d.question(set); {
	case len(d.Entries) == 0:
		return screen, drafts().Delete(r.Tx, r.User.ID, "")
	case !clash && len(all) >= maxSaved:
		return render.Screen{}, r.Refuse("roster.full", "max", maxSaved)
	case open:
		screen.Add(q.screen(r.Printer, d, set))
	case clash:
		screen.Add(askToReplace(r.Printer, d, old, len(all) < maxSaved))
	default:
		return finish(r, d, freeKey(all, d.Name), "roster.saved")
	}
	return screen, drafts().Put(r.Tx, r.User.ID, "", d)
}

func askToReplace(p text.Printer, d draft, old roster, room bool) render.Screen {
	c, args := dealer.Control{}, draftArgs{d.ID}
	var row []discord.Button
	if room {
		row = append(row, c.Button(p.T("roster.keep-both"), verbKeepBoth.With(args)))
	}
	row = append(row, c.Button(p.T("club.deck.cancel"), verbCancel.With(args)))
	screen := render.Screen{Foot: []string{old.tell(p, "roster.taken")}}
	screen.Row(append(row, c.Styled(discord.Danger, p.T("roster.replace"), verbReplace.With(args)))...)
	return screen
}

func finish(r *dealer.Request, d draft, key, said string) (render.Screen, error) {
	done := d.roster()
	done.key = key
	screen := render.Say(done.tell(r.Printer, said))
	if d.Imported {
		set, errCards := deck.Cards(r.Tx, r.Guild)
		offer, err := offerToField(r, done)
		if err = cmp.Or(errCards, err); err != nil {
			return render.Screen{}, err
		}
		screen = render.Say(append(d.Preview(r.Printer, set), r.T("roster.imported", "name", done.label(r.Printer)))...)
		screen.Add(offer)
	}
	return screen, cmp.Or(saved().Put(r.Tx, r.User.ID, key, done), drafts().Delete(r.Tx, r.User.ID, ""))
}

// waiting loads the caller's draft, if it is the one meant.
func waiting(r *dealer.Request, id discord.ID) (draft, error) {
	d, err := drafts().GetOrZero(r.Tx, r.User.ID, "")
	if err == nil && (d.ID != id || id == "") {
		err = r.Refuse("roster.spent")
	}
	return d, err
}

// onDraft is the handler of an answer to askToReplace.
func onDraft(fn func(*dealer.Request, draft, []roster) (render.Screen, error)) dealer.Handler[draftArgs] {
	return dealer.Writes(func(r *dealer.Request, a draftArgs) (render.Screen, error) {
		d, errDraft := waiting(r, a.Draft)
		all, err := shelved(r, saved())
		if err = cmp.Or(errDraft, err); err != nil {
			return render.Screen{}, err
		}
		return fn(r, d, all)
	})
}

func replace(r *dealer.Request, d draft, all []roster) (render.Screen, error) {
	if old, clash := named(all, d.Name); clash {
		return finish(r, d, old.key, "roster.replaced")
	}
	return advance(r, d)
}

func keepBoth(r *dealer.Request, d draft, all []roster) (render.Screen, error) {
	d.Name = armylist.Numbered(d.Name, func(name string) bool { _, taken := named(all, name); return taken })
	return advance(r, d)
}

func cancel(r *dealer.Request, _ draft, _ []roster) (render.Screen, error) {
	return render.Say(r.T("club.deck.cancelled")), drafts().Delete(r.Tx, r.User.ID, "")
}

// freeKey is where a new roster goes. An older one may lie there, stored when keys had no punctuation.
func freeKey(all []roster, name string) string {
	key := identity(name)
	for slices.ContainsFunc(all, func(r roster) bool { return r.key == key }) {
		key += "+"
	}
	return key
}
