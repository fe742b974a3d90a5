package game

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/store"
)

// maxListed keeps the list to a few messages.
const maxListed = 40

func listCommand() dealer.Route {
	return dealer.Command[dealer.None]{Name: "game list", Handler: dealer.Reads(list)}
}

// list shows the user's open games, and then the server's others, newest first.
func list(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	games, err := r.OwnGames()
	if err != nil {
		return render.Screen{}, err
	}
	own := map[store.GameID]bool{}
	screen := render.Say(r.T(kit.Either(len(games) > 0, "list.own", "list.none")))
	for _, g := range games {
		own[g.ID] = true
		screen.Lines = append(screen.Lines, listed(r, g))
	}
	var others []store.GameID
	if !r.InDM() {
		for _, id := range r.Tx.OpenGames(r.Guild) {
			if !own[id] {
				others = append([]store.GameID{id}, others...)
			}
		}
	}
	if len(others) > 0 {
		screen.Lines = append(screen.Lines, r.T("list.others", "count", len(others)))
	}
	games, err = r.Games(others[:min(len(others), maxListed)])
	for _, g := range games {
		screen.Lines = append(screen.Lines, listed(r, g))
	}
	return screen, err
}

func listed(r *dealer.Request, g *store.Game) string {
	return r.T("list.game", "title", r.View(g, r.Printer).Title(), "channel", render.ChannelLink(g.Channel), "when", render.Relative(g.Touched))
}
