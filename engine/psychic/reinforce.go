package psychic

import (
	"slices"

	"warpdealer/engine/table"
)

// paused is the question that a reinforcement's exchange interrupted.
type paused struct {
	Stage Stage              `json:"stage"`
	Asked table.BySide[bool] `json:"asked"`
}

// checkArrival vets the moment for a new psyker: before the deal, or as a tool
// while no cast or exchange is open (T4).
func (g *game) checkArrival() Refusal {
	if g.castOpen() {
		return Refusal{Reason: castOpen}
	}
	if g.Stage == StageExchange {
		return Refusal{Reason: WrongStage, Stage: g.Stage}
	}
	return Refusal{}
}

func (a AddPsyker) use(g *game) ToolUse {
	if g.Stage == StageSetup {
		return ToolUse{}
	}
	p := a.psyker(g, 0)
	return ToolUse{
		Tool: toolReinforce, Why: a.Why, Psyker: PsykerRef{Name: p.Name, Mastery: p.Mastery}, Kind: g.typeOf(&p).Name,
		Gear: a.Gear, Traits: traitNames(a.Traits), Models: p.Models, Split: g.sheet(&p).Split,
	}
}

// reinforce deals a latecomer its powers, and offers it its exchange.
func (d dealer) reinforce(p *psyker) {
	d.Order = append(slices.Clip(d.Order), p.ID)
	d.dealPrimary(p)
	d.dealSecondaries(p)
	if len(p.Powers) > 0 && !d.Rules.Has(NoExchange) {
		p.Undecided, d.Paused = true, paused{d.Stage, d.Asked}
		d.ask(StageExchange, p.Side)
	}
	d.announceDeal([]*psyker{p})
}

// resume goes back to what an exchange interrupted, or on to the first phase.
func (d dealer) resume() {
	was := d.Paused
	if d.Paused = (paused{}); was.Stage != StageMove {
		d.awaitPhase()
		return
	}
	d.offerMove(table.Side(slices.Index(was.Asked[:], true)))
}

func (a EditPsyker) use(g *game) ToolUse {
	if g.Stage == StageSetup {
		return ToolUse{}
	}
	was := g.psyker(a.Psyker).PsykerRef
	use := ToolUse{Tool: toolProfile, Why: a.Why, Psyker: was, Count: a.normalized().Models}
	if use.Psyker.Name, use.Psyker.Mastery = a.normalized().Name, a.Mastery; use.Psyker != was {
		use.Was = was
	}
	return use
}

// use counts adding models to a living squad as a tool. Losing them is a casualty, and needs no consent.
func (a SetModels) use(g *game) ToolUse {
	p := g.psyker(a.Psyker)
	if g.Stage == StageSetup || p.State == Dead || a.Models < p.Models {
		return ToolUse{}
	}
	return ToolUse{Tool: toolProfile, Psyker: p.PsykerRef, Count: a.Models}
}
