package trader

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/feature/notes"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

// advance starts the next turn for all of the caller's robots here, or for none.
func advance(r *dealer.Request, _ dealer.None) (render.Screen, error) {
	own, err := ownRobots(r)
	if len(own) == 0 {
		return render.Say(r.T("advance.none")), err
	}
	if lacking := allNeeds(r.Printer, own); len(lacking) > 0 {
		return render.Screen{}, dealer.Refusal{Screen: render.Screen{
			Head: []string{r.T("advance.blocked", "turn", own[0].Turn+1)}, Lines: lacking, Foot: []string{r.T("advance.how")},
		}}
	}
	if err := notes.Announce(r, r.Channel, func(p text.Printer) render.Screen { return ordersDue(p, r.User.Name, own) }); err != nil {
		return render.Screen{}, err
	}
	own = kit.Each(own, robot.nextTurn)
	exploded, err := rollTurn(r, own)
	if err != nil {
		return render.Screen{}, err
	}
	var needs []string
	for _, b := range own {
		if slices.Contains(exploded, b.Name) {
			err = b.remove(r)
		} else {
			needs, err = append(needs, b.needs(r.Printer)...), b.save(r)
		}
		if err != nil {
			return render.Screen{}, err
		}
	}
	if len(needs) == 0 {
		return render.Screen{}, nil
	}
	return render.Say(append(needs, r.T("advance.how"))...), nil
}

// ordersDue opens the next order of each robot that obeys one.
func ordersDue(p text.Printer, player string, own []robot) render.Screen {
	name := text.User(player)
	post := render.Screen{Head: []string{p.T("advance.turn", "name", name, "turn", own[0].Turn+1)}}
	for _, b := range own {
		if !b.effects().Obeys() {
			post.Lines = append(post.Lines, p.T("advance.disobeys", "robot", b.describe(p)))
			continue
		}
		post.Lines = append(post.Lines, b.Orders[0].Opened(p, p.T("advance.due", "robot", b.describe(p)))...)
		post.Foot = []string{p.T("sealed.recipe"), p.T("advance.next", "name", name)}
	}
	return post
}

// nextTurn is the robot with its order spent, and the turn's damage made lasting.
func (b robot) nextTurn() robot {
	if b.ThisTurn.Effect() == trader.Weapon {
		b.Weapons = max(b.Weapons-1, 0)
	}
	b.Turn, b.Effects, b.ThisTurn = b.Turn+1, b.effects(), trader.TurnDamage{}
	if b.Effects.Obeys() {
		b.Orders = b.Orders[1:]
	} else {
		b.Orders = nil
	}
	return b
}

// rollTurn rolls for each robot that leaves anything to chance (X8), and names those that explode.
func rollTurn(r *dealer.Request, own []robot) (exploded []string, err error) {
	var turns []table.Procedure
	for _, b := range own {
		if turn := (trader.RobotTurn{Robot: b.Name, OneIn: b.OneIn, Weapons: b.Weapons, Effects: b.Effects}); turn.Rolls() {
			turns = append(turns, turn)
		}
	}
	facts, err := game.RollToKeep[trader.RobotActed](r, turns...)
	for _, f := range facts {
		if f.Explodes {
			exploded = append(exploded, f.Robot)
		}
	}
	return exploded, err
}

func allNeeds(p text.Printer, own []robot) []string {
	var lines []string
	for _, b := range own {
		lines = append(lines, b.needs(p)...)
	}
	return lines
}
