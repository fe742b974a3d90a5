package psychic

import (
	"slices"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// The first two take a power, and the others a psyker.
const (
	verbTargetForm   dealer.Verb = "target-form"
	verbTarget       dealer.Verb = "target"
	verbReminderForm dealer.Verb = "reminder-form"
	verbReminder     dealer.Verb = "reminder"
)

// targetable lists the side's powers that last: the one being cast, then those in play.
func (h hand) targetable() []psychic.Lasting {
	all := h.view.InPlay
	if c := h.view.Cast; h.view.Stage == psychic.StageAnswer && c.Values.Duration != cards.Instant {
		all = append([]psychic.Lasting{{Power: c.Power, Target: c.Target}}, all...)
	}
	return kit.Only(all, func(l psychic.Lasting) bool { return l.Power.Psyker.Side == h.own.Side })
}

// noteForm asks for one line of text, which may be left empty.
func (p player) noteForm(title, label, value string, call dealer.Call) discord.Modal {
	return discord.Modal{
		ID: p.For(p.sitting.Side).ID(call), Title: title,
		Fields: []discord.Field{{ID: "text", Label: label, Value: value, MaxLength: table.MaxText}},
	}
}

func targetForm(p player) (discord.Modal, error) {
	powers := p.targetable()
	i := slices.IndexFunc(powers, func(l psychic.Lasting) bool { return l.Power.ID == p.powerArg(0) })
	if i < 0 {
		return discord.Modal{}, table.ErrStale
	}
	return p.noteForm(p.T("form.target"), p.T("form.target-label"), powers[i].Target, withPower(verbTarget, p.powerArg(0))), nil
}

func setTarget(p player) (table.Action, error) {
	return psychic.SetTarget{Power: p.powerArg(0), Target: p.sitting.Line("text")}, nil
}

func reminderForm(p player) (discord.Modal, error) {
	psyker, err := p.psykerArg()
	return p.noteForm(p.T("form.reminder"), p.T("form.reminder-label"), psyker.Reminder, verbReminder.With(psyker.ID)), err
}

func setReminder(p player) (table.Action, error) {
	return psychic.SetReminder{Psyker: p.psykerID(), Text: p.sitting.Line("text")}, nil
}
