package trader

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/notes"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
)

// direction is a clock hour, or "stay".
type direction string

type orderOptions struct {
	robot             string
	direction, turret direction
}

func directionParam(name string, into *direction) dealer.Param {
	return dealer.OneOf(name, "advance.direction", into, "stay", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12")
}

// order seals a robot's order for the first turn that lacks one.
func order(r *dealer.Request, o orderOptions) (render.Screen, error) {
	b, err := chosenRobot(r, o.robot)
	if err != nil {
		return render.Screen{}, err
	}
	if !b.effects().Obeys() {
		return render.Screen{}, r.Refuse("advance.deaf", "robot", text.User(b.Name))
	}
	if len(b.lacks()) == 0 {
		return render.Screen{}, r.Refuse("advance.complete", "robot", text.User(b.Name))
	}
	public, err := notes.ChannelPrinter(r, r.Channel)
	if err != nil {
		return render.Screen{}, err
	}
	turn := b.lacks()[0]
	e, err := notes.Seal(r.Random, o.wording(public, turn))
	if err != nil {
		return render.Screen{}, err
	}
	b.Orders = append(b.Orders, e)
	if err := b.save(r); err != nil {
		return render.Screen{}, err
	}
	noted := r.T("advance.yours", "robot", text.User(b.Name), "order", o.wording(r.Printer, turn))
	return render.Say(append([]string{noted}, b.needs(r.Printer)...)...), notes.Announce(r, r.Channel, func(p text.Printer) render.Screen {
		return render.Say(p.T("advance.written", "name", text.User(r.User.Name), "robot", text.User(b.Name), "turn", turn), e.Closed(p))
	})
}

// wording puts the order into words.
func (o orderOptions) wording(p text.Printer, turn string) string {
	direction := p.T("advance.direction." + string(o.direction))
	if o.turret != "" {
		return p.T("advance.order-turret", "turn", turn, "direction", direction, "turret", p.T("advance.direction."+string(o.turret)))
	}
	return p.T("advance.order", "turn", turn, "direction", direction)
}
