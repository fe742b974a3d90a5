package dealer

import (
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// Both verbs take the offer's id.
const (
	verbTakeSeat  Verb = "take-seat"
	verbDropOffer Verb = "drop-offer"
)

// What /game seat can do. It offers, unless told otherwise.
const (
	seatOffer    = "offer"
	seatWithdraw = "withdraw"
	seatLeave    = "leave"
)

func seatCommand() Command {
	return Command{
		Name: "game seat", Handler: Handler{Act: changeSeats},
		Options: []Param{Person("user"), Person("replacing"), OneOf("action", "seat.action", seatOffer, seatWithdraw, seatLeave)},
	}
}

func changeSeats(r *Request) (render.Screen, error) {
	g, err := r.Find()
	if err != nil {
		return render.Screen{}, err
	}
	user, err := r.Named("user")
	switch action := r.Option("action"); {
	case err != nil:
		return render.Screen{}, err
	case action == seatLeave:
		return r.leave(g, user.ID)
	case user.ID == "":
		return render.Screen{}, r.Refuse("seat.needs-user")
	case action == seatWithdraw:
		return r.withdrawOffer(g, user)
	}
	in, err := r.offering(g, table.OfferSeat{To: user, Replacing: table.UserID(r.Option("replacing"))})
	if err != nil {
		return render.Screen{}, err
	}
	return render.Say(r.T("seat.offer-made", "name", text.User(user.Name))), r.Apply(r.Tx, g, in)
}

// offering makes an offer a player's, or else a manager's for the replaced player's side.
func (r *Request) offering(g *store.Game, offer table.OfferSeat) (table.Input, error) {
	me := r.Player()
	s, err := r.sitAt(g)
	if err == nil {
		return table.Input{Side: s.Side, User: me.ID, Action: offer}, nil
	} else if !r.Manages() || g.Server != r.Guild {
		return table.Input{}, err
	}
	in := table.Input{User: me.ID, Action: table.Refill{OfferSeat: offer, By: me}}
	if sides := g.Table.View().SidesOf(offer.Replacing); len(sides) > 0 {
		in.Side = sides[0]
	}
	return in, nil
}

func (r *Request) leave(g *store.Game, named table.UserID) (render.Screen, error) {
	s, err := r.sitAt(g)
	if err != nil {
		return render.Screen{}, err
	}
	if named != "" && named != r.Player().ID || r.Option("replacing") != "" {
		return render.Screen{}, r.Refuse("seat.leave-alone")
	}
	// Not Play, which would answer with the side's secrets.
	return render.Say(r.T("panel.unseated", "game", g.ID)), s.Do(table.Leave{})
}

func (r *Request) withdrawOffer(g *store.Game, to table.Player) (render.Screen, error) {
	v, me := g.Table.View(), r.Player().ID
	for _, o := range v.Offers {
		if o.To.ID == to.ID && (o.By.ID == me || slices.Contains(v.SidesOf(me), o.Side)) {
			return render.Screen{}, r.Apply(r.Tx, g, table.Input{Side: o.Side, User: me, Action: table.DropOffer{Offer: o.ID}})
		}
	}
	return render.Screen{}, r.Refuse("seat.none-to-withdraw", "name", text.User(to.Name))
}

func takeSeat(r *Request) (render.Screen, error) {
	return r.answerOffer(table.TakeSeat{Offer: table.PromptID(r.Arg(0))})
}

func dropOffer(r *Request) (render.Screen, error) {
	return r.answerOffer(table.DropOffer{Offer: table.PromptID(r.Arg(0))})
}

// answerOffer makes an action for the side of the offer that the control names.
func (r *Request) answerOffer(a table.Action) (render.Screen, error) {
	g, err := r.Find()
	if err != nil {
		return render.Screen{}, err
	}
	in := table.Input{User: r.Player().ID, Action: a}
	for _, o := range g.Table.View().Offers {
		if o.ID == table.PromptID(r.Arg(0)) {
			in.Side = o.Side
		}
	}
	return render.Screen{}, r.Apply(r.Tx, g, in)
}

// invitation ends the post of an entry that offers a seat. It stands in for the
// board, whose buttons on the post before still work.
func invitation(s Scene, entry table.Entry) (board render.Screen, offered bool) {
	for _, event := range entry.Events {
		if f, ok := event.Fact.(table.SeatOffered); ok {
			board.Foot = []string{s.T("next.seat", "name", Mention(f.Offer.To.ID))}
			board.Mentions = []discord.ID{discord.ID(f.Offer.To.ID)}
			board.Row(s.Anyone().Styled(discord.Primary, s.T("button.join"), verbTakeSeat.With(f.Offer.ID)),
				s.Anyone().Button(s.T("button.decline"), verbDropOffer.With(f.Offer.ID)))
			return board, true
		}
	}
	return board, false
}

func tellOffer(s Scene, f table.SeatOffered) string {
	o := f.Offer
	id := kit.Either(f.ByManager, "seat.refill", kit.Either(o.Replacing.ID != "", "seat.replace", "seat.offered"))
	return s.T(id, "by", text.User(o.By.Name), "name", text.User(o.To.Name), "side", s.SideName(o.Side), "replaced", text.User(o.Replacing.Name))
}

// teams lists who sits on each side of more than one, and who has been asked to.
func teams(s Scene) []string {
	var lines []string
	for _, side := range table.Sides() {
		var names []string
		for _, p := range s.Players[side] {
			names = append(names, text.User(p.Name))
		}
		if len(names) > 1 {
			lines = append(lines, s.T("seat.team", "side", s.SideName(side), "names", s.List(names)))
		}
	}
	for _, o := range s.Offers {
		lines = append(lines, s.T("seat.pending", "name", text.User(o.To.Name), "side", s.SideName(o.Side)))
	}
	return lines
}

// blankPanels takes the DM panel away from whoever lost their seat in an entry.
func (d *Dealer) blankPanels(tx *store.Tx, g *store.Game, entry table.Entry) error {
	for _, event := range entry.Events {
		if f, ok := event.Fact.(table.Left); ok {
			if err := d.Outbox.Refresh(tx, store.Seat{User: f.Player.ID, Game: g.ID, Side: f.Side}, g.Channel); err != nil {
				return err
			}
		}
	}
	return nil
}

// reseat brings a scene's players up to an entry, so that a log is retold with the
// names of the time.
func (s *Scene) reseat(entry table.Entry) {
	lacking := func(players []table.Player, user table.UserID) []table.Player {
		return slices.DeleteFunc(slices.Clone(players), func(p table.Player) bool { return p.ID == user })
	}
	for _, event := range entry.Events {
		switch f := event.Fact.(type) {
		case table.Opened:
			s.Practice = f.Players[table.First].ID == f.Players[table.Second].ID
			for side, p := range f.Players {
				s.Players[side] = lacking([]table.Player{p}, "")
			}
		case table.Joined:
			s.Players[f.Side&1] = append(s.Players[f.Side&1], f.Player)
		case table.Left:
			s.Players[f.Side&1] = lacking(s.Players[f.Side&1], f.Player.ID)
		}
	}
}
