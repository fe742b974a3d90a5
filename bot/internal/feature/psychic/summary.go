package psychic

import (
	"cmp"
	"slices"
	"strings"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/cards"
	"warpdealer/engine/psychic"
	"warpdealer/engine/table"
)

// dot parts a power's name and values.
const dot = " · "

// account is all that a reader can be told of a power, in words.
type account struct {
	// values are its cost, duration and range.
	values []string
	// summary is "" if the effect is unknown.
	summary string
	// notes has the reader's own before the server's.
	notes []string
}

// account fills what is not settled from the reader's own entry, and then from the
// server's memory (K3). Public wording has no reader, and so no entry.
func (b public) account(id cards.ID, settled psychic.Values, force int) account {
	card, _ := b.view.Card(id)
	remembered, own := b.known.Recall(id)
	a := account{values: b.values(settled), summary: cardtext.Summary(b.Printer, card, force)}
	recall := func(values psychic.Values, note, valuesID, noteID string) {
		news := psychic.Values{
			Cost: kit.Either(settled.Priced(), cards.Cost{}, values.Cost), Duration: kit.Either(settled.Duration != "", "", values.Duration),
		}
		if settled = settled.Or(news); news != (psychic.Values{}) {
			a.values = append(a.values, b.T(valuesID, "values", commas(b.values(news))))
		}
		if note != "" {
			a.notes = append(a.notes, b.T(noteID, "note", text.User(note)))
		}
	}
	recall(own.Values, own.Note, "summary.own-values", "summary.own-note")
	recall(remembered.Values, kit.Either(remembered.Note == own.Note, "", remembered.Note), "summary.remembered-values", "summary.remembered-note")
	if card.Range > 0 {
		a.values = append(a.values, b.distance(card.Range))
	}
	a.values = append(a.values, b.fixedValues(id, force)...)
	return a
}

func (b public) accountOf(p psychic.PowerView) account {
	return b.account(p.Card, p.Values, cardtext.Uncast)
}

// does is the summary and the first note, or "" if there is neither.
func (a account) does() string {
	return strings.Join(kit.Only(append([]string{a.summary}, a.notes[:min(len(a.notes), 1)]...), func(s string) bool { return s != "" }), dot)
}

// captioned puts what a power does after its name or values. Either may be absent.
func (v wording) captioned(lead []string, does string) string {
	if len(lead) == 0 || does == "" {
		return strings.Join(lead, dot) + does
	}
	return v.T("summary.line", "lead", strings.Join(lead, dot), "does", does)
}

// brief is an account on one line, which says so if the effect is unknown.
func (v wording) brief(a account) string {
	return v.captioned(a.values, cmp.Or(a.does(), v.T("summary.unknown")))
}

// details describes a power's option in a menu.
func (b public) details(p psychic.PowerView) string { return b.brief(b.accountOf(p)) }

// heldLine is a power in a hand, and whether the line says what it does.
func (h private) heldLine(p psychic.PowerView) (line string, explained bool) {
	name, a := h.power(p.PowerRef), h.accountOf(p)
	switch {
	case p.InPlay:
		name += " " + h.T("panel.in-play")
	case p.Used:
		name += " " + h.T("panel.used")
	}
	return "- " + h.captioned(slices.Concat([]string{name}, a.values), a.does()), a.does() != ""
}

// castBrief tells the defender what the open cast does.
func (b public) castBrief() string {
	c := b.view.Cast
	a := b.account(c.Power.Card, c.Values, c.Level)
	a.values = a.values[1:] // the payment stands for the cost
	return b.brief(a)
}

// SmallPrint says what a cast power does. That nobody knows is said only of its first cast.
func (b public) SmallPrint(fact table.Fact) []string {
	c, cast := fact.(psychic.PowerCast)
	if !cast {
		return nil
	}
	a := b.account(c.Power.Card, c.Values, c.Level)
	if a.does() == "" && !c.Revealed {
		return nil
	}
	a.values = a.values[len(b.values(c.Values)):] // the story tells the cost and the duration
	return []string{"-# " + b.brief(a)}
}
