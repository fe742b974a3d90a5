package psychic

import (
	"cmp"
	"slices"

	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// Footer ends a public post. Pass and Let it through never share a place, and
// nothing costly takes the place of either, so that a second tap does no harm.
func (b public) Footer() render.Screen {
	var s render.Screen
	if b.view.Stage == psychic.StageSetup {
		s = b.setup()
		s.Add(b.lesson())
		return s
	}
	s.Foot = b.say("next."+string(b.view.Stage), "sides", b.Waiting(b.SideName))
	switch b.view.Stage {
	case psychic.StageExchange:
		s.Row(game.HandButton(b.GameView), b.EitherPrompt().Button(b.T("button.keep"), verbKeep.Call()))
	case psychic.StageBetween:
		s.Menus = []render.Menu{b.casualties(b.Anyone(), slices.Concat(b.view.Psykers[:]...))}
		if options := b.shutdownOptions(table.First, table.Second); len(options) > 0 {
			s.Menus = append(s.Menus, b.Anyone().Menu(b.T("shutdown.menu"), options))
		}
		s.Row(b.saveButtons()...)
		s.Row(b.startButtons(b.EitherPrompt())...)
		s.Row(append(b.rollButtons(), game.HandButton(b.GameView))...)
	case psychic.StageMove:
		last := append(b.rollButtons(), game.HandButton(b.GameView))
		if saves := b.saveButtons(); len(saves) > 0 {
			// My hand takes the row in which Let it through has just been tapped.
			s.Row(saves...)
			s.Row(game.HandButton(b.GameView))
			last = b.rollButtons()
		}
		s.Row(append(last, b.passButton(b.Asked()[0]))...)
	case psychic.StageAnswer:
		s.Row(b.throughButton(b.Asked()[0]))
		s.Row(append(b.dueButtons(table.First, table.Second), game.HandButton(b.GameView))...)
	case psychic.StageRange:
		s.Lines = []string{b.rangeQuestion()}
		s.Add(b.rangeControls(b.Asked()[0]))
		s.Row(game.HandButton(b.GameView))
	case psychic.StageScream:
		s.Lines = []string{b.toughnessQuestion()}
		s.Add(fit(b.Prompt(b.Asked()[0]), 1, b.sameNerve()))
		s.Row(game.HandButton(b.GameView))
	default:
		s.Row(game.HandButton(b.GameView))
	}
	s.Add(b.lesson())
	return s
}

func (b public) condition(p psychic.PsykerView) string {
	marks := []string{b.state(p.State)}
	if p.Stunned {
		marks = kit.Either(p.State == psychic.Able, []string{}, marks)
		marks = append(marks, b.T("state.stunned"))
	}
	line := b.T("status.condition", "psyker", b.psyker(p.PsykerRef), "state", b.List(b.withShutdowns(marks, p)))
	if p.Mastery == 0 && p.State == psychic.Able && !p.Stunned && len(p.Shutdowns) == 0 {
		line = b.psyker(p.PsykerRef) // only a psyker is called able
	}
	if p.Models > 1 {
		line += " (" + b.T("psyker.models", "count", p.Models) + ")"
	}
	return line
}

func (b public) settings() []string {
	lines := b.say("status.settings", "dice", b.view.Flux, "rules", b.preset(b.view.Rules))
	base := kit.Either(b.view.Rules.Column() == psychic.Reference, psychic.Reference, psychic.Rulebook)
	lines = append(lines, b.ruleChanges(base, b.view.Rules)...)
	if b.view.Cards.Invented() {
		lines = append(lines, b.T("starter.notice"))
	}
	return lines
}

// Status is all that someone coming back needs, short of what Footer adds.
func (b public) Status() []string {
	lines := b.settings()
	for _, side := range table.Sides() {
		lines = append(lines, b.T("status.side", "side", b.SideName(side), "cards", b.T("status.cards", "count", b.view.Hands[side])))
		lines = append(lines, kit.Each(b.view.Psykers[side], b.summary)...)
	}
	lines = append(lines, b.inPlay(b.view.InPlay)...)
	if b.view.Phase > 0 {
		id := kit.Either(b.view.Stage == psychic.StageBetween, "status.turn-over", "status.turn")
		lines = append(lines, b.T(id, "turn", b.view.Turn, "side", b.SideName(b.view.Side)))
	}
	if b.view.Cast != nil {
		lines = append(lines, b.casting(*b.view.Cast))
	}
	return lines
}

// summary is all that is public of a psyker (P9).
func (b public) summary(p psychic.PsykerView) string {
	if b.view.Stage == psychic.StageSetup {
		return "- " + b.sheet(p.Sheet)
	}
	line := b.T("status.summary", "condition", b.condition(p), "shares", cmp.Or(b.shares(p.Holds), b.T("hand.empty")))
	if b.shares(p.Holds) == "" && (p.Mastery == 0 || slices.ContainsFunc(p.Known, func(k psychic.PowerView) bool { return !isCard(k) })) {
		line = "- " + b.condition(p) + "."
	}
	if gear := b.carried(p); gear != "" {
		line += " " + b.T("gear.line", "gear", gear)
	}
	if len(p.Known) > 0 {
		line += " " + b.T("status.known", "powers", commas(kit.Each(p.Known, func(k psychic.PowerView) string {
			return kit.Either(k.Lost, b.T("status.lost", "power", b.power(k.PowerRef)), b.power(k.PowerRef))
		})))
	}
	return line
}

// find is a psyker of either side.
func (b public) find(id psychic.PsykerID) (psychic.PsykerView, bool) {
	for _, p := range slices.Concat(b.view.Psykers[:]...) {
		if p.ID == id {
			return p, true
		}
	}
	return psychic.PsykerView{}, false
}

// Turn says how far the game has come.
func (b public) Turn() string {
	return b.T(kit.Either(b.view.Phase == 0, "progress.dealing", "progress.turn"), "turn", b.view.Turn)
}
