package psychic

import (
	"slices"

	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// isShutDown refuses Psyker, which the trait named Card has shut down.
const isShutDown Reason = "shut-down"

// Shutdown is a trait that keeps a psyker from acting (G17).
type Shutdown struct {
	// By is the trait's bearer.
	By    PsykerID       `json:"by"`
	Trait armies.TraitID `json:"trait"`
	Name  cards.Name     `json:"name"`
	Until armies.Until   `json:"until,omitempty"`
}

// ShutDown reports from the table that a trait has shut a psyker down. The psyker's
// side may say so at once, and the bearer's side with its consent.
type ShutDown struct {
	table.IsAction
	Rule   RuleID   `json:"rule"`
	Psyker PsykerID `json:"psyker"`
}

// LiftShutdown reports that a trait no longer shuts down an own psyker.
type LiftShutdown struct {
	table.IsAction
	Psyker PsykerID       `json:"psyker"`
	Trait  armies.TraitID `json:"trait"`
}

// ShutdownOption is a pair for ShutDown.
type ShutdownOption struct {
	Trait  TraitRef  `json:"trait"`
	Psyker PsykerRef `json:"psyker"`
}

// ShutdownSet is a ShutDown. The powers that it ends and the Force that it empties follow.
type ShutdownSet struct {
	table.IsFact
	ShutdownOption
}

// ShutdownAsked requests a ShutDown of an enemy psyker.
type ShutdownAsked ShutdownSet

// ShutdownLifted says that a shutdown has ended, by itself or on its owner's word.
type ShutdownLifted struct {
	table.IsFact
	Psyker PsykerRef  `json:"psyker"`
	Name   cards.Name `json:"name"`
}

// shutDownBy reports whether a rule's trait, on that very bearer, has shut the psyker down.
func (p *psyker) shutDownBy(b borne) bool {
	return slices.ContainsFunc(p.Shutdowns, func(s Shutdown) bool { return s.By == b.bearer.ID && s.Trait == b.trait().ID })
}

// mayShutDown lets a spent grenade catch more psykers for as long as it holds one.
func (g *game) mayShutDown(b borne, p *psyker) bool {
	switch {
	case !p.onTable(), slices.ContainsFunc(p.Shutdowns, func(s Shutdown) bool { return s.Trait == b.trait().ID }):
		return false
	case b.OnOthers && (p == b.bearer || p.Mastery == 0), !b.OnOthers && p != b.bearer:
		return false
	}
	return b.bearer.onTable() && !g.isSpent(b) || slices.ContainsFunc(g.Psykers, func(hit psyker) bool { return hit.shutDownBy(b) })
}

func (g *game) shutdownOptions() (options []ShutdownOption) {
	if g.castOpen() || g.checkTool(Why{}).refused() {
		return nil
	}
	for i := range g.Psykers {
		for b := range g.Psykers[i].rules(armies.Shutdown) {
			for j := range g.Psykers {
				if p := &g.Psykers[j]; g.mayShutDown(b, p) {
					options = append(options, ShutdownOption{b.ref(), p.PsykerRef})
				}
			}
		}
	}
	return options
}

func (a ShutDown) option(g *game) (ShutdownOption, bool) {
	options := g.shutdownOptions()
	if i := slices.IndexFunc(options, func(o ShutdownOption) bool { return o.Trait.ID == a.Rule && o.Psyker.ID == a.Psyker }); i >= 0 {
		return options[i], true
	}
	return ShutdownOption{}, false
}

func (a ShutDown) check(g *game, side table.Side) Refusal {
	switch o, offered := a.option(g); {
	case g.castOpen():
		return Refusal{Reason: castOpen}
	case !offered:
		return firstOf(g.checkTool(Why{}), Refusal{Reason: unchanged})
	case o.Psyker.Side != side && o.Trait.Bearer.Side != side:
		return Refusal{Reason: notYourPsyker, Psyker: o.Psyker}
	}
	return Refusal{}
}

func (a ShutDown) request(g *game, side table.Side) table.Fact {
	if o, _ := a.option(g); o.Psyker.Side != side {
		return ShutdownAsked{ShutdownOption: o}
	}
	return nil
}

func (a ShutDown) apply(d dealer) {
	o, _ := a.option(d.game)
	p, b := d.psyker(a.Psyker), borne{Rule: o.Trait.Rule, id: a.Rule, bearer: d.psyker(a.Rule.Bearer)}
	p.Shutdowns = append(slices.Clip(p.Shutdowns), Shutdown{b.bearer.ID, b.trait().ID, b.trait().Name, b.Until})
	d.spend(b, true)
	d.Tell(ShutdownSet{ShutdownOption: o})
	for h := range p.powers() {
		if b.EndsPowers && h.InPlay {
			d.end(h, endByTable)
		}
	}
	if b.EmptiesStores {
		d.discardExcess(p, 0)
	}
	d.recheckMover()
}

func (a LiftShutdown) lifts(s Shutdown) bool { return s.Trait == a.Trait }

func (a LiftShutdown) check(g *game, side table.Side) Refusal {
	return g.checkChange(side, a.Psyker, func(p *psyker) bool { return !slices.ContainsFunc(p.Shutdowns, a.lifts) })
}

func (a LiftShutdown) apply(d dealer) { d.lift(d.psyker(a.Psyker), a.lifts) }

func (d dealer) lift(p *psyker, ends func(Shutdown) bool) {
	var left []Shutdown
	for _, s := range p.Shutdowns {
		if !ends(s) {
			left = append(left, s)
		} else if p.State != Dead {
			d.Tell(ShutdownLifted{Psyker: p.PsykerRef, Name: s.Name})
		}
	}
	p.Shutdowns = left
}

// expireShutdowns is for the end of a phase, which is the last of a turn that the dealer sees.
func (d dealer) expireShutdowns() {
	for i := range d.Psykers {
		p := &d.Psykers[i]
		d.lift(p, func(s Shutdown) bool {
			return s.Until == armies.EndOfTurn || s.Until == armies.OwnNextTurn && d.nextTurn() == p.Side
		})
	}
}
