package game

import (
	"cmp"
	"context"
	"strings"
	"time"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	verbJoin  dealer.Verb[dealer.None] = "join"
	verbReady dealer.Verb[dealer.None] = "ready"
)

// sealWait is how long Ready waits for the seal's post, which a quick player can
// see a moment before the outbox has recorded it.
const sealWait = 2 * time.Second

func readyCommand() dealer.Route {
	return dealer.Command[table.Ready]{Name: "game ready", Handler: ready, Options: func(a *table.Ready) []dealer.Param {
		return []dealer.Param{dealer.Text("cut", &a.Cut, table.MaxText), dealer.Side()}
	}}
}

func readyTap(i *dealer.Interaction, _ dealer.None) (render.Screen, error) {
	return ready(i, table.Ready{})
}

func ready(i *dealer.Interaction, a table.Ready) (render.Screen, error) {
	if err := awaitSeal(i); err != nil {
		return render.Screen{}, err
	}
	a.Cut = cmp.Or(a.Cut, i.InteractionID)
	return dealer.Plays(func(p *dealer.PlayerRequest, a table.Ready) (table.Action, error) {
		return a, kit.Either(p.Game.SealOwed, p.Refuse("refusal.seal-owed"), nil)
	})(i, a)
}

// chosen reports whether a cut is a player's own word, and not the id of their tap.
func chosen(cut string) bool {
	const shortestID = 17
	return len(cut) < shortestID || strings.Trim(cut, "0123456789") != ""
}

func awaitSeal(i *dealer.Interaction) error {
	var g *store.Game
	if err := i.Check(func(r *dealer.Request) (err error) { g, err = r.FindGame(); return err }); err != nil || !g.SealOwed {
		return err
	}
	d, err := i.Network()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(i.Context, sealWait)
	defer cancel()
	_ = d.Outbox.Flush(ctx, g.Channel) // if time runs out, Ready is refused
	return nil
}

// readiness ends a public post during setup.
func readiness(v dealer.GameView) render.Screen {
	var end render.Screen
	switch {
	case v.Joinable:
		end.Foot = []string{v.T("next.join", "side", v.SideName(table.First))}
		end.Row(v.Anyone().Styled(discord.Primary, v.T("button.join"), verbJoin.Call()))
		return end
	case v.Seq == 1:
		end.Foot = []string{v.T("next.ready", "sides", v.List([]string{v.SideName(table.First), v.Mention(table.Second)}))}
	default:
		end.Foot = []string{v.T("next.ready", "sides", v.Waiting(v.SideName))}
	}
	end.Row(readyButton(v, v.EitherPrompt()))
	return end
}

// OwnReadiness ends a side's panel during setup.
func OwnReadiness(v dealer.GameView, side table.Side) render.Screen {
	var panel render.Screen
	switch {
	case v.Joinable:
		panel.Foot = []string{v.T("panel.no-opponent")}
	case v.Prompts[side].ID == 0:
		panel.Foot = []string{v.T("panel.waiting", "side", v.SideName(side.Other()))}
	default:
		panel.Foot = []string{v.T("panel.ready")}
		panel.Row(readyButton(v, v.Prompt(side)))
	}
	return panel
}

func readyButton(v dealer.GameView, c dealer.Control) discord.Button {
	return c.Styled(discord.Success, v.T("button.ready"), verbReady.Call())
}

func join(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	g, err := r.FindGame()
	if err != nil {
		return render.Screen{}, err
	}
	me := dealer.Beside(r.User, g.Members...)
	return render.Screen{}, r.Apply(g, table.Input{Side: table.Second, User: me.ID, Action: table.Join{Player: me}})
}
