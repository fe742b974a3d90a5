package game

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	verbTakeSeat  dealer.Verb[table.TakeSeat]  = "take-seat"
	verbDropOffer dealer.Verb[table.DropOffer] = "drop-offer"
)

// seatAction is what /game seat does. It offers, unless told otherwise.
type seatAction string

const (
	seatOffer    seatAction = "offer"
	seatWithdraw seatAction = "withdraw"
	seatLeave    seatAction = "leave"
)

type seatOptions struct {
	user, replacing discord.User
	action          seatAction
}

func seatCommand() dealer.Route {
	return dealer.Command[seatOptions]{Name: "game seat", Handler: dealer.Writes(changeSeats), Options: func(o *seatOptions) []dealer.Param {
		return []dealer.Param{
			dealer.Person("user", &o.user), dealer.Person("replacing", &o.replacing),
			dealer.OneOf("action", "seat.action", &o.action, seatOffer, seatWithdraw, seatLeave),
		}
	}}
}

func changeSeats(r *dealer.Request, o seatOptions) (render.Screen, error) {
	g, err := r.FindGame()
	if err != nil {
		return render.Screen{}, err
	}
	user, err := r.Human(o.user)
	switch {
	case err != nil:
		return render.Screen{}, err
	case o.action == seatLeave:
		return leave(r, g, o)
	case user.ID == "":
		return render.Screen{}, r.Refuse("seat.needs-user")
	case o.action == seatWithdraw:
		return withdrawOffer(r, g, user)
	}
	in, err := offering(r, g, table.OfferSeat{To: user, Replacing: table.UserID(o.replacing.ID)})
	if err != nil {
		return render.Screen{}, err
	}
	return render.Say(r.T("seat.offer-made", "name", r.View(g, r.Printer).Called(user))), r.Apply(g, in)
}

// offering makes an offer a player's, or else a manager's for the replaced player's side.
func offering(r *dealer.Request, g *store.Game, offer table.OfferSeat) (table.Input, error) {
	me := r.Player()
	p, err := r.PlayerIn(g)
	if err == nil {
		return table.Input{Side: p.Side, User: me.ID, Action: offer}, nil
	} else if !r.Manages() || g.Server != r.Guild {
		return table.Input{}, err
	}
	in := table.Input{User: me.ID, Action: table.Refill{OfferSeat: offer, By: me}}
	if sides := g.Table.View().SidesOf(offer.Replacing); len(sides) > 0 {
		in.Side = sides[0]
	}
	return in, nil
}

func leave(r *dealer.Request, g *store.Game, o seatOptions) (render.Screen, error) {
	p, err := r.PlayerIn(g)
	if err != nil {
		return render.Screen{}, err
	}
	if o.user.ID != "" && o.user.ID != r.User.ID || o.replacing.ID != "" {
		return render.Screen{}, r.Refuse("seat.leave-alone")
	}
	// Not Play, which would answer with the side's secrets.
	return render.Say(r.T("panel.unseated", "game", g.ID)), p.Do(table.Leave{})
}

func withdrawOffer(r *dealer.Request, g *store.Game, to table.Player) (render.Screen, error) {
	v, me := g.Table.View(), r.Player().ID
	for _, o := range v.Offers {
		if o.To.ID == to.ID && (o.By.ID == me || slices.Contains(v.SidesOf(me), o.Side)) {
			return render.Screen{}, r.Apply(g, table.Input{Side: o.Side, User: me, Action: table.DropOffer{Offer: o.ID}})
		}
	}
	return render.Screen{}, r.Refuse("seat.none-to-withdraw", "name", r.View(g, r.Printer).Called(to))
}

func takeSeat(r *dealer.Request, a table.TakeSeat) (render.Screen, error) {
	return answerOffer(r, a.Offer, a)
}

func dropOffer(r *dealer.Request, a table.DropOffer) (render.Screen, error) {
	return answerOffer(r, a.Offer, a)
}

// answerOffer makes an action for the side of the offer that the control names.
func answerOffer(r *dealer.Request, offer table.PromptID, a table.Action) (render.Screen, error) {
	g, err := r.FindGame()
	if err != nil {
		return render.Screen{}, err
	}
	in := table.Input{User: r.Player().ID, Action: a}
	for _, o := range g.Table.View().Offers {
		if o.ID == offer {
			in.Side = o.Side
		}
	}
	return render.Screen{}, r.Apply(g, in)
}

// invitation ends the post of an entry that offers a seat. It stands in for the
// footer, whose buttons on the post before still work.
func invitation(v dealer.GameView, entry table.Entry) (end render.Screen, offered bool) {
	for _, event := range entry.Events {
		if f, ok := event.Fact.(table.SeatOffered); ok {
			end.Foot = []string{v.T("next.seat", "name", render.Mention(f.Offer.To.ID))}
			end.Mentions = []discord.ID{discord.ID(f.Offer.To.ID)}
			end.Row(v.Anyone().Styled(discord.Primary, v.T("button.join"), verbTakeSeat.With(table.TakeSeat{Offer: f.Offer.ID})),
				v.Anyone().Button(v.T("button.decline"), verbDropOffer.With(table.DropOffer{Offer: f.Offer.ID})))
			return end, true
		}
	}
	return end, false
}

func tellOffer(v dealer.GameView, f table.SeatOffered) string {
	o := f.Offer
	id := kit.Either(f.ByManager, "seat.refill", kit.Either(o.Replacing.ID != "", "seat.replace", "seat.offered"))
	return v.T(id, "by", v.Called(o.By), "name", v.Called(o.To), "side", v.SideName(o.Side), "replaced", v.Called(o.Replacing))
}

// teams lists who sits on each side of more than one, and who has been asked to.
func teams(v dealer.GameView) []string {
	var lines []string
	for _, side := range table.Sides() {
		var names []string
		for _, p := range v.Players[side] {
			names = append(names, v.Called(p))
		}
		if len(names) > 1 {
			lines = append(lines, v.T("seat.team", "side", v.SideName(side), "names", v.List(names)))
		}
	}
	for _, o := range v.Offers {
		lines = append(lines, v.T("seat.pending", "name", v.Called(o.To), "side", v.SideName(o.Side)))
	}
	return lines
}

// reseat brings a view's players up to an entry, so that a log is retold with the
// names of the time.
func reseat(v *dealer.GameView, entry table.Entry) {
	lacking := func(players []table.Player, user table.UserID) []table.Player {
		return slices.DeleteFunc(slices.Clone(players), func(p table.Player) bool { return p.ID == user })
	}
	for _, event := range entry.Events {
		switch f := event.Fact.(type) {
		case table.Opened:
			v.Practice = f.Players[table.First].ID == f.Players[table.Second].ID
			for side, p := range f.Players {
				v.Players[side] = lacking([]table.Player{p}, "")
			}
		case table.Joined:
			v.Players[f.Side&1] = append(v.Players[f.Side&1], f.Player)
		case table.Left:
			v.Players[f.Side&1] = lacking(v.Players[f.Side&1], f.Player.ID)
		}
	}
}
