package notes

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// directionParam offers the clock hours and "stay".
func directionParam(name string) dealer.Param {
	return dealer.OneOf(name, "advance.direction", "stay", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12")
}

// order seals a robot's order for the first turn that lacks one.
func order(r *dealer.Request) (render.Screen, error) {
	b, err := chosenRobot(r)
	if err != nil {
		return render.Screen{}, err
	}
	if len(b.lacks()) == 0 {
		return render.Screen{}, r.Refuse("advance.complete", "robot", text.User(b.Name))
	}
	public, err := voice(r, r.Channel)
	if err != nil {
		return render.Screen{}, err
	}
	turn := b.lacks()[0]
	e, err := seal(r.Random, wording(r, public, turn))
	if err != nil {
		return render.Screen{}, err
	}
	b.Orders = append(b.Orders, e)
	if err := b.save(r); err != nil {
		return render.Screen{}, err
	}
	noted := r.T("advance.yours", "robot", text.User(b.Name), "order", wording(r, r.Printer, turn))
	return render.Say(append([]string{noted}, b.needs(r.Printer)...)...), announce(r, r.Channel, func(p text.Printer) render.Screen {
		return render.Say(p.T("advance.written", "name", text.User(r.User.Name), "robot", text.User(b.Name), "turn", turn), e.closed(p))
	})
}

// wording puts the request's order into words.
func wording(r *dealer.Request, p text.Printer, turn string) string {
	direction := p.T("advance.direction." + r.Option("direction"))
	if turret := r.Option("turret"); turret != "" {
		return p.T("advance.order-turret", "turn", turn, "direction", direction, "turret", p.T("advance.direction."+turret))
	}
	return p.T("advance.order", "turn", turn, "direction", direction)
}

// advance starts the next turn for all of the caller's robots here, or for none.
func advance(r *dealer.Request) (render.Screen, error) {
	own, err := ownRobots(r)
	if len(own) == 0 {
		return render.Say(r.T("advance.none")), err
	}
	if lacking := allNeeds(r.Printer, own); len(lacking) > 0 {
		return render.Screen{}, dealer.Refusal{Screen: render.Screen{
			Head: []string{r.T("advance.blocked", "turn", own[0].Turn+1)}, Lines: lacking, Foot: []string{r.T("advance.how")},
		}}
	}
	due := make([]envelope, len(own))
	for i := range own {
		b := &own[i]
		due[i], b.Orders, b.Turn = b.Orders[0], b.Orders[1:], b.Turn+1
		if err := b.save(r); err != nil {
			return render.Screen{}, err
		}
	}
	return render.Say(append(allNeeds(r.Printer, own), r.T("advance.how"))...), announce(r, r.Channel, func(p text.Printer) render.Screen {
		name := text.User(r.User.Name)
		post := render.Screen{
			Head: []string{p.T("advance.turn", "name", name, "turn", own[0].Turn)},
			Foot: []string{p.T("sealed.recipe"), p.T("advance.next", "name", name)},
		}
		for i, b := range own {
			post.Lines = append(post.Lines, due[i].opened(p, p.T("advance.due", "robot", text.User(b.Name)))...)
		}
		return post
	})
}

func allNeeds(p text.Printer, own []robot) []string {
	var lines []string
	for _, b := range own {
		lines = append(lines, b.needs(p)...)
	}
	return lines
}
