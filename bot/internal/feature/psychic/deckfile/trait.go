package deckfile

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"warpdealer/bot/internal/feature/psychic/cardtext"
	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
)

// MaxTraits is how many traits a club can have.
const MaxTraits = 100

// NamedID is the id of a trait that a club or a player made. Names that differ only in
// case, accents or punctuation share one, and no built-in trait has it.
func NamedID(name string) armies.TraitID {
	sum := sha256.Sum256([]byte(fold(name)))
	return armies.TraitID(fmt.Sprintf("own-%x", sum[:6]))
}

// traitDraft is a club's traits with some rows applied.
type traitDraft struct {
	traits []armies.Trait
	// stated is what rows have made of each rule, to catch two that disagree.
	stated map[ruleKey]statement
}

type ruleKey struct {
	trait     armies.TraitID
	mechanism armies.Mechanism
}

func applyTraits(base []armies.Trait, rows []*row) ([]armies.Trait, error) {
	d := traitDraft{slices.Clone(base), map[ruleKey]statement{}}
	for _, r := range rows {
		if r.kind() != kindTrait {
			continue
		}
		if d.apply(r); r.err != nil {
			return nil, r.err
		}
	}
	return slices.DeleteFunc(d.traits, func(t armies.Trait) bool { return len(t.Rules) == 0 }), nil
}

// apply takes a row as one rule of a trait. The mechanism "none" drops the rules that it had.
func (d *traitDraft) apply(r *row) {
	name := cmp.Or(r.cells[colName], r.cells[colFrench])
	if name == "" {
		r.refuse(colName, "deckfile.trait.no-name")
		return
	}
	i := slices.IndexFunc(d.traits, func(t armies.Trait) bool { return t.ID == NamedID(name) })
	if i < 0 {
		i, d.traits = len(d.traits), append(d.traits, armies.Trait{ID: NamedID(name), Bearer: armies.ByModel})
	}
	t := &d.traits[i]
	if i >= MaxTraits {
		r.refuseWith(colName, "deckfile.trait.too-many", MaxTraits)
	}
	r.rename(&t.Name)
	pickWord(r, colBearer, &t.Bearer, armies.Bearers())
	if clears(r.cells[colMechanism]) {
		t.Rules = nil
		return
	}
	var m armies.Mechanism
	if pickWord(r, colMechanism, &m, armies.Mechanisms()); m == "" {
		r.refuseAmong(colMechanism, "deckfile.trait.blank", listed(armies.Mechanisms()))
		return
	}
	t.Rules = slices.Clone(t.Rules)
	at := slices.IndexFunc(t.Rules, func(rule armies.Rule) bool { return rule.Mechanism == m })
	if at < 0 {
		at, t.Rules = len(t.Rules), append(t.Rules, armies.Rule{Mechanism: m})
	}
	if at == armies.MaxRules {
		r.refuseWith(colMechanism, "deckfile.trait.too-many-rules", armies.MaxRules)
	}
	r.rule(&t.Rules[at])
	key, now := ruleKey{t.ID, m}, fmt.Sprint(t.Rules[at])
	if earlier, ok := d.stated[key]; ok && earlier.value != now {
		r.refuseWith(colMechanism, "deckfile.disagree", earlier.row.number)
	}
	d.stated[key] = statement{now, r}
}

// rule leaves what a blank cell is about as it was. A cell of figures replaces them all.
func (r *row) rule(rule *armies.Rule) {
	m := rule.Mechanism
	if r.cells[colFigures] != "" {
		read := r.figures(m)
		read.Limit, read.Text = rule.Limit, rule.Text
		*rule = read
	}
	pickWord(r, colLimit, &rule.Limit, m.Limits())
	r.hint(colHint, &rule.Text.English)
	r.hint(colHintFrench, &rule.Text.French)
	err := rule.Check()
	switch lacks, isFigure := errors.AsType[armies.FigureError](err); {
	case isFigure:
		f, _ := m.Figure(lacks.Key)
		r.refuseFigure("deckfile.trait.lacks", f, "")
	case errors.Is(err, armies.ErrSteps):
		r.refuse(colFigures, "deckfile.trait.steps")
	case errors.Is(err, armies.ErrLimit):
		r.refuseAmong(colLimit, "deckfile.trait.blank", listed(m.Limits()))
	case err != nil:
		r.refuse(colFigures, "deckfile.trait.clash")
	}
}

func (r *row) refuseAmong(c column, cause, allowed string) {
	if r.err == nil {
		r.err = &fault{cause: cause, row: r.number, column: cmp.Or(r.headings[c], string(c)), value: r.cells[c], allowed: allowed}
	}
}

// pickWord sets a value from a cell that must be blank or mean one of the values.
func pickWord[T ~string](r *row, c column, value *T, values []T) {
	if i := slices.IndexFunc(values, func(v T) bool { return means(r.cells[c], string(v)) }); i >= 0 {
		*value = values[i]
	} else if r.cells[c] != "" {
		r.refuseAmong(c, "deckfile.trait.not-allowed", listed(values))
	}
}

func listed[T ~string](values []T) string {
	return strings.Join(kit.Each(values, func(v T) string { return "`" + string(v) + "`" }), ", ")
}

// traitCells has a row for each rule.
func traitCells(traits []armies.Trait) []cells {
	var all []cells
	for _, t := range traits {
		for _, rule := range t.Rules {
			all = append(all, cells{
				colKind: string(kindTrait), colName: t.Name.English, colFrench: t.Name.French, colBearer: string(t.Bearer),
				colMechanism: string(rule.Mechanism), colFigures: armies.WriteRule(rule), colLimit: string(rule.Limit),
				colHint: rule.Text.English, colHintFrench: rule.Text.French,
			})
		}
	}
	return all
}

// TraitChanges returns a line for each trait that is new, changed or gone.
func TraitChanges(p text.Printer, was, now []armies.Trait) []string {
	var lines []string
	for _, t := range now {
		i := slices.IndexFunc(was, func(o armies.Trait) bool { return o.ID == t.ID })
		if i >= 0 && reflect.DeepEqual(was[i], t) {
			continue
		}
		lines = append(lines, p.T(kit.Either(i < 0, "deckfile.trait.new", "deckfile.trait.changed"),
			"name", cardtext.TraitName(p, t.Name), "bearer", cardtext.TraitWord(p, string(t.Bearer)), "rules", cardtext.TraitRules(p, t)))
	}
	for _, t := range was {
		if !slices.ContainsFunc(now, func(o armies.Trait) bool { return o.ID == t.ID }) {
			lines = append(lines, p.T("deckfile.trait.removed", "name", cardtext.TraitName(p, t.Name)))
		}
	}
	return lines
}
