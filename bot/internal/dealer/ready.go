package dealer

import (
	"cmp"
	"context"
	"time"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
	"warpdealer/store"
)

const (
	verbJoin  Verb = "join"
	verbReady Verb = "ready"
)

// sealWait is how long Ready waits for the seal's post, which a quick player can
// see a moment before the outbox has recorded it.
const sealWait = 2 * time.Second

func readyCommand() Command {
	return Command{Name: "game ready", Options: []Param{Text("cut", table.MaxText)}, Seated: true, Handler: readyHandler()}
}

func readyHandler() Handler {
	h := Plays(func(s *Sitting) (table.Action, error) {
		if s.g.SealOwed {
			return nil, s.Refuse("refusal.seal-owed")
		}
		return table.Ready{Cut: cmp.Or(s.Option("cut"), s.ID)}, nil
	})
	h.Prepare = awaitSeal
	return h
}

func awaitSeal(ctx context.Context, r *Request) error {
	var g *store.Game
	if err := r.Read(func() (err error) { g, err = r.Find(); return err }); err != nil || !g.SealOwed {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, sealWait)
	defer cancel()
	_ = r.Outbox.Flush(ctx, g.Channel) // if time runs out, Ready is refused
	return nil
}

// readiness ends a public post during setup.
func readiness(s Scene) render.Screen {
	var board render.Screen
	switch {
	case s.Joinable:
		board.Foot = []string{s.T("next.join", "side", s.SideName(table.First))}
		board.Row(s.Anyone().Styled(discord.Primary, s.T("button.join"), verbJoin.With()))
		return board
	case s.Seq == 1:
		board.Foot = []string{s.T("next.ready", "sides", s.List([]string{s.SideName(table.First), s.Summon(table.Second)}))}
	default:
		board.Foot = []string{s.T("next.ready", "sides", s.Waiting(s.SideName))}
	}
	board.Row(readyButton(s, s.EitherPrompt()))
	return board
}

// OwnReadiness ends a side's panel during setup.
func (s Scene) OwnReadiness(side table.Side) render.Screen {
	var panel render.Screen
	switch {
	case s.Joinable:
		panel.Foot = []string{s.T("panel.no-opponent")}
	case s.Prompts[side].ID == 0:
		panel.Foot = []string{s.T("panel.waiting", "side", s.SideName(side.Other()))}
	default:
		panel.Foot = []string{s.T("panel.ready")}
		panel.Row(readyButton(s, s.Prompt(side)))
	}
	return panel
}

func readyButton(s Scene, c Control) discord.Button {
	return c.Styled(discord.Success, s.T("button.ready"), verbReady.With())
}

func join(r *Request) (render.Screen, error) {
	g, err := r.Find()
	if err != nil {
		return render.Screen{}, err
	}
	me := r.Player()
	return render.Screen{}, r.Apply(r.Tx, g, table.Input{Side: table.Second, User: me.ID, Action: table.Join{Player: me}})
}
