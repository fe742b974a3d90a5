package hulk

import (
	"slices"

	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/hulk"
)

// Advice says what a side can do.
func (h private) Advice() []string {
	if h.view.Stage == hulk.StageSetup {
		return h.say("hulk.advice.setup")
	}
	return h.say(kit.Either(h.own.Side == hulk.Marines, "hulk.advice.marines", "hulk.advice.genestealers"))
}

// Panel is a side's secrets and plays. Each turn is a chapter.
func (h private) Panel() (render.Screen, int) { return h.panel(), h.view.Turn }

func (h private) panel() render.Screen {
	side := h.own.Side
	if h.view.Stage == hulk.StageSetup {
		return render.Screen{Lines: []string{h.sides(), h.mission(h.view.Mission)}, Menus: []render.Menu{h.missionMenu()}}
	}
	s := render.Screen{Lines: slices.Concat(h.stock(side), h.Secrets(), h.timerLine())}
	last := []discord.Button{h.For(side).Button(h.T("button.more"), verbMore.Call())}
	switch {
	case h.view.Combat.Step != "" && side == hulk.Marines:
		s.Add(h.combatStep())
		s.Foot = h.say("hulk.next."+string(h.view.Combat.Step), "sides", h.SideName(side))
	case h.view.Combat.Step != "":
		s.Foot = h.say("panel.waiting", "side", h.SideName(hulk.Marines))
	case h.view.Stage == hulk.StageBetween:
		s.Foot, s.Menus = h.say("hulk.next.between"), h.menus()
		s.Row(h.turnButton(h.Prompt(side)))
	default:
		s.Foot, s.Menus = h.say("hulk.next."+string(h.view.Stage), "sides", h.Waiting(h.SideName)), h.menus()
		buttons := []discord.Button{h.fightButton(h.For(side), false)}
		if slices.ContainsFunc(h.view.Fighters[side], hulk.Fighter.CanBlast) {
			buttons = append(buttons, h.fightButton(h.For(side), true))
		}
		s.Row(append(buttons, h.timerButtons(side)...)...)
		if h.Prompts[side].ID != 0 {
			last = append(last, h.endButton())
		}
	}
	s.Row(last...)
	return s
}

func (h private) menus() []render.Menu {
	c := h.For(h.own.Side)
	if h.own.Side == hulk.Marines {
		return []render.Menu{
			c.Menu(h.T("hulk.menu.spend"), h.spendOptions()), c.Menu(h.T("hulk.menu.power"), h.powerOptions()),
			c.Menu(h.T("hulk.menu.blips"), h.sightOptions()),
		}
	}
	return []render.Menu{c.Menu(h.T("hulk.menu.draw"), h.drawOptions()), c.Menu(h.T("hulk.menu.blips"), h.convertOptions())}
}

// Secrets is the Marines' command points, or the Genestealers' blips.
func (h private) Secrets() []string {
	switch {
	case h.own.Side == hulk.Genestealers && len(h.own.Blips) == 0:
		return h.say("hulk.no-blips")
	case h.own.Side == hulk.Genestealers:
		return kit.Each(h.own.Blips, func(b hulk.OwnBlip) string { return "- " + h.face(b.Face) })
	case h.own.Counter == 0:
		return nil
	}
	return h.say("hulk.points", "left", h.own.PointsLeft, "counter", h.own.Counter, "bonus", h.view.Points.Bonus, "spent", h.view.Points.Spent)
}

// submenu is a private screen with one question, and the way back.
func (h private) submenu(question string, menus ...render.Menu) render.Screen {
	return game.Submenu(h.GameView, h.own.Side, question, menus...)
}
