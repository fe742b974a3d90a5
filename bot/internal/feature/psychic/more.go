package psychic

import (
	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/game"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

const (
	verbMore dealer.Verb[dealer.None]        = "more"
	verbDraw dealer.Verb[dealer.None]        = "draw"
	verbShow dealer.Verb[dealer.None]        = "show"
	verbLook dealer.Verb[psychic.LookAtHand] = "look"
	// verbDiscard with no card discards one at random.
	verbDiscard dealer.Verb[cards.Warp]        = "discard"
	verbEnd     dealer.Verb[psychic.PowerID]   = "end-power"
	verbStop    dealer.Verb[stopArgs]          = "stop"
	verbAhead   dealer.Verb[psychic.PassAhead] = "ahead"
)

// stopArgs has the roll that is needed, or 0 for none.
type stopArgs struct{ Needs int }

// moreMenu holds what is not a move: the common tools, and notes and corrections.
func moreMenu(p player, _ dealer.None) (render.Screen, error) {
	side := p.own.Side
	psykers := kit.Each(p.view.Psykers[side], func(v psychic.PsykerView) discord.Option {
		return dealer.Option(p.condition(v)+opens, p.carried(v), verbStates.With(v.ID))
	})
	s := render.Screen{Lines: p.say("ask.more"), Menus: []render.Menu{
		p.Once(side).Menu(p.T("menu.tools"), p.toolOptions()),
		p.For(side).Menu(p.T("menu.psyker"), psykers),
		p.For(side).Menu(p.T("menu.notes"), p.noteOptions()),
	}}
	switches := []discord.Button{p.targetSwitch()}
	if p.view.LetsThrough[side] {
		switches = append(switches, p.Once(side).Button(p.T("button.not-all-through"), verbAllThrough.Call()))
	}
	if stage := p.view.Stage; (stage == psychic.StageMove || stage == psychic.StageAnswer) && !p.view.Asked[side] {
		ahead := p.view.Ahead[side]
		switches = append(switches, p.Once(side).Button(p.T(kit.Either(ahead, "button.not-ahead", "button.ahead")), verbAhead.With(psychic.PassAhead{On: !ahead})))
	}
	s.Row(append(switches, p.fillButton()...)...)
	s.Row(game.BackButton(p.GameView, side), game.UndoButton(p.GameView, side), game.EndButton(p.GameView, side))
	return s, nil
}

func (h private) toolOptions() []discord.Option {
	if h.view.Stage == psychic.StageExchange || h.view.Stage == psychic.StageBid {
		return nil
	}
	var options []discord.Option
	offer := func(call dealer.Call, consent bool, id string, pairs ...any) {
		options = append(options, dealer.Option(h.T(id, pairs...), kit.Either(consent && !h.Practice, h.T("option-label.needs-consent"), ""), call))
	}
	if h.own.MayStop {
		offer(verbStop.With(stopArgs{}), false, "option-label.stop")
		for needs := 2; needs <= 6; needs++ {
			offer(verbStop.With(stopArgs{needs}), false, "option-label.stop-on", "needs", needs)
		}
	}
	options = append(options, h.shutdownOptions(h.own.Side)...)
	options = append(options, h.weaponOptions()...)
	for _, l := range h.view.InPlay {
		offer(verbEnd.With(l.Power.ID), true, "option-label.end", "power", h.whose(l.Power))
	}
	offer(verbDraw.Call(), true, "option-label.draw")
	for _, card := range kit.Only(cards.Warps(), h.own.Hand.Has) {
		offer(verbDiscard.With(card), false, "option-label.discard", "card", h.warp(card))
	}
	if h.own.Hand.Size() > 0 {
		offer(verbDiscard.Call(), false, "option-label.discard-random")
		offer(verbShow.Call(), false, "option-label.show")
	}
	offer(verbLook.Call(), true, "option-label.look")
	return options
}

func (h private) noteOptions() []discord.Option {
	var options []discord.Option
	for _, l := range h.targetable() {
		options = append(options, dealer.Option(h.T("option-label.target", "power", h.whose(l.Power)), "", verbNotes.With(noteArgs{Power: l.Power.ID})))
	}
	options = append(options, h.declaredOptions()...)
	options = append(options, h.givenOptions()...)
	noted := map[cards.ID]bool{}
	for _, p := range h.own.Powers {
		if !noted[p.Card] && isCard(p) {
			noted[p.Card] = true
			options = append(options, dealer.Option(h.T("option-label.own-note", "power", h.name(p.Name)), h.T("option-label.own-note-is"), verbNotes.With(noteArgs{p.ID, true})))
		}
	}
	return options
}

func draw(player, dealer.None) (table.Action, error) { return psychic.DrawWarp{Count: 1}, nil }

func discard(p player, card cards.Warp) (table.Action, error) {
	return psychic.DiscardWarp{From: p.own.Side, Card: card, Count: 1}, nil
}

func show(p player, _ dealer.None) (table.Action, error) {
	return psychic.ShowWarp{Side: p.own.Side}, nil
}

func endPower(_ player, id psychic.PowerID) (table.Action, error) {
	return psychic.EndPower{Power: id}, nil
}

func stop(_ player, a stopArgs) (table.Action, error) { return psychic.StopCast{Needs: a.Needs}, nil }
