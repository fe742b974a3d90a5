package dealer

import "warpdealer/bot/internal/render"

func helpCommand() Command {
	return Command{Name: "help", Handler: Handler{Look: func(r *Request) (render.Screen, error) {
		return render.Say(r.T("help.overview")), nil
	}}}
}
