package psychic

import (
	"slices"

	"warpdealer/engine/table"
)

// State is a psyker's condition on the table (P10).
type State string

// The states.
const (
	Able        State = "able"
	stateBroken State = "broken"
	offTable    State = "off-table"
	stateUnable State = "unable"
	Dead        State = "dead"
)

// States lists every state.
func States() []State { return []State{Able, stateBroken, offTable, stateUnable, Dead} }

// SetState sets an own psyker's state. After the deal, leaving Dead needs consent.
type SetState struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	State  State    `json:"state"`
}

// SetStunned sets or clears an own psyker's stunned mark.
type SetStunned struct {
	table.IsAction
	Psyker  PsykerID `json:"psyker"`
	Stunned bool     `json:"stunned,omitempty"`
}

// SetModels sets an own psyker's model count (P11). At 0 it dies; a dead one
// that is given models comes back Able, as with SetState.
type SetModels struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	Models int      `json:"models"`
}

// StateSet is a change of state, by the owner or by the loss of the last model.
type StateSet struct {
	table.IsFact
	Psyker PsykerRef `json:"psyker"`
	Was    State     `json:"was"`
	State  State     `json:"state"`
}

// StunSet is an owner's change to the stunned mark.
type StunSet struct {
	table.IsFact
	Psyker  PsykerRef `json:"psyker"`
	Stunned bool      `json:"stunned,omitempty"`
}

// ModelsSet is an owner's change to a model count.
type ModelsSet struct {
	table.IsFact
	Psyker PsykerRef `json:"psyker"`
	Was    int       `json:"was"`
	Models int       `json:"models"`
}

// ModelLost is a model taken by the rules. If none is Left, a StateSet follows.
type ModelLost struct {
	table.IsFact
	Psyker PsykerRef `json:"psyker"`
	Left   int       `json:"left"`
}

// RevivalAsked requests that a dead psyker come back.
type RevivalAsked struct {
	table.IsFact
	Psyker PsykerRef `json:"psyker"`
	State  State     `json:"state"`
	Models int       `json:"models"`
}

// checkChange vets a change to a psyker. same reports whether it would change nothing.
func (g *game) checkChange(side table.Side, id PsykerID, same func(*psyker) bool) Refusal {
	p, r := g.ownPsyker(side, id)
	switch {
	case r.refused():
		return r
	case g.castOpen():
		return Refusal{Reason: castOpen}
	case same(p):
		return Refusal{Reason: unchanged}
	}
	return Refusal{}
}

func (g *game) revival(p *psyker, state State, models int) table.Fact {
	if p.State != Dead || models == 0 || g.Stage == StageSetup {
		return nil
	}
	return RevivalAsked{Psyker: p.PsykerRef, State: state, Models: models}
}

func (a SetState) check(g *game, side table.Side) Refusal {
	if !slices.Contains(States(), a.State) {
		return Refusal{Reason: badState}
	}
	return g.checkChange(side, a.Psyker, func(p *psyker) bool { return p.State == a.State })
}

func (a SetState) request(g *game, _ table.Side) table.Fact {
	p := g.psyker(a.Psyker)
	return g.revival(p, a.State, max(p.Models, 1))
}

func (a SetState) apply(d dealer) {
	p := d.psyker(a.Psyker)
	p.Models = max(p.Models, 1)
	d.setState(p, a.State)
	d.followModels(p)
	d.recheckMover()
}

func (a SetStunned) check(g *game, side table.Side) Refusal {
	return g.checkChange(side, a.Psyker, func(p *psyker) bool { return p.Stunned == a.Stunned })
}

func (a SetStunned) apply(d dealer) {
	p := d.psyker(a.Psyker)
	p.Stunned = a.Stunned
	d.Tell(StunSet{Psyker: p.PsykerRef, Stunned: a.Stunned})
	d.recheckMover()
}

func (a SetModels) check(g *game, side table.Side) Refusal {
	if r := checkRange(badModels, a.Models, 0, MaxModels); r.refused() {
		return r
	}
	return g.checkChange(side, a.Psyker, func(p *psyker) bool { return p.standing() == a.Models })
}

func (a SetModels) request(g *game, _ table.Side) table.Fact {
	return g.revival(g.psyker(a.Psyker), Able, a.Models)
}

func (a SetModels) apply(d dealer) {
	p := d.psyker(a.Psyker)
	d.Tell(ModelsSet{Psyker: p.PsykerRef, Was: p.standing(), Models: a.Models})
	lost := a.Models < p.standing() && d.Stage != StageSetup
	p.Models = a.Models
	if a.Models == 0 {
		d.setState(p, Dead)
	} else if p.State == Dead {
		d.setState(p, Able)
	}
	d.recount(p, lost)
	d.recheckMover()
}

// standing is the number of models alive. A squad marked dead remembers its
// count, so that putting right a slip restores it whole.
func (p *psyker) standing() int {
	if p.State == Dead {
		return 0
	}
	return p.Models
}

func (d dealer) loseModel(p *psyker) {
	p.Models--
	d.Tell(ModelLost{Psyker: p.PsykerRef, Left: p.Models})
	if p.Models == 0 {
		d.setState(p, Dead)
	}
	d.recount(p, true)
}

func (d dealer) setState(p *psyker, state State) {
	d.Tell(StateSet{Psyker: p.PsykerRef, Was: p.State, State: state})
	p.State = state
	if state == Dead {
		d.discardExcess(p, 0)
	}
	d.endOrphans(p)
}
