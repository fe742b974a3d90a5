package dealer

import (
	"warpdealer/bot/internal/discord/outbox"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/store"
)

func statusCommand() Command {
	return Command{Name: "game status", Handler: Handler{Act: status}}
}

// status reposts a game for its players. An onlooker reads it in private.
func status(r *Request) (render.Screen, error) {
	g, err := r.Find()
	if err != nil {
		return render.Screen{}, err
	}
	private := r.summary(g, r.scene(g, r.Printer))
	s, err := r.sitAt(g)
	if err != nil {
		private.Lines = append(private.Lines, r.openHands(g, r.scene(g, r.Printer))...)
		return private, nil //nolint:nilerr // an onlooker, or an ended game, gets no post
	}
	public := r.publicScene(g)
	post := r.summary(g, public)
	post.Add(r.board(g, public))
	if err := r.Outbox.Post(r.Tx, outbox.Post{Channel: g.Channel, Game: g.ID, Screen: post}); err != nil {
		return render.Screen{}, err
	}
	if !r.InDM() {
		return s.Panel()
	}
	// The channel may be gone, so a DM gets the whole of it too.
	panel, _, err := r.panel(r.Tx, g, s.Scene, s.Side)
	private.Add(panel)
	return private, err
}

func (d *Dealer) summary(g *store.Game, s Scene) render.Screen {
	screen := render.Say("**" + s.Title() + "**")
	if s.Stage == table.Over {
		screen.Lines = append(screen.Lines, d.tellFact(s, table.Ended{Outcome: *s.Outcome})...)
		return screen
	}
	screen.Lines = append(screen.Lines, teams(s)...)
	screen.Lines = append(screen.Lines, d.presenters[g.Rules].Status(s, g.Table)...)
	if s.Proposal != nil {
		screen.Lines = append(screen.Lines, d.tellFact(s, s.Proposal.Request)...)
	}
	return screen
}

// Progress says in a few words how far a game has come, and who is waited for.
func (d *Dealer) Progress(p text.Printer, g *store.Game) string {
	s := d.scene(g, p)
	waiting := s.Waiting(s.SideName)
	if s.Proposal != nil {
		waiting = s.SideName(s.Proposal.By.Other())
	}
	switch s.Stage {
	case table.SettingUp:
		return s.T("progress.setup", "sides", waiting)
	case table.Playing:
		return s.T("progress.playing", "turn", d.presenters[g.Rules].Turn(s, g.Table), "sides", waiting)
	}
	return s.T("progress.over")
}
