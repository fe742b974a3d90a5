package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/deck"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbMore dealer.Verb = "more"
	verbDraw dealer.Verb = "draw"
	verbShow dealer.Verb = "show"
	verbLook dealer.Verb = "look"
	// verbDiscard takes a warp card, or none for one at random.
	verbDiscard dealer.Verb = "discard"
	// verbEnd takes a power.
	verbEnd dealer.Verb = "end-power"
	// verbStop takes the roll that it needs, or 0.
	verbStop dealer.Verb = "stop"
	// verbAhead takes 1, or 0 to take it back.
	verbAhead dealer.Verb = "ahead"
)

// moreMenu holds what is not a move: the common tools, and notes and corrections.
func moreMenu(p player) (render.Screen, error) {
	side := p.own.Side
	psykers := kit.Each(p.view.Psykers[side], func(v psychic.PsykerView) discord.Option {
		return dealer.Option(p.condition(v), p.carried(v), verbStates.With(v.ID))
	})
	s := render.Screen{Lines: p.say("ask.more"), Menus: []render.Menu{
		p.Once(side).Menu(p.T("menu.tools"), p.toolOptions()),
		p.For(side).Menu(p.T("menu.psyker"), psykers),
		p.For(side).Menu(p.T("menu.notes"), p.noteOptions()),
	}}
	buttons := []discord.Button{p.BackButton(side), p.UndoButton(side)}
	if stage := p.view.Stage; (stage == psychic.StageMove || stage == psychic.StageAnswer) && !p.view.Asked[side] {
		ahead := p.view.Ahead[side]
		buttons = append(buttons, p.Once(side).Button(p.T(kit.Either(ahead, "button.not-ahead", "button.ahead")), verbAhead.With(kit.Either(ahead, 0, 1))))
	}
	s.Row(buttons...)
	return s, nil
}

func (h hand) toolOptions() []discord.Option {
	if h.view.Stage == psychic.StageExchange || h.view.Stage == psychic.StageBid {
		return nil
	}
	var options []discord.Option
	offer := func(call dealer.Call, consent bool, id string, pairs ...any) {
		options = append(options, dealer.Option(h.T(id, pairs...), kit.Either(consent && !h.Practice, h.T("option-label.needs-consent"), ""), call))
	}
	if h.own.Answers != nil {
		offer(verbStop.With(0), false, "option-label.stop")
		for needs := 2; needs <= 6; needs++ {
			offer(verbStop.With(needs), false, "option-label.stop-on", "needs", needs)
		}
	}
	options = append(options, h.weaponOptions()...)
	for _, l := range h.view.InPlay {
		offer(withPower(verbEnd, l.Power.ID), true, "option-label.end", "power", h.whose(l.Power))
	}
	offer(verbDraw.With(), true, "option-label.draw")
	for _, card := range kit.Only(cards.Warps(), h.own.Hand.Has) {
		offer(verbDiscard.With(card), false, "option-label.discard", "card", h.warp(card))
	}
	if h.own.Hand.Size() > 0 {
		offer(verbDiscard.With(), false, "option-label.discard-random")
		offer(verbShow.With(), false, "option-label.show")
	}
	offer(verbLook.With(), true, "option-label.look")
	return options
}

func (h hand) noteOptions() []discord.Option {
	var options []discord.Option
	for _, l := range h.targetable() {
		options = append(options, dealer.Option(h.T("option-label.target", "power", h.whose(l.Power)), "", withPower(verbTargetForm, l.Power.ID)))
	}
	options = append(options, h.declaredOptions()...)
	noted := map[cards.ID]bool{}
	for _, p := range h.own.Powers {
		if !noted[p.Card] {
			noted[p.Card] = true
			options = append(options, dealer.Option(h.T("option-label.own-note", "power", h.name(p.Name)), h.T("option-label.own-note-is"), deck.NoteCall(p.Card)))
		}
	}
	return options
}

func discard(p player) (table.Action, error) {
	return psychic.DiscardWarp{From: p.own.Side, Card: warpNamed(p.sitting.Word(0)), Count: 1}, nil
}

func show(p player) (table.Action, error) { return psychic.ShowWarp{Side: p.own.Side}, nil }

func endPower(p player) (table.Action, error) { return psychic.EndPower{Power: p.powerArg(0)}, nil }

func stop(p player) (table.Action, error) { return psychic.StopCast{Needs: p.sitting.Arg(0)}, nil }

func passAhead(p player) (table.Action, error) {
	return psychic.PassAhead{On: p.sitting.Arg(0) == 1}, nil
}
