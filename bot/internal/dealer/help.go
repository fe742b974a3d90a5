package dealer

import (
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

func helpCommand() Command { return Command{Name: "help", Seated: true, Handler: Handler{Look: help}} }

// help tells a player what they can do at this moment, and anyone else how to begin.
func help(r *Request) (render.Screen, error) {
	s, err := r.sitAnywhere()
	if err != nil {
		return r.welcome(), nil //nolint:nilerr // having no game is no fault here
	}
	screen := render.Screen{Head: []string{r.T("help.now", "title", s.Scene.Title())}, Foot: []string{r.T("help.always")}}
	switch proposal := s.Scene.Proposal; {
	case proposal != nil && proposal.By != s.Side:
		screen.Lines = append(r.tellFact(s.Scene, proposal.Request), r.T("help.consent"))
	case s.Scene.Joinable:
		screen.Lines = []string{r.T("panel.no-opponent")}
	case s.Scene.Prompts[s.Side].ID == 0:
		screen.Lines = []string{r.T("panel.waiting", "side", s.Scene.SideName(s.Side.Other())) + " " + r.T("help.nudge")}
	}
	screen.Lines = append(screen.Lines, r.presenters[s.g.Rules].Advice(s.Scene, s.Table(), s.Side)...)
	if s.Scene.Stage == table.SettingUp {
		screen.Buttons = s.Scene.OwnReadiness(s.Side).Buttons
	} else {
		screen.Row(s.Scene.HandButton())
	}
	return screen, nil
}

func (r *Request) welcome() render.Screen {
	var screen render.Screen
	for _, f := range r.features {
		if f.Welcome != nil {
			screen.Add(f.Welcome(r))
		}
	}
	return screen
}
