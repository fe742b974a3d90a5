package psychic

import (
	"slices"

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
	verbNotes        dealer.Verb[noteArgs]               = "notes"
	verbTargetForm   dealer.Verb[psychic.PowerID]        = "target-form"
	verbTarget       dealer.Verb[note[psychic.PowerID]]  = "target"
	verbReminderForm dealer.Verb[psychic.PsykerID]       = "reminder-form"
	verbReminder     dealer.Verb[note[psychic.PsykerID]] = "reminder"
)

// noteArgs is a power, for its target or for the player's Own note on it.
type noteArgs struct {
	Power psychic.PowerID
	Own   bool
}

// note is a line typed about a power or a psyker.
type note[ID any] struct {
	On   ID
	Form dealer.Form
}

// targetable lists the side's powers that last: the one being cast, then those in play.
func (h private) targetable() []psychic.Lasting {
	all := h.view.InPlay
	if c := h.view.Cast; h.view.Stage == psychic.StageAnswer && c.Values.Duration != cards.Instant {
		all = append([]psychic.Lasting{{Power: c.Power, Target: c.Target}}, all...)
	}
	return kit.Only(all, func(l psychic.Lasting) bool { return l.Power.Psyker.Side == h.own.Side })
}

// noteQuestion stands between a menu and a form, since a pick that opened a form
// would leave its menu stuck.
func noteQuestion(p player, a noteArgs) (render.Screen, error) {
	i := slices.IndexFunc(p.own.Powers, func(v psychic.PowerView) bool { return v.ID == a.Power })
	if i < 0 {
		return render.Screen{}, table.ErrStale
	}
	power := p.own.Powers[i]
	s := p.submenu(p.T(kit.Either(a.Own, "ask.write-note", "ask.write-target"), "power", p.power(power.PowerRef)))
	write := p.For(p.own.Side).Styled(discord.Primary, p.T("button.write"), kit.Either(a.Own, deck.NoteCall(power.Card), verbTargetForm.With(power.ID)))
	s.Buttons = slices.Insert(s.Buttons, 0, []discord.Button{write})
	return s, nil
}

func (p player) noteForm(title, label, value string, call dealer.Call) (render.Screen, error) {
	return p.lineForm(p.For(p.req.Side).ID(call), title, label, value)
}

// lineForm asks for one line of text, which may be left empty.
func (p player) lineForm(id, title, label, value string) (render.Screen, error) {
	return p.req.OpenForm(discord.Modal{
		ID: id, Title: title,
		Fields: []discord.Field{{ID: "text", Label: label, Value: value, MaxLength: table.MaxText}},
	})
}

func targetForm(p player, id psychic.PowerID) (render.Screen, error) {
	powers := p.targetable()
	i := slices.IndexFunc(powers, func(l psychic.Lasting) bool { return l.Power.ID == id })
	if i < 0 {
		return render.Screen{}, table.ErrStale
	}
	return p.noteForm(p.T("form.target"), p.T("form.target-label"), powers[i].Target, verbTarget.With(note[psychic.PowerID]{On: id}))
}

func setTarget(_ player, n note[psychic.PowerID]) (table.Action, error) {
	return psychic.SetTarget{Power: n.On, Target: n.Form.Line("text")}, nil
}

func reminderForm(p player, id psychic.PsykerID) (render.Screen, error) {
	psyker, err := p.tapped(id)
	if err != nil {
		return render.Screen{}, err
	}
	return p.noteForm(p.T("form.reminder"), p.T("form.reminder-label"), psyker.Reminder, verbReminder.With(note[psychic.PsykerID]{On: id}))
}

func setReminder(_ player, n note[psychic.PsykerID]) (table.Action, error) {
	return psychic.SetReminder{Psyker: n.On, Text: n.Form.Line("text")}, nil
}
