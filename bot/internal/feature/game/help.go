package game

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/table"
)

func helpCommand() dealer.Route {
	return dealer.Command[dealer.None]{Name: "help", Options: dealer.OnlySide[dealer.None], Handler: dealer.Reads(help)}
}

func help(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	screen := whatToDo(r)
	for _, f := range r.Features {
		if f.Help == nil {
			continue
		}
		lines, err := f.Help(r)
		if err != nil {
			return render.Screen{}, err
		}
		screen.Lines = append(screen.Lines, lines...)
	}
	screen.Foot = append(screen.Foot, r.Privacy.SmallPrint(r.Printer)...)
	return screen, nil
}

// whatToDo tells a player what they can do at this moment, and anyone else how to begin.
func whatToDo(r *dealer.Request) render.Screen {
	p, err := r.AsPlayer()
	if err != nil {
		return welcome(r)
	}
	screen := render.Screen{Head: []string{r.T("help.now", "title", p.View.Title())}, Foot: []string{r.T("help.always")}}
	switch proposal := p.View.Proposal; {
	case proposal != nil && proposal.By != p.Side:
		screen.Lines = append(r.Features.Tell(p.View, proposal.Request), r.T("help.consent"))
	case p.View.Joinable:
		screen.Lines = []string{r.T("panel.no-opponent")}
	case p.View.Prompts[p.Side].ID == 0:
		screen.Lines = []string{r.T("panel.waiting", "side", p.View.SideName(p.Side.Other())) + " " + r.T("help.nudge")}
	}
	screen.Lines = append(screen.Lines, p.Own().Advice()...)
	if p.View.Stage == table.SettingUp {
		screen.Buttons = OwnReadiness(p.View, p.Side).Buttons
	} else {
		screen.Row(HandButton(p.View))
	}
	return screen
}

func welcome(r *dealer.Request) render.Screen {
	var screen render.Screen
	var also []string
	for _, f := range r.Features {
		if f.Welcome != nil {
			screen.Add(f.Welcome(r))
		}
		if f.Also != "" {
			also = append(also, r.T(f.Also))
		}
	}
	screen.Lines = append(screen.Lines, r.T("also.list", "features", r.List(also)))
	return screen
}
