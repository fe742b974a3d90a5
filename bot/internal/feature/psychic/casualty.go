package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// The first two name the state or the count that a psyker is to have, not a step
// from the last, so that a second tap changes nothing.
const (
	verbState  dealer.Verb[psychic.SetState]  = "state"
	verbModels dealer.Verb[psychic.SetModels] = "models"
	verbStates dealer.Verb[psychic.PsykerID]  = "states"
)

// The marks that can be set like a state (P10).
const stunned, unstunned psychic.State = "stunned", "not-stunned"

func settableStates() []psychic.State { return append(psychic.States(), stunned, unstunned) }

type stateOptions struct {
	name      string
	state     psychic.State
	models    int
	hasModels bool
}

func stateCommand() dealer.Route {
	return dealer.Command[stateOptions]{Name: "psyker status", Handler: writes(changeState), Options: func(o *stateOptions) []dealer.Param {
		return []dealer.Param{
			psykerParam(&o.name), dealer.OneOf("state", "state", &o.state, settableStates()...),
			dealer.Number("models", &o.models, 0, psychic.MaxModels).Given(&o.hasModels), dealer.Side(),
		}
	}}
}

func changeState(p player, o stateOptions) (render.Screen, error) {
	psyker, err := p.namedPsyker(o.name)
	switch {
	case err != nil:
		return render.Screen{}, err
	case o.state != "" && o.hasModels:
		return render.Screen{}, p.req.Refuse("refusal.state-or-models")
	case o.state != "":
		return p.req.Play(stateAction(psyker, o.state))
	case o.hasModels:
		return p.req.Play(psychic.SetModels{Psyker: psyker.ID, Models: o.models})
	}
	return p.statesOf(psyker), nil
}

func stateAction(psyker psychic.PsykerView, state psychic.State) table.Action {
	// Someone who calls a stunned psyker able means that it has recovered.
	if state == stunned || state == unstunned || state == psychic.Able && psyker.State == psychic.Able && psyker.Stunned {
		return psychic.SetStunned{Psyker: psyker.ID, Stunned: state == stunned}
	}
	return psychic.SetState{Psyker: psyker.ID, State: state}
}

// tapped is the psyker that a control names. In practice the user acts for its side.
func (p player) tapped(id psychic.PsykerID) (psychic.PsykerView, error) {
	psyker, found := p.find(id)
	if !found {
		return psyker, table.ErrStale
	}
	p.req.ActFor(psyker.Side)
	return psyker, nil
}

func setState(p player, a psychic.SetState) (table.Action, error) {
	psyker, err := p.tapped(a.Psyker)
	return stateAction(psyker, a.State), err
}

func setModels(p player, a psychic.SetModels) (table.Action, error) {
	psyker, err := p.tapped(a.Psyker)
	// The menu only ever takes a model away, so an old one must not bring any back.
	if err == nil && (psyker.State == psychic.Dead || a.Models != psyker.Models-1) {
		err = table.ErrStale
	}
	return a, err
}

// casualties lets owners mark the losses of the turn.
func (b public) casualties(c dealer.Control, psykers []psychic.PsykerView) render.Menu {
	var options []discord.Option
	for _, p := range psykers {
		if p.State == psychic.Dead {
			continue
		}
		option := dealer.Option(b.T("option-label.dies", "psyker", text.User(p.Name)), "", verbState.With(psychic.SetState{Psyker: p.ID, State: psychic.Dead}))
		if p.Models > 1 {
			option = b.loseModel(p)
		}
		option.Description = b.SideName(p.Side)
		options = append(options, option)
	}
	return c.Menu(b.T("menu.casualty"), options)
}

func (b public) loseModel(p psychic.PsykerView) discord.Option {
	return dealer.Option(b.T("option-label.loses-model", "psyker", text.User(p.Name)), "", verbModels.With(psychic.SetModels{Psyker: p.ID, Models: p.Models - 1}))
}

func stateMenu(p player, id psychic.PsykerID) (render.Screen, error) {
	psyker, err := p.tapped(id)
	return p.statesOf(psyker), err
}

func (h private) statesOf(psyker psychic.PsykerView) render.Screen {
	states := slices.DeleteFunc(settableStates(), func(s psychic.State) bool {
		return s == psyker.State || s == kit.Either(psyker.Stunned, stunned, unstunned)
	})
	options := kit.Each(states, func(s psychic.State) discord.Option {
		return dealer.Option(h.state(s), "", verbState.With(psychic.SetState{Psyker: psyker.ID, State: s}))
	})
	if psyker.Models > 1 && psyker.State != psychic.Dead {
		options = append(options, h.loseModel(psyker))
	}
	c := h.For(psyker.Side)
	s := h.submenu(h.T("ask.state", "condition", h.condition(psyker)), c.Menu(h.T("menu.state"), options), h.traitMenu(psyker))
	s.Buttons[0] = append(s.Buttons[0], c.Button(h.T("button.reminder"), verbReminderForm.With(psyker.ID)))
	return s
}
