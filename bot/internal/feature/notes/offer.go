package notes

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
)

// token stands for a user in someone else's note, where /privacy could not
// erase their id.
func (n note) token(user discord.ID) string { return digest(n.Salt + user) }

func (n note) invites(user discord.ID) bool { return n.Invited == n.token(user) }

func (n note) offer() offerArgs {
	return offerArgs{Note: noteArgs{n.Author.ID, n.key()}, Offer: n.Offers}
}

// offered is the note whose offer a control is about, if the offer still stands.
func offered(r *dealer.Request, a offerArgs) (note, error) {
	n, err := loadNote(r, string(a.Note.Author), a.Note.Key, "sealed.offer.over")
	if err == nil && (n.Invited == "" || n.Offers != a.Offer) {
		err = r.Refuse("sealed.offer.over")
	}
	return n, err
}

// offeredToCaller is offered, for what only the invited player may do.
func offeredToCaller(r *dealer.Request, a offerArgs) (note, error) {
	n, err := offered(r, a)
	if err == nil && !n.invites(r.User.ID) {
		err = r.Refuse("sealed.offer.not-invited")
	}
	return n, err
}

// propose asks another player to open a note together with n. If they have asked
// first, it leads to their offer instead.
func propose(r *dealer.Request, n note, other table.Player) (render.Screen, error) {
	invited := string(other.ID)
	switch {
	case other.ID == n.Author.ID:
		return render.Screen{}, r.Refuse("sealed.offer.self")
	case n.invites(invited):
		return render.Screen{}, r.Refuse("sealed.offer.already")
	}
	theirs, err := notesOf(r, invited)
	if err != nil {
		return render.Screen{}, err
	}
	for _, first := range sealedIn(theirs, n.Channel) {
		if first.invites(r.User.ID) {
			return answers(r, first, n), nil
		}
	}
	n.Invited, n.Offers = n.token(invited), n.Offers+1
	if err := n.save(r); err != nil {
		return render.Screen{}, err
	}
	return render.Say(n.tell(r.Printer, "sealed.offer.made")), Announce(r, n.Channel, func(p text.Printer) render.Screen {
		post := render.Say(n.tell(p, "sealed.offer.post", "other", render.Mention(other.ID)))
		post.Mentions = []discord.ID{invited}
		post.Row(dealer.Control{}.Button(p.T("sealed.button.choose"), verbChoose.With(n.offer())),
			dealer.Control{}.Button(p.T("sealed.button.back-out"), verbBackOut.With(n.offer())))
		return post
	})
}

func choose(r *dealer.Request, a offerArgs) (render.Screen, error) {
	first, err := offeredToCaller(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	own, err := notesOf(r, r.User.ID)
	if err != nil {
		return render.Screen{}, err
	}
	if own = sealedIn(own, first.Channel); len(own) == 0 {
		return render.Screen{}, r.Refuse("sealed.none-here")
	}
	return answers(r, first, own...), nil
}

// answers lets the caller agree to an offer with one of their own notes.
func answers(r *dealer.Request, first note, own ...note) render.Screen {
	var options []discord.Option
	for _, n := range own {
		options = append(options, dealer.Option(n.label(r.Printer), "", verbAgree.With(first.offer())+dealer.Args(n.key())))
	}
	screen := render.Say(first.tell(r.Printer, "sealed.offer.choose"))
	screen.Menus = []render.Menu{dealer.Control{}.Menu(r.T("sealed.offer.menu"), options)}
	return screen
}

func agree(r *dealer.Request, a offerArgs) (render.Screen, error) {
	first, err := offeredToCaller(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	second, err := loadNote(r, r.User.ID, a.Answer, "sealed.gone")
	if err != nil {
		return render.Screen{}, err
	}
	return render.Say(second.tell(r.Printer, "sealed.shown")), reveal(r, first, second)
}

func backOut(r *dealer.Request, a offerArgs) (render.Screen, error) {
	n, err := offered(r, a)
	if err != nil {
		return render.Screen{}, err
	}
	if n.Author.ID != r.Player().ID && !n.invites(r.User.ID) {
		return render.Screen{}, r.Refuse("sealed.offer.onlooker")
	}
	n.Invited = ""
	if err := n.save(r); err != nil {
		return render.Screen{}, err
	}
	return render.Screen{}, Announce(r, n.Channel, func(p text.Printer) render.Screen {
		return render.Say(n.tell(p, "sealed.offer.off", "who", text.User(r.User.Name)))
	})
}
