package psychic

import (
	"cmp"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// Tool is something that players can tell the dealer to do by hand (T1 to T4).
type Tool string

// The tools.
const (
	toolDraw          Tool = "draw"
	toolDiscard       Tool = "discard"
	toolDiscardRandom Tool = "discard-random"
	toolShow          Tool = "show"
	toolLook          Tool = "look"
	toolEnd           Tool = "end"
	toolDestroy       Tool = "destroy"
	toolDestroyRandom Tool = "destroy-random"
	toolReveal        Tool = "reveal"
	toolRevealRandom  Tool = "reveal-random"
	toolPeek          Tool = "peek"
	toolGiveRandom    Tool = "give-random"
	toolGiveNamed     Tool = "give-named"
	toolStop          Tool = "stop"
	toolCast          Tool = "cast"
	toolUnstoppable   Tool = "cast-unstoppable"
	toolReinforce     Tool = "reinforce"
	toolProfile       Tool = "profile"
	toolGear          Tool = "gear"
)

// Why is the reason that a player gives for a tool. It may be empty.
type Why struct {
	Reason string `json:"reason,omitempty"`
}

func (w Why) check() Refusal { return checkText(w.Reason) }

func checkText(text string) Refusal {
	if !table.IsLine(text, table.MaxText) {
		return Refusal{Reason: badText, Max: table.MaxText}
	}
	return Refusal{}
}

// ToolUse describes a use of a tool in public terms. Each tool fills the fields it needs.
type ToolUse struct {
	Side table.Side `json:"side"`
	Tool Tool       `json:"tool"`
	Why
	Count  int        `json:"count,omitempty"`
	Of     table.Side `json:"of,omitempty"`
	Psyker PsykerRef  `json:"psyker,omitzero"`
	// Power is named only if it is public.
	Power cards.Name `json:"power,omitzero"`
	// Kind is a deck, or a psyker's type.
	Kind cards.Name `json:"kind,omitzero"`
	Gear Gear       `json:"gear,omitzero"`
	// Traits are the names of those that the Psyker would have.
	Traits []cards.Name `json:"traits,omitempty"`
	// Models and Split are a reinforcement's.
	Models int     `json:"models,omitempty"`
	Split  []Share `json:"split,omitempty"`
	// Was is the Psyker before a change of its name or mastery.
	Was PsykerRef `json:"was,omitzero"`

	// atOnce says that it needs no consent.
	atOnce bool
}

// ToolAsked requests a tool.
type ToolAsked struct {
	table.IsFact
	ToolUse
}

// ToolUsed comes before what a tool did.
type ToolUsed ToolAsked

// tool is an action that may be a use of one. If this one is not, use gives no Tool.
type tool interface {
	use(g *game) ToolUse
}

// announceTool gets any consent that a tool needs, and tells the table of it.
func (d dealer) announceTool(t tool) error {
	use := t.use(d.game)
	if use.Side = d.Side(); use.Tool == "" {
		return nil
	}
	if use.Tool == toolReinforce {
		use.Psyker.Side = use.Side // a newcomer is not yet on any
	}
	ownCards := use.atOnce && use.Of == use.Side
	if use.atOnce = false; !ownCards {
		if err := d.Trust(ToolAsked{ToolUse: use}); err != nil {
			return err
		}
	}
	d.Tell(ToolUsed{ToolUse: use})
	return nil
}

// checkTool vets what all tools share: the powers must be settled.
func (g *game) checkTool(why Why) Refusal {
	if g.Stage == StageSetup || g.Stage == StageExchange {
		return Refusal{Reason: WrongStage, Stage: g.Stage}
	}
	return why.check()
}

// publicName is a power's name, if the table knows it.
func (g *game) publicName(h held) cards.Name {
	if !h.Public {
		return cards.Name{}
	}
	return g.card(h).Name
}

// StopCast is the answer that stops a cast by something on the table (T3): for
// certain, or on a D6 of Needs or more. A side that was not asked can make it
// until the next play (C5).
type StopCast struct {
	table.IsAction
	Needs int `json:"needs,omitempty"`
	Why
}

// StopRolled is the roll for a StopCast.
type StopRolled struct {
	table.IsFact
	Needs int `json:"needs"`
	Die   int `json:"die"`
}

func (a StopCast) check(g *game, side table.Side) Refusal {
	r := a.Why.check()
	if !g.mayStopLate(side) {
		r = firstOf(g.checkAsked(StageAnswer, side), r)
	}
	if a.Needs != 0 {
		r = firstOf(r, checkRange(badCount, a.Needs, 2, 6))
	}
	return r
}

func (a StopCast) use(g *game) ToolUse {
	h := g.find(cmp.Or(g.Unasked, g.Cast.Power))
	return ToolUse{Tool: toolStop, Why: a.Why, Power: g.publicName(h), Of: h.owner.Side.Other(), atOnce: true}
}

func (a StopCast) apply(d dealer) {
	stops := true
	if a.Needs > 0 {
		roll := StopRolled{Needs: a.Needs, Die: d.d6(forTools, d.Side())}
		d.Tell(roll)
		stops = roll.Die >= roll.Needs
	}
	switch asked := d.Stage == StageAnswer; {
	case stops && asked:
		d.stop(noCard)
		d.closeCast()
	case stops:
		d.stopLate()
	case asked:
		d.offerAnswer(d.Side())
	}
}
