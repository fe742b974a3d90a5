package trader

import (
	"cmp"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/table"
	"warpdealer/engine/trader"
)

// rollOptions are those of a robot's rolls. A figure that is typed overrides the robot's own.
type rollOptions struct {
	robot                                string
	intelligence, points, weapons, oneIn int
}

// named is the robot that the options name, or a zero one if they name none.
func (o rollOptions) named(r *dealer.Request) (robot, error) {
	if o.robot == "" {
		return robot{}, nil
	}
	return chosenRobot(r, o.robot)
}

func aimCommand() dealer.Route {
	return dealer.Command[rollOptions]{Name: "trader aim", Handler: game.Rolls(chooseAim), Options: func(o *rollOptions) []dealer.Param {
		return []dealer.Param{characteristic("intelligence", &o.intelligence), dealer.Side(), dealer.Secret(), robotParam(&o.robot)}
	}}
}

// chooseAim takes the caller's only robot, if it is given nothing.
func chooseAim(r *dealer.Request, o rollOptions) (table.Procedure, error) {
	if o == (rollOptions{}) {
		own, err := ownRobots(r)
		if err != nil || len(own) != 1 {
			return nil, cmp.Or(err, r.Refuse("trader.whose-aim"))
		}
		o.robot = own[0].Name
	}
	b, err := o.named(r)
	return trader.RobotAim{Robot: b.Name, Intelligence: cmp.Or(o.intelligence, b.Intelligence)}, err
}

func malfunctionCommand() dealer.Route {
	return dealer.Command[rollOptions]{Name: "trader malfunction", Handler: game.Rolls(chooseMalfunction), Options: func(o *rollOptions) []dealer.Param {
		return []dealer.Param{oneIn(&o.oneIn), weapons(&o.weapons), dealer.Side(), dealer.Secret(), robotParam(&o.robot)}
	}}
}

func chooseMalfunction(r *dealer.Request, o rollOptions) (table.Procedure, error) {
	b, err := o.named(r)
	return trader.RobotMalfunction{
		Robot: b.Name, OneIn: cmp.Or(o.oneIn, b.OneIn, trader.UsualOneIn), Weapons: cmp.Or(o.weapons, b.Weapons), Direction: true,
	}, err
}

func damageCommand() dealer.Route {
	return dealer.Command[rollOptions]{Name: "trader damage", Handler: damage, Options: func(o *rollOptions) []dealer.Param {
		return []dealer.Param{
			dealer.Number("points", &o.points, 1, trader.MaxDamagePoints).Needed(), weapons(&o.weapons), dealer.Side(), dealer.Secret(),
			robotParam(&o.robot),
		}
	}}
}

func damage(i *dealer.Interaction, o rollOptions) (render.Screen, error) {
	switch {
	case o.robot == "":
		return game.Rolls(chooseDamage)(i, o)
	case i.InSecret(): // its next turn would give the roll away
		return render.Screen{}, i.Refuse("trader.open-damage")
	}
	return dealer.Writes(damageRobot)(i, o)
}

func chooseDamage(_ *dealer.Request, o rollOptions) (table.Procedure, error) {
	return trader.RobotDamage{Points: o.points, Weapons: o.weapons, Direction: true}, nil
}

// damageRobot rolls for one of the caller's robots, and keeps the result (X7).
func damageRobot(r *dealer.Request, o rollOptions) (render.Screen, error) {
	b, err := chosenRobot(r, o.robot)
	if err != nil {
		return render.Screen{}, err
	}
	facts, err := game.RollToKeep[trader.RobotDamaged](r, trader.RobotDamage{
		Robot: b.Name, Points: o.points, Weapons: cmp.Or(o.weapons, b.Weapons), Left: b.Left, Earlier: b.ThisTurn,
	})
	if err != nil {
		return render.Screen{}, err
	}
	if facts[0].Destroyed() {
		return render.Say(r.T("trader.gone", "robot", text.User(b.Name))), b.remove(r)
	}
	b.Left, b.ThisTurn = facts[0].Left, facts[0].SoFar()
	return render.Say(b.describe(r.Printer), r.T("trader.same-turn")), b.save(r)
}
