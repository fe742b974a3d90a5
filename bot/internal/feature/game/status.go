package game

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

func statusCommand() dealer.Route {
	return dealer.Command[dealer.None]{Name: "game status", Handler: dealer.Writes(status)}
}

// status reposts a game for its players. An onlooker reads it in private.
func status(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	g, err := r.FindGame()
	if err != nil {
		return render.Screen{}, err
	}
	private := summary(r.Transaction, g, r.View(g, r.Printer))
	p, err := r.PlayerIn(g)
	if err != nil {
		private.Lines = append(private.Lines, openHands(r.Transaction, g, r.View(g, r.Printer))...)
		return private, nil //nolint:nilerr // an onlooker, or an ended game, gets no post
	}
	if err := r.Spend(dealer.Posts); err != nil {
		return render.Screen{}, err
	}
	public := r.PublicView(g)
	post := outbox.Post{Flow: outbox.Starts, Story: summary(r.Transaction, g, public).Lines, Screen: footer(r.Transaction, g, public)}
	if public.Stage == table.SettingUp { // the footer shows it all
		post.Story = append([]string{"**" + public.Title() + "**"}, teams(public)...)
	}
	if err := r.PostIn(g, post); err != nil {
		return render.Screen{}, err
	}
	if !r.InDM() {
		return p.Panel()
	}
	return private, nil // the channel may be gone
}

func summary(t *dealer.Transaction, g *store.Game, v dealer.GameView) render.Screen {
	screen := render.Say("**" + v.Title() + "**")
	if v.Stage == table.Over {
		screen.Lines = append(screen.Lines, t.Features.Tell(v, table.Ended{Outcome: *v.Outcome})...)
		return screen
	}
	screen.Lines = append(screen.Lines, teams(v)...)
	screen.Lines = append(screen.Lines, t.Public(g, v).Status()...)
	if v.Proposal != nil {
		screen.Lines = append(screen.Lines, t.Features.Tell(v, v.Proposal.Request)...)
	}
	return screen
}

// Progress says in a few words how far a game has come, and who is waited for.
func Progress(t *dealer.Transaction, p text.Printer, g *store.Game) string {
	v := t.View(g, p)
	waiting := v.Waiting(v.SideName)
	if v.Proposal != nil {
		waiting = v.SideName(v.Proposal.By.Other())
	}
	switch v.Stage {
	case table.SettingUp:
		return v.T("progress.setup", "sides", waiting)
	case table.Playing:
		return v.T("progress.playing", "turn", t.Public(g, v).Turn(), "sides", waiting)
	}
	return v.T("progress.over")
}
