package cardtext

import (
	"cmp"
	"strconv"
	"strings"

	"warpdealer/bot/internal/ui/kit"
	"warpdealer/bot/internal/ui/text"
	"warpdealer/engine/armies"
)

// TraitWord words a bearer, a limit or a figure's value. A number or dice stay as they are.
func TraitWord(p text.Printer, word string) string {
	failures := map[armies.Failure]string{armies.UnderFour: "under-four", armies.OverMastery: "over-mastery", armies.UpToForce: "up-to-force"}
	return cmp.Or(p.Find("own-trait.word."+cmp.Or(failures[armies.Failure(word)], word)), strings.ReplaceAll(word, "-", kit.Either(strings.HasPrefix(word, "-"), "−", "–")))
}

// TraitRules spells out each rule of a trait with its figures, whatever its text claims.
func TraitRules(p text.Printer, t armies.Trait) string {
	return strings.Join(kit.Each(t.Rules, func(r armies.Rule) string {
		var parts []string
		for _, f := range r.Mechanism.Figures() {
			value := TraitWord(p, f.In(r))
			if inches, err := strconv.Atoi(value); err == nil && f.Shape == armies.Inches {
				value = p.Distance(inches)
			}
			if value != "" {
				parts = append(parts, p.T("own-trait.figure", "key", p.T("own-trait.key."+f.Key), "value", value))
			}
		}
		if r.Limit != "" && r.Limit != armies.Always {
			parts = append(parts, TraitWord(p, string(r.Limit)))
		}
		said := p.T("own-trait.mechanism." + string(r.Mechanism))
		if len(parts) > 0 {
			said += " (" + strings.Join(parts, ", ") + ")"
		}
		if written := cmp.Or(r.Text.In(p.Language), r.Text.French); written != "" {
			said += " " + p.T("deckfile.quoted", "text", text.User(written))
		}
		return said
	}), p.T("deckfile.separator"))
}

// Allowed lists the values that a figure takes.
func Allowed(p text.Printer, f armies.Figure) string {
	all := kit.Each(f.Words, func(word string) string { return "`" + word + "`" })
	if f.Shape != "" {
		all = append(all, p.T("own-trait.shape."+string(f.Shape), "least", f.Least, "most", f.Most))
	}
	return strings.Join(all, ", ")
}
