package hulk

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/hulk"
	"warpdealer/engine/table"
)

// verbAsk opens one of a panel's questions.
const verbAsk dealer.Verb[question] = "hulk-ask"

// question names a sub-menu that needs no arguments.
type question string

const (
	askSpend   question = "spend"
	askDraw    question = "draw"
	askPsi     question = "psi"
	askPower   question = "power"
	askSeen    question = "seen"
	askConvert question = "convert"
	askKilled  question = "killed"
)

// The questions about a shot, which verbAim opens.
const (
	askWeapon question = "weapon"
	askGun    question = "gun"
	askTarget question = "target"
	askScore  question = "score"
	askCount  question = "count"
)

// What fits a phone. A sub-menu keeps one row for Back.
const (
	perRow  = 4
	maxRows = 4
)

func (v wording) askButton(c dealer.Control, q question) discord.Button {
	return c.Button(v.T("hulk.open."+string(q)), verbAsk.With(q))
}

func ask(p player, q question) (render.Screen, error) {
	c := p.For(p.own.Side)
	var options []discord.Option
	var lines []string
	switch q {
	case askSpend:
		options, lines = p.spendOptions(), p.Secrets()
	case askDraw:
		options = p.drawOptions()
	case askPsi:
		c, options = p.Prompt(hulk.Marines), p.psiOptions()
	case askPower:
		options, lines = p.powerOptions(), p.powerHints()
	case askSeen:
		options = p.blipOptions("hulk.blip", convertCall)
	case askConvert:
		options, lines = append(p.blipOptions("hulk.blip", convertCall), p.lordReveals()...), p.Secrets()
	case askKilled:
		options = p.removalOptions()
	}
	if len(options) == 0 {
		return render.Screen{}, table.ErrStale
	}
	s := p.submenu(p.T("hulk.ask."+string(q)), c, options)
	s.Lines = append(s.Lines, lines...)
	return s, nil
}

// submenu is a private screen with one question and the way back. Its answers are
// buttons if they fit, and otherwise a menu.
func (h private) submenu(asked string, c dealer.Control, options []discord.Option) render.Screen {
	if len(options) > perRow*(maxRows-1) {
		return game.Submenu(h.GameView, h.own.Side, asked, c.Menu(h.T("hulk.menu"), options))
	}
	s := game.Submenu(h.GameView, h.own.Side, asked)
	s.Buttons = append(rows(buttons(c, options)), s.Buttons...)
	return s
}

// shortcuts is a row with the first answers to a question, and the question itself
// if there are more than fit.
func (v wording) shortcuts(c dealer.Control, q question, options []discord.Option) []discord.Button {
	if len(options) <= perRow {
		return buttons(c, options)
	}
	return append(buttons(c, options[:perRow-1]), v.askButton(c, q))
}

func buttons(c dealer.Control, options []discord.Option) []discord.Button {
	return kit.Each(options, func(o discord.Option) discord.Button { return c.Button(o.Label, dealer.Call(o.Value)) })
}

func rows(all []discord.Button) [][]discord.Button { return slices.Collect(slices.Chunk(all, perRow)) }
