package psychic

import (
	"cmp"
	"strings"

	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// SetTarget notes, or with no text clears, what an own power in play or being
// cast is aimed at.
type SetTarget struct {
	table.IsAction
	Power  PowerID `json:"power"`
	Target string  `json:"target,omitempty"`
}

// SetReminder sets or clears what the dealer says of an own psyker at the start
// of each phase (A3).
type SetReminder struct {
	table.IsAction
	Psyker PsykerID `json:"psyker"`
	Text   string   `json:"text,omitempty"`
}

// SetOwner names the member of a team who makes a psyker's exchange, in place
// of whoever added it. With no Owner, anyone on the side may.
type SetOwner struct {
	table.IsAction
	Psyker PsykerID     `json:"psyker"`
	Owner  table.UserID `json:"owner,omitempty"`
}

// TargetSet is a change of target note.
type TargetSet struct {
	table.IsFact
	Power  PowerRef `json:"power"`
	Target string   `json:"target,omitempty"`
}

// Reminder is an owner's note on a psyker.
type Reminder struct {
	Psyker PsykerRef `json:"psyker"`
	Text   string    `json:"text,omitempty"`
}

// ReminderSet is a change of reminder.
type ReminderSet struct {
	table.IsFact
	Reminder
}

// OwnerSet is a change of owner.
type OwnerSet struct {
	table.IsFact
	Psyker PsykerRef    `json:"psyker"`
	Owner  table.UserID `json:"owner,omitempty"`
}

// target is where a power's note is kept, or nil if it can have none.
func (g *game) target(h held) *string {
	switch {
	case h.InPlay:
		return &h.Target
	case g.Stage == StageAnswer && g.Cast.Power == h.id() && g.values(h).Duration != cards.Instant:
		return &g.Cast.Target
	}
	return nil
}

func (a SetTarget) check(g *game, side table.Side) Refusal {
	h, r := g.ownPower(side, a.Power)
	switch {
	case r.refused():
		return r
	case g.target(h) == nil:
		return Refusal{Reason: notInPlay}
	case *g.target(h) == strings.TrimSpace(a.Target):
		return Refusal{Reason: unchanged}
	}
	return checkText(a.Target)
}

func (a SetTarget) apply(d dealer) {
	h, target := d.find(a.Power), strings.TrimSpace(a.Target)
	*d.target(h) = target
	d.Tell(TargetSet{Power: d.ref(h), Target: target})
	d.Retractable()
}

func (a SetReminder) check(g *game, side table.Side) Refusal {
	p, r := g.ownPsyker(side, a.Psyker)
	if !r.refused() && p.Reminder == strings.TrimSpace(a.Text) {
		r.Reason = unchanged
	}
	return firstOf(r, checkText(a.Text))
}

func (a SetReminder) apply(d dealer) {
	p := d.psyker(a.Psyker)
	p.Reminder = strings.TrimSpace(a.Text)
	d.Tell(ReminderSet{Reminder: Reminder{p.PsykerRef, p.Reminder}})
	d.Retractable()
}

func (g *game) reminders() []Reminder {
	var list []Reminder
	for i := range g.Psykers {
		if p := &g.Psykers[i]; p.Reminder != "" && p.State != Dead {
			list = append(list, Reminder{p.PsykerRef, p.Reminder})
		}
	}
	return list
}

func (a SetOwner) check(g *game, side table.Side) Refusal {
	p, r := g.ownPsyker(side, a.Psyker)
	if !r.refused() && p.Owner == a.Owner {
		r.Reason = unchanged
	}
	return r
}

func (a SetOwner) checkUser(d dealer) Refusal { return d.checkOwner(a.Owner) }

func (a AddPsyker) checkUser(d dealer) Refusal { return d.checkOwner(a.Owner) }

func (d dealer) checkOwner(owner table.UserID) Refusal {
	if owner != "" && !d.Seated(d.Side(), owner) {
		return Refusal{Reason: badOwner}
	}
	return Refusal{}
}

func (a SetOwner) apply(d dealer) {
	p := d.psyker(a.Psyker)
	p.Owner, p.AddedBy = a.Owner, ""
	d.Tell(OwnerSet{Psyker: p.PsykerRef, Owner: a.Owner})
}

// decider is who makes a psyker's exchange, for as long as they sit on its side.
func (p *psyker) decider() table.UserID { return cmp.Or(p.Owner, p.AddedBy) }

// mayDecide reports whether the acting user can make a psyker's exchange. A
// decider who has left holds nobody up, and the clock decides for all.
func (d dealer) mayDecide(p *psyker) bool {
	decider := p.decider()
	return decider == "" || decider == d.User() || d.User() == "" || !d.Seated(p.Side, decider)
}
