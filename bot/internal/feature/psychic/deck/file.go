package deck

import (
	"context"
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/store"
)

// Both verbs take a draft's ID.
const (
	verbApply  dealer.Verb = "deck-apply"
	verbCancel dealer.Verb = "deck-cancel"
)

// draft is an imported deck that waits for Apply. Its revision is that of the
// deck that the file was read over.
type draft struct {
	deck
	// ID is that of the interaction that brought the file.
	ID discord.ID `json:"id"`
}

// drafts holds a manager's latest draft for each server.
func drafts() store.Shelf[draft] { return store.UserShelf[draft]("imports") }

func exportCommand() dealer.Command {
	return dealer.Command{Name: "deck export", Handler: dealer.Handler{Study: export}}
}

func export(r *dealer.Request) (render.Screen, error) {
	set, err := Cards(r.Tx, r.Guild)
	if err != nil {
		return render.Screen{}, err
	}
	screen := render.Say(r.T("club.deck.exported"))
	screen.Files = []discord.File{{Name: "deck.csv", ContentType: "text/csv; charset=utf-8", Data: deckfile.Write(set)}}
	return screen, nil
}

func importCommand() dealer.Command {
	return dealer.Command{
		Name: "deck import", ServerOnly: true,
		Options: []dealer.Param{{Name: "file", Type: discord.OptionAttachment, Required: true}},
		Handler: dealer.Handler{Prepare: prepareDraft, Act: managed(preview)},
	}
}

// prepareDraft fetches and reads the file while no game has to wait for it.
func prepareDraft(ctx context.Context, r *dealer.Request) error {
	var base deck
	err := r.Read(func() (err error) {
		base, err = managed(func(_ *dealer.Request, d deck) (deck, error) { return d, nil })(r)
		return err
	})
	if err != nil {
		return err
	}
	set, err := readFile(ctx, r, base.set())
	if err != nil {
		return err
	}
	if len(deckfile.Changes(r.Printer, base.set(), set)) == 0 {
		return r.Refuse("club.deck.same")
	}
	return r.Store.Update(func(tx *store.Tx) error {
		return drafts().Put(tx, r.User.ID, r.Guild, draft{deck{set, base.Revision}, r.ID})
	})
}

func readFile(ctx context.Context, r *dealer.Request, base *cards.Set) (*cards.Set, error) {
	data, err := r.Discord.Download(ctx, r.Attachments[r.Option("file")], deckfile.MaxSize)
	switch {
	case errors.Is(err, discord.ErrFileTooBig):
		return nil, r.Refuse("club.deck.too-big", "size", deckfile.MaxSize>>10)
	case errors.Is(err, discord.ErrForeignFile):
		return nil, r.Refuse("club.deck.foreign")
	case err != nil:
		return nil, r.Refuse("club.deck.lost")
	}
	return deckfile.Read(data, base)
}

// waiting loads the caller's draft, if it is the one meant.
func waiting(r *dealer.Request, id discord.ID) (draft, error) {
	d, err := drafts().GetOrZero(r.Tx, r.User.ID, r.Guild)
	if err == nil && (d.Cards == nil || d.ID != id) {
		err = r.Refuse("club.deck.spent")
	}
	return d, err
}

func preview(r *dealer.Request, current deck) (render.Screen, error) {
	d, err := waiting(r, r.ID)
	if err != nil {
		return render.Screen{}, err
	}
	screen := listChanges(r.Printer, r.T("club.deck.preview"), deckfile.Changes(r.Printer, current.set(), d.Cards))
	screen.Foot = []string{r.T("club.deck.ask")}
	screen.Row(dealer.Control{}.Styled(discord.Success, r.T("club.deck.apply"), verbApply.With(d.ID)),
		dealer.Control{}.Button(r.T("club.deck.cancel"), verbCancel.With(d.ID)))
	return screen, nil
}

// takeDraft removes the draft that a control is for, so that it is used once.
func takeDraft(r *dealer.Request) (draft, error) {
	d, err := waiting(r, r.Word(0))
	if err != nil {
		return d, err
	}
	return d, drafts().Delete(r.Tx, r.User.ID, r.Guild)
}

func applyImport(r *dealer.Request, current deck) (render.Screen, error) {
	d, err := takeDraft(r)
	switch {
	case err != nil:
		return render.Screen{}, err
	case d.Revision != current.Revision:
		// A refusal would roll back, and keep a draft that can never apply.
		return render.Say(r.T("club.deck.stale")), nil
	}
	return change(r, current, d.Cards)
}

func cancelImport(r *dealer.Request) (render.Screen, error) {
	if _, err := takeDraft(r); err != nil {
		return render.Screen{}, err
	}
	return cancelled(r)
}
