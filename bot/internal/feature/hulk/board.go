package hulk

import (
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

// next ends a public post. Its controls are the same whatever the counter and the blips hold.
func (b board) next() render.Screen {
	var s render.Screen
	switch {
	case b.view.Stage == hulk.StageSetup:
		if b.Seq == 1 {
			s.Lines = []string{b.sides(), b.mission(b.view.Mission)}
		}
		s.Foot, s.Menus = b.say("hulk.next.setup"), []render.Menu{b.missionMenu()}
		return s
	case b.view.Combat.Step != "":
		s = b.combatStep()
		s.Foot = b.say("hulk.next."+string(b.view.Combat.Step), "sides", b.Waiting(b.Summon))
		s.Row(b.HandButton())
		return s
	case b.view.Stage == hulk.StageBetween:
		s.Foot = b.say("hulk.next.between")
		s.Row(b.turnButton(b.EitherPrompt()), b.drawButton())
		s.Row(b.HandButton())
		return s
	}
	s.Lines, s.Foot = b.timerLine(), b.say("hulk.next."+string(b.view.Stage), "sides", b.Waiting(b.Summon))
	buttons := []discord.Button{b.spendButton(), b.fightButton(b.Anyone(), false)}
	if b.view.Stage == hulk.StageMarines {
		s.Row(append(buttons, b.timerButtons(kit.Either(b.view.Timer.Seconds == 0, hulk.Genestealers, hulk.Marines))...)...)
		s.Row(b.HandButton(), b.endButton())
		return s
	}
	s.Row(append(buttons, b.drawButton())...)
	s.Row(b.endButton(), b.HandButton())
	return s
}

func (v voice) sides() string {
	return v.T("hulk.sides", "marines", v.SideName(hulk.Marines), "genestealers", v.SideName(hulk.Genestealers))
}

func (b board) status() []string {
	lines := []string{b.sides(), b.mission(b.view.Mission)}
	if b.view.Stage == hulk.StageSetup {
		return lines
	}
	lines = append(lines, b.forces(hulk.Marines, b.view.Forces), b.forces(hulk.Genestealers, b.view.Forces))
	lines = append(lines, b.stock(hulk.Marines)...)
	lines = append(append(lines, b.stock(hulk.Genestealers)...), b.blipLine())
	if b.view.Stage != hulk.StageBetween {
		lines = append(lines, b.T("hulk.standing", "turn", b.view.Turn, "spent", b.view.Points.Spent))
	}
	if b.view.Barrier {
		lines = append(lines, b.T("hulk.barrier-up"))
	}
	return lines
}

func (v voice) forces(side table.Side, f hulk.Forces) string {
	if side == hulk.Marines {
		return v.T("hulk.marines-have", "parts", v.List(v.leaders(f.Sergeants, f.Captains)))
	}
	var parts []string
	for _, lord := range lords(&f) {
		if *lord.presence != "" {
			parts = append(parts, v.T("hulk.presence."+string(*lord.presence), "figure", v.T("hulk.figure."+lord.name)))
		}
	}
	return v.T(kit.Either(len(parts) == 0, "hulk.no-lords", "hulk.lords"), "parts", v.List(parts))
}

// stock lists a side's psi points and counters.
func (b board) stock(side table.Side) []string {
	var lines []string
	for _, p := range b.view.Psykers {
		if p.Figure.Side() == side {
			lines = append(lines, "- "+b.psi(p))
		}
	}
	for _, c := range b.view.Counters {
		if c.Side == side {
			lines = append(lines, "- "+b.T("hulk.counter", "name", text.User(c.Name), "value", c.Value))
		}
	}
	return lines
}

func (b board) blipLine() string {
	if len(b.view.Blips) == 0 {
		return b.T("hulk.no-blips")
	}
	return b.T("hulk.blips", "blips", b.blipNumbers(b.view.Blips))
}

func (v voice) blipNumbers(blips []hulk.Blip) string {
	return strings.Join(kit.Each(blips, func(b hulk.Blip) string {
		return kit.Either(b.Ambush, v.T("hulk.ambush-number", "number", b.Number), strconv.Itoa(b.Number))
	}), ", ")
}

// panel is a side's secrets and plays.
func (h hand) panel() render.Screen {
	side := h.own.Side
	if h.view.Stage == hulk.StageSetup {
		return render.Screen{Lines: []string{h.sides(), h.mission(h.view.Mission)}, Menus: []render.Menu{h.missionMenu()}}
	}
	s := render.Screen{Lines: slices.Concat(h.stock(side), h.secrets(), h.timerLine())}
	last := []discord.Button{h.For(side).Button(h.T("button.more"), verbMore.With())}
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

func (h hand) menus() []render.Menu {
	c := h.For(h.own.Side)
	if h.own.Side == hulk.Marines {
		return []render.Menu{
			c.Menu(h.T("hulk.menu.spend"), h.spendOptions()), c.Menu(h.T("hulk.menu.power"), h.powerOptions()),
			c.Menu(h.T("hulk.menu.blips"), h.sightOptions()),
		}
	}
	return []render.Menu{c.Menu(h.T("hulk.menu.draw"), h.drawOptions()), c.Menu(h.T("hulk.menu.blips"), h.convertOptions())}
}

// secrets is the Marines' command points, or the Genestealers' blips.
func (h hand) secrets() []string {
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
func (h hand) submenu(question string, menus ...render.Menu) render.Screen {
	return dealer.Submenu(h.Scene, h.own.Side, question, menus...)
}
