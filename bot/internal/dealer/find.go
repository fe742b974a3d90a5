package dealer

import (
	"errors"
	"math"
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const optionGame = "game"

// gameParam lets a command name a game that is somewhere else.
func gameParam() Param { return Number(optionGame, 1, math.MaxInt32) }

// Find loads the game that a request is about, which may have ended: the one
// that it names, or the channel's, or in a DM the one that fits.
func (r *Request) Find() (*store.Game, error) {
	g, err := r.find()
	switch {
	case errors.Is(err, store.ErrNotFound):
		return nil, r.Refuse("refusal.no-game")
	case err != nil:
		return nil, err
	}
	if r.game == 0 && g.Channel != r.Channel && r.Kind != discord.KindSuggest {
		r.unpark(g.Channel)
	}
	r.game = g.ID
	if !r.suits(g) {
		return nil, r.Refuse("refusal.other-rules", "game", g.ID)
	}
	return g, nil
}

func (r *Request) suits(g *store.Game) bool {
	return r.handler.rules == "" || r.handler.rules == g.Rules
}

func (r *Request) find() (*store.Game, error) {
	id := r.control.game
	if id == 0 {
		id = store.GameID(r.Number(optionGame, 0))
	}
	switch {
	case id != 0:
		g, err := r.Tx.Game(id)
		if err == nil && g.Server != r.Guild && r.scene(g, r.Printer).NameOf(r.Player().ID) == "" {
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
	games, err := r.load(open)
	return slices.DeleteFunc(games, func(g *store.Game) bool { return len(g.Table.View().SidesOf(r.Player().ID)) == 0 }), err
}

func (r *Request) load(ids []store.GameID) ([]*store.Game, error) {
	games := make([]*store.Game, len(ids))
	for i, id := range ids {
		var err error
		if games[i], err = r.Tx.Game(id); err != nil {
			return nil, err
		}
	}
	return games, nil
}

func (r *Request) findOwn() (*store.Game, error) {
	games, err := r.OwnGames()
	if err != nil {
		return nil, err
	}
	games = slices.DeleteFunc(games, func(g *store.Game) bool { return !r.suits(g) })
	if asked := slices.DeleteFunc(slices.Clone(games), r.notAsked); r.prompted && len(asked) > 0 {
		games = asked
	}
	switch len(games) {
	case 0:
		return nil, r.Refuse("refusal.no-own-game")
	case 1:
		return games[0], nil
	}
	return nil, r.askWhich(games)
}

// notAsked reports whether a game has no question for this user alone.
func (r *Request) notAsked(g *store.Game) bool {
	v := g.Table.View()
	asked := v.Asked()
	return len(asked) != 1 || !slices.Contains(v.SidesOf(r.Player().ID), asked[0])
}

func (r *Request) askWhich(games []*store.Game) error {
	var options []discord.Option
	for _, g := range games {
		call, fits := r.Again(g.ID, nil)
		if !fits {
			return r.Refuse("which.too-long")
		}
		options = append(options, Option(r.scene(g, r.Printer).Title(), "", call))
	}
	screen := render.Say(r.T("which.ask"))
	screen.Menus = []render.Menu{Control{}.Menu(r.T("which.menu"), options)}
	return Refusal{screen}
}

// sideAt is the side that the user acts for. Only in practice is there a choice.
func (r *Request) sideAt(v table.View) (table.Side, bool) {
	sides := v.SidesOf(r.Player().ID)
	if len(sides) == 0 {
		return 0, false
	}
	for _, fits := range []func(table.Side) bool{
		func(s table.Side) bool { return letter(s) == r.control.side || letter(s) == r.Option("side") },
		func(s table.Side) bool { return r.control.prompts[s] != 0 && r.control.prompts[s] == v.Prompts[s].ID },
		func(s table.Side) bool { return v.Prompts[s].ID != 0 },
	} {
		if i := slices.IndexFunc(sides, fits); i >= 0 {
			return sides[i], true
		}
	}
	return sides[0], true
}
