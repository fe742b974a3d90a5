package deck

import (
	"cmp"
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

const (
	verbApply  dealer.Verb[draftArgs] = "deck-apply"
	verbCancel dealer.Verb[draftArgs] = "deck-cancel"
)

type draftArgs struct{ Draft discord.ID }

// draft is an imported deck that waits for Apply. Its revision is that of the
// deck that the file was read over.
type draft struct {
	deck
	// ID is that of the interaction that brought the file.
	ID discord.ID `json:"id"`
}

// drafts holds a manager's latest draft for each server.
func drafts() store.Shelf[draft] { return store.UserShelf[draft]("imports") }

func exportCommand() dealer.Route {
	return dealer.Command[dealer.None]{Name: "deck export", Handler: dealer.Slow(dealer.Reads(export))}
}

func export(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	d, err := decks().GetOrZero(r.Tx, r.Guild, deckName)
	if err != nil {
		return render.Screen{}, err
	}
	screen := render.Say(r.T("club.deck.exported"))
	screen.Files = []discord.File{{Name: "deck.csv", ContentType: "text/csv; charset=utf-8", Data: deckfile.Write(d.set(), d.Traits...)}}
	return screen, nil
}

func importCommand() dealer.Route {
	return dealer.Command[discord.Attachment]{Name: "deck import", ServerOnly: true, Handler: importFile, Options: func(file *discord.Attachment) []dealer.Param {
		return []dealer.Param{dealer.File("file", file).Needed()}
	}}
}

// importFile fetches and reads the file while no game has to wait for it.
func importFile(i *dealer.Interaction, file discord.Attachment) (render.Screen, error) {
	var base deck
	if err := i.Check(func(r *dealer.Request) (err error) { base, err = managedDeck(r); return err }); err != nil {
		return render.Screen{}, err
	}
	data, err := download(i, file)
	if err != nil {
		return render.Screen{}, err
	}
	set, traits, err := deckfile.Read(data, base.set(), base.Traits)
	if err != nil {
		return render.Screen{}, err
	}
	changes := append(deckfile.TraitChanges(i.Printer, base.Traits, traits), deckfile.Changes(i.Printer, base.set(), set)...)
	if len(changes) == 0 {
		return render.Screen{}, i.Refuse("club.deck.same")
	}
	screen := listChanges(i.Printer, i.T("club.deck.preview"), changes)
	screen.Foot = []string{i.T("club.deck.ask")}
	screen.Row(dealer.Control{}.Styled(discord.Success, i.T("club.deck.apply"), verbApply.With(draftArgs{i.InteractionID})),
		dealer.Control{}.Button(i.T("club.deck.cancel"), verbCancel.With(draftArgs{i.InteractionID})))
	return i.Write(func(r *dealer.Request) (render.Screen, error) {
		return screen, drafts().Put(r.Tx, r.User.ID, r.Guild, draft{newDeck(set, traits, base.Revision), r.InteractionID})
	})
}

func download(i *dealer.Interaction, file discord.Attachment) ([]byte, error) {
	d, err := i.Network()
	if err != nil {
		return nil, err
	}
	data, err := d.Discord.Download(i.Context, file, deckfile.MaxSize)
	switch {
	case errors.Is(err, discord.ErrFileTooBig):
		return nil, i.Refuse("club.deck.too-big", "size", deckfile.MaxSize>>10)
	case errors.Is(err, discord.ErrForeignFile):
		return nil, i.Refuse("club.deck.foreign")
	case err != nil:
		return nil, i.Refuse("club.deck.lost")
	}
	return data, nil
}

// takeDraft removes the caller's draft, if it is the one meant, so that it is used once.
func takeDraft(r *dealer.Request, a draftArgs) (draft, error) {
	d, err := drafts().GetOrZero(r.Tx, r.User.ID, r.Guild)
	if err != nil || d.Cards == nil || d.ID != a.Draft {
		return d, cmp.Or(err, r.Refuse("club.deck.spent"))
	}
	return d, drafts().Delete(r.Tx, r.User.ID, r.Guild)
}

func applyImport(r *dealer.Request, current deck, a draftArgs) (render.Screen, error) {
	d, err := takeDraft(r, a)
	switch {
	case err != nil:
		return render.Screen{}, err
	case d.Revision != current.Revision:
		// A refusal would roll back, and keep a draft that can never apply.
		return render.Say(r.T("club.deck.stale")), nil
	}
	return change(r, current, d.set(), d.Traits)
}

func cancelImport(r *dealer.Request, a draftArgs) (render.Screen, error) {
	if _, err := takeDraft(r, a); err != nil {
		return render.Screen{}, err
	}
	return cancelled(r, dealer.None{})
}
