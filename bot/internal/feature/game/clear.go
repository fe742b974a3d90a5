package game

import (
	"cmp"
	"math"
	"slices"
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	verbClear     dealer.Verb[clearArgs]   = "clear"
	verbKeepGames dealer.Verb[dealer.None] = "clear-cancel"
)

// usualIdleDays is what /game clear takes for idle if it is given no option.
const usualIdleDays, maxIdleDays = 30, 3650

type clearOptions struct {
	days int
	user discord.User
}

// clearArgs picks a server's games. It never picks one that was not in the question.
type clearArgs struct {
	// Last is the newest game that was asked about.
	Last store.GameID
	// IdleSince is a Unix time, or 0 for games however lately played.
	IdleSince uint64
	// Opener is empty for anyone's games.
	Opener table.UserID
}

// picks leaves league games to their organisers, and a manager's own to its players.
func (a clearArgs) picks(g store.Heading, manager table.UserID) bool {
	return g.ID <= a.Last && !g.InLeague && !slices.Contains(g.Members, manager) &&
		(a.Opener == "" || g.Opener == a.Opener) && (a.IdleSince == 0 || g.Touched.Unix() <= int64(a.IdleSince))
}

func (a clearArgs) games(r *dealer.Request) ([]store.Heading, error) {
	if !r.Manages() {
		return nil, r.Refuse("clear.not-manager")
	}
	open, err := r.Tx.OpenHeadings(r.Guild)
	if open = kit.Only(open, func(g store.Heading) bool { return a.picks(g, r.Player().ID) }); err == nil && len(open) == 0 {
		err = r.Refuse("clear.none")
	}
	return open, err
}

func clearCommand() dealer.Route {
	return dealer.Command[clearOptions]{Name: "game clear", ServerOnly: true, Handler: dealer.Reads(askToClear), Options: func(o *clearOptions) []dealer.Param {
		return []dealer.Param{dealer.Number("days", &o.days, 1, maxIdleDays), dealer.Person("user", &o.user)}
	}}
}

func askToClear(r *dealer.Request, o clearOptions) (render.Screen, error) {
	a := clearArgs{Last: math.MaxInt64, Opener: table.UserID(o.user.ID)}
	if o.days > 0 || a.Opener == "" {
		a.IdleSince = uint64(r.Time.AddDate(0, 0, -cmp.Or(o.days, usualIdleDays)).Unix())
	}
	games, err := a.games(r)
	if err != nil {
		return render.Screen{}, err
	}
	a.Last = games[len(games)-1].ID
	screen, err := withIdlest(r, r.T("clear.ask", "count", len(games)), games)
	screen.Row(dealer.Control{}.Button(r.T("clear.cancel"), verbKeepGames.Call()),
		dealer.Control{}.Styled(discord.Danger, r.T("clear.button", "count", len(games)), verbClear.With(a)))
	return screen, err
}

func keepGames(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	return render.Say(r.T("clear.cancelled")), nil
}

// clearGames ends each game in a transaction of its own, so that other tables play on.
func clearGames(i *dealer.Interaction, a clearArgs) (render.Screen, error) {
	var games []store.Heading
	if err := i.Check(func(r *dealer.Request) (err error) { games, err = a.games(r); return err }); err != nil {
		return render.Screen{}, err
	}
	d, err := i.Network()
	if err != nil {
		return render.Screen{}, err
	}
	me, ended := i.Player(), 0
	for _, picked := range games {
		err := d.Write(func(t *dealer.Transaction) error {
			g, err := t.Tx.Game(picked.ID)
			if err != nil || g.Table.View().Stage == table.Over || !a.picks(g.Heading(), me.ID) {
				return err
			}
			ended++
			return t.Apply(g, table.Input{User: me.ID, Action: table.Close{By: me}})
		})
		if err != nil {
			return render.Screen{}, err
		}
	}
	return render.Say(i.T("clear.done", "count", ended)), nil
}
