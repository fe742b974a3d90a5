package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/render"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// Each takes a psyker. Then comes the state or the count that it is to have, not
// a step from the last, so that a second tap changes nothing.
const (
	verbState  dealer.Verb = "state"
	verbModels dealer.Verb = "models"
	verbStates dealer.Verb = "states"
)

// The marks that can be set like a state (P10).
const stunned, unstunned psychic.State = "stunned", "not-stunned"

func settableStates() []psychic.State { return append(psychic.States(), stunned, unstunned) }

func stateCommand() dealer.Command {
	return dealer.Command{
		Name: "psyker status", Seated: true, Suggest: suggestProfile(),
		Options: []dealer.Param{dealer.Suggested("name").Needed(), dealer.OneOf("state", "state", settableStates()...), modelsParam(0)},
		Handler: acts(func(p player) (render.Screen, error) {
			s := p.sitting
			psyker, err := p.namedPsyker()
			state, models := psychic.State(s.Option("state")), s.Number("models", -1)
			switch {
			case err != nil:
				return render.Screen{}, err
			case state != "" && models >= 0:
				return render.Screen{}, s.Refuse("refusal.state-or-models")
			case state != "":
				return s.Play(stateAction(psyker, state))
			case models >= 0:
				return s.Play(psychic.SetModels{Psyker: psyker.ID, Models: models})
			}
			return p.statesOf(psyker), nil
		}),
	}
}

func stateAction(psyker psychic.PsykerView, state psychic.State) table.Action {
	// Someone who calls a stunned psyker able means that it has recovered.
	if state == stunned || state == unstunned || state == psychic.Able && psyker.State == psychic.Able && psyker.Stunned {
		return psychic.SetStunned{Psyker: psyker.ID, Stunned: state == stunned}
	}
	return psychic.SetState{Psyker: psyker.ID, State: state}
}

// psykerArg is the psyker that a control names first.
func (p player) psykerArg() (psychic.PsykerView, error) {
	psyker, found := p.find(p.psykerID())
	if !found {
		return psyker, table.ErrStale
	}
	p.actFor(psyker.ID)
	return psyker, nil
}

func setState(p player) (table.Action, error) {
	psyker, err := p.psykerArg()
	return stateAction(psyker, psychic.State(p.sitting.Word(1))), err
}

func setModels(p player) (table.Action, error) {
	psyker, err := p.psykerArg()
	// The menu only ever takes a model away, so an old one must not bring any back.
	if err == nil && (psyker.State == psychic.Dead || p.sitting.Arg(1) != psyker.Models-1) {
		err = table.ErrStale
	}
	return psychic.SetModels{Psyker: psyker.ID, Models: p.sitting.Arg(1)}, err
}

// casualties lets owners mark the losses of the turn.
func (b board) casualties(c dealer.Control, psykers []psychic.PsykerView) render.Menu {
	var options []discord.Option
	for _, p := range psykers {
		if p.State == psychic.Dead {
			continue
		}
		option := b.psykerOption(p, b.T("option-label.dies"))
		option.Value = string(verbState.With(p.ID, psychic.Dead))
		if p.Models > 1 {
			option = b.psykerOption(p, b.T("option-label.loses-model"))
			option.Value = string(verbModels.With(p.ID, p.Models-1))
		}
		options = append(options, option)
	}
	return c.Menu(b.T("menu.casualty"), options)
}

func stateMenu(p player) (render.Screen, error) {
	psyker, err := p.psykerArg()
	return p.statesOf(psyker), err
}

func (h hand) statesOf(psyker psychic.PsykerView) render.Screen {
	states := slices.DeleteFunc(settableStates(), func(s psychic.State) bool {
		return s == psyker.State || s == kit.Either(psyker.Stunned, stunned, unstunned)
	})
	options := kit.Each(states, func(s psychic.State) discord.Option {
		return dealer.Option(h.state(s), "", verbState.With(psyker.ID, s))
	})
	if psyker.Models > 1 && psyker.State != psychic.Dead {
		options = append(options, dealer.Option(h.T("option-label.loses-model"), "", verbModels.With(psyker.ID, psyker.Models-1)))
	}
	c := h.For(psyker.Side)
	s := h.submenu(h.T("ask.state", "condition", h.condition(psyker)), c.Menu(h.T("menu.state"), options), h.gearMenu(psyker))
	s.Buttons[0] = append(s.Buttons[0], c.Button(h.T("button.reminder"), verbReminderForm.With(psyker.ID)))
	return s
}
