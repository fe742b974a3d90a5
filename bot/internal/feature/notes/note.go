package notes

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/dealer/pick"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	maxText = 200
	// maxNotes is how many a user may have sealed on a server: one menu's worth.
	maxNotes = render.MaxOptions
	// keyLength keeps two notes' keys within one control's id.
	keyLength = 12
)

// note is kept from when it is written until it is opened.
type note struct {
	Envelope
	Number  int          `json:"number"`
	Author  table.Player `json:"author"`
	Channel discord.ID   `json:"channel"`
	// Invited is the token of whoever is asked to open a note with it, if anyone.
	Invited string `json:"invited,omitempty"`
	// Offers counts the askings, so that the buttons of an earlier one do nothing.
	Offers int `json:"offers,omitempty"`
	// Roll is the lines of a secret roll, which Text holds without their formatting.
	Roll []string `json:"roll,omitempty"`
}

func notes() store.Shelf[note] { return store.UserShelf[note]("sealed-notes") }

// numbers holds the number of each server's latest note.
func numbers() store.Shelf[int] { return store.ServerShelf[int]("note-number") }

// key names a note in a control. Unlike its number, it is not used again after
// a backup is restored.
func (n note) key() string { return n.hash()[:keyLength] }

func (n note) save(r *dealer.Request) error {
	return notes().Put(r.Tx, string(n.Author.ID), NameIn(r.Guild, n.key()), n)
}

// tell fills a message with what anyone may know of the note.
func (n note) tell(p text.Printer, id string, more ...any) string {
	return p.T(id, append(more, "number", n.Number, "name", text.User(n.Author.Name), "channel", render.ChannelLink(n.Channel))...)
}

// label is for the author's eyes only.
func (n note) label(p text.Printer) string {
	return n.tell(p, "sealed.label", "text", text.User(n.Text))
}

// loadNote refuses with the message gone if the note is no longer sealed.
func loadNote(r *dealer.Request, author discord.ID, key, gone string) (note, error) {
	n, err := notes().Get(r.Tx, author, NameIn(r.Guild, key))
	if errors.Is(err, store.ErrNotFound) {
		err = r.Refuse(gone)
	}
	return n, err
}

// notesOf lists a user's notes on this server, oldest first.
func notesOf(r *dealer.Request, user discord.ID) ([]note, error) {
	all, err := KeptIn(r.Tx, notes(), user, r.Guild)
	slices.SortFunc(all, func(a, b note) int { return a.Number - b.Number })
	return all, err
}

func sealedIn(all []note, channel discord.ID) []note {
	return slices.DeleteFunc(all, func(n note) bool { return n.Channel != channel })
}

func write(r *dealer.Request, typed string) (render.Screen, error) {
	if err := r.CheckRights(false); err != nil {
		return render.Screen{}, err
	}
	n, err := newNote(r, typed)
	if err != nil {
		return render.Screen{}, err
	}
	return render.Say(n.tell(r.Printer, "sealed.yours", "text", text.User(n.Text))), n.keep(r, "sealed.written")
}

// keep saves a new note, and posts its hash under a heading.
func (n note) keep(r *dealer.Request, heading string) error {
	if err := errors.Join(n.save(r), numbers().Put(r.Tx, r.Guild, "", n.Number)); err != nil {
		return err
	}
	return Announce(r, n.Channel, func(p text.Printer) render.Screen {
		post := render.Say(n.tell(p, heading), n.Closed(p))
		post.Row(dealer.Control{}.Button(p.T("sealed.button.open"), verbOpen.With(noteArgs{n.Author.ID, n.key()})))
		return post
	})
}

func newNote(r *dealer.Request, typed string) (note, error) {
	own, err := notesOf(r, r.User.ID)
	switch {
	case err != nil:
		return note{}, err
	case len(own) >= maxNotes:
		return note{}, r.Refuse("sealed.full", "max", maxNotes)
	case typed == "":
		return note{}, r.Refuse("sealed.empty")
	}
	latest, err := numbers().GetOrZero(r.Tx, r.Guild, "")
	if err != nil {
		return note{}, err
	}
	e, err := Seal(r.Random, typed)
	return note{Envelope: e, Number: latest + 1, Author: r.Player(), Channel: r.Channel}, err
}

type openOptions struct {
	note string
	with discord.User
}

func open(r *dealer.Request, o openOptions) (render.Screen, error) {
	n, err := chosenNote(r, o.note)
	if err != nil {
		return render.Screen{}, err
	}
	other, err := r.Human(o.with)
	switch {
	case err != nil:
		return render.Screen{}, err
	case other.ID != "":
		return propose(r, n, other)
	}
	return render.Say(n.tell(r.Printer, "sealed.shown")), reveal(r, n)
}

func openTapped(r *dealer.Request, a noteArgs) (render.Screen, error) {
	if a.Author != r.Player().ID {
		return render.Screen{}, r.Refuse("sealed.not-yours")
	}
	n, err := loadNote(r, r.User.ID, a.Key, "sealed.gone")
	if err != nil {
		return render.Screen{}, err
	}
	return render.Screen{}, reveal(r, n)
}

// reveal shows some notes of one channel in one post, and forgets them.
func reveal(r *dealer.Request, opened ...note) error {
	for _, n := range opened {
		if err := notes().Delete(r.Tx, string(n.Author.ID), NameIn(r.Guild, n.key())); err != nil {
			return err
		}
	}
	return Announce(r, opened[0].Channel, func(p text.Printer) render.Screen {
		post := render.Screen{Foot: []string{p.T("sealed.recipe")}}
		for _, n := range opened {
			post.Lines = append(post.Lines, n.opened(p)...)
		}
		return post
	})
}

func (n note) opened(p text.Printer) []string {
	if n.Roll == nil {
		return n.Opened(p, n.tell(p, "sealed.opened"))
	}
	return slices.Concat([]string{n.tell(p, "sealed.roll.opened")}, n.Roll, n.proof(p))
}

// chosenNote is the note that the request names, or else the caller's only one
// in this channel. Opening cannot be undone, so part of a text is not enough.
func chosenNote(r *dealer.Request, typed string) (note, error) {
	own, err := notesOf(r, r.User.ID)
	if err != nil {
		return note{}, err
	}
	if typed != "" {
		for _, n := range own {
			if strings.TrimPrefix(typed, "#") == strconv.Itoa(n.Number) || typed == render.Label(n.label(r.Printer)) {
				return n, nil
			}
		}
		return note{}, r.Refuse("sealed.unknown", "typed", text.User(typed))
	}
	switch here := sealedIn(own, r.Channel); len(here) {
	case 0:
		return note{}, r.Refuse("sealed.none-here")
	case 1:
		return here[0], nil
	}
	return note{}, r.Refuse("sealed.which")
}

func listNotes(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	own, err := notesOf(r, r.User.ID)
	if len(own) == 0 {
		return render.Say(r.T("sealed.none")), err
	}
	screen := render.Screen{Head: []string{r.T("sealed.list")}}
	for _, n := range own {
		screen.Lines = append(screen.Lines, n.tell(r.Printer, "sealed.item", "text", text.User(n.Text)))
	}
	return screen, nil
}

func suggestNotes(r *dealer.Request, typed string) []discord.Choice {
	own, err := notesOf(r, r.User.ID)
	if err != nil {
		return nil
	}
	var all []pick.Candidate[note]
	for _, n := range own {
		all = append(all, pick.Candidate[note]{Value: strconv.Itoa(n.Number), Label: n.label(r.Printer)})
	}
	return pick.Choices(all, typed)
}
