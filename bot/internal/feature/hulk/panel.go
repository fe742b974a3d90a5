package hulk

import (
	"slices"

	"warpdealer/bot/internal/discord"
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
		return h.setup()
	}
	s := render.Screen{Head: []string{h.asked()}, Lines: slices.Concat(h.Secrets(), h.stock(side), h.timerLine(), h.progress())}
	c := h.For(side)
	last := []discord.Button{c.Button(h.T("button.more"), verbMore.Call())}
	if h.view.Combat.Step != "" {
		s.Buttons = kit.Either(side == h.view.Combat.Asked(), h.combatButtons(), nil)
		s.Row(last...)
		return s
	}
	if reveals := h.lordReveals(); len(reveals) > perRow {
		s.Menus = []render.Menu{c.Menu(h.T("hulk.reveal"), reveals)}
	} else {
		s.Row(buttons(c, reveals)...)
	}
	switch {
	case h.Proposal != nil: // the rows go to Agree and Decline
		s.Row(h.furtherKills()...)
	case side == hulk.Marines:
		s.Lines = slices.Concat(s.Lines, h.powerHints(), h.followUpHint(side))
		s.Row(h.marinesTopRow()...)
		s.Row(h.shortcuts(c, askSpend, h.spendOptions())...)
		s.Row(h.gunButtons()...)
	default:
		s.Lines = append(s.Lines, h.followUpHint(side)...)
		s.Row(h.followUp(side)...)
		s.Row(h.shortcuts(c, askDraw, h.drawOptions())...)
	}
	board := []discord.Button{h.fightButton(c, false)}
	if h.view.Stage == hulk.StageBetween {
		board[0] = h.turnButton(h.Prompt(side))
	} else {
		if len(h.view.Weapons[side]) > 0 {
			board = append(board, h.shootButton(side))
		}
		if slices.ContainsFunc(h.view.Fighters[side], hulk.Fighter.CanBlast) {
			last = append(last, h.fightButton(c, true))
		}
		if last = append(last, h.timerButtons(side)...); h.Prompts[side].ID != 0 {
			last = append(last, h.endButton())
		}
	}
	s.Row(append(board, h.blipButtons(side)...)...)
	s.Row(append(last, h.endGameButtons()...)...)
	return s
}

// marinesTopRow is the one row of their five that changes with the moment: what can
// follow a shot, the powers, and the blips to kill if they all fit.
func (h private) marinesTopRow() []discord.Button {
	row := h.followUp(hulk.Marines)
	row = append(row, h.powerButtons(perRow-len(row))...)
	missed := h.view.Shooting.Last[hulk.Marines].Misses > 0
	if h.view.Stage == hulk.StageBetween || missed || len(row)+len(h.view.Blips) > perRow {
		return row
	}
	return append(row, buttons(h.For(hulk.Marines), h.removalOptions())...)
}

// asked is what the side must do, or whom it waits for.
func (h private) asked() string {
	side, step := h.own.Side, h.view.Combat.Step
	switch {
	case step != "" && side == h.view.Combat.Asked():
		return h.T("hulk.your." + string(step))
	case step != "" || h.Prompts[side].ID == 0:
		return h.T("panel.waiting", "side", h.SideName(side.Other()))
	case h.view.Stage == hulk.StageBetween:
		return h.T("hulk.next.between", "turn", h.view.Turn+1)
	}
	return h.T("hulk.your.move", "turn", h.view.Turn)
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
	return h.say("hulk.points", "left", h.own.PointsLeft, "total", h.own.Counter+h.view.Points.Bonus)
}
