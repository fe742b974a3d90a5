package deck

import (
	"errors"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/photo"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
)

const (
	verbPhotoForm dealer.Verb[dealer.None] = "cards-photo"
	verbPhoto     dealer.Verb[dealer.None] = "cards-photos"
)

// uploader starts walks from files. Every server shares its cutter, which decodes one
// picture at a time.
type uploader struct{ cutter *photo.Cutter }

// upload is a file of cards, and what was said of it.
type upload struct {
	file       discord.Attachment
	discipline string
	grid       photo.Grid
	own        bool
}

func (u uploader) command() dealer.Route {
	return dealer.Command[upload]{
		Name: "deck photos", ServerOnly: true,
		Options: func(o *upload) []dealer.Param {
			return []dealer.Param{
				dealer.File("file", &o.file), dealer.Suggested("discipline", &o.discipline, suggestDecks),
				dealer.Number("rows", &o.grid.Rows, 1, photo.MaxFiles), dealer.Number("columns", &o.grid.Columns, 1, photo.MaxFiles),
			}
		},
		Handler: func(i *dealer.Interaction, o upload) (render.Screen, error) {
			if o.file == (discord.Attachment{}) {
				return i.Write(resumeWalk)
			}
			return u.start(i, o)
		},
	}
}

func resumeWalk(r *dealer.Request) (render.Screen, error) {
	w, err := walkerFor(r, false)
	if err != nil {
		return render.Screen{}, err
	} else if w.over() {
		return render.Screen{}, r.Refuse("photos.none")
	}
	return w.proceed("")
}

func deckChoices(p text.Printer, set *cards.Set) []pick.Candidate[cards.DisciplineID] {
	return kit.Each(set.Disciplines(), func(d cards.Discipline) pick.Candidate[cards.DisciplineID] {
		return pick.Candidate[cards.DisciplineID]{
			Thing: d.ID, Value: string(d.ID), Label: cardtext.Name(p, d.Name), Names: []string{d.Name.English, d.Name.French},
		}
	})
}

func suggestDecks(r *dealer.Request, typed string) []discord.Choice {
	set, err := Cards(r.Tx, r.Guild)
	if err != nil {
		return nil
	}
	return pick.Choices(deckChoices(r.Printer, set), typed)
}

func photoForm(r *dealer.PlayerRequest, _ dealer.None) (render.Screen, error) {
	return r.OpenForm(discord.Modal{
		ID: r.View.For(r.Side).ID(verbPhoto.Call()), Title: r.T("photos.field.upload"),
		Fields: []discord.Field{{ID: "file", Label: r.T("photos.field.file"), Help: r.T("photos.field.file-help"), Upload: true, Required: true}},
	})
}

func (u uploader) fromForm(i *dealer.Interaction, _ dealer.None) (render.Screen, error) {
	return u.start(i, upload{file: i.Uploaded("file"), own: true})
}

// walker is the walk that the upload is for.
func (o upload) walker(r *dealer.Request) (*walker, error) {
	w, err := walkerFor(r, o.own)
	if err != nil {
		return nil, err
	}
	if w.Deck = ""; o.discipline != "" {
		w.Deck, err = pick.One(r, pick.Matching(deckChoices(r.Printer, w.set), o.discipline), "photos.no-deck", o.discipline)
	}
	return w, err
}

// start fetches and cuts the file while no game has to wait for it.
func (u uploader) start(i *dealer.Interaction, o upload) (render.Screen, error) {
	if err := i.Check(func(r *dealer.Request) error { _, err := o.walker(r); return err }); err != nil {
		return render.Screen{}, err
	}
	pictures, err := u.cut(i, o)
	if err != nil {
		return render.Screen{}, refusePhoto(i, err)
	}
	return i.Write(func(r *dealer.Request) (render.Screen, error) {
		w, err := o.walker(r)
		if err == nil {
			err = w.take(pictures)
		}
		if err != nil {
			return render.Screen{}, err
		}
		return w.proceed("")
	})
}

func (u uploader) cut(i *dealer.Interaction, o upload) ([]photo.Card, error) {
	d, err := i.Network()
	if err != nil {
		return nil, err
	}
	data, err := d.Discord.Download(i.Context, o.file, photo.MaxBytes)
	switch {
	case errors.Is(err, discord.ErrFileTooBig):
		return nil, photo.Refusal{Reason: photo.TooManyBytes}
	case errors.Is(err, discord.ErrForeignFile):
		return nil, i.Refuse("club.deck.foreign")
	case err != nil:
		return nil, i.Refuse("club.deck.lost")
	}
	return u.cutter.Cards(i.Context, data, o.grid)
}

// refusePhoto puts a photo.Refusal into words, and leaves any other error alone.
func refusePhoto(i *dealer.Interaction, err error) error {
	refusal, is := errors.AsType[photo.Refusal](err)
	if !is {
		return err
	}
	screen := render.Say(i.T("photos.refused."+string(refusal.Reason), "size", photo.MaxBytes>>20, "pixels", photo.MaxPixels/1_000_000, "files", photo.MaxFiles))
	if refusal.Name != "" {
		screen.Lines = append(screen.Lines, i.T("photos.at-fault", "name", text.User(refusal.Name)))
	}
	return dealer.Refusal{Screen: screen}
}
