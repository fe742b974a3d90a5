package dealer

import (
	"cmp"
	"errors"
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

// target is what an interaction says of the game and the side that it is for.
type target struct {
	// rules names the kind of game that its handler is for, or is empty for any.
	rules    string
	prompted bool
	control  Control
	// side is the letter in a command's side option.
	side string
	// found is the game that it turned out to be about.
	found store.GameID
	// seq is the last entry of that game that a player's handler saw.
	seq table.Seq
}

// About makes a game the one that the request names, unless it names another.
func (r *Request) About(id store.GameID) { r.i.control.game = cmp.Or(r.i.control.game, id) }

// AboutOneOf is About for the only one of some games that suits the handler. With
// several, it asks which.
func (r *Request) AboutOneOf(games []*store.Game) error {
	if games = kit.Only(games, r.suits); len(games) > 1 && r.i.control.game == 0 {
		return r.askWhich(games)
	} else if len(games) > 0 {
		r.About(games[0].ID)
	}
	return nil
}

// FindGame loads the game that a request is about, which may have ended: the one
// that it names, or the channel's, or in a DM the one that fits.
func (r *Request) FindGame() (*store.Game, error) {
	g, err := r.find()
	switch {
	case errors.Is(err, store.ErrNotFound) && r.Tx.Deleted(r.i.control.game):
		return nil, r.refuseWithAdvice(r.T("policy.gone", "game", r.i.control.game))
	case errors.Is(err, store.ErrNotFound):
		return nil, r.refuseWithAdvice(r.T("refusal.no-game"))
	case err != nil:
		return nil, err
	}
	if r.i.found == 0 && g.Channel != r.Channel && r.i.raw.Kind != discord.KindSuggest {
		r.i.unpark(g.Channel)
	}
	r.i.found = g.ID
	if !r.suits(g) {
		return nil, r.Refuse("refusal.other-rules", "game", g.ID)
	}
	return g, nil
}

// refuseWithAdvice refuses someone who has no game to play here, and adds what they may have meant.
func (r *Request) refuseWithAdvice(reason string) error {
	screen := render.Say(reason)
	for _, f := range r.Features {
		if f.Instead != nil {
			screen.Lines = append(screen.Lines, f.Instead(r, r.i.raw.Command)...)
		}
	}
	return Refusal{screen}
}

func (r *Request) suits(g *store.Game) bool { return r.i.rules == "" || r.i.rules == g.Rules }

func (r *Request) find() (*store.Game, error) {
	switch id := r.i.control.game; {
	case id != 0:
		g, err := r.Tx.Game(id)
		if err == nil && g.Server != r.Guild && r.View(g, r.Printer).NameOf(r.Player().ID) == "" {
			err = store.ErrNotFound
		}
		return g, err
	case r.InDM():
		return r.findOwn()
	}
	return r.Tx.GameIn(r.Channel)
}

// OwnGames loads the open games in which the user has a seat.
func (r *Request) OwnGames() ([]*store.Game, error) {
	open, _ := r.Tx.GamesOf(r.Player().ID)
	games, err := r.Games(open)
	return kit.Only(games, func(g *store.Game) bool { return len(g.Table.View().SidesOf(r.Player().ID)) > 0 }), err
}

func (r *Request) findOwn() (*store.Game, error) {
	games, err := r.OwnGames()
	if err != nil {
		return nil, err
	}
	games = kit.Only(games, r.suits)
	if asked := kit.Only(games, r.asksUser); r.i.prompted && len(asked) > 0 {
		games = asked
	}
	switch len(games) {
	case 0:
		return nil, r.refuseWithAdvice(r.T("refusal.no-own-game"))
	case 1:
		return games[0], nil
	}
	return nil, r.askWhich(games)
}

// asksUser reports whether a game has a question for this user's side alone.
func (r *Request) asksUser(g *store.Game) bool {
	v := g.Table.View()
	asked := v.Asked()
	return len(asked) == 1 && slices.Contains(v.SidesOf(r.Player().ID), asked[0])
}

func (r *Request) askWhich(games []*store.Game) error {
	var options []discord.Option
	for _, g := range games {
		call, fits := r.Again(g.ID)
		if !fits {
			return r.Refuse("which.too-long")
		}
		options = append(options, Option(r.View(g, r.Printer).Title(), "", call))
	}
	screen := render.Say(r.T("which.ask"))
	screen.Menus = []render.Menu{Control{}.Menu(r.T("which.menu"), options)}
	return Refusal{screen}
}

// sideAt is the side that the user acts for. Only in practice is there a choice.
func (r *Request) sideAt(v table.View) (table.Side, bool) {
	sides, c := v.SidesOf(r.Player().ID), r.i.control
	if len(sides) == 0 {
		return 0, false
	}
	for _, fits := range []func(table.Side) bool{
		func(s table.Side) bool { return letter(s) == c.side || letter(s) == r.i.side },
		func(s table.Side) bool { return c.prompts[s] != 0 && c.prompts[s] == v.Prompts[s].ID },
		func(s table.Side) bool { return v.Prompts[s].ID != 0 },
	} {
		if i := slices.IndexFunc(sides, fits); i >= 0 {
			return sides[i], true
		}
	}
	return sides[0], true
}
