package psychic

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"warpdealer/bot/internal/dealer"
	"warpdealer/bot/internal/discord"
	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/feature/psychic/deckfile"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
	"warpdealer/engine/cards"
	"warpdealer/engine/table"
)

// traitForm is what is asked of a mechanism, between a trait's name and its text. A form
// has five fields, so the rarer figures are left to the deck file.
type traitForm struct {
	mechanism armies.Mechanism
	bearer    armies.Bearer
	// keys are those of its figures. The first must be answered.
	keys    []string
	limited bool
}

func traitForms() []traitForm {
	return []traitForm{
		{armies.Ward, armies.ByModel, []string{"roll", "covers"}, true},
		{armies.Save, armies.ByModel, []string{"roll"}, true},
		{armies.FreeNullify, armies.ByModel, []string{"roll"}, true},
		{armies.RerollNullify, armies.ByPsyker, []string{"rerolls"}, true},
		{armies.Immune, armies.ByModel, []string{"to"}, false},
		{armies.Stores, armies.ByPsyker, []string{"capacity", "start_draw"}, false},
		{armies.ExtraCards, armies.ByPsyker, []string{"cards", "when"}, true},
		{armies.FixedPower, armies.ByModel, []string{"force", "nullify"}, true},
		{armies.Cost, armies.ByPsyker, []string{"change", "minimum"}, false},
		{armies.Unstoppable, armies.ByPsyker, []string{"wounds"}, true},
		{armies.PowerCount, armies.ByPsyker, []string{"change"}, false},
		{armies.GoesFirst, armies.ByModel, nil, false},
		{armies.CastingRisk, armies.ByModel, []string{"fails_if", "wound", "range"}, false},
		{armies.Shutdown, armies.ByModel, []string{"who", "until"}, true},
		{armies.Reminder, armies.ByModel, []string{"when", "roll"}, true},
	}
}

func traitFormOf(m armies.Mechanism) (traitForm, error) {
	for _, f := range traitForms() {
		if f.mechanism == m {
			return f, nil
		}
	}
	return traitForm{}, table.ErrStale
}

func (t traitForm) fields(p text.Printer) []discord.Field {
	selectOf := func(id string, required bool, values []string) discord.Field {
		return discord.Field{ID: id, Label: p.T("own-trait.field." + id), Required: required, Options: kit.Each(values, func(value string) discord.Option {
			return discord.Option{Label: cardtext.TraitWord(p, value), Value: value}
		})}
	}
	fields := []discord.Field{{ID: "name", Label: p.T("own-trait.field.name"), Required: true, MaxLength: armies.MaxName}}
	for i, key := range t.keys {
		f, _ := t.mechanism.Figure(key)
		field := selectOf(key, i == 0 || f.Needed, t.values(f))
		if f.Shape == armies.Inches {
			field.Help, field.MaxLength = cardtext.Allowed(p, f), armies.MaxName
		}
		fields = append(fields, field)
	}
	if t.limited {
		limit := selectOf("limit", true, kit.Each(t.mechanism.Limits(), func(l armies.Limit) string { return string(l) }))
		limit.Value = limit.Options[0].Value
		fields = append(fields, limit)
	}
	return append(fields, discord.Field{ID: "text", Label: p.T("own-trait.field.text"), Required: t.mechanism == armies.Reminder, MaxLength: armies.MaxText})
}

// values is what a figure's select offers. A range has none, and is typed.
func (t traitForm) values(f armies.Figure) []string {
	var values []string
	if f.Shape == armies.Number || f.Shape == armies.Roll || f.Shape == armies.Span {
		for n := f.Least; n <= f.Most; n++ {
			values = append(values, kit.Either(f.Least < 0 && n > 0, "+", "")+strconv.Itoa(n)+kit.Either(f.Shape == armies.Roll, "+", ""))
		}
	}
	switch {
	case f.Shape == armies.Number && f.Least < 0: // a change of 0 is none
		values = kit.Only(values, func(value string) bool { return value != "0" })
	case f.Shape == armies.Span:
		for least := range 3 {
			for most := least + 1; most <= f.Most; most++ {
				values = append(values, fmt.Sprintf("%d-%d", least, most))
			}
		}
	case f.Shape == armies.Dice && t.mechanism == armies.Reminder:
		values = strings.Fields("D3 D6 2D6 3D6")
	case f.Shape == armies.Dice:
		values = strings.Fields("0 1 2 3 4 D3 D6 2D6 D6-2 D6-3 D6-4 D6-5")[kit.Either(f.Needed, 1, 0):]
	}
	return kit.Only(slices.Concat(values, f.Words), func(value string) bool {
		_, err := armies.ReadRule(t.mechanism, f.Key+"="+value)
		return err == nil
	})
}

func (t traitForm) read(r *dealer.Request, form dealer.Form) (armies.Trait, error) {
	name := form.Line("name")
	if text.Fold(name) == "" {
		return armies.Trait{}, r.Refuse("deckfile.no-letters", "value", text.User(name))
	}
	var pairs []string
	for _, key := range t.keys {
		f, _ := t.mechanism.Figure(key)
		pair := key + "=" + deckfile.FigureValue(f, form.Line(key))
		if _, err := armies.ReadRule(t.mechanism, pair); err != nil {
			return armies.Trait{}, r.Refuse("own-trait.bad-figure", "field", r.T("own-trait.field."+key), "value", text.User(form[key]), "allowed", cardtext.Allowed(r.Printer, f))
		}
		pairs = append(pairs, pair)
	}
	rule, err := armies.ReadRule(t.mechanism, strings.Join(pairs, ";"))
	rule.Limit, rule.Text = armies.Limit(form["limit"]), cards.Name{English: form.Line("text")}
	trait := armies.Trait{ID: deckfile.NamedID(name), Name: cards.Name{English: name}, Bearer: t.bearer, Rules: []armies.Rule{rule}}
	if err != nil || trait.Check() != nil {
		return trait, r.Refuse("own-trait.incomplete")
	}
	return trait, nil
}
